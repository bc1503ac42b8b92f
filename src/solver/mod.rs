//! Perfect play, for any [`Rules`](crate::game::Rules). Pure and cancellable.
//!
//! A *total* is the sum, over the secrets still possible, of the further guesses needed, the
//! winning one included. Perfect play makes it least; against a guess limit, it wins as often as can be.
//! `docs/solver.md` explains the method.
//!
//! ```
//! use bullcow::game::{Clue, Rules, Score};
//! use bullcow::solver::{Budget, Position, Solver};
//!
//! let rules = Rules::CLASSIC;
//! let clue = Clue { guess: rules.parse("0123")?, score: Score::parse(rules, "1A1B")? };
//! let position = Position::new(rules, &[clue])?;
//! let advice = Solver::new().best(&position, &Budget::unlimited());
//! assert_eq!((position.candidates().len(), advice.total, advice.exact), (720, 2992, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod anytime;
mod best_guess;
mod book;
mod budget;
mod cores;
mod evidence;
mod exact;
mod heuristic;
mod level;
mod plan;
mod position;
mod prover;
mod puzzle;
mod reasoning;
mod review;
mod rival;
mod scan;
mod shortfall;
mod split;
mod survey;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod within;
mod write_book;

pub use advice::{Advice, Chance};
pub(crate) use best_guess::{BestGuess, Probe, Reason};
pub use budget::Budget;
pub(crate) use level::Level;
pub use plan::{Plan, Strategy};
pub use position::{Contradiction, Position};
pub(crate) use puzzle::{Puzzle, PuzzleId, PuzzleSearch};
pub(crate) use reasoning::{
    Clash, ClashKind, Digits, Effort, Group, GroupSource, Lead, Moment, MomentKind, Reasoner, Step,
    Tally, Technique, Walk,
};
pub(crate) use review::{Review, Turn};
pub(crate) use rival::Skill;
pub(crate) use shortfall::Shortfall;
pub use split::Split;
pub(crate) use survey::{Survey, Verdict};
pub use write_book::opening_book;

use crate::game::Code;
use cores::Cores;
use prover::Prover;

/// Finds best guesses. Its exact answers are the same on any machine and any number of cores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver {
    skips_book: bool,
    cores: Cores,
}

impl Solver {
    /// A solver that uses the opening book and the calling thread alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Leaves the book shut, and proves every answer from nothing.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self {
            skips_book: true,
            ..self
        }
    }

    /// Spreads long searches over all cores.
    #[must_use]
    pub fn on_all_cores(self) -> Self {
        Self {
            cores: Cores::All,
            ..self
        }
    }

    /// The least total and a guess that reaches it; among equals, one that can be the secret.
    ///
    /// If the position is too big, or `budget` runs out, the answer is the best so far.
    pub fn best(self, position: &Position, budget: &Budget) -> Advice {
        self.prover()
            .best_so_far(position, budget)
            .unwrap_or_else(|| anytime::advise(position, budget))
    }

    /// The total when `guess` is played first, and perfect play follows.
    pub fn judge(self, position: &Position, guess: Code, budget: &Budget) -> Advice {
        let prover = self.prover();
        let mut total = position.candidates().len();
        for next in position.outcomes(guess) {
            match prover.best(&next, budget) {
                Some(best) => total += best.total,
                None => return heuristic::estimate(position, guess),
            }
        }
        Advice {
            guess,
            total,
            exact: true,
        }
    }

    fn prover(self) -> Prover {
        Prover::new(self.skips_book, self.cores)
    }
}
