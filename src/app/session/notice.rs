//! What the status bar tells the player. A notice is put into words only when it is drawn.

use std::path::PathBuf;

use crate::{
    app::{input::Words, start::IdError},
    config::{ConfigError, PassedOver, printable_path},
    game::{Code, CodeError, GuessError, Limit, Rules, Score},
    reading::{Fault, ReadError},
    solver::{Level, Verdict},
    store::StoreError,
    text::{Language, Notation, printable},
    worksheet,
};

#[derive(Debug)]
pub enum Notice {
    Plain(Words),
    NotADigit(char),
    BadGuess(Rules, GuessError),
    /// A code that was typed masked is not a legal one.
    BadSecret(Rules, CodeError),
    BadClue(Rules, ReadError),
    /// One of several rows cannot be read, so none was taken.
    BadRows(Rules, Box<Fault>),
    /// A later score has shown that the text of this row, counted from 0, means this.
    ReadAgain {
        row: usize,
        text: String,
        score: Score,
    },
    BadId(IdError),
    /// A row rules this answer to a puzzle out.
    RuledOut(Notation, Code, Verdict),
    /// The rules yield no puzzle of the level that was asked for, so this one has the nearest.
    NearestLevel {
        asked: Level,
        given: Level,
    },
    SmallFont,
    /// The settings are now these, and the game in front keeps others.
    Outdated(Rules, Limit),
    /// A round is played again from this row, counted from 0.
    Retrying {
        row: usize,
        has_new_secret: bool,
    },
    Config(PassedOver),
    BadConfig(ConfigError),
    Store(StoreError),
    WorksheetSaved(PathBuf),
    Worksheet(worksheet::FileError),
}

impl Notice {
    pub fn bad_guess(rules: Rules, error: impl Into<GuessError>) -> Self {
        Self::BadGuess(rules, error.into())
    }

    pub fn describe(&self, lang: Language) -> String {
        match *self {
            Self::Plain(words) => words(lang).into(),
            Self::NotADigit(character) => lang.not_a_digit(printable(&character.to_string())),
            // The usual refusals name a digit, which would give part of the secret away.
            Self::BadSecret(
                rules,
                CodeError::Repeated(_) | CodeError::Excluded(_) | CodeError::TooShort(0),
            ) => lang.secret_refused(lang.rules(rules)),
            Self::BadSecret(rules, error) => lang.refusal(rules, error),
            Self::BadGuess(rules, error) => lang.refusal(rules, error),
            Self::BadClue(rules, ref error) => lang.read_error(rules, error),
            Self::BadRows(rules, ref fault) => lang.bad_clue(rules, fault),
            Self::ReadAgain {
                row,
                ref text,
                score,
            } => lang.row_read_again(row + 1, printable(text), score),
            Self::BadId(error) => error.describe(lang),
            Self::RuledOut(notation, code, verdict) => {
                lang.cannot_be_secret(code, lang.ruled_out(notation, verdict))
            }
            Self::NearestLevel { asked, given } => {
                lang.nearest_level(lang.level(asked), lang.level(given))
            }
            // Both of Windows' consoles zoom with the wheel, and only the new one with a key.
            Self::SmallFont if cfg!(windows) => lang.small_font_wheel().into(),
            Self::SmallFont => lang.small_font(ZOOM_KEY),
            Self::Outdated(rules, limit) => {
                lang.keeps_its_rules(lang.rules_and_limit(rules, limit))
            }
            Self::Retrying {
                row,
                has_new_secret: true,
            } => lang.retrying_afresh(row + 1),
            Self::Retrying {
                row,
                has_new_secret: false,
            } => lang.retrying(row + 1),
            Self::Config(ref file) => file.describe(lang),
            Self::BadConfig(ref error) => lang.config_ignored(error.describe(lang)),
            Self::Store(ref error) => error.describe(lang),
            Self::WorksheetSaved(ref file) => lang.sheet_saved(printable_path(file)),
            Self::Worksheet(ref error) => error.describe(lang),
        }
    }
}

/// The key that is held to enlarge a terminal's font.
const ZOOM_KEY: &str = if cfg!(target_os = "macos") {
    "Cmd"
} else {
    "Ctrl"
};

/// All that the status bar has to tell.
#[derive(Default)]
pub struct Notices {
    /// Why the last command was refused.
    pub refusal: Option<Notice>,
    /// The notices that outlast typing.
    pub lasting: Vec<Notice>,
    /// Whether one of them is told only once, and has not been drawn yet.
    has_unseen: bool,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if matches!(
            notice,
            Notice::Store(_) | Notice::Config(_) | Notice::SmallFont
        ) {
            self.has_unseen = true;
        }
        self.lasting.push(notice);
    }

    pub fn say(&mut self, words: Words) {
        self.add(Notice::Plain(words));
    }

    pub fn mark_seen(&mut self) {
        self.has_unseen = false;
    }

    /// Clears the lasting notices, unless one of them has yet to be seen.
    pub fn dismiss(&mut self) {
        if !self.has_unseen {
            self.lasting.clear();
        }
    }

    pub fn says_outdated(&self) -> bool {
        self.lasting
            .iter()
            .any(|notice| matches!(notice, Notice::Outdated(..)))
    }

    pub fn withdraw_outdated(&mut self) {
        self.lasting
            .retain(|notice| !matches!(notice, Notice::Outdated(..)));
    }

    pub fn withdraw_bad_config(&mut self) {
        self.lasting
            .retain(|notice| !matches!(notice, Notice::BadConfig(_)));
    }
}
