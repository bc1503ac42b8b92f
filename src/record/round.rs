//! A round as it is remembered: the round itself, its key, and the help that it has had.

use std::{collections::BTreeSet, fmt, str::FromStr};

use jiff::civil::Date;
use rand::{Rng, RngExt};

use crate::game::{Code, GameId, Limit, Notes, Round, Rules};

/// A random key is written as this many hexadecimal digits, which is all of a `u64`.
const KEY_DIGITS: usize = 16;

/// One playing of a round, with all that is saved of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: GameKey,
    pub help: Help,
    pub round: Round,
    pub notes: Notes,
    /// The numbers of the guesses for which a hint was shown, counted from 1.
    pub hinted: BTreeSet<usize>,
    /// Whether it is a daily round that was begun after its day.
    pub is_late: bool,
    /// The date of its last move. Format 1 did not keep it.
    pub date: Option<Date>,
    /// The sum of the mistakes that its review found.
    pub mistakes: Option<f64>,
}

/// The name of one playing of a game, so that it counts once however often it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKey {
    Random(u64),
    Daily(Date),
}

/// The error for text that is not a [`GameKey`].
#[derive(Debug)]
pub struct BadKey;

/// The most help that a round has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Unaided,
    /// The player saw a hint, or a panel of the coach or the classroom.
    Assisted,
    /// The secret was known or a guess taken back, so the round is left out of the statistics.
    Practice,
}

impl Record {
    /// Makes a record of `round` under a random key.
    pub fn new(round: Round, help: Help, rng: &mut impl Rng) -> Self {
        Self::with_key(GameKey::Random(rng.random()), round, help)
    }

    pub fn with_key(key: GameKey, round: Round, help: Help) -> Self {
        Self {
            key,
            help,
            round,
            notes: Notes::default(),
            hinted: BTreeSet::new(),
            is_late: false,
            date: None,
            mistakes: None,
        }
    }

    /// Deals a round against `secret` if someone chose one, and else against a random one.
    pub fn deal(rules: Rules, limit: Limit, secret: Option<Code>, rng: &mut impl Rng) -> Self {
        let help = match secret {
            Some(_) => Help::Practice,
            None => Help::Unaided,
        };
        let secret = secret.unwrap_or_else(|| rules.random_code(rng));
        Self::new(Round::unchecked(rules, limit, secret), help, rng)
    }

    /// Deals the daily round of `date`.
    pub fn daily(date: Date) -> Self {
        let round = Round::daily(date.year(), date.month(), date.day());
        Self::with_key(GameKey::Daily(date), round, Help::Unaided)
    }

    /// Lets a fresh round know of an `earlier` one. If that is this very round, finished, this
    /// becomes it. If it is another playing of the same game, what was learnt there counts as help.
    pub fn recall(&mut self, earlier: &Self) {
        if self.is_over() || !self.is_same_game(earlier) {
            return;
        }
        if earlier.key == self.key {
            if earlier.is_over() {
                self.clone_from(earlier);
            } else {
                self.helped(earlier.help);
            }
            return;
        }
        if self.is_daily_long_after(earlier) {
            return;
        }
        if earlier.is_over() || earlier.has_guess() {
            self.helped(Help::Practice);
        } else {
            self.helped(earlier.help);
        }
    }

    /// Whether this is a daily round, and `earlier` was played too long before it to count as help.
    /// Of the 5040 secrets, a keen player has met the day's before by chance. The day before does
    /// count, because a friend in another time zone can share the secret a day early.
    fn is_daily_long_after(&self, earlier: &Self) -> bool {
        let Some(day) = self.daily_date() else {
            return false;
        };
        match earlier.date {
            Some(played) => played.tomorrow().is_ok_and(|next_day| next_day < day),
            None => true,
        }
    }

    /// Notes that the round has had `help`. Help that comes after the end changes nothing.
    pub fn helped(&mut self, help: Help) {
        if !self.is_over() {
            self.help = self.help.max(help);
        }
    }

    /// Notes that a hint has been shown for the next guess.
    pub fn had_hint(&mut self) {
        if !self.is_over() {
            self.helped(Help::Assisted);
            self.hinted.insert(self.round.clues().len() + 1);
        }
    }

    /// Whether the two have the same rules, limit and secret.
    pub fn is_same_game(&self, other: &Self) -> bool {
        GameId::of(&self.round) == GameId::of(&other.round)
    }

    /// The day whose daily round this is, if it is one.
    pub fn daily_date(&self) -> Option<Date> {
        match self.key {
            GameKey::Daily(date) => Some(date),
            GameKey::Random(_) => None,
        }
    }

    pub fn is_daily(&self) -> bool {
        self.daily_date().is_some()
    }

    pub fn has_guess(&self) -> bool {
        !self.round.clues().is_empty()
    }

    /// Whether it is unfinished, and has a guess, a note, help or a set secret to keep.
    pub fn is_under_way(&self) -> bool {
        let is_touched = self.has_guess() || self.help != Help::Unaided || !self.notes.is_empty();
        is_touched && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }

    /// Whether the round has these rules and this limit.
    pub fn is_played_under(&self, rules: Rules, limit: Limit) -> bool {
        self.round.rules() == rules && self.round.limit() == limit
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random(number) => write!(f, "{number:0KEY_DIGITS$x}"),
            Self::Daily(date) => write!(f, "daily-{date}"),
        }
    }
}

impl FromStr for GameKey {
    type Err = BadKey;

    fn from_str(text: &str) -> Result<Self, BadKey> {
        if let Some(date) = text.strip_prefix("daily-") {
            let date = date.parse().map_err(|_| BadKey)?;
            return Ok(Self::Daily(date));
        }
        if text.len() != KEY_DIGITS {
            return Err(BadKey);
        }
        let number = u64::from_str_radix(text, 16).map_err(|_| BadKey)?;
        Ok(Self::Random(number))
    }
}
