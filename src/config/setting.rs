//! The table of settings. The file, its errors, its comments and the flags all come from it.

use super::{
    field::{Field, NotAllowed, Number, normalize},
    values::{Config, Draft},
};
use crate::text::Language;

/// Every setting, in the order of the file and of the settings page.
pub static SETTINGS: [Setting; 13] = [
    Setting {
        name: "guess_limit",
        is_rule: true,
        label: Language::label_guess_limit,
        about: Language::about_guess_limit,
        field: |draft| Field::Limit(&mut draft.config.limit),
    },
    Setting {
        name: "code_length",
        is_rule: true,
        label: Language::label_code_length,
        about: Language::about_code_length,
        field: |draft| Field::Length(&mut draft.length),
    },
    Setting {
        name: "digits",
        is_rule: true,
        label: Language::label_digits,
        about: Language::about_digits,
        field: |draft| Field::Digits(&mut draft.digits),
    },
    Setting {
        name: "allow_repeats",
        is_rule: true,
        label: Language::label_allow_repeats,
        about: Language::about_allow_repeats,
        field: |draft| Field::Switch(&mut draft.repeats),
    },
    Setting {
        name: "allow_leading_zero",
        is_rule: true,
        label: Language::label_allow_leading_zero,
        about: Language::about_allow_leading_zero,
        field: |draft| Field::Switch(&mut draft.leading_zero),
    },
    Setting {
        name: "notation",
        is_rule: false,
        label: Language::label_notation,
        about: Language::about_notation,
        field: |draft| Field::Notation(&mut draft.config.notation),
    },
    Setting {
        name: "language",
        is_rule: false,
        label: Language::label_language,
        about: Language::about_language,
        field: |draft| Field::Language(&mut draft.config.language),
    },
    Setting {
        name: "theme",
        is_rule: false,
        label: Language::label_theme,
        about: Language::about_theme,
        field: |draft| Field::Theme(&mut draft.config.theme),
    },
    Setting {
        name: "ascii",
        is_rule: false,
        label: Language::label_ascii,
        about: Language::about_ascii,
        field: |draft| Field::AutoSwitch(&mut draft.config.ascii),
    },
    Setting {
        name: "coach",
        is_rule: false,
        label: Language::label_coach,
        about: Language::about_coach,
        field: |draft| Field::Coach(&mut draft.config.coach),
    },
    Setting {
        name: "classroom",
        is_rule: false,
        label: Language::label_classroom,
        about: Language::about_classroom,
        field: |draft| Field::Switch(&mut draft.config.classroom),
    },
    Setting {
        name: "mouse",
        is_rule: false,
        label: Language::label_mouse,
        about: Language::about_mouse,
        field: |draft| Field::Switch(&mut draft.config.mouse),
    },
    Setting {
        name: "animations",
        is_rule: false,
        label: Language::label_animations,
        about: Language::about_animations,
        field: |draft| Field::Switch(&mut draft.config.animations),
    },
];

/// One key of the file, which is also a flag and a row of the settings page.
#[derive(Debug)]
pub struct Setting {
    /// Its key in the file.
    pub name: &'static str,
    /// Whether it belongs to a round, and not to how rounds are shown.
    pub is_rule: bool,
    /// Its name on the settings page.
    pub label: fn(Language) -> &'static str,
    /// What it is for.
    about: fn(Language) -> &'static str,
    /// Where a draft keeps its value.
    pub field: fn(&mut Draft) -> Field,
}

impl Setting {
    /// Finds the setting that `name` spells, in any letter case and with `-` or `_` or neither.
    pub fn named(name: &str) -> Option<&'static Self> {
        SETTINGS.iter().find(|setting| setting.is_named(name))
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        normalize(self.name) == normalize(name)
    }

    /// Gives the setting the value that `text` spells, as a flag would give it.
    pub fn set(&self, draft: &mut Draft, text: &str) -> Result<(), NotAllowed> {
        (self.field)(draft).set(text)
    }

    /// Spells the setting's value as a flag would give it.
    pub(super) fn text(&self, config: Config) -> String {
        (self.field)(&mut config.into()).text()
    }

    /// Spells the setting's value as the file gives it.
    pub(super) fn toml(&self, draft: impl Into<Draft>) -> String {
        (self.field)(&mut draft.into()).toml()
    }

    /// Spells the setting as a line of the file.
    pub(super) fn line(&self, draft: impl Into<Draft>) -> String {
        format!("{} = {}", self.name, self.toml(draft))
    }

    /// Puts the setting's value in the words of the settings page. With `ascii`, a language is named by its tag.
    pub fn shown(&self, config: Config, lang: Language, ascii: bool) -> String {
        (self.field)(&mut config.into()).shown(lang, ascii)
    }

    /// Says which values the setting allows.
    pub fn allowed(&self, lang: Language) -> String {
        (self.field)(&mut Draft::default()).allowed(lang)
    }

    /// Says what the setting is for, and what it allows.
    pub fn describe(&self, lang: Language) -> String {
        lang.config_comment((self.about)(lang), self.allowed(lang))
    }

    /// Says what the setting is for, with what it allows if that can be typed.
    pub fn purpose(&self, lang: Language) -> String {
        match self.number() {
            Some(_) => self.describe(lang),
            None => (self.about)(lang).into(),
        }
    }

    /// Returns the kind of number that can be typed for it, if it is one.
    pub fn number(&self) -> Option<Number> {
        (self.field)(&mut Draft::default()).number()
    }

    /// Returns `config` with the value that `text` spells, if that is allowed and leaves some secret.
    pub fn with_value(&self, config: Config, text: &str) -> Option<Config> {
        let mut draft = Draft::from(config);
        self.set(&mut draft, text).ok()?;
        draft.finish()
    }

    /// Returns `config` with the next of the usual values that leaves some secret, or with the one
    /// before.
    pub fn turned(&self, config: Config, forwards: bool) -> Config {
        neighbour(&self.alternatives(config), config, forwards).unwrap_or(config)
    }

    /// Lists the configs that turning this setting can reach. `config` is one of them.
    fn alternatives(&self, config: Config) -> Vec<Config> {
        let mut configs = Vec::new();
        for value in (self.field)(&mut config.into()).usual_values() {
            if let Some(alternative) = self.with_value(config, &value)
                && !configs.contains(&alternative)
            {
                configs.push(alternative);
            }
        }
        if !configs.contains(&config) {
            configs.push(config);
        }
        // A limit that was typed into the file takes its place among the usual ones.
        configs.sort_by_key(|config| config.limit.guesses().unwrap_or(usize::MAX));
        configs
    }
}

/// Returns the item after `item`, or the one before, going round at the ends of `ring`.
/// An item that is not in `ring` has no neighbour.
pub fn neighbour<T: Copy + PartialEq>(ring: &[T], item: T, forwards: bool) -> Option<T> {
    let here = ring.iter().position(|&other| other == item)?;
    let step = if forwards { 1 } else { ring.len() - 1 };
    Some(ring[(here + step) % ring.len()])
}

impl Config {
    /// Spells the config as a file, with one `key = value` line for each setting.
    pub fn to_toml(self) -> String {
        SETTINGS
            .iter()
            .map(|setting| setting.line(self) + "\n")
            .collect()
    }

    /// Spells the config as a file with a heading, and a comment over each setting.
    pub fn to_commented_toml(self, lang: Language) -> String {
        let mut text = format!("# {}\n", lang.config_heading());
        for setting in &SETTINGS {
            text += &format!("\n# {}\n{}\n", setting.describe(lang), setting.line(self));
        }
        text
    }
}
