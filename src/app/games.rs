//! The games that can be asked for, from the menu or the command line.

use jiff::civil::Date;

use super::slides::Part;
use crate::{
    game::{Code, GameId, Rules},
    record::{Opponent, Record},
    solver::Level,
    store::Waiting,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Round(RoundChoice),
    Crack,
    Puzzle(Level),
    Duel(DuelChoice),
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

impl Game {
    pub const OWN_ROUND: Self = Self::Round(RoundChoice::Own);

    /// Returns the round with this id. The id of today's daily is the daily, so that neither can be
    /// used to scout the other.
    pub fn of_id(id: GameId, today: Date) -> Self {
        if GameId::of(&Record::daily(today).round) == id {
            Self::Round(RoundChoice::Daily(today))
        } else {
            Self::Round(RoundChoice::Id(id))
        }
    }

    /// Returns the game that opens `saved` again.
    pub fn of_saved(saved: &Waiting) -> Self {
        match *saved {
            Waiting::Round(id) => Self::Round(RoundChoice::Id(id)),
            Waiting::Daily(date) => Self::Round(RoundChoice::Daily(date)),
            Waiting::Duel(opponent) => Self::Duel(DuelChoice::Against(opponent)),
        }
    }

    /// Whether the two are played in the same mode.
    pub fn has_mode_of(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}
