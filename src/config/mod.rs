//! Finding, reading and checking `config.toml`.

mod decode;
mod error;
mod find;
mod foreign;
mod key;
mod parse;
#[cfg(test)]
mod tests;

pub use error::ConfigError;
pub use find::{Loaded, load, user_file};
pub use key::{Key, read_language, read_limit};

use crate::{
    game::{Limit, Rules},
    text::{Language, Notation},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub limit: Limit,
    pub rules: Rules,
    pub notation: Notation,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub ascii: bool,
    pub coach: Coach,
    pub classroom: bool,
}

/// How much help is shown unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coach {
    Off,
    Counts,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Auto,
    Dark,
    Light,
    Mono,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            limit: Limit::CLASSIC,
            rules: Rules::CLASSIC,
            notation: Notation::Ab,
            language: None,
            theme: ThemeName::Auto,
            ascii: false,
            coach: Coach::Counts,
            classroom: false,
        }
    }
}

impl Config {
    /// One `key = value` line for each setting.
    pub fn to_toml(self) -> String {
        Key::ALL.map(|key| key.line(&self) + "\n").concat()
    }

    /// The same, with a comment over each setting.
    pub fn to_commented_toml(self, say: Language) -> String {
        let setting =
            |key: Key| format!("\n# {}\n{}\n", say.config_comment(key.about(say), key.allowed(say)), key.line(&self));
        format!("# {}\n{}", say.config_heading(), Key::ALL.map(setting).concat())
    }
}
