//! A round as it is remembered, and the statistics of many. Both ways of playing share these.

mod stats;

use std::{fmt, str::FromStr};

use jiff::civil::Date;
use rand::{Rng, RngExt};

pub use stats::{RuleSet, Stats};

use crate::game::{Code, Limit, Round, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub key: RoundKey,
    pub help: Help,
    pub round: Round,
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
        Self { key: RoundKey::Random(rng.random()), help, round }
    }

    /// A round against `secret` if someone chose one, and else against a random one.
    pub fn deal(rules: Rules, limit: Limit, secret: Option<Code>, rng: &mut impl Rng) -> Self {
        let help = if secret.is_some() { Help::Practice } else { Help::Unaided };
        Self::new(Round::unchecked(rules, limit, secret.unwrap_or_else(|| rules.random_code(rng))), help, rng)
    }

    pub fn daily(date: Date) -> Self {
        Self {
            key: RoundKey::Daily(date),
            help: Help::Unaided,
            round: Round::daily(date.year(), date.month(), date.day()),
        }
    }

    /// Help that comes after the end changes nothing.
    pub fn helped(&mut self, help: Help) {
        if !self.is_over() {
            self.help = self.help.max(help);
        }
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.key, RoundKey::Daily(_))
    }

    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }

    /// Whether the round keeps other rules than those now set. A daily round always has its own.
    pub fn is_outdated(&self, rules: Rules, limit: Limit) -> bool {
        !self.is_daily() && (self.round.rules(), self.round.limit()) != (rules, limit)
    }

    /// Whether the round's mistakes go into the statistics.
    pub fn shows_skill(&self) -> bool {
        self.is_over() && self.help == Help::Unaided && !self.round.clues().is_empty()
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
            None if text.len() == 16 => u64::from_str_radix(text, 16).map(Self::Random).map_err(drop),
            None => Err(()),
        }
    }
}
