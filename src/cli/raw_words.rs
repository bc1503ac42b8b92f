//! What is done to the command line's words by hand, before clap reads them or when it cannot.

use std::{
    ffi::{OsStr, OsString},
    path::PathBuf,
};

use crate::config::{Setting, Source};

/// Respells the words that clap would misread. Those from `--` on are not ours, and stay as they are.
pub fn respell(mut words: Vec<OsString>) -> Vec<OsString> {
    let end = words.iter().position(|word| word == "--");
    let rest = words.split_off(end.unwrap_or(words.len()));
    let mut words = join_switches(words);
    shield_clues(&mut words);
    words.extend(rest);
    words
}

/// Makes `--ascii false` into `--ascii=false`. No command or clue is spelt like a switch's value.
fn join_switches(words: Vec<OsString>) -> Vec<OsString> {
    let mut joined = Vec::<OsString>::new();
    for word in words {
        match joined.last_mut() {
            Some(flag) if is_setting_flag(flag) && is_switch_value(&word) => {
                flag.push("=");
                flag.push(word);
            }
            _ => joined.push(word),
        }
    }
    joined
}

/// Puts a space before a clue of `solve` that starts with a bullet or an arrow, or clap would take it
/// for a flag.
fn shield_clues(words: &mut [OsString]) {
    for word in words.iter_mut().skip_while(|word| *word != "solve") {
        if let Some(text) = word.to_str()
            && text.starts_with('-')
            && text.trim_start_matches('-').starts_with([' ', '>', '+'])
        {
            *word = format!(" {text}").into();
        }
    }
}

fn is_setting_flag(word: &OsStr) -> bool {
    let name = word.to_str().and_then(|word| word.strip_prefix("--"));
    name.and_then(Setting::named).is_some()
}

fn is_switch_value(word: &OsStr) -> bool {
    ["true", "false", "auto"]
        .iter()
        .any(|value| word.eq_ignore_ascii_case(value))
}

/// Looks up `--config` and `--language` by hand, to choose the language for arguments that did not
/// parse.
pub fn guess_source(words: &[OsString]) -> Source {
    let mut source = Source {
        file: value_of("--config", words).map(PathBuf::from),
        flags: Vec::new(),
    };
    if let Some(setting) = Setting::named("language")
        && let Some(value) = value_of("--language", words)
    {
        source.flags.push((setting, value));
    }
    source
}

/// Finds what follows `flag`, after a space or after `=`.
fn value_of(flag: &str, words: &[OsString]) -> Option<String> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut pieces = words.iter().flat_map(|word| word.splitn(2, '='));
    pieces.find(|&piece| piece == flag)?;
    pieces.next().map(String::from)
}
