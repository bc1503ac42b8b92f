//! The values of the settings, and their defaults.

use std::ops::RangeInclusive;

use crate::{
    game::{Limit, Rules},
    os::Terminal,
    text::{Language, Notation},
};

/// A value for every setting. Its rules always allow some secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub limit: Limit,
    pub rules: Rules,
    pub notation: Notation,
    /// The language that was chosen. Without one, the system's is spoken.
    pub language: Option<Language>,
    pub theme: ThemeName,
    /// Whether to draw with ASCII only. Without a choice, that depends on the terminal.
    pub ascii: Option<bool>,
    pub coach: Coach,
    /// Whether to start in the projector view.
    pub classroom: bool,
    /// Whether the game takes clicks. Otherwise the terminal keeps the mouse, for selecting text.
    pub mouse: bool,
    pub animations: bool,
}

/// How much help is shown unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coach {
    Off,
    Counts,
    Full,
}

/// The choice of colours.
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
            ascii: None,
            coach: Coach::Counts,
            classroom: false,
            mouse: true,
            animations: true,
        }
    }
}

impl Config {
    /// Whether the game draws with ASCII only on `terminal`.
    pub fn draws_ascii_on(self, terminal: Terminal) -> bool {
        self.ascii.unwrap_or(terminal.needs_ascii())
    }
}

/// A config being changed. The rules are in parts, since they can be checked only when all are in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The other settings. Its rules are ignored.
    pub(super) config: Config,
    pub(super) length: usize,
    pub(super) digits: RangeInclusive<u8>,
    pub(super) repeats: bool,
    pub(super) leading_zero: bool,
}

impl From<Config> for Draft {
    fn from(config: Config) -> Self {
        Self {
            config,
            length: config.rules.length(),
            digits: config.rules.digits(),
            repeats: config.rules.allows_repeats(),
            leading_zero: config.rules.allows_leading_zero(),
        }
    }
}

impl Default for Draft {
    fn default() -> Self {
        Config::default().into()
    }
}

impl Draft {
    /// Returns the config that the draft comes to, or `None` if its rules leave no secret.
    pub fn finish(&self) -> Option<Config> {
        let rules = Rules::new(self.length, self.digits.clone(), self.repeats).ok()?;
        Some(Config {
            rules: rules.with_leading_zero(self.leading_zero),
            ..self.config
        })
    }

    /// Explains why the draft cannot be finished.
    pub(super) fn describe_no_secret(&self, lang: Language) -> String {
        lang.config_no_secret(self.length, self.digits.start(), self.digits.end())
    }
}
