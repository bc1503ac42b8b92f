//! The languages: how one is chosen, and how each joins words into lists and sentences.

use std::io::{self, ErrorKind};

use super::layout::printable;
use crate::os;

// This defines `Language`, with a method for each message.
include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The script and the regions that mean traditional characters in a Chinese locale.
const TRADITIONAL: [&str; 4] = ["hant", "tw", "hk", "mo"];

impl Language {
    /// Returns its name in a list of choices: in its own script, or its tag where only ASCII is drawn.
    pub fn choice_name(self, ascii: bool) -> &'static str {
        if ascii { self.tag() } else { self.own_name() }
    }

    /// Finds the closest language to a tag or a locale such as `zh`, `zh-CN` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        // The script says more than the region: Hong Kong has readers of both.
        let is_traditional =
            !parts.contains(&"hans") && parts.iter().any(|part| TRADITIONAL.contains(part));
        match parts[0] {
            "zh" if is_traditional => Some(Self::ZhTw),
            language => Self::ALL.into_iter().find(|ours| ours.tag() == language),
        }
    }

    /// Returns the first of the user's languages that the game has and the terminal can show, or
    /// else English.
    pub fn of_system() -> Self {
        if !os::terminal().shows_any_text() {
            return Self::En;
        }
        os::languages()
            .split(':')
            .find_map(Self::from_tag)
            .unwrap_or(Self::En)
    }

    /// Returns the language after this one, and the first after the last.
    pub fn next(self) -> Self {
        let mut from_here = Self::ALL.into_iter().skip_while(|&other| other != self);
        from_here.nth(1).unwrap_or(Self::ALL[0])
    }

    /// Whether its readers are likely to have an input method on, which keeps the letter keys.
    pub fn has_input_method(self) -> bool {
        matches!(self, Self::Zh | Self::ZhTw)
    }

    /// Whether that input method may be Zhuyin, which keeps the row of digits too.
    pub fn has_zhuyin(self) -> bool {
        self == Self::ZhTw
    }

    /// Joins `items` with the language's own list comma.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        strings(items).join(self.list_comma())
    }

    /// Joins whole sentences; Chinese puts no space between them.
    pub fn sentences(self, sentences: impl IntoIterator<Item = impl ToString>) -> String {
        strings(sentences).join(self.sentence_gap())
    }

    /// Says why a file or terminal operation failed.
    pub fn cause(self, error: &io::Error) -> String {
        let cause = match error.kind() {
            ErrorKind::NotFound => self.cause_not_found(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => self.cause_denied(),
            ErrorKind::NotADirectory => self.cause_not_a_folder(),
            ErrorKind::TimedOut => self.cause_busy(),
            ErrorKind::IsADirectory => self.cause_folder(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                self.cause_disk_full()
            }
            _ => return printable(&error.to_string()),
        };
        cause.into()
    }
}

/// Turns each of `items` into text.
pub(super) fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_gets_the_script_that_its_readers_use() {
        for (tag, expected) in [
            ("zh", Some(Language::Zh)),
            ("zh_CN.UTF-8", Some(Language::Zh)),
            ("zh-Hans-HK", Some(Language::Zh)),
            ("zh-TW", Some(Language::ZhTw)),
            ("zh_HK.UTF-8", Some(Language::ZhTw)),
            ("ZH-Hant", Some(Language::ZhTw)),
            ("en_HK", Some(Language::En)),
            ("fr", None),
        ] {
            assert_eq!(Language::from_tag(tag), expected, "{tag}");
        }
    }
}
