//! The settings, from `config.toml` and the flags.

mod fault;
mod parse;
mod preset;
mod setting;
mod source;
#[cfg(test)]
mod tests;
mod write;

use std::ops::RangeInclusive;

pub use preset::Preset;
pub use setting::{Field, SETTINGS, Setting};
pub use source::{
    ConfigError, Loaded, PassedOver, Request, Response, Source, program_file, user_file,
};
pub use write::{WriteError, create};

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
        SETTINGS
            .iter()
            .map(|setting| setting.line(self.into()) + "\n")
            .collect()
    }

    /// The same, with a comment over each setting.
    pub fn to_commented_toml(self, lang: Language) -> String {
        let entry = |setting: &Setting| {
            format!(
                "\n# {}\n{}\n",
                setting.describe(lang),
                setting.line(self.into())
            )
        };
        format!(
            "# {}\n{}",
            lang.config_heading(),
            SETTINGS.each_ref().map(entry).concat()
        )
    }
}

/// A config being changed. The rules are in parts, since they can be checked only when all are in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    config: Config,
    length: usize,
    digits: RangeInclusive<u8>,
    repeats: bool,
    leading_zero: bool,
}

impl From<Config> for Draft {
    fn from(config @ Config { rules, .. }: Config) -> Self {
        let (repeats, leading_zero) = (rules.allows_repeats(), rules.allows_leading_zero());
        Self {
            config,
            length: rules.length(),
            digits: rules.digits(),
            repeats,
            leading_zero,
        }
    }
}

impl Default for Draft {
    fn default() -> Self {
        Config::default().into()
    }
}

impl Draft {
    /// `None` if the rules leave no secret.
    pub fn finish(&self) -> Option<Config> {
        let rules = Rules::new(self.length, self.digits.clone(), self.repeats).ok()?;
        Some(Config {
            rules: rules.with_leading_zero(self.leading_zero),
            ..self.config
        })
    }

    fn no_secret(&self, lang: Language) -> String {
        lang.config_no_secret(self.length, self.digits.start(), self.digits.end())
    }
}
