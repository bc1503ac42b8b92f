//! Perfect play against a guess limit: winning for as many secrets as can be.

use super::{Budget, Position, Solver, book, exact};
use crate::game::Code;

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

    /// The same, with `favourite` kept unless another guess wins more.
    pub(super) fn within_unless(
        self,
        position: &Position,
        tries: usize,
        favourite: Code,
        budget: &Budget,
    ) -> Chance {
        let (secrets, fits) = (position.candidates(), position.fits(favourite));
        let proven = |guess, wins| Chance {
            guess,
            wins,
            exact: true,
        };
        match tries {
            _ if position.is_won() => proven(secrets[0], 1),
            0 => proven(favourite, 0),
            1 => proven(if fits { favourite } else { secrets[0] }, 1),
            _ => {
                let split = position.split(favourite);
                if split.worst() < tries {
                    return proven(favourite, secrets.len());
                }
                let known = if self.fresh {
                    None
                } else {
                    book::look_up_within(position, tries)
                };
                // Trying the secrets of a group one by one wins so many.
                let wins = split.groups().map(|(_, size)| size.min(tries - 1)).sum();
                let found = known
                    .or_else(|| exact::within(position, tries, favourite, budget, self.parallel));
                found.unwrap_or(Chance {
                    guess: favourite,
                    wins,
                    exact: false,
                })
            }
        }
    }

    /// The secrets that are won within `tries` when `guess` is played first; `None` if that is not proven.
    pub(super) fn wins_with(
        self,
        position: &Position,
        guess: Code,
        tries: usize,
        budget: &Budget,
    ) -> Option<usize> {
        let wins = |next: Position| {
            let chance = self.within(&next, tries - 1, budget);
            chance.exact.then_some(chance.wins)
        };
        Some(
            usize::from(position.fits(guess))
                + position
                    .outcomes(guess)
                    .into_iter()
                    .map(wins)
                    .sum::<Option<usize>>()?,
        )
    }
}
