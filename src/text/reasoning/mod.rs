//! The reasoner's steps, in one or two sentences each.
//!
//! A step says what it notices (`argument`, or `supposition` if it tries the opposite) and what
//! follows from that (`facts`). All three use the lists and numbers of `numbers`.

mod argument;
mod facts;
mod numbers;
mod supposition;

use super::{language::Language, notation::Notation};
use crate::solver::{Argument, Level, Step};

impl Language {
    /// Tells one step: what it notices, the earlier facts that it leans on, and what follows.
    pub fn step(self, notation: Notation, step: &Step) -> String {
        let seen = self.argument(notation, step);
        if let Argument::HereOrNowhere(_) = step.argument {
            // One clause stands for the facts about all the other places of each digit.
            let mut digits: Vec<u8> = step.facts.iter().map(|fact| fact.digit).collect();
            digits.dedup();
            let facts = self.fact_here_or_nowhere(digits.len(), self.all_of(digits));
            return self.step_plain(seen, facts);
        }
        let facts = self.facts(&step.facts);
        if step.given.is_empty() {
            return self.step_plain(seen, facts);
        }
        let given = self.facts(&step.given);
        match step.argument {
            Argument::Suppose { .. } => self.step_supposed(seen, given, facts),
            _ => self.step_given(seen, given, facts),
        }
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
