//! Everything that the game says, in each of its languages.
//!
//! The words are in `assets/text/`, and `build.rs` makes each message a method of [`Language`].
//! `wrapping` fits text to a width, and `notation` writes scores. The other files give [`Language`]
//! more methods, which choose the messages for a value of `game`, `solver` or `record`.

mod coach;
mod duel;
mod language;
mod layout;
mod notation;
mod notes;
mod play;
mod reading;
mod reasoning;
mod records;
mod review;
mod wrapping;

pub use language::Language;
pub use layout::{bar, percent, printable};
pub use notation::Notation;
pub use wrapping::{wrap, wrap_evenly};
