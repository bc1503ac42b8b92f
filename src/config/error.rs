//! What can be wrong with a config file, and how to say it.

use std::{io, ops::RangeInclusive, path::PathBuf};

use super::Key;
use crate::text::{Language, printable};

#[derive(Debug)]
pub enum ConfigError {
    Unreadable(PathBuf, io::Error),
    TooLarge(PathBuf),
    Line(PathBuf, LineFault),
}

#[derive(Debug, PartialEq, Eq)]
pub struct LineFault {
    pub line: usize,
    pub fault: Fault,
    /// The language that the faulty file asks for.
    pub language: Option<Language>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    NotASetting(String),
    Section(String),
    Punctuation { character: char, meant: String },
    UnknownKey(String),
    SetTwice { key: Key, first: usize },
    NotToml { meant: String },
    BadValue { key: Key, value: String },
    NoSecret { length: usize, digits: RangeInclusive<u8> },
}

impl ConfigError {
    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Line(_, found) => found.language,
            _ => None,
        }
    }

    pub fn describe(&self, say: Language) -> String {
        let (Self::Unreadable(path, _) | Self::TooLarge(path) | Self::Line(path, _)) = self;
        let file = printable(&path.to_string_lossy());
        match self {
            Self::Unreadable(_, error) => say.config_unreadable(file, say.cause(error)),
            Self::TooLarge(_) => say.config_too_large(file),
            Self::Line(_, found) => say.config_at_line(file, found.line, found.fault.describe(say)),
        }
    }
}

impl Fault {
    pub fn describe(&self, say: Language) -> String {
        match self {
            Self::NotASetting(text) => say.config_not_a_setting(printable(text)),
            Self::Section(text) => say.config_section(printable(text)),
            Self::Punctuation { character, meant } => {
                say.config_punctuation(format!("`{character}` (U+{:04X})", u32::from(*character)), printable(meant))
            }
            Self::UnknownKey(name) => match Key::resembling(name) {
                Some(meant) => say.config_misspelt_key(printable(name), meant.name()),
                None => say.config_unknown_key(printable(name), say.list(Key::ALL.map(Key::name))),
            },
            Self::SetTwice { key, first } => say.config_set_twice(key.name(), first),
            Self::NotToml { meant } => say.config_meant(meant),
            Self::BadValue { key, value } => say.config_bad_value(key.name(), printable(value), key.allowed(say)),
            Self::NoSecret { length, digits } => say.config_no_secret(length, digits.start(), digits.end()),
        }
    }
}
