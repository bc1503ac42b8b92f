//! The state machine of a round.

use rand::Rng;

use super::{Entry, Key};
use crate::{
    game::{GuessError, Outcome, Round},
    record::{Help, Record},
    solver::{Deduction, Hint, Review},
};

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
    pub record: Record,
    pub phase: Phase,
    pub entry: Entry,
    pub marks: [Option<Mark>; 10],
    /// Help that was asked for and is on its way.
    pub request: Option<Request>,
    /// The latest help, which stays on the screen until the next guess.
    pub told: Option<Told>,
    pub review: Option<Review>,
    saved: Record,
}

/// The player's own pencil mark on a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Crossed,
    Ringed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Deduction,
    Hint,
    Move,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Told {
    Deduction(Deduction),
    /// Placed in the entry.
    Hint(Hint),
    /// Played by the computer.
    Move(Hint),
}

impl Play {
    pub fn new(record: Record) -> Self {
        Self {
            phase: phase_of(&record.round),
            entry: Entry::new(record.round.rules()),
            marks: [None; 10],
            request: None,
            told: None,
            review: None,
            saved: record.clone(),
            record,
        }
    }

    pub fn round(&self) -> &Round {
        &self.record.round
    }

    pub fn press(&mut self, key: Key) -> Result<(), GuessError> {
        match (self.phase, key) {
            (Phase::Entering | Phase::Scored, Key::Enter) => {
                self.record.round.guess(self.entry.code()?)?;
                self.settle();
            }
            (Phase::Entering | Phase::Scored, _) => self.editing().edit(key)?,
            (Phase::Won | Phase::Lost, _) => {}
        }
        Ok(())
    }

    pub fn paste(&mut self, text: &str) -> Result<(), GuessError> {
        if self.phase.is_over() { Ok(()) } else { Ok(self.editing().paste(text)?) }
    }

    pub fn give_up(&mut self) {
        self.record.round.give_up();
        self.settle();
    }

    /// Goes back to just before row `row`, counted from 0, as practice.
    pub fn rewind(&mut self, row: usize, rng: &mut impl Rng) {
        if self.record.is_over() {
            // The finished round has been recorded, and stays so.
            self.record = Record::new(self.record.round.clone(), Help::Practice, rng);
        }
        self.record.helped(Help::Practice);
        self.record.round.rewind(row);
        self.settle();
    }

    /// The first press gives a deduction, the second the guess.
    pub fn ask_for_hint(&mut self) {
        let has_had_one = self.request.is_some() || matches!(self.told, Some(Told::Deduction(_) | Told::Hint(_)));
        self.request = Some(if has_had_one { Request::Hint } else { Request::Deduction });
    }

    pub fn grant(&mut self, told: Told) {
        match &told {
            Told::Deduction(_) => {}
            Told::Hint(hint) => self.editing().fill(hint.guess),
            Told::Move(hint) => {
                if self.record.round.guess(hint.guess).is_ok() {
                    self.settle();
                }
            }
        }
        (self.request, self.told) = (None, Some(told));
    }

    pub fn toggle_mark(&mut self, digit: u8, mark: Mark) {
        let current = &mut self.marks[usize::from(digit)];
        *current = (*current != Some(mark)).then_some(mark);
    }

    /// Whether leaving now would throw guesses away.
    pub fn is_under_way(&self) -> bool {
        !self.phase.is_over() && !self.round().clues().is_empty()
    }

    /// The record, if the round has moved on since this was last called.
    pub fn take_unsaved(&mut self) -> Option<Record> {
        let is_news = self.record != self.saved && (self.is_under_way() || self.record.round != self.saved.round);
        is_news.then(|| {
            self.saved = self.record.clone();
            self.record.clone()
        })
    }

    fn editing(&mut self) -> &mut Entry {
        self.phase = Phase::Entering;
        // A guess that arrived now would overwrite what the player is typing.
        self.request.take_if(|request| *request != Request::Deduction);
        &mut self.entry
    }

    /// Moves to the phase that the round has reached, with a clean entry.
    fn settle(&mut self) {
        self.phase = phase_of(self.round());
        self.entry.clear();
        (self.request, self.told, self.review) = (None, None, None);
    }
}

fn phase_of(round: &Round) -> Phase {
    match round.outcome() {
        Some(Outcome::Won) => Phase::Won,
        Some(Outcome::Lost) => Phase::Lost,
        None if round.clues().is_empty() => Phase::Entering,
        None => Phase::Scored,
    }
}
