//! A game that is over, as it is told to a friend.

use crate::{
    record::{PuzzleRecord, Record},
    text::Language,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Finished {
    Round(Record),
    Puzzle(PuzzleRecord),
}

impl Finished {
    /// Writes the lines to paste to a friend. They give nothing of the secret away.
    pub fn share(&self, lang: Language, ascii: bool) -> String {
        match self {
            Self::Round(record) => lang.share(record, ascii),
            Self::Puzzle(record) => lang.share_puzzle(record),
        }
    }
}
