//! The reasoner's steps, in words.
//!
//! A sentence (`link`) says what it notices (`argument`, or `counting` if it adds rows up) and what
//! follows (`facts`). All use the lists of `numbers`.

mod argument;
mod counting;
mod facts;
mod link;
mod numbers;

use super::{language::Language, notation::Notation};
use crate::solver::{Level, Step};

impl Language {
    /// Tells one step.
    pub fn step(self, notation: Notation, step: &Step) -> String {
        self.sentences(step.links.iter().map(|link| self.link(notation, link)))
    }

    /// Names a puzzle's level.
    pub fn level(self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.level_easy(),
            Level::Medium => self.level_medium(),
            Level::Hard => self.level_hard(),
        }
    }
}
