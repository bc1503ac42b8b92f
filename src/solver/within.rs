//! Perfect play against a guess limit: winning for as many secrets as can be.

use super::{Budget, Chance, Position, Solver};
use crate::game::Code;

impl Solver {
    /// The most secrets that can be won within `tries` further guesses, and a guess that does it.
    /// If the guess of [`Solver::best`] wins as many, that is the one.
    ///
    /// If the position is too big, or `budget` runs out, the answer is the best so far.
    pub fn within(self, position: &Position, tries: usize, budget: &Budget) -> Chance {
        // With all guesses alike there is no need to find the least total.
        let favourite = if position.all_guesses_are_alike() {
            position.candidates()[0]
        } else {
            self.best(position, budget).guess
        };
        self.within_unless(position, tries, favourite, budget)
    }

    /// Does as [`Solver::within`] does, but keeps `favourite` unless another guess wins more.
    pub(super) fn within_unless(
        self,
        position: &Position,
        tries: usize,
        favourite: Code,
        budget: &Budget,
    ) -> Chance {
        self.prover().most_wins(position, tries, favourite, budget)
    }

    /// Returns the secrets that are won within `tries` when `guess` is played first, if that can be
    /// proven.
    pub(super) fn wins_with(
        self,
        position: &Position,
        guess: Code,
        tries: usize,
        budget: &Budget,
    ) -> Option<usize> {
        let mut wins = usize::from(position.fits(guess));
        for next in position.outcomes(guess) {
            let chance = self.within(&next, tries - 1, budget);
            if !chance.exact {
                return None;
            }
            wins += chance.wins;
        }
        Some(wins)
    }
}
