//! The puzzles that were solved. They are counted apart from rounds.

use rustc_hash::FxHashMap;

use super::{Help, RoundKey};
use crate::solver::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solved {
    pub key: RoundKey,
    pub level: Level,
    pub help: Help,
}

#[derive(Debug, Default)]
pub struct Puzzles(FxHashMap<RoundKey, Solved>);

impl Puzzles {
    /// Each counts once, however often it is added.
    pub fn add(&mut self, solved: Solved) {
        self.0.insert(solved.key, solved);
    }

    pub fn of(&self, level: Level) -> usize {
        self.0
            .values()
            .filter(|solved| solved.level == level)
            .count()
    }

    pub fn assisted(&self) -> usize {
        self.0
            .values()
            .filter(|solved| solved.help != Help::Unaided)
            .count()
    }
}
