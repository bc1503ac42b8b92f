//! Reading scores, clues and tables as people write them, in this game's notations and in those of
//! others. What is not understood, or could mean two things, is refused.
//!
//! | Module | Knows |
//! |---|---|
//! | `words` | the characters and words that a score is made of |
//! | `counts` | a score with numbers, such as `1A2B`, `+1 -2` or `(1,2)` |
//! | `pegs` | a score with a sign for each digit, such as `●○○·` or `fermi pico pico` |
//! | `line` | the parts of a line: a label, a guess, a separator and a score |
//! | `reader` | the notation that all the scores of one input share |
//! | `table` | the titles, the header and the empty rows around the lines |
//! | `clues`, `pairs` | a whole input: of guesses with scores, or of secrets with guesses |

mod clues;
mod counts;
mod error;
mod line;
mod pairs;
mod pegs;
mod reader;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use clues::ClueList;
pub use error::{Fault, ReadError};
pub use line::count_guesses;
pub use pairs::{PairLine, Pairs};
pub use reader::Reader;
pub use table::LineKind;
pub use words::{Half, is_plain_score};
