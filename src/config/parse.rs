//! From the bytes of a file to its settings, or to its first faulty line.

use std::collections::HashMap;

use serde::Deserialize;
use toml::{
    Value,
    de::{DeTable, ValueDeserializer},
};

use super::{Draft, Setting, fault::Fault};

pub fn parse(bytes: &[u8]) -> Result<Draft, Fault> {
    let text = encoding_rs::UTF_8
        .decode(bytes)
        .0
        .replace('\u{FEFF}', "")
        .replace("\r\n", "\n");
    // TOML is strict even about comments, which a legacy encoding garbles. No allowed value holds `#`.
    let lines: Vec<&str> = text
        .split(['\n', '\r'])
        .map(|line| line.split('#').next().unwrap_or(line).trim())
        .collect();
    let document = lines.join("\n").to_ascii_lowercase();
    let (table, errors) = DeTable::parse_recoverable(&document);
    let mut entries = Vec::from_iter(table.into_inner());
    entries.sort_by_key(|(name, _)| name.span().start);

    let (mut draft, mut set_at) = (Draft::default(), HashMap::new());
    let refused = entries.into_iter().find_map(|(name, value)| {
        let at = name.span().start;
        let setting = Setting::named(name.get_ref())
            .filter(|setting| set_at.insert(setting.name, at).is_none());
        setting
            .and_then(|setting| setting.set(&mut draft, &as_text(value.into())?))
            .is_none()
            .then_some(at)
    });
    let malformed = errors
        .iter()
        .map(|error| error.span().map_or(document.len(), |span| span.start));
    let (at, without_secret) = match malformed.chain(refused).min() {
        Some(at) => (at, None),
        None if draft.finish().is_some() => return Ok(draft),
        None => (set_at.get("digits").copied().unwrap_or(0), Some(draft)),
    };
    let line = 1 + document
        .bytes()
        .take(at)
        .filter(|&byte| byte == b'\n')
        .count();
    Err(Fault {
        lines: lines.into_iter().map(String::from).collect(),
        line,
        without_secret,
    })
}

/// A value as a flag would give it, so that `8` and `"8"` are alike.
fn as_text(value: ValueDeserializer) -> Option<String> {
    match Value::deserialize(value).ok()? {
        Value::String(text) => Some(text),
        Value::Integer(number) => Some(number.to_string()),
        Value::Boolean(switch) => Some(switch.to_string()),
        _ => None,
    }
}
