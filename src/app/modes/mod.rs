//! The ways of playing. One of them always stands under any page.

mod crack;
mod duel;
mod lesson;
mod play;
mod puzzle;
mod slides;

pub use crack::{Crack, Own, Stage};
pub use duel::{DuelMode, DuelStage};
pub use lesson::Lesson;
pub use play::Play;
pub use puzzle::PuzzleMode;
pub use slides::{Part, Slide};

use super::{Action, Context, Layer, Notice, Response, RoundView};
use crate::store::Request;

pub trait Mode: Layer {
    /// `None` on a slide.
    fn round(&self) -> Option<RoundView<'_>>;

    /// Whether leaving it would lose something.
    fn is_under_way(&self) -> bool;

    /// Carries out an action if it is meant for this mode, and else hands it on.
    fn act(&mut self, action: Action, _cx: &mut Context) -> Response {
        Ok(Some(action))
    }

    /// Takes a line of line mode, as if it were typed and entered.
    fn enter(&mut self, _line: &str, _cx: &mut Context) -> Result<(), Notice> {
        Ok(())
    }

    /// What the store has not yet been given.
    fn take_unsaved(&mut self, _cx: &Context) -> Option<Request> {
        None
    }
}

/// A mode that stands in front of the player's own round, which waits.
pub enum Front {
    Crack(Box<Crack>),
    Duel(Box<DuelMode>),
    Lesson(Box<Lesson>),
    Puzzle(Box<PuzzleMode>),
}

impl Front {
    pub fn mode(&self) -> &dyn Mode {
        match self {
            Self::Crack(crack) => &**crack,
            Self::Lesson(lesson) => &**lesson,
            Self::Duel(duel) => &**duel,
            Self::Puzzle(puzzle) => &**puzzle,
        }
    }

    pub fn mode_mut(&mut self) -> &mut dyn Mode {
        match self {
            Self::Crack(crack) => &mut **crack,
            Self::Lesson(lesson) => &mut **lesson,
            Self::Duel(duel) => &mut **duel,
            Self::Puzzle(puzzle) => &mut **puzzle,
        }
    }
}
