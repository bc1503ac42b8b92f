//! Puzzles: a few scored rows that leave exactly one secret.
//!
//! An id must name the same puzzle in every release. So `id`, `draft` and `depth` never change what
//! they work out, and use neither rand nor the reasoner.

mod depth;
mod draft;
mod id;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use draft::PuzzleSearch;
pub use id::PuzzleId;

use super::{Level, Reasoner, Step};
use crate::game::{Clue, Code, Notes, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub secret: Code,
    /// How many rows must be looked at together to solve it with pencil marks.
    pub depth: usize,
    pub steps: Vec<Step>,
}

impl Puzzle {
    /// Makes the puzzle with this id. Under rules that yield none of its level, that is the nearest.
    pub fn new(id: PuzzleId) -> Self {
        let mut search = PuzzleSearch::new(id);
        loop {
            if let Some(puzzle) = search.advance(Duration::MAX) {
                return puzzle;
            }
        }
    }

    /// Makes the puzzle of `clues`, which no secret but this one may fit.
    pub fn of(rules: Rules, secret: Code, clues: Vec<Clue>) -> Self {
        let depth = depth::Rivals::of(&rules.codes(), secret, &clues).depth();
        Self::solved(rules, secret, clues, depth)
    }

    pub fn level(&self) -> Level {
        Level::of_depth(self.depth)
    }

    /// Returns the notes after so many `steps`.
    pub fn notes(&self, steps: usize) -> Notes {
        let mut notes = Notes::default();
        for step in self.steps.iter().take(steps) {
            notes = notes.and(step.facts());
        }
        notes
    }

    fn solved(rules: Rules, secret: Code, clues: Vec<Clue>, depth: usize) -> Self {
        Self {
            steps: Reasoner::of_puzzle(rules, &clues, secret, Level::of_depth(depth)).steps(),
            rules,
            clues,
            secret,
            depth,
        }
    }
}

impl PuzzleSearch {
    /// Goes on for about `time`, and returns the puzzle once it is found.
    pub fn advance(&mut self, time: Duration) -> Option<Puzzle> {
        let draft = self.draw(time)?;
        Some(Puzzle::solved(
            self.id().rules(),
            draft.secret,
            draft.clues,
            draft.depth,
        ))
    }
}
