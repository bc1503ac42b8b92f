//! Why some text could not be read.

use crate::game::{CodeError, ScoreError};

/// Why some text is not a score or a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// This word or character belongs to no notation.
    Unknown(String),
    /// There is one number, and nothing says which count it is.
    Incomplete,
    /// The text may mean either of these pairs of bulls and cows.
    Ambiguous([[u8; 2]; 2]),
    /// Another score of the same input is written with signs that do not go with these.
    MixedSigns,
    /// The counts have no names, and this line above them may give them another order or meaning.
    UnclearHeader(String),
    Score(ScoreError),
    /// The text is not a guess and then a score.
    NotAClue,
    Guess(CodeError),
    /// The clue is whole, but the rules exclude a guess of these digits.
    OfOtherRules(Vec<u8>, CodeError),
    /// There are more clues than this.
    TooManyClues(usize),
}

pub const UNREADABLE: ReadError = ReadError::Score(ScoreError::Unreadable);

/// An error in one of many clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The number of its line, if it did not come from an argument.
    pub line: Option<usize>,
    pub text: String,
    pub error: ReadError,
}
