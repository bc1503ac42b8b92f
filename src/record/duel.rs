//! A duel as it is remembered: two rounds, played in turn, and the score of the duels before it.

use std::ops::{Index, IndexMut};

use super::{Record, RoundKey};
use crate::{game::Outcome, solver::Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Friend,
    Computer(Skill),
}

impl Opponent {
    pub const ALL: [Self; 4] = [
        Self::Friend,
        Self::Computer(Skill::Easy),
        Self::Computer(Skill::Fair),
        Self::Computer(Skill::Perfect),
    ];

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

/// It indexes any pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The player.
    One,
    /// The opponent.
    Two,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        [Self::Two, Self::One][self]
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// Two sides that play duel after duel.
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
    Turn(Side),
    Winner(Side),
    Draw,
}

impl Series {
    /// The side that moves first in the next duel.
    pub fn first(self) -> Side {
        Side::BOTH[(self.wins[0] + self.wins[1] + self.draws) % 2]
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
        let [won, lost] = [Outcome::Won, Outcome::Lost]
            .map(|end| rounds.map(|round| round.outcome() == Some(end)));
        match Side::BOTH
            .into_iter()
            .find(|&side| lost[side] && rounds[side].tries_left() != Some(0))
        {
            Some(gave_up) => Standing::Winner(gave_up.other()),
            None if rounds[0].clues().len() != rounds[1].clues().len() => {
                Standing::Turn(self.first().other())
            }
            None if won[0] != won[1] => {
                Standing::Winner(if won[0] { Side::One } else { Side::Two })
            }
            None if won[0] || lost[0] => Standing::Draw,
            None => Standing::Turn(self.first()),
        }
    }
}

impl Duel {
    pub fn is_over(&self) -> bool {
        !matches!(
            self.series.standing(self.sides.each_ref()),
            Standing::Turn(_)
        )
    }
}
