//! A worksheet of puzzles, or blank boards, to print from a browser.

mod boards;
mod file;
mod html;

use rand::Rng;

pub use file::{FileError, Request, open_in_browser};
pub use html::Sheet;

use crate::{
    game::Rules,
    solver::{Level, PuzzleId, PuzzleSearch},
};

/// This is more than a class needs, and it keeps a slip of the finger from running for hours.
pub const MOST_ITEMS: usize = 200;

/// What is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    Puzzles,
    Boards,
}

/// How hard the puzzles of a sheet are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    All(Level),
    /// A third are of each level, the easy ones first.
    Rising,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [
        Self::All(Level::Easy),
        Self::All(Level::Medium),
        Self::All(Level::Hard),
        Self::Rising,
    ];

    /// Starts a search for each of a sheet's puzzles.
    pub fn draw(self, rules: Rules, count: usize, rng: &mut impl Rng) -> Vec<PuzzleSearch> {
        let mut searches = Vec::new();
        for index in 0..count {
            let level = match self {
                Self::All(level) => level,
                Self::Rising => Level::ALL[index * Level::ALL.len() / count],
            };
            searches.push(PuzzleSearch::starting_at(PuzzleId::random(
                rules, level, rng,
            )));
        }
        searches
    }
}
