//! A game that is over, as it is told to a friend.

use crate::{
    record::{PuzzleRecord, Record},
    solver::Review,
    text::Language,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Finished {
    Round(Record),
    Puzzle(PuzzleRecord),
}

impl Finished {
    /// Works out a daily round's mistakes, which its text names, if the solver has not got to them.
    pub fn reviewed(mut self) -> Self {
        if let Self::Round(record) = &mut self
            && record.is_daily()
            && record.mistakes.is_none()
            && record.has_guess()
        {
            record.mistakes = Some(Review::complete(&record.round).mistakes());
        }
        self
    }

    /// Writes the lines to paste to a friend. They give nothing of the secret away.
    pub fn share(&self, lang: Language, ascii: bool) -> String {
        match self {
            Self::Round(record) => lang.share(record, ascii),
            Self::Puzzle(record) => lang.share_puzzle(record),
        }
    }
}
