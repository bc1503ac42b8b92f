//! Asking for a game: by its kind, by its id, or by a part of the lesson.

mod id;
mod request;
mod slides;

pub use id::{AnyId, IdError};
pub use request::{CrackChoice, DuelChoice, PuzzleChoice, RoundChoice, Start};
pub use slides::{Part, Slide};
