//! What the status bar tells the player. A notice is put into words only when it is drawn.

use super::keys::Words;
use crate::{
    config::{Config, ConfigError, PassedOver},
    game::{Code, CodeError, GameIdError, GuessError, Limit, Rules, ScoreError},
    record::{Help, Record},
    solver::Verdict,
    store::StoreError,
    text::{Language, Notation},
};

#[derive(Debug)]
pub enum Notice {
    Plain(Words),
    BadGuess(Rules, GuessError),
    /// Of a code that is typed masked.
    BadSecret(Rules, CodeError),
    BadScore(Rules, ScoreError),
    BadId(GameIdError),
    RuledOut(Notation, Code, Verdict),
    Resumed(Help),
    SmallFont,
    /// The settings are now these, and the resumed round has others.
    Outdated(Rules, Limit),
    Retrying {
        row: usize,
        is_fresh: bool,
    },
    Config(PassedOver),
    BadConfig(ConfigError),
    Store(StoreError),
}

impl Notice {
    pub fn bad_guess<E: Into<GuessError>>(rules: Rules) -> impl Fn(E) -> Self {
        move |error| Self::BadGuess(rules, error.into())
    }

    /// What there is to say when a round opens.
    pub fn greeting(record: &Record, config: &Config) -> Vec<Self> {
        if record.round.clues().is_empty() || record.is_over() {
            return Vec::new();
        }
        let outdated = record
            .is_outdated(config.rules, config.limit)
            .then_some(Self::Outdated(config.rules, config.limit));
        [Self::Resumed(record.help)]
            .into_iter()
            .chain(outdated)
            .collect()
    }

    pub fn describe(&self, lang: Language) -> String {
        match *self {
            Self::Plain(words) => words(lang).into(),
            // The usual refusals name a digit, which would give part of the secret away.
            Self::BadSecret(
                rules,
                CodeError::Repeated(_) | CodeError::Excluded(_) | CodeError::TooShort(0),
            ) => lang.secret_refused(lang.rules(rules)),
            Self::BadSecret(rules, error) => lang.refusal(rules, error),
            Self::BadGuess(rules, error) => lang.refusal(rules, error),
            Self::BadScore(rules, error) => lang.bad_reply(rules, error),
            Self::BadId(error) => lang.bad_id(error),
            Self::RuledOut(notation, code, verdict) => {
                lang.cannot_be_secret(code, lang.ruled_out(notation, verdict))
            }
            Self::Resumed(Help::Practice) => lang.resumed_practice().into(),
            Self::SmallFont => lang.small_font(if cfg!(target_os = "macos") {
                "Cmd"
            } else {
                "Ctrl"
            }),
            Self::Resumed(_) => lang.resumed().into(),
            Self::Outdated(rules, limit) => lang.sentences([
                &lang.resumed_other_rules(lang.rules_and_limit(rules, limit)),
                lang.resumed_offer(),
            ]),
            Self::Retrying {
                row,
                is_fresh: true,
            } => lang.retrying_afresh(row + 1),
            Self::Retrying {
                row,
                is_fresh: false,
            } => lang.retrying(row + 1),
            Self::BadConfig(ref error) => lang.config_ignored(error.describe(lang)),
            Self::Config(ref file) => file.describe(lang),
            Self::Store(ref error) => error.describe(lang),
        }
    }
}

#[derive(Default)]
pub struct Notices {
    /// Why the last key was refused.
    pub refusal: Option<Notice>,
    /// These outlast typing.
    pub lasting: Vec<Notice>,
    /// What is told only once must be drawn before it can go.
    pub(super) must_be_seen: bool,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        self.must_be_seen |= matches!(notice, Notice::Store(_) | Notice::SmallFont);
        self.lasting.push(notice);
    }

    pub(super) fn dismiss(&mut self) {
        if !self.must_be_seen {
            self.lasting.clear();
        }
    }
}
