//! Puzzle ids, and the puzzle of each day. Shared ids depend on this mapping, so it must never change.

use std::{fmt, ops::Range, str::FromStr};

use jiff::civil::{Date, Weekday};
use rand::{Rng, RngExt};

use crate::{
    game::{
        GameIdError, Rules,
        letters::{self, Fields, pack_rules, unpack_rules},
    },
    solver::Level,
};

/// An id has so many letters before its check letter: under the classic rules, and under others.
/// No round's id has either number.
const SHORT: usize = 7;
const LONG: usize = 12;

/// The seeds below these are dates, written as one number such as 20261225. Three levels of them
/// all just fit in a short id.
const RANDOM_SEEDS: Range<u64> = 100_000_000..290_000_000;

const LEVELS: u64 = Level::ALL.len() as u64;

/// A puzzle's rules, level and seed, as a few letters such as `KHZA-RNTC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId {
    rules: Rules,
    level: Level,
    seed: u64,
}

impl PuzzleId {
    pub fn random(rules: Rules, level: Level, rng: &mut impl Rng) -> Self {
        Self {
            rules,
            level,
            seed: rng.random_range(RANDOM_SEEDS),
        }
    }

    /// Returns the id with the next random seed.
    pub(super) fn next(self) -> Self {
        let mut seed = self.seed + 1;
        if !RANDOM_SEEDS.contains(&seed) {
            seed = RANDOM_SEEDS.start;
        }
        Self { seed, ..self }
    }

    /// Returns the id of the classic puzzle that everyone gets on `date`.
    pub fn daily(date: Date) -> Self {
        let level = match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Level::Easy,
            Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Level::Medium,
            Weekday::Saturday | Weekday::Sunday => Level::Hard,
        };
        let mut seed = Fields(date.year().unsigned_abs().into());
        seed.push(date.month().unsigned_abs().into(), 100);
        seed.push(date.day().unsigned_abs().into(), 100);
        Self {
            rules: Rules::CLASSIC,
            level,
            seed: seed.0,
        }
    }

    /// Returns the day whose puzzle this is, if it is one.
    pub fn date(self) -> Option<Date> {
        let mut seed = Fields(self.seed);
        let day = seed.pop(100) as i8;
        let month = seed.pop(100) as i8;
        let date = Date::new(seed.0.try_into().ok()?, month, day).ok()?;
        if Self::daily(date) == self {
            Some(date)
        } else {
            None
        }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Returns the level that it asks for, which not all rules have.
    pub fn level(self) -> Level {
        self.level
    }

    /// Packs it into a number that no other id has.
    pub fn number(self) -> u64 {
        let mut fields = Fields(0);
        if self.rules != Rules::CLASSIC {
            fields.0 = pack_rules(self.rules);
        }
        fields.push(self.level as u64, LEVELS);
        fields.push(self.seed, RANDOM_SEEDS.end);
        fields.0
    }

    fn letter_count(self) -> usize {
        if self.rules == Rules::CLASSIC {
            SHORT
        } else {
            LONG
        }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters::spell(self.number(), self.letter_count()))
    }
}

/// Reads any letter case and width, with or without the hyphens.
impl FromStr for PuzzleId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let (number, letter_count) = letters::read(text, [SHORT, LONG])?;
        let mut fields = Fields(number);
        let seed = fields.pop(RANDOM_SEEDS.end);
        let level = Level::ALL[fields.pop(LEVELS) as usize];
        let rules = match letter_count {
            SHORT => Rules::CLASSIC,
            _ => unpack_rules(fields.0).ok_or(GameIdError::Mistyped)?,
        };
        let id = Self { rules, level, seed };
        // A puzzle has one id; any other number that unpacks to it is a slip.
        if id.number() != number || id.letter_count() != letter_count {
            return Err(GameIdError::Mistyped);
        }
        Ok(id)
    }
}
