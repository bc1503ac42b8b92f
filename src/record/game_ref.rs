//! The name of one game, by which it can be found again.

use jiff::civil::Date;

use super::duel::Opponent;
use crate::{game::GameId, solver::PuzzleId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRef {
    /// The round that every other game leads back to.
    OwnRound(GameId),
    Round(GameId),
    DailySecret(Date),
    /// A puzzle that is reached by its level.
    OwnPuzzle(PuzzleId),
    /// A puzzle that is reached by its id, or by the date in that.
    Puzzle(PuzzleId),
    Duel(Opponent),
    Crack,
    WarmUp,
    Lesson,
}

impl GameRef {
    /// Returns the name that leads to this very game from any window.
    pub fn exact(self) -> Self {
        match self {
            Self::OwnRound(id) => Self::Round(id),
            Self::OwnPuzzle(id) => Self::Puzzle(id),
            other => other,
        }
    }
}
