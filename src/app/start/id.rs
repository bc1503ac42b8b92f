//! The id of a round or of a puzzle, wherever either will do.

use std::{fmt, str::FromStr};

use jiff::{ToSpan, civil::Date};

use crate::{
    game::{GameId, GameIdError},
    solver::PuzzleId,
    text::Language,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyId {
    Round(GameId),
    Puzzle(PuzzleId),
}

/// Why some text opens no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdError {
    Letters(GameIdError),
    /// It is the id of the daily puzzle of this day, which has not come anywhere.
    Future(Date),
}

/// Returns `today`, and the later days that it may already be for a friend. The time zones span
/// 26 hours, so there are two of those.
pub fn days_somewhere(today: Date) -> impl Iterator<Item = Date> {
    today.series(1.day()).take(3)
}

impl AnyId {
    /// Reads the id of a game that can be played `today`.
    pub fn read(text: &str, today: Date) -> Result<Self, IdError> {
        let id = text.parse().map_err(IdError::Letters)?;
        if let Self::Puzzle(puzzle) = id
            && let Some(date) = puzzle.date()
            && !days_somewhere(today).any(|day| date <= day)
        {
            return Err(IdError::Future(date));
        }
        Ok(id)
    }
}

/// The number of letters tells the two kinds apart.
impl FromStr for AnyId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        match text.parse() {
            Err(GameIdError::Length(_)) => text.parse().map(Self::Puzzle),
            round => round.map(Self::Round),
        }
    }
}

impl fmt::Display for AnyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Round(id) => id.fmt(f),
            Self::Puzzle(id) => id.fmt(f),
        }
    }
}

impl IdError {
    pub fn describe(self, lang: Language) -> String {
        match self {
            Self::Letters(error) => lang.bad_id(error),
            Self::Future(date) => lang.date_is_future(date),
        }
    }
}
