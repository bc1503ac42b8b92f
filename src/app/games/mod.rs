//! Which game is which: how one is asked for, and how it is named.

mod id;
mod slides;
mod start;

pub use id::{AnyId, IdError};
pub use slides::{Part, Slide};
pub use start::{CrackChoice, DuelChoice, PuzzleChoice, RoundChoice, Start};
