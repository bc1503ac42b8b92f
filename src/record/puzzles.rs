//! The puzzles that were solved. They are counted apart from rounds.

use rustc_hash::FxHashMap;

use super::round::{Help, RoundKey};
use crate::solver::Level;

/// A puzzle that was solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solved {
    pub key: RoundKey,
    pub level: Level,
    pub help: Help,
}

/// All the puzzles that were solved.
#[derive(Debug, Default)]
pub struct Puzzles(FxHashMap<RoundKey, Solved>);

impl Puzzles {
    /// Adds a puzzle. Each counts once, however often it is added.
    pub fn add(&mut self, solved: Solved) {
        self.0.insert(solved.key, solved);
    }

    /// How many puzzles of `level` were solved.
    pub fn of(&self, level: Level) -> usize {
        self.0
            .values()
            .filter(|solved| solved.level == level)
            .count()
    }

    /// How many puzzles were solved with help.
    pub fn assisted(&self) -> usize {
        self.0
            .values()
            .filter(|solved| solved.help != Help::Unaided)
            .count()
    }
}
