//! A duel as it is remembered: two rounds, played in turn, and the score of the duels before it.

use std::ops::{Index, IndexMut};

use super::round::{GameKey, Record};
use crate::{
    game::{GameId, Outcome, Round},
    solver::Skill,
};

/// Whom the player duels with.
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

    /// The opponent's name in flags and saved data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Computer(Skill::Easy) => "easy",
            Self::Computer(Skill::Fair) => "fair",
            Self::Computer(Skill::Perfect) => "perfect",
        }
    }
}

/// One of the two sides of a duel. It indexes any pair.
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
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        let [one, two] = self;
        match side {
            Side::One => one,
            Side::Two => two,
        }
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        let [one, two] = self;
        match side {
            Side::One => one,
            Side::Two => two,
        }
    }
}

/// Two sides that play duel after duel, and their score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    pub key: GameKey,
    pub opponent: Opponent,
    pub wins: [usize; 2],
    pub draws: usize,
}

/// The latest duel of a series.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// The series as it stood before this duel.
    pub series: Series,
    /// The secret that one side has hidden while the other has yet to, with its rules and limit.
    pub hidden: Option<(Side, GameId)>,
    /// Each side's guesses at the other's secret. There are none until both secrets are in.
    pub sides: Option<[Record; 2]>,
}

/// Whose turn it is in a duel, or how the duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Turn(Side),
    Winner(Side),
    Draw,
}

impl Series {
    /// The side that moves first in the next duel. The sides take turns at that.
    pub fn first(self) -> Side {
        let played = self.wins[Side::One] + self.wins[Side::Two] + self.draws;
        if played.is_multiple_of(2) {
            Side::One
        } else {
            Side::Two
        }
    }

    /// The series with one more duel counted, if `standing` is the end of one.
    pub fn after(mut self, standing: Standing) -> Self {
        match standing {
            Standing::Turn(_) => {}
            Standing::Winner(side) => self.wins[side] += 1,
            Standing::Draw => self.draws += 1,
        }
        self
    }

    /// How the next duel stands, given the rounds of its two sides.
    pub fn standing(self, sides: [&Record; 2]) -> Standing {
        for side in Side::BOTH {
            if is_given_up(&sides[side].round) {
                return Standing::Winner(side.other());
            }
        }
        let one = &sides[Side::One].round;
        let two = &sides[Side::Two].round;
        // Both sides get the same number of guesses, so nothing is settled while one is behind.
        if one.clues().len() != two.clues().len() {
            return Standing::Turn(self.first().other());
        }
        match (one.outcome(), two.outcome()) {
            (Some(Outcome::Won), Some(Outcome::Won)) => Standing::Draw,
            (Some(Outcome::Won), _) => Standing::Winner(Side::One),
            (_, Some(Outcome::Won)) => Standing::Winner(Side::Two),
            (Some(Outcome::Lost), _) => Standing::Draw,
            (None, _) => Standing::Turn(self.first()),
        }
    }
}

impl Duel {
    /// Whether a secret is in, and the duel is not over.
    pub fn is_under_way(&self) -> bool {
        (self.hidden.is_some() || self.sides.is_some()) && !self.is_over()
    }

    /// Whether the duel has been played to a win or a draw.
    pub fn is_over(&self) -> bool {
        let Some(sides) = &self.sides else {
            return false;
        };
        let standing = self.series.standing(sides.each_ref());
        !matches!(standing, Standing::Turn(_))
    }
}

fn is_given_up(round: &Round) -> bool {
    round.outcome() == Some(Outcome::Lost) && round.tries_left() != Some(0)
}
