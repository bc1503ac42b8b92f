//! Everything that the game says, in each of its languages.
//!
//! The words are in `assets/text/`; `build.rs` makes each message a method of [`Language`]. The
//! files beside this one choose the message for a value of `game` or `solver`.

mod coach;
mod duel;
mod layout;
mod notation;
mod play;
mod reasoning;
mod records;
mod review;

use std::env;

pub use layout::{bar, percent, printable, share_of, wrap, wrap_evenly};
pub use notation::Notation;

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

impl Language {
    /// The closest language to a tag or a locale such as `zh`, `zh-CN` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        // The script says more than the region: Hong Kong has readers of both.
        let is_traditional = !parts.contains(&"hans")
            && ["hant", "tw", "hk", "mo"]
                .iter()
                .any(|part| parts.contains(part));
        match parts[0] {
            "zh" if is_traditional => Some(Self::ZhTw),
            language => Self::ALL.into_iter().find(|ours| ours.tag() == language),
        }
    }

    pub fn of_system() -> Self {
        // sys-locale reads these on Linux only.
        let variables = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| env::var(name).ok());
        let locale = variables
            .filter_map(|list| {
                list.split(':')
                    .find(|tag| !tag.is_empty())
                    .map(String::from)
            })
            .next();
        locale
            .or_else(sys_locale::get_locale)
            .and_then(|locale| Self::from_tag(&locale))
            .unwrap_or(Self::En)
    }

    /// The one after this, and the first after the last.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Whether those who read it are likely to have an input method on, which keeps the letter keys.
    pub fn has_input_method(self) -> bool {
        matches!(self, Self::Zh | Self::ZhTw)
    }

    /// Joins `items` with the language's own list comma.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        items
            .into_iter()
            .map(|item| item.to_string())
            .collect::<Vec<_>>()
            .join(self.list_comma())
    }

    /// Joins whole sentences; Chinese puts no space between them.
    pub fn sentences(self, sentences: impl IntoIterator<Item = impl ToString>) -> String {
        sentences
            .into_iter()
            .map(|sentence| sentence.to_string())
            .collect::<Vec<_>>()
            .join(self.sentence_gap())
    }

    /// The cause of a failed file or terminal operation.
    pub fn cause(self, error: &std::io::Error) -> String {
        use std::io::ErrorKind;
        match error.kind() {
            ErrorKind::NotFound => self.cause_not_found().into(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                self.cause_denied().into()
            }
            ErrorKind::NotADirectory => self.cause_not_a_folder().into(),
            ErrorKind::TimedOut => self.cause_busy().into(),
            ErrorKind::IsADirectory => self.cause_folder().into(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                self.cause_disk_full().into()
            }
            _ => printable(&error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn a_locale_gets_the_script_that_its_readers_use() {
        let tags = [
            "zh",
            "zh_CN.UTF-8",
            "zh-Hans-HK",
            "zh-TW",
            "zh_HK.UTF-8",
            "ZH-Hant",
            "en_HK",
            "fr",
        ];
        assert_eq!(
            tags.map(Language::from_tag),
            [
                Some(Zh),
                Some(Zh),
                Some(Zh),
                Some(ZhTw),
                Some(ZhTw),
                Some(ZhTw),
                Some(En),
                None
            ]
        );
    }
}
