//! A strategy played out against every possible secret.

use rayon::prelude::*;

use super::{
    Budget, Position, Solver, exact,
    heuristic::{Aim, Effort, FEW_CODES, pick},
};
use crate::game::Code;

/// Up to so many pairs of a secret and a code, every guess is weighed at every turn of a plan.
const MOST_PAIRS: u64 = 1_200_000_000;

/// A way to choose guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The least total.
    Optimal,
    /// The guess whose reply gives the most information on average.
    Entropy,
    /// The guess whose largest group is smallest.
    Minimax,
    /// The smallest secret that fits.
    Consistent,
}

impl Strategy {
    fn at_a_glance(self, position: &Position, is_sampled: bool) -> Code {
        let effort = match position.candidates().len() {
            _ if !is_sampled => Effort::Exhaustive,
            ..=FEW_CODES => Effort::Quick,
            _ => Effort::Thorough,
        };
        match self {
            Self::Optimal | Self::Entropy => pick(position, Aim::Information, effort),
            Self::Minimax => pick(position, Aim::WorstCase, effort),
            Self::Consistent => position.candidates()[0],
        }
    }
}

/// The tree of guesses with which a strategy finds each secret.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Depth first.
    steps: Vec<Step>,
    exact: bool,
    sampled: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub guess: Code,
    pub depth: u8,
    pub can_win: bool,
}

impl Step {
    pub fn total(steps: &[Self]) -> usize {
        steps
            .iter()
            .filter(|step| step.can_win)
            .map(|step| usize::from(step.depth) + 1)
            .sum()
    }
}

impl Solver {
    /// Plays `strategy` out; `None` if `budget` is cancelled.
    ///
    /// If [`Strategy::Optimal`] cannot be proven by the deadline, the plan is the best found by then.
    pub fn plan(self, start: &Position, strategy: Strategy, budget: &Budget) -> Option<Plan> {
        if strategy == Strategy::Optimal
            && let Some(plan) = self.prove(start, None, budget)
        {
            return Some(plan);
        }
        self.unproven(start, strategy, budget)
    }

    /// Plays to win within `tries` as often as can be, as [`Solver::within`] does. A secret that is lost is
    /// still played out to its end. If that cannot be proven, it is the plan for [`Strategy::Optimal`].
    pub fn plan_within(self, start: &Position, tries: usize, budget: &Budget) -> Option<Plan> {
        self.prove(start, Some(tries), budget)
            .or_else(|| self.unproven(start, Strategy::Optimal, budget))
    }

    fn prove(self, start: &Position, tries: Option<usize>, budget: &Budget) -> Option<Plan> {
        let (is_alike, no_hurry) = (start.all_guesses_are_alike(), budget.without_deadline());
        // No time goes on the small groups if the largest could never be searched.
        let largest = is_alike.then(|| {
            start
                .outcomes(start.candidates()[0])
                .into_iter()
                .max_by_key(|next| next.candidates().len())
        });
        if largest
            .flatten()
            .is_some_and(|largest| !exact::can_search(&largest))
        {
            return None;
        }
        let steps = self.play_out(start, 0, budget, &|position, depth| {
            // Below a proven guess, the searches are parts of one that finished.
            let budget = if depth > u8::from(is_alike) {
                &no_hurry
            } else {
                budget
            };
            if is_alike && depth == 0 {
                return Some(position.candidates()[0]);
            }
            let best = Some(self.best(position, budget)).filter(|best| best.exact)?;
            let Some(tries) = tries else {
                return Some(best.guess);
            };
            let chance = self.within_unless(
                position,
                tries.saturating_sub(depth.into()),
                best.guess,
                budget,
            );
            chance.exact.then_some(chance.guess)
        });
        Some(Plan {
            steps: steps?,
            exact: true,
            sampled: false,
        })
    }

    fn unproven(self, start: &Position, strategy: Strategy, budget: &Budget) -> Option<Plan> {
        let is_huge =
            start.candidates().len() as u64 * start.rules().code_count() as u64 > MOST_PAIRS;
        let steps = match strategy {
            Strategy::Optimal if !is_huge => self.approximate(start, budget),
            _ => self.play_out(start, 0, budget, &|position, _| {
                Some(strategy.at_a_glance(position, is_huge))
            }),
        };
        let plan = Plan {
            steps: steps?,
            exact: false,
            sampled: is_huge && strategy != Strategy::Consistent,
        };
        (!budget.is_cancelled()).then_some(plan)
    }

    /// `None` as soon as `choose` has no guess for a position at its depth.
    fn play_out(
        self,
        position: &Position,
        depth: u8,
        budget: &Budget,
        choose: &(dyn Fn(&Position, u8) -> Option<Code> + Sync),
    ) -> Option<Vec<Step>> {
        let guess = (!budget.is_cancelled()).then(|| choose(position, depth))??;
        let rest = self.for_each_outcome(position, guess, |next| {
            self.play_out(&next, depth + 1, budget, choose)
        })?;
        Some(
            [
                vec![Step {
                    guess,
                    depth,
                    can_win: position.fits(guess),
                }],
                rest,
            ]
            .concat(),
        )
    }

    /// What `work` gives for the position after each reply to `guess`, in order.
    pub(super) fn for_each_outcome<T: Send>(
        self,
        position: &Position,
        guess: Code,
        work: impl Fn(Position) -> Option<Vec<T>> + Sync + Send,
    ) -> Option<Vec<T>> {
        let outcomes = position.outcomes(guess);
        let parts: Option<Vec<_>> = if self.parallel {
            outcomes.into_par_iter().with_max_len(1).map(work).collect()
        } else {
            outcomes.into_iter().map(work).collect()
        };
        Some(parts?.into_iter().flatten().collect())
    }
}

impl Plan {
    /// The first guess.
    pub fn guess(&self) -> Code {
        self.steps[0].guess
    }

    /// Whether no strategy does better, by proof: with a lower total, or for a plan of
    /// [`Solver::plan_within`] with more wins.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether the rules are so big that guesses were chosen from samples, and not from all codes.
    pub fn is_sampled(&self) -> bool {
        self.sampled
    }

    /// How many secrets this plan wins within `tries`.
    pub fn wins_within(&self, tries: usize) -> usize {
        self.spread().iter().take(tries).sum()
    }

    /// The guesses that this plan takes, summed over the secrets.
    pub fn total(&self) -> usize {
        Step::total(&self.steps)
    }

    /// How many secrets take one guess, how many two, and so on.
    pub fn spread(&self) -> Vec<usize> {
        let mut spread = Vec::new();
        for step in self.steps.iter().filter(|step| step.can_win) {
            let depth = usize::from(step.depth);
            spread.resize(spread.len().max(depth + 1), 0);
            spread[depth] += 1;
        }
        spread
    }

    /// For each secret, the guesses played against it; the last is the secret.
    pub fn games(&self) -> impl Iterator<Item = Vec<Code>> {
        let mut path = Vec::new();
        self.steps.iter().filter_map(move |step| {
            path.truncate(step.depth.into());
            path.push(step.guess);
            step.can_win.then(|| path.clone())
        })
    }
}
