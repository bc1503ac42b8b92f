//! The kinds of value that a setting can have, and how each is read, written and described.

use std::ops::RangeInclusive;

use super::values::{Coach, ThemeName};
use crate::{
    game::{Example, Limit, Rules},
    text::{Language, Notation},
};

/// The values of a setting that is a choice, each with its name in the file.
type Choices<'a, T> = &'a [(&'static str, T)];

const NOTATIONS: Choices<Notation> = &[
    ("AB", Notation::Ab),
    ("XY", Notation::Xy),
    ("bulls-cows", Notation::BullsCows),
];
const THEMES: Choices<ThemeName> = &[
    ("auto", ThemeName::Auto),
    ("dark", ThemeName::Dark),
    ("light", ThemeName::Light),
    ("mono", ThemeName::Mono),
];
const COACHES: Choices<Coach> = &[
    ("counts", Coach::Counts),
    ("full", Coach::Full),
    ("off", Coach::Off),
];
const AUTO_SWITCHES: Choices<Option<bool>> =
    &[("auto", None), ("true", Some(true)), ("false", Some(false))];

/// The guess limits that the settings page offers one by one.
const SMALL_LIMITS: RangeInclusive<usize> = 1..=20;
/// The limits that it offers after those, in longer strides. Zero is no limit.
const LARGE_LIMITS: [usize; 6] = [25, 30, 50, 100, 999, 0];

/// A value that can be typed on the settings page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// A number of one digit, which the next digit replaces.
    Digit,
    Whole,
    /// A range, which is typed as its two ends.
    Range,
}

/// Where a setting's value is kept, and so which kind of value it is.
pub enum Field<'a> {
    Limit(&'a mut Limit),
    Length(&'a mut usize),
    Digits(&'a mut RangeInclusive<u8>),
    Switch(&'a mut bool),
    /// A switch that can also be left to the game.
    AutoSwitch(&'a mut Option<bool>),
    Notation(&'a mut Notation),
    Language(&'a mut Option<Language>),
    Theme(&'a mut ThemeName),
    Coach(&'a mut Coach),
}

/// The refusal of a value. Whoever tells of it takes the words from the catalogue.
#[derive(Debug, thiserror::Error)]
#[error("not allowed")]
pub struct NotAllowed;

impl Field<'_> {
    /// Stores the value that `text` spells, without quotes and in any letter case.
    pub(super) fn set(self, text: &str) -> Result<(), NotAllowed> {
        let text = &text.trim().to_ascii_lowercase();
        match self {
            Self::Limit(limit) => *limit = parse_limit(text)?,
            Self::Length(length) => *length = parse_length(text)?,
            Self::Digits(digits) => *digits = parse_digits(text)?,
            Self::Switch(switch) => *switch = parse(text)?,
            Self::AutoSwitch(switch) => *switch = parse_choice(AUTO_SWITCHES, text)?,
            Self::Notation(notation) => *notation = parse_choice(NOTATIONS, text)?,
            Self::Language(language) => *language = parse_language(text)?,
            Self::Theme(theme) => *theme = parse_choice(THEMES, text)?,
            Self::Coach(coach) => *coach = parse_choice(COACHES, text)?,
        }
        Ok(())
    }

    /// Spells the value as a flag would give it.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Limit(limit) => limit.number().to_string(),
            Self::Length(length) => length.to_string(),
            Self::Digits(digits) => format!("{}-{}", digits.start(), digits.end()),
            Self::Switch(switch) => switch.to_string(),
            Self::AutoSwitch(switch) => name_of(AUTO_SWITCHES, switch),
            Self::Notation(notation) => name_of(NOTATIONS, notation),
            Self::Language(language) => name_of(&languages(), language),
            Self::Theme(theme) => name_of(THEMES, theme),
            Self::Coach(coach) => name_of(COACHES, coach),
        }
    }

    /// Spells the value as the file gives it.
    pub(super) fn toml(&self) -> String {
        match self {
            Self::Limit(_) | Self::Length(_) | Self::Switch(_) | Self::AutoSwitch(Some(_)) => {
                self.text()
            }
            _ => quoted(&self.text()),
        }
    }

    /// Puts the value in the words of the settings page.
    pub(super) fn shown(&self, lang: Language, ascii: bool) -> String {
        match self {
            Self::Limit(limit) if limit.guesses().is_none() => lang.value_unlimited().into(),
            Self::Switch(true) | Self::AutoSwitch(Some(true)) => lang.value_on().into(),
            Self::Switch(false) | Self::AutoSwitch(Some(false)) => lang.value_off().into(),
            Self::Notation(notation) => notation.show(lang, Example::new().clue.score),
            Self::Language(Some(language)) => language.choice_name(ascii).into(),
            Self::AutoSwitch(None) | Self::Language(None) | Self::Theme(ThemeName::Auto) => {
                lang.value_auto().into()
            }
            Self::Theme(ThemeName::Dark) => lang.value_dark().into(),
            Self::Theme(ThemeName::Light) => lang.value_light().into(),
            Self::Theme(ThemeName::Mono) => lang.value_mono().into(),
            Self::Coach(Coach::Off) => lang.value_off().into(),
            Self::Coach(Coach::Counts) => lang.value_counts().into(),
            Self::Coach(Coach::Full) => lang.value_full().into(),
            Self::Limit(_) | Self::Length(_) | Self::Digits(_) => self.text(),
        }
    }

    /// Lists the values that the settings page offers, in its order.
    pub(super) fn usual_values(&self) -> Vec<String> {
        match self {
            Self::Limit(_) => strings(SMALL_LIMITS.chain(LARGE_LIMITS)),
            Self::Length(_) => strings(Rules::LENGTHS),
            Self::Digits(digits) => ranges_around(digits),
            Self::Switch(_) => strings([false, true]),
            Self::AutoSwitch(_) => names(AUTO_SWITCHES),
            Self::Notation(_) => names(NOTATIONS),
            Self::Language(_) => names(&languages()),
            Self::Theme(_) => names(THEMES),
            Self::Coach(_) => names(COACHES),
        }
    }

    pub(super) fn number(&self) -> Option<Number> {
        match self {
            Self::Limit(_) => Some(Number::Whole),
            Self::Length(_) => Some(Number::Digit),
            Self::Digits(_) => Some(Number::Range),
            _ => None,
        }
    }

    /// Says which values are allowed.
    pub(super) fn allowed(&self, lang: Language) -> String {
        match self {
            Self::Limit(_) => lang.allowed_limit().into(),
            Self::Length(_) => lang.allowed_length().into(),
            Self::Digits(_) => lang.allowed_digits().into(),
            Self::Switch(_) => lang.allowed_switch().into(),
            Self::AutoSwitch(_) => lang.allowed_auto_switch().into(),
            Self::Notation(_) | Self::Language(_) | Self::Theme(_) | Self::Coach(_) => {
                lang.list(self.usual_values().iter().map(|name| quoted(name)))
            }
        }
    }
}

/// Reduces a name to what tells it from others: no case, no quotes, and no `-` or `_`.
pub fn normalize(name: &str) -> String {
    name.replace(['-', '_', '"', '\''], "").to_ascii_lowercase()
}

/// Lists ranges from the narrowest to the widest, each one digit wider than the last, with `digits`
/// among them. A range grows upwards as far as 9, and then downwards.
fn ranges_around(digits: &RangeInclusive<u8>) -> Vec<String> {
    // Narrowing 0-9 drops the 0 first, since the usual small games start at 1.
    let lowest = if *digits == (0..=9) {
        1
    } else {
        *digits.start()
    };
    let mut ranges = Vec::new();
    for highest in lowest + 1..=9 {
        ranges.push(format!("{lowest}-{highest}"));
    }
    for lower in (0..lowest).rev() {
        ranges.push(format!("{lower}-9"));
    }
    ranges
}

fn languages() -> Vec<(&'static str, Option<Language>)> {
    let mut choices = vec![("auto", None)];
    for language in Language::ALL {
        choices.push((language.tag(), Some(language)));
    }
    choices
}

fn parse<T: std::str::FromStr>(text: &str) -> Result<T, NotAllowed> {
    text.trim().parse().map_err(|_| NotAllowed)
}

fn parse_limit(text: &str) -> Result<Limit, NotAllowed> {
    Limit::new(parse(text)?).ok_or(NotAllowed)
}

fn parse_length(text: &str) -> Result<usize, NotAllowed> {
    let length = parse(text)?;
    if Rules::LENGTHS.contains(&length) {
        Ok(length)
    } else {
        Err(NotAllowed)
    }
}

fn parse_digits(text: &str) -> Result<RangeInclusive<u8>, NotAllowed> {
    let (lowest, highest) = text.split_once(['-', '~']).ok_or(NotAllowed)?;
    let lowest = parse(lowest)?;
    let highest = parse(highest)?;
    if lowest < highest && highest <= 9 {
        Ok(lowest..=highest)
    } else {
        Err(NotAllowed)
    }
}

/// Reads a language by its name in the file, or by any of its tags, such as `zh-CN`.
fn parse_language(text: &str) -> Result<Option<Language>, NotAllowed> {
    match Language::from_tag(text) {
        Some(language) => Ok(Some(language)),
        None => parse_choice(&languages(), text),
    }
}

fn parse_choice<T: Copy>(choices: Choices<T>, text: &str) -> Result<T, NotAllowed> {
    choices
        .iter()
        .find(|(name, _)| normalize(name) == normalize(text))
        .map(|&(_, choice)| choice)
        .ok_or(NotAllowed)
}

fn name_of<T: PartialEq>(choices: Choices<T>, value: &T) -> String {
    choices
        .iter()
        .find(|(_, choice)| choice == value)
        .map(|(name, _)| name.to_string())
        .unwrap_or_default()
}

fn names<T>(choices: Choices<T>) -> Vec<String> {
    strings(choices.iter().map(|(name, _)| name))
}

fn strings(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// Makes a TOML string. No allowed value needs an escape.
fn quoted(text: &str) -> String {
    format!("\"{text}\"")
}
