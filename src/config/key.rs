//! The settings: what each is called, what it allows, and how it is read and written.

use std::ops::RangeInclusive;

use super::{Coach, Config, ThemeName};
use crate::{
    game::{Limit, Rules, RulesError},
    text::{Language, Notation},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    GuessLimit,
    CodeLength,
    Digits,
    AllowRepeats,
    AllowLeadingZero,
    Notation,
    Language,
    Theme,
    Ascii,
    Coach,
    Classroom,
}

type Choices<T> = &'static [(&'static str, T)];

const NOTATIONS: Choices<Notation> = &[("AB", Notation::Ab), ("XY", Notation::Xy), ("bulls-cows", Notation::BullsCows)];
const LANGUAGES: Choices<Option<Language>> = &[("auto", None), ("en", Some(Language::En)), ("zh", Some(Language::Zh))];
const THEMES: Choices<ThemeName> =
    &[("auto", ThemeName::Auto), ("dark", ThemeName::Dark), ("light", ThemeName::Light), ("mono", ThemeName::Mono)];
const COACHES: Choices<Coach> = &[("counts", Coach::Counts), ("full", Coach::Full), ("off", Coach::Off)];

impl Key {
    pub const ALL: [Self; 11] = [
        Self::GuessLimit,
        Self::CodeLength,
        Self::Digits,
        Self::AllowRepeats,
        Self::AllowLeadingZero,
        Self::Notation,
        Self::Language,
        Self::Theme,
        Self::Ascii,
        Self::Coach,
        Self::Classroom,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::GuessLimit => "guess_limit",
            Self::CodeLength => "code_length",
            Self::Digits => "digits",
            Self::AllowRepeats => "allow_repeats",
            Self::AllowLeadingZero => "allow_leading_zero",
            Self::Notation => "notation",
            Self::Language => "language",
            Self::Theme => "theme",
            Self::Ascii => "ascii",
            Self::Coach => "coach",
            Self::Classroom => "classroom",
        }
    }

    /// The key that `written` spells, in any letter case and with `-` or `_` or neither.
    pub(super) fn named(written: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| letters(key.name()).eq(letters(written)))
    }

    /// The key that `written` spells or was probably meant to.
    pub(super) fn resembling(written: &str) -> Option<Self> {
        let written: String = letters(written).collect();
        match written.trim_start_matches("max") {
            "limit" | "guess" | "guesses" | "tries" | "attempts" => Some(Self::GuessLimit),
            "length" => Some(Self::CodeLength),
            "repeats" => Some(Self::AllowRepeats),
            "leadingzero" => Some(Self::AllowLeadingZero),
            "lang" => Some(Self::Language),
            _ => Self::ALL.into_iter().find(|key| {
                let name: String = letters(key.name()).collect();
                strsim::damerau_levenshtein(&name, &written) <= name.len() / 4
            }),
        }
    }

    pub(super) fn about(self, say: Language) -> &'static str {
        match self {
            Self::GuessLimit => say.about_guess_limit(),
            Self::CodeLength => say.about_code_length(),
            Self::Digits => say.about_digits(),
            Self::AllowRepeats => say.about_allow_repeats(),
            Self::AllowLeadingZero => say.about_allow_leading_zero(),
            Self::Notation => say.about_notation(),
            Self::Language => say.about_language(),
            Self::Theme => say.about_theme(),
            Self::Ascii => say.about_ascii(),
            Self::Coach => say.about_coach(),
            Self::Classroom => say.about_classroom(),
        }
    }

    pub fn allowed(self, say: Language) -> String {
        match self {
            Self::GuessLimit => say.allowed_limit().into(),
            Self::CodeLength => say.allowed_length().into(),
            Self::Digits => say.allowed_digits().into(),
            Self::AllowRepeats | Self::AllowLeadingZero | Self::Ascii | Self::Classroom => say.allowed_switch().into(),
            Self::Notation => listed(NOTATIONS, say),
            Self::Language => listed(LANGUAGES, say),
            Self::Theme => listed(THEMES, say),
            Self::Coach => listed(COACHES, say),
        }
    }

    pub(super) fn line(self, config: &Config) -> String {
        let rules = config.rules;
        let value = match self {
            Self::GuessLimit => config.limit.number().to_string(),
            Self::CodeLength => rules.length().to_string(),
            Self::Digits => format!("\"{}-{}\"", rules.digits().start(), rules.digits().end()),
            Self::AllowRepeats => rules.allows_repeats().to_string(),
            Self::AllowLeadingZero => rules.allows_leading_zero().to_string(),
            Self::Notation => quoted(NOTATIONS, config.notation),
            Self::Language => quoted(LANGUAGES, config.language),
            Self::Theme => quoted(THEMES, config.theme),
            Self::Ascii => config.ascii.to_string(),
            Self::Coach => quoted(COACHES, config.coach),
            Self::Classroom => config.classroom.to_string(),
        };
        format!("{} = {value}", self.name())
    }
}

/// The settings read so far. The rules can be checked only when all of theirs are in.
pub struct Draft {
    config: Config,
    pub length: usize,
    pub digits: RangeInclusive<u8>,
    repeats: bool,
    leading_zero: bool,
}

impl Default for Draft {
    fn default() -> Self {
        let config = Config::default();
        let rules = config.rules;
        let (repeats, leading_zero) = (rules.allows_repeats(), rules.allows_leading_zero());
        Self { config, length: rules.length(), digits: rules.digits(), repeats, leading_zero }
    }
}

impl Draft {
    /// `None` if `key` does not allow `value`.
    pub fn set(&mut self, key: Key, value: &str) -> Option<()> {
        let value = &value.trim().to_ascii_lowercase();
        match key {
            Key::GuessLimit => self.config.limit = read_limit(value)?,
            Key::CodeLength => self.length = value.parse().ok().filter(|length| Rules::LENGTHS.contains(length))?,
            Key::Digits => self.digits = read_range(value)?,
            Key::AllowRepeats => self.repeats = value.parse().ok()?,
            Key::AllowLeadingZero => self.leading_zero = value.parse().ok()?,
            Key::Notation => self.config.notation = chosen(NOTATIONS, value)?,
            Key::Language => self.config.language = read_language(value)?,
            Key::Theme => self.config.theme = chosen(THEMES, value)?,
            Key::Ascii => self.config.ascii = value.parse().ok()?,
            Key::Coach => self.config.coach = chosen(COACHES, value)?,
            Key::Classroom => self.config.classroom = value.parse().ok()?,
        }
        Some(())
    }

    pub fn language(&self) -> Option<Language> {
        self.config.language
    }

    pub fn finish(&self) -> Result<Config, RulesError> {
        let rules = Rules::new(self.length, self.digits.clone(), self.repeats)?.with_leading_zero(self.leading_zero);
        Ok(Config { rules, ..self.config })
    }
}

pub fn read_limit(value: &str) -> Option<Limit> {
    Limit::new(value.parse().ok()?)
}

/// The inner `None` is "auto".
pub fn read_language(value: &str) -> Option<Option<Language>> {
    chosen(LANGUAGES, value).or_else(|| Language::from_tag(value).map(Some))
}

fn read_range(value: &str) -> Option<RangeInclusive<u8>> {
    let (low, high) = value.split_once('-')?;
    let (low, high) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
    (low < high && high <= 9).then_some(low..=high)
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '-' | '_' | '"' | '\'')).map(|c| c.to_ascii_lowercase())
}

fn chosen<T: Copy>(choices: Choices<T>, value: &str) -> Option<T> {
    choices.iter().find(|(name, _)| letters(name).eq(letters(value))).map(|&(_, choice)| choice)
}

fn quoted<T: PartialEq>(choices: Choices<T>, value: T) -> String {
    choices.iter().filter(|(_, choice)| *choice == value).map(|(name, _)| format!("{name:?}")).collect()
}

fn listed<T>(choices: Choices<T>, say: Language) -> String {
    say.list(choices.iter().map(|(name, _)| format!("{name:?}")))
}
