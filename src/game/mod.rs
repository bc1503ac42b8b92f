//! The rules of Bulls and Cows, with no I/O, clock, text or terminal.
//!
//! ```
//! use bullcow::game::{Limit, Outcome, Round, Rules};
//!
//! let rules = Rules::CLASSIC;
//! let mut round = Round::new(rules, Limit::CLASSIC, rules.parse("5234")?)?;
//! assert_eq!(round.guess(rules.parse("5 3 4 6")?)?.to_string(), "1A2B");
//! round.guess(rules.parse("5234")?)?;
//! assert_eq!(round.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clue;
mod code;
mod conflict;
mod daily;
mod example;
mod id;
pub(crate) mod letters;
mod limit;
mod mix;
mod notes;
mod round;
mod rules;
mod score;

pub use clue::Clue;
pub use code::{Code, CodeError};
pub(crate) use code::{MAX_LENGTH, fold_width, read_digits};
pub(crate) use conflict::Conflict;
pub(crate) use example::Example;
pub use id::GameId;
pub(crate) use letters::ALPHABET as ID_LETTERS;
pub use letters::GameIdError;
pub use limit::Limit;
pub(crate) use mix::mix;
pub(crate) use notes::{Fact, Mark, Notes, WHOLE_SECRET};
pub use round::{GuessError, Outcome, Round};
pub use rules::{Rules, RulesError};
pub(crate) use score::{Match, matches};
pub use score::{Score, ScoreError};

#[cfg(test)]
pub(crate) mod testing;
