//! From the bytes of a file to its settings, or to its first faulty line.

use std::collections::HashMap;

use serde::Deserialize;
use toml::{
    Value,
    de::{DeTable, ValueDeserializer},
};

use super::{fault::Fault, field::NotAllowed, setting::Setting, values::Draft};
use crate::game::fold_width;

pub const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// Reads the settings in a file. They leave some secret, but flags may change them yet.
pub fn parse(bytes: &[u8]) -> Result<Draft, Fault> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let folded: String = text.chars().map(fold_width).collect();
    let lines = lines_without_comments(&folded);
    let document = lines.join("\n").to_ascii_lowercase();
    let (table, syntax_errors) = DeTable::parse_recoverable(&document);
    let entries = Entries::read(table.into_inner());

    let first_fault = syntax_errors
        .iter()
        .map(|error| error.span().map_or(document.len(), |span| span.start))
        .chain(entries.refused_at)
        .min();
    if let Some(offset) = first_fault {
        return Err(Fault {
            lines,
            line: line_number(&document, offset),
            without_secret: None,
        });
    }
    if entries.draft.finish().is_none() {
        // All ten digits are enough for any length, so the line that narrows them is to blame.
        let offset = entries.offsets.get("digits").copied().unwrap_or(0);
        return Err(Fault {
            lines,
            line: line_number(&document, offset),
            without_secret: Some(entries.draft),
        });
    }
    Ok(entries.draft)
}

/// What the entries of a document set, up to the first that is refused.
#[derive(Default)]
struct Entries {
    draft: Draft,
    /// Where in the document each setting is set.
    offsets: HashMap<&'static str, usize>,
    /// Where the first entry that is refused starts.
    refused_at: Option<usize>,
}

impl Entries {
    fn read(table: DeTable) -> Self {
        let mut in_order = Vec::from_iter(table);
        in_order.sort_by_key(|(key, _)| key.span().start);
        let mut entries = Self::default();
        for (key, value) in in_order {
            let offset = key.span().start;
            if entries.add(key.get_ref(), value.into(), offset).is_err() {
                entries.refused_at = Some(offset);
                break;
            }
        }
        entries
    }

    fn add(
        &mut self,
        key: &str,
        value: ValueDeserializer,
        offset: usize,
    ) -> Result<(), NotAllowed> {
        let setting = Setting::named(key).ok_or(NotAllowed)?;
        // To TOML, `guess_limit` and `guess-limit` are two keys, so it lets both pass.
        if self.offsets.contains_key(setting.name) {
            return Err(NotAllowed);
        }
        self.offsets.insert(setting.name, offset);
        setting.set(&mut self.draft, &as_text(value)?)
    }
}

/// Splits `text` at any line ending. The comments go because TOML is strict even about them, and
/// a legacy encoding garbles them. No allowed value holds `#`.
fn lines_without_comments(text: &str) -> Vec<String> {
    text.replace(BYTE_ORDER_MARK, "")
        .replace("\r\n", "\n")
        .split(['\n', '\r'])
        .map(|line| line.split('#').next().unwrap_or(line).trim().to_owned())
        .collect()
}

/// Finds the line, counted from 1, that holds the byte at `offset`.
fn line_number(document: &str, offset: usize) -> usize {
    let before = document.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}

/// Spells a value as a flag would give it, so that `8` and `"8"` are alike.
fn as_text(value: ValueDeserializer) -> Result<String, NotAllowed> {
    match Value::deserialize(value) {
        Ok(Value::String(text)) => Ok(text),
        Ok(Value::Integer(number)) => Ok(number.to_string()),
        Ok(Value::Boolean(switch)) => Ok(switch.to_string()),
        _ => Err(NotAllowed),
    }
}
