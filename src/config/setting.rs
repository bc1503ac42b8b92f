//! The table of settings. The file, its errors, its comments and the flags all come from it.

use std::ops::RangeInclusive;

use super::{Coach, Config, Draft, ThemeName};
use crate::{
    game::{Example, Limit, Rules},
    text::{Language, Language as L, Notation},
};

pub static SETTINGS: [Setting; 11] = [
    rule(
        "guess_limit",
        [L::label_guess_limit, L::about_guess_limit],
        |draft| Field::Limit(&mut draft.config.limit),
    ),
    rule(
        "code_length",
        [L::label_code_length, L::about_code_length],
        |draft| Field::Length(&mut draft.length),
    ),
    rule("digits", [L::label_digits, L::about_digits], |draft| {
        Field::Digits(&mut draft.digits)
    }),
    rule(
        "allow_repeats",
        [L::label_allow_repeats, L::about_allow_repeats],
        |draft| Field::Switch(&mut draft.repeats),
    ),
    rule(
        "allow_leading_zero",
        [L::label_allow_leading_zero, L::about_allow_leading_zero],
        |draft| Field::Switch(&mut draft.leading_zero),
    ),
    look(
        "notation",
        [L::label_notation, L::about_notation],
        |draft| Field::Notation(&mut draft.config.notation),
    ),
    look(
        "language",
        [L::label_language, L::about_language],
        |draft| Field::Language(&mut draft.config.language),
    ),
    look("theme", [L::label_theme, L::about_theme], |draft| {
        Field::Theme(&mut draft.config.theme)
    }),
    look("ascii", [L::label_ascii, L::about_ascii], |draft| {
        Field::Switch(&mut draft.config.ascii)
    }),
    look("coach", [L::label_coach, L::about_coach], |draft| {
        Field::Coach(&mut draft.config.coach)
    }),
    look(
        "classroom",
        [L::label_classroom, L::about_classroom],
        |draft| Field::Switch(&mut draft.config.classroom),
    ),
];

type Words = fn(Language) -> &'static str;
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

fn languages() -> Vec<(&'static str, Option<Language>)> {
    [("auto", None)]
        .into_iter()
        .chain(Language::ALL.map(|language| (language.tag(), Some(language))))
        .collect()
}

#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    /// Whether it belongs to a round, and not to how rounds are shown.
    pub is_rule: bool,
    /// Its name on the settings page.
    pub label: Words,
    about: Words,
    pub field: fn(&mut Draft) -> Field,
}

const fn rule(
    name: &'static str,
    [label, about]: [Words; 2],
    field: fn(&mut Draft) -> Field,
) -> Setting {
    Setting {
        name,
        is_rule: true,
        label,
        about,
        field,
    }
}

const fn look(
    name: &'static str,
    [label, about]: [Words; 2],
    field: fn(&mut Draft) -> Field,
) -> Setting {
    Setting {
        name,
        is_rule: false,
        label,
        about,
        field,
    }
}

/// Where a setting's value is kept, and so which kind of value it is.
pub enum Field<'a> {
    Limit(&'a mut Limit),
    Length(&'a mut usize),
    Digits(&'a mut RangeInclusive<u8>),
    Switch(&'a mut bool),
    Notation(&'a mut Notation),
    Language(&'a mut Option<Language>),
    Theme(&'a mut ThemeName),
    Coach(&'a mut Coach),
}

impl Setting {
    /// The setting that `name` spells, in any letter case and with `-` or `_` or neither.
    pub fn named(name: &str) -> Option<&'static Self> {
        SETTINGS
            .iter()
            .find(|setting| letters(setting.name) == letters(name))
    }

    /// `None` if the setting does not allow `value`.
    pub fn set(&self, draft: &mut Draft, value: &str) -> Option<()> {
        let value = &value.trim().to_ascii_lowercase();
        match (self.field)(draft) {
            Field::Limit(limit) => *limit = Limit::new(value.parse().ok()?)?,
            Field::Length(length) => {
                *length = value
                    .parse()
                    .ok()
                    .filter(|length| Rules::LENGTHS.contains(length))?
            }
            Field::Digits(digits) => *digits = range(value)?,
            Field::Switch(switch) => *switch = value.parse().ok()?,
            Field::Notation(notation) => *notation = chosen(NOTATIONS, value)?,
            Field::Language(language) => {
                *language = Language::from_tag(value)
                    .map(Some)
                    .or(chosen(&languages(), value))?
            }
            Field::Theme(theme) => *theme = chosen(THEMES, value)?,
            Field::Coach(coach) => *coach = chosen(COACHES, value)?,
        }
        Some(())
    }

    /// The setting as a line of the file.
    pub fn line(&self, draft: Draft) -> String {
        format!("{} = {}", self.name, self.value(draft))
    }

    /// In TOML.
    pub fn value(&self, draft: impl Into<Draft>) -> String {
        match (self.field)(&mut draft.into()) {
            Field::Limit(limit) => limit.number().to_string(),
            Field::Length(length) => length.to_string(),
            Field::Digits(digits) => format!("\"{}-{}\"", digits.start(), digits.end()),
            Field::Switch(switch) => switch.to_string(),
            Field::Notation(notation) => quoted(NOTATIONS, notation),
            Field::Language(language) => quoted(&languages(), language),
            Field::Theme(theme) => quoted(THEMES, theme),
            Field::Coach(coach) => quoted(COACHES, coach),
        }
    }

    /// The value in the words of the settings page.
    pub fn shown(&self, config: Config, lang: Language) -> String {
        match (self.field)(&mut config.into()) {
            Field::Limit(&mut Limit::UNLIMITED) => lang.value_unlimited().into(),
            Field::Switch(is_on) => if *is_on {
                lang.value_on()
            } else {
                lang.value_off()
            }
            .into(),
            Field::Notation(notation) => notation.show(lang, Example::new().clue.score),
            Field::Language(Some(language)) if !config.ascii => language.own_name().into(),
            Field::Language(None) => lang.value_auto().into(),
            Field::Theme(theme) => [
                lang.value_auto(),
                lang.value_dark(),
                lang.value_light(),
                lang.value_mono(),
            ][*theme as usize]
                .into(),
            Field::Coach(coach) => {
                [lang.value_off(), lang.value_counts(), lang.value_full()][*coach as usize].into()
            }
            _ => self.value(config).replace('"', ""),
        }
    }

    /// `config` with the next of the usual values that leaves some secret, or with the one before.
    pub fn turned(&self, config: Config, forwards: bool) -> Config {
        let names = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        let values: Vec<String> = match (self.field)(&mut config.into()) {
            Field::Limit(_) => (1..=20)
                .chain([25, 30, 50, 100, 999, 0])
                .map(|limit| limit.to_string())
                .collect(),
            Field::Length(_) => Rules::LENGTHS.map(|length| length.to_string()).collect(),
            Field::Digits(_) => names(&["1-6", "1-7", "1-8", "1-9", "0-9"]),
            Field::Switch(_) => names(&["false", "true"]),
            Field::Notation(_) => NOTATIONS.iter().map(|choice| choice.0.into()).collect(),
            Field::Language(_) => languages().iter().map(|choice| choice.0.into()).collect(),
            Field::Theme(_) => THEMES.iter().map(|choice| choice.0.into()).collect(),
            Field::Coach(_) => COACHES.iter().map(|choice| choice.0.into()).collect(),
        };
        let with = |value: &String| {
            let mut draft = Draft::from(config);
            self.set(&mut draft, value).and_then(|()| draft.finish())
        };
        let mut dial: Vec<Config> = values.iter().filter_map(with).chain([config]).collect();
        // A limit that was typed into the file takes its place among the usual ones.
        dial.sort_by_key(|config| config.limit.guesses().unwrap_or(usize::MAX));
        let mut dial = dial
            .iter()
            .enumerate()
            .filter(|&(index, turn)| !dial[..index].contains(turn))
            .map(|(_, &turn)| turn)
            .collect::<Vec<_>>();
        if !forwards {
            dial.reverse();
        }
        dial.into_iter()
            .cycle()
            .skip_while(|&turn| turn != config)
            .nth(1)
            .unwrap_or(config)
    }

    pub fn allowed(&self, lang: Language) -> String {
        match (self.field)(&mut Draft::default()) {
            Field::Limit(_) => lang.allowed_limit().into(),
            Field::Length(_) => lang.allowed_length().into(),
            Field::Digits(_) => lang.allowed_digits().into(),
            Field::Switch(_) => lang.allowed_switch().into(),
            Field::Notation(_) => listed(NOTATIONS, lang),
            Field::Language(_) => listed(&languages(), lang),
            Field::Theme(_) => listed(THEMES, lang),
            Field::Coach(_) => listed(COACHES, lang),
        }
    }

    /// What the setting is for, and what it allows.
    pub fn describe(&self, lang: Language) -> String {
        lang.config_comment((self.about)(lang), self.allowed(lang))
    }
}

pub fn letters(name: &str) -> String {
    name.replace(['-', '_', '"', '\''], "").to_ascii_lowercase()
}

fn range(value: &str) -> Option<RangeInclusive<u8>> {
    let (low, high) = value.split_once('-')?;
    let (low, high) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
    (low < high && high <= 9).then_some(low..=high)
}

fn chosen<T: Copy>(choices: Choices<T>, value: &str) -> Option<T> {
    choices
        .iter()
        .find(|(name, _)| letters(name) == letters(value))
        .map(|&(_, choice)| choice)
}

fn quoted<T: PartialEq>(choices: Choices<T>, value: &T) -> String {
    choices
        .iter()
        .filter(|(_, choice)| choice == value)
        .map(|(name, _)| format!("{name:?}"))
        .collect()
}

fn listed<T>(choices: Choices<T>, lang: Language) -> String {
    lang.list(choices.iter().map(|(name, _)| format!("{name:?}")))
}
