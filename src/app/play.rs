//! The state machine of a round.

use super::{Entry, Key};
use crate::game::{GuessError, Outcome, Round};

/// | Phase | Event | Next |
/// |---|---|---|
/// | Entering | an edit, or Enter on a guess that is refused | Entering |
/// | Entering | Enter on a valid guess | Won if all A, Lost if it was the last try, else Scored |
/// | Scored | an edit, which is applied | Entering |
/// | Won, Lost | a new round | Entering |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Entering,
    Scored,
    Won,
    Lost,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A round in which the player guesses.
#[derive(Clone, Debug)]
pub struct Play {
    pub round: Round,
    pub phase: Phase,
    pub entry: Entry,
}

impl Play {
    pub fn new(round: Round) -> Self {
        let mut play = Self { entry: Entry::new(round.rules()), round, phase: Phase::Entering };
        play.settle();
        play
    }

    pub fn press(&mut self, key: Key) -> Result<(), GuessError> {
        match (self.phase, key) {
            (Phase::Entering, Key::Enter) => {
                self.round.guess(self.entry.code()?)?;
                self.settle();
            }
            (Phase::Scored, Key::Enter) => drop(self.entry.code()?),
            (Phase::Entering | Phase::Scored, _) => {
                self.phase = Phase::Entering;
                self.entry.edit(key)?;
            }
            (Phase::Won | Phase::Lost, _) => {}
        }
        Ok(())
    }

    pub fn paste(&mut self, text: &str) -> Result<(), GuessError> {
        if !self.phase.is_over() {
            self.phase = Phase::Entering;
            self.entry.paste(text)?;
        }
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.round.give_up();
        self.settle();
    }

    /// Whether leaving now would throw guesses away.
    pub fn is_under_way(&self) -> bool {
        !self.phase.is_over() && !self.round.clues().is_empty()
    }

    /// Moves to the phase that the round has reached, with a clean entry.
    fn settle(&mut self) {
        self.entry.clear();
        self.phase = match self.round.outcome() {
            Some(Outcome::Won) => Phase::Won,
            Some(Outcome::Lost) => Phase::Lost,
            None if self.round.clues().is_empty() => Phase::Entering,
            None => Phase::Scored,
        };
    }
}
