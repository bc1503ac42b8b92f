//! Asking for a game, from the menu or the command line. A [`GameRef`] names the game that comes of it.

use jiff::civil::Date;

use super::{
    id::{AnyId, days_somewhere},
    slides::Part,
};
use crate::{
    game::{Code, GameId, Rules},
    record::{GameRef, Opponent, Record},
    solver::{Level, PuzzleId},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Round(RoundChoice),
    Crack(CrackChoice),
    Puzzle(PuzzleChoice),
    Duel(DuelChoice),
    WarmUp,
    Lesson(Part),
}

/// Which round is asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum RoundChoice {
    /// Whichever round was left unfinished, or else a new one. Plain `bullcow` plays this.
    Unfinished,
    /// The player's own round, against a random secret.
    Own,
    Daily(Date),
    Id(GameId),
    /// A round against a secret that a friend has set, under the rules that it was typed for.
    Secret(Rules, Code),
    /// This round, which has been taken back from a finished one.
    Retry(Box<Record>),
}

/// Which round of the computer's guessing is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrackChoice {
    /// The unfinished one that was played last, or else a new one.
    Latest,
    /// A new one, whatever is saved.
    New,
}

/// Which puzzle is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleChoice {
    /// The unfinished puzzle that was played last, or else a new one of the usual level.
    Latest,
    /// The same among the puzzles of this level.
    OfLevel(Level),
    /// A new puzzle, whatever is saved.
    New(Level),
    Id(PuzzleId),
}

/// Which duel is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DuelChoice {
    /// The series that was played last.
    Latest,
    /// The series against this opponent.
    Against(Opponent),
    /// A new series, whatever is saved. `secret` is the opponent's.
    New {
        opponent: Option<Opponent>,
        secret: Option<Code>,
    },
}

impl Start {
    pub const OWN_ROUND: Self = Self::Round(RoundChoice::Own);
    pub const CRACK: Self = Self::Crack(CrackChoice::Latest);

    pub fn daily_secret(date: Date) -> Self {
        Self::Round(RoundChoice::Daily(date))
    }

    pub fn daily_puzzle(date: Date) -> Self {
        Self::Puzzle(PuzzleChoice::Id(PuzzleId::daily(date)))
    }

    /// Returns the game with this id. The id of a daily secret that someone may be playing now is
    /// that daily, so that neither can be used to scout the other.
    pub fn of_id(id: AnyId, today: Date) -> Self {
        match id {
            AnyId::Round(id) => {
                let has_id = |&day: &Date| GameId::of(&Record::daily(day).round) == id;
                match days_somewhere(today).find(has_id) {
                    Some(day) => Self::daily_secret(day),
                    None => Self::Round(RoundChoice::Id(id)),
                }
            }
            AnyId::Puzzle(id) => Self::Puzzle(PuzzleChoice::Id(id)),
        }
    }

    /// Returns the day whose secret or puzzle this is, if it is one.
    pub fn daily_date(&self) -> Option<Date> {
        match self {
            Self::Round(RoundChoice::Daily(date)) => Some(*date),
            Self::Puzzle(PuzzleChoice::Id(id)) => id.date(),
            _ => None,
        }
    }

    /// Returns the id by which it is asked for, unless it is a daily game or has none.
    pub fn id(&self) -> Option<AnyId> {
        match self {
            Self::Round(RoundChoice::Id(id)) => Some(AnyId::Round(*id)),
            Self::Puzzle(PuzzleChoice::Id(id)) if id.date().is_none() => Some(AnyId::Puzzle(*id)),
            _ => None,
        }
    }

    /// Returns the request that leads back to `game`, as a menu offers it.
    pub fn resuming(game: GameRef) -> Self {
        match game {
            GameRef::OwnRound(_) => Self::OWN_ROUND,
            GameRef::Round(id) => Self::Round(RoundChoice::Id(id)),
            GameRef::DailySecret(date) => Self::daily_secret(date),
            GameRef::OwnPuzzle(id) => Self::Puzzle(PuzzleChoice::OfLevel(id.level())),
            GameRef::Puzzle(id) => Self::Puzzle(PuzzleChoice::Id(id)),
            GameRef::Duel(opponent) => Self::Duel(DuelChoice::Against(opponent)),
            GameRef::Crack => Self::CRACK,
            GameRef::WarmUp => Self::WarmUp,
            GameRef::Lesson => Self::Lesson(Part::Title),
        }
    }
}
