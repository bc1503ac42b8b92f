//! A duel as it is remembered: two rounds, played in turn, and the score of the duels before it.

use super::{Record, RoundKey};
use crate::{game::Outcome, solver::Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Friend,
    Computer(Skill),
}

impl Opponent {
    pub const ALL: [Self; 4] =
        [Self::Friend, Self::Computer(Skill::Easy), Self::Computer(Skill::Fair), Self::Computer(Skill::Perfect)];

    /// As in flags and saved data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Computer(Skill::Easy) => "easy",
            Self::Computer(Skill::Fair) => "fair",
            Self::Computer(Skill::Perfect) => "perfect",
        }
    }
}

/// Two sides that play duel after duel. Side 0 is the player, and side 1 the opponent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    pub key: RoundKey,
    pub opponent: Opponent,
    pub wins: [usize; 2],
    pub draws: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// As it stood before this duel.
    pub series: Series,
    /// Each side's guesses at the other's secret.
    pub sides: [Record; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Turn(usize),
    Winner(usize),
    Draw,
}

impl Series {
    /// The side that moves first in the next duel.
    pub fn first(self) -> usize {
        (self.wins[0] + self.wins[1] + self.draws) % 2
    }

    pub fn after(mut self, standing: Standing) -> Self {
        match standing {
            Standing::Turn(_) => {}
            Standing::Winner(side) => self.wins[side] += 1,
            Standing::Draw => self.draws += 1,
        }
        self
    }

    /// Both sides get the same number of guesses, so nothing is settled while one is a guess behind.
    pub fn standing(self, sides: [&Record; 2]) -> Standing {
        let rounds = sides.map(|side| &side.round);
        let [won, lost] = [Outcome::Won, Outcome::Lost].map(|end| rounds.map(|round| round.outcome() == Some(end)));
        match (0..2).find(|&side| lost[side] && rounds[side].tries_left() != Some(0)) {
            Some(gave_up) => Standing::Winner(1 - gave_up),
            None if rounds[0].clues().len() != rounds[1].clues().len() => Standing::Turn(1 - self.first()),
            None if won[0] != won[1] => Standing::Winner(won[1].into()),
            None if won[0] || lost[0] => Standing::Draw,
            None => Standing::Turn(self.first()),
        }
    }
}

impl Duel {
    pub fn is_over(&self) -> bool {
        !matches!(self.series.standing(self.sides.each_ref()), Standing::Turn(_))
    }
}
