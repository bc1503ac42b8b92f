//! A round as it is remembered, and the statistics of many. Both ways of playing share these.

mod duel;
mod history;
mod puzzles;
mod stats;

use std::{fmt, str::FromStr};

use jiff::civil::Date;
use rand::{Rng, RngExt};

pub use duel::{Duel, Opponent, Series, Side, Standing};
pub use history::{DailyResult, History};
pub use puzzles::{Puzzles, Solved};
pub use stats::{RuleSet, Stats, Trend};

use crate::game::{Code, GameId, Limit, Notes, Round, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: RoundKey,
    pub help: Help,
    pub round: Round,
    pub notes: Notes,
    /// Of its last move. Format 1 did not keep it.
    pub date: Option<Date>,
    /// The sum that its review found.
    pub mistakes: Option<f64>,
}

/// Names one playing of a round, so that it counts once however often it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoundKey {
    Random(u64),
    Daily(Date),
}

/// The most help that a round has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Unaided,
    /// A hint, or a panel of the coach or the classroom.
    Assisted,
    /// The secret was known or a guess taken back, so the round is left out of the statistics.
    Practice,
}

impl Record {
    pub fn new(round: Round, help: Help, rng: &mut impl Rng) -> Self {
        Self::with_key(RoundKey::Random(rng.random()), round, help)
    }

    pub fn with_key(key: RoundKey, round: Round, help: Help) -> Self {
        Self {
            key,
            help,
            round,
            notes: Notes::default(),
            date: None,
            mistakes: None,
        }
    }

    /// A round against `secret` if someone chose one, and else against a random one.
    pub fn deal(rules: Rules, limit: Limit, secret: Option<Code>, rng: &mut impl Rng) -> Self {
        let help = if secret.is_some() {
            Help::Practice
        } else {
            Help::Unaided
        };
        Self::new(
            Round::unchecked(
                rules,
                limit,
                secret.unwrap_or_else(|| rules.random_code(rng)),
            ),
            help,
            rng,
        )
    }

    pub fn daily(date: Date) -> Self {
        Self::with_key(
            RoundKey::Daily(date),
            Round::daily(date.year(), date.month(), date.day()),
            Help::Unaided,
        )
    }

    /// The id of `today`'s daily round is that round, so that neither can be used to scout the other.
    pub fn of_id(id: GameId, today: Date, rng: &mut impl Rng) -> Self {
        let daily = Self::daily(today);
        if GameId::of(&daily.round) == id {
            daily
        } else {
            Self::new(id.round(), Help::Unaided, rng)
        }
    }

    /// Lets a fresh round know of an `earlier` one. If that is this very round, finished, it becomes that.
    /// If it is another playing of the same game, what was learnt there counts as help.
    pub fn recall(&mut self, earlier: &Self) {
        if self.is_over() || !self.is_same_game(earlier) {
            return;
        }
        // Of the 5040 secrets, a keen player has met the day's before by chance. A friend in another
        // time zone can share it a day early.
        let is_long_before = |day: Date| {
            earlier
                .date
                .is_none_or(|date| date.tomorrow().is_ok_and(|next| next < day))
        };
        if earlier.key == self.key && earlier.is_over() {
            self.clone_from(earlier);
        } else if earlier.key == self.key {
            self.helped(earlier.help);
        } else if !self.daily_date().is_some_and(is_long_before) {
            let has_told = earlier.is_over() || !earlier.round.clues().is_empty();
            self.helped(if has_told {
                Help::Practice
            } else {
                earlier.help
            });
        }
    }

    /// Help that comes after the end changes nothing.
    pub fn helped(&mut self, help: Help) {
        if !self.is_over() {
            self.help = self.help.max(help);
        }
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        GameId::of(&self.round) == GameId::of(&other.round)
    }

    pub fn daily_date(&self) -> Option<Date> {
        if let RoundKey::Daily(date) = self.key {
            Some(date)
        } else {
            None
        }
    }

    pub fn is_daily(&self) -> bool {
        self.daily_date().is_some()
    }

    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }

    /// Whether the round keeps other rules than those now set. A daily round always has its own.
    pub fn is_outdated(&self, rules: Rules, limit: Limit) -> bool {
        !self.is_daily() && (self.round.rules(), self.round.limit()) != (rules, limit)
    }
}

impl fmt::Display for RoundKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random(number) => write!(f, "{number:016x}"),
            Self::Daily(date) => write!(f, "daily-{date}"),
        }
    }
}

impl FromStr for RoundKey {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("daily-") {
            Some(date) => date.parse().map(Self::Daily).map_err(drop),
            None if text.len() == 16 => u64::from_str_radix(text, 16)
                .map(Self::Random)
                .map_err(drop),
            None => Err(()),
        }
    }
}
