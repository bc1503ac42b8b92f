//! The settings and the language that every job works with.

use std::fmt::Display;

use super::failure::Failure;
use crate::{
    config::Config,
    game::{Clue, Code},
    text::{Language, printable},
};

/// The settings in force, and the language that they come to.
#[derive(Clone, Copy)]
pub struct Context {
    pub config: Config,
    pub lang: Language,
}

impl Context {
    /// Reads an argument as a code under the rules in force.
    pub fn code(self, text: &str) -> Result<Code, Failure> {
        let rules = self.config.rules;
        rules
            .parse(text)
            .map_err(|error| self.refuse(text, self.lang.refusal(rules, error)))
    }

    /// Shows a clue in the notation in force, such as `5346 1A2B`.
    pub fn clue(self, clue: Clue) -> String {
        let score = self.config.notation.show(self.lang, clue.score);
        format!("{} {score}", clue.guess)
    }

    /// Makes the refusal of an argument, which quotes it and gives the reason.
    pub fn refuse(self, argument: &str, reason: impl Display) -> Failure {
        Failure::Refused(self.lang.bad_argument(printable(argument), reason))
    }
}
