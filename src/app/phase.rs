//! The state machine of a round. Its phase decides which keys work and what the board shows.

use super::keys::{self, Binding};
use crate::game::{Outcome, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A guess is being typed.
    Entering,
    /// The last guess and its score are on show.
    Scored,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A digit of the entry changed. A refused key or a move of the cursor is no edit.
    Edited,
    /// A guess was scored, and this may have ended the round.
    Guessed(Option<Outcome>),
    GaveUp,
}

impl Phase {
    /// Where a round starts that is new, resumed or taken back.
    pub fn of(round: &Round) -> Self {
        if round.clues().is_empty() && round.outcome().is_none() {
            Self::Entering
        } else {
            Self::Entering.after(Event::Guessed(round.outcome()))
        }
    }

    pub fn after(self, event: Event) -> Self {
        match (self, event) {
            (Self::Won | Self::Lost, _) => self,
            (Self::Entering | Self::Scored, Event::Edited) => Self::Entering,
            (Self::Entering | Self::Scored, Event::Guessed(None)) => Self::Scored,
            (Self::Entering | Self::Scored, Event::Guessed(Some(Outcome::Won))) => Self::Won,
            (
                Self::Entering | Self::Scored,
                Event::Guessed(Some(Outcome::Lost)) | Event::GaveUp,
            ) => Self::Lost,
        }
    }

    pub fn keys(self) -> &'static [Binding] {
        match self {
            Self::Entering | Self::Scored => &[
                keys::TYPE,
                keys::GUESS,
                keys::MOVE,
                keys::TURN,
                keys::ERASE,
                keys::CLEAR,
            ],
            Self::Won | Self::Lost => &[keys::NEXT_ROUND, keys::STAY],
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Entering | Self::Scored => None,
            Self::Won => Some(Outcome::Won),
            Self::Lost => Some(Outcome::Lost),
        }
    }

    pub fn is_over(self) -> bool {
        self.outcome().is_some()
    }
}
