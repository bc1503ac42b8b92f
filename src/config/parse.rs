//! From text to settings. The keys are flat, so each line is judged alone and a fault has a line.

use std::collections::BTreeMap;

use super::{
    Config,
    error::{Fault, LineFault},
    key::{Draft, Key},
};
use crate::game::fold_width;

pub fn parse(text: &str) -> Result<Config, LineFault> {
    let mut draft = Draft::default();
    let mut set_on = BTreeMap::new();
    let mut first_fault = None;
    for (line, setting) in settings(text) {
        let fault = match apply(setting, &mut draft) {
            Ok(key) => set_on.insert(key, line).map(|first| Fault::SetTwice { key, first }),
            Err(fault) => Some(fault),
        };
        // Reading goes on past a fault, so that it can be told in the file's own language.
        first_fault = first_fault.or(fault.map(|fault| (line, fault)));
    }
    let (line, fault) = match (first_fault, draft.finish()) {
        (None, Ok(config)) => return Ok(config),
        (Some(found), _) => found,
        (None, Err(_)) => {
            let line = set_on.get(&Key::Digits).copied().unwrap_or(1);
            (line, Fault::NoSecret { length: draft.length, digits: draft.digits.clone() })
        }
    };
    Err(LineFault { line, fault, language: draft.language() })
}

/// The lines that hold more than a comment, with their numbers. No allowed value contains `#`.
pub fn settings(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.split('#').next().unwrap_or(line).trim()))
        .filter(|(_, setting)| !setting.is_empty())
}

pub fn apply(setting: &str, draft: &mut Draft) -> Result<Key, Fault> {
    if let Some(character) = setting.chars().find(|&c| plain(c) != c) {
        return Err(Fault::Punctuation { character, meant: mended(setting) });
    }
    if setting.starts_with('[') {
        return Err(Fault::Section(setting.into()));
    }
    let (name, written) = setting.split_once(['=', ':']).ok_or_else(|| Fault::NotASetting(setting.into()))?;
    let (name, written) = (name.trim(), written.trim());
    let key = Key::named(name).ok_or_else(|| Fault::UnknownKey(name.into()))?;
    match toml_value(setting) {
        Some(value) => draft.set(key, &value).map(|()| key),
        None => match intended(key, written) {
            Some(meant) => return Err(Fault::NotToml { meant }),
            None => None,
        },
    }
    .ok_or_else(|| Fault::BadValue { key, value: written.into() })
}

/// The value of a valid TOML line as text, so that `8` and `"8"` are alike, as are `true` and `True`.
fn toml_value(setting: &str) -> Option<String> {
    let table: toml::Table = toml::from_str(&setting.to_ascii_lowercase()).ok()?;
    match table.into_iter().next()?.1 {
        toml::Value::String(text) => Some(text),
        toml::Value::Integer(number) => Some(number.to_string()),
        toml::Value::Boolean(switch) => Some(switch.to_string()),
        _ => None,
    }
}

/// The right line for a good value in bad TOML, such as one without its quotes.
fn intended(key: Key, written: &str) -> Option<String> {
    let mut draft = Draft::default();
    draft.set(Key::AllowRepeats, "true")?;
    draft.set(key, written.trim_matches(['"', '\'', ';', ',', '=', ' ']))?;
    Some(key.line(&draft.finish().ok()?))
}

/// The ASCII character that an input method or a word processor replaced with `c`.
pub fn plain(c: char) -> char {
    match c {
        '“' | '”' | '‘' | '’' | '「' | '」' => '"',
        '–' | '—' | '−' | '～' => '-',
        '\u{A0}' => ' ',
        '。' => ';',
        '【' => '[',
        '】' => ']',
        _ => fold_width(c),
    }
}

fn mended(setting: &str) -> String {
    let line: String = setting.chars().map(plain).collect();
    let meant = line.split_once(['=', ':']).and_then(|(name, value)| intended(Key::named(name.trim())?, value));
    meant.unwrap_or(line)
}
