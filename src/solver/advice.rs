//! What the solver answers: a guess, and what it leads to.

use crate::game::Code;

/// A guess and the total that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The guess to play.
    pub guess: Code,
    /// The total, with perfect play after `guess`.
    pub total: usize,
    /// Whether the answer is proven. If not, it is an estimate.
    pub exact: bool,
}

/// A guess, and how many secrets it wins within some number of tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chance {
    /// The guess to play.
    pub guess: Code,
    /// How many of the secrets are won, with perfect play after `guess`.
    pub wins: usize,
    /// Whether no guess wins more, by proof. If not, some strategy wins at least `wins`.
    pub exact: bool,
}

impl Chance {
    pub(super) fn proven(guess: Code, wins: usize) -> Self {
        Self {
            guess,
            wins,
            exact: true,
        }
    }
}
