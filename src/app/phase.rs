//! The state machine of a round. Its phase decides which keys work and what the board shows.
//!
//! ```text
//!              a guess is played
//!   Entering ---------------------> Scored, or Won, or Lost
//!      ^                              |
//!      +------------------------------+
//!            the next guess is begun
//! ```
//!
//! Giving up leads from `Entering` or `Scored` to `Lost`. Only `Won` and `Lost` hold the secret, so
//! a screen that draws from the phase cannot show it early.

use super::entry::Entry;
use crate::game::{Clue, Code, Outcome, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A guess is being typed.
    Entering { entry: Entry },
    /// The last guess and its score are on show.
    Scored { clue: Clue },
    /// The secret was found, with so many guesses.
    Won { secret: Code, guesses: usize },
    /// The secret was not found, and is on show.
    Lost { secret: Code, cause: Loss },
}

/// Why a round was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OutOfTries,
    GaveUp,
}

impl Phase {
    /// Returns the phase that `round` is in after its latest move, whether that was a guess, an
    /// undo or giving up.
    pub fn of(round: &Round) -> Self {
        match round.outcome() {
            Some(Outcome::Won) => Self::Won {
                secret: round.secret(),
                guesses: round.clues().len(),
            },
            Some(Outcome::Lost) => Self::Lost {
                secret: round.secret(),
                cause: Loss::of(round),
            },
            None => match round.clues().last() {
                Some(&clue) => Self::Scored { clue },
                None => Self::Entering {
                    entry: Entry::new(round.rules()),
                },
            },
        }
    }

    /// Goes to `Entering` with `entry`, unless the round is over.
    pub fn enter(&mut self, entry: Entry) {
        if !self.is_over() {
            *self = Self::Entering { entry };
        }
    }

    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Self::Entering { entry } => Some(entry),
            Self::Scored { .. } | Self::Won { .. } | Self::Lost { .. } => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Entering { .. } | Self::Scored { .. } => None,
            Self::Won { .. } => Some(Outcome::Won),
            Self::Lost { .. } => Some(Outcome::Lost),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}

impl Loss {
    fn of(round: &Round) -> Self {
        if round.tries_left() == Some(0) {
            Self::OutOfTries
        } else {
            Self::GaveUp
        }
    }
}
