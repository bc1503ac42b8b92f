//! A guess together with its score.

use std::fmt;

use super::{code::Code, score::Score};

/// A guess and the score that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// What was answered.
    pub score: Score,
}

impl Clue {
    /// The clue that `guess` earns against `secret`.
    pub fn of(secret: Code, guess: Code) -> Self {
        Self {
            guess,
            score: Score::of(secret, guess),
        }
    }

    /// Whether `secret` would have given this clue.
    pub fn fits(self, secret: Code) -> bool {
        Score::of(secret, self.guess) == self.score
    }
}

/// Shows `5346:1A2B`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.guess, self.score)
    }
}
