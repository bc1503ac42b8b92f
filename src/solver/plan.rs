//! A strategy played out against every possible secret.

use super::{
    Budget, Position, Solver,
    heuristic::{Aim, Effort, FEW_CODES, pick},
};
use crate::game::Code;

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
    pub(crate) const ALL: [Self; 4] = [Self::Optimal, Self::Entropy, Self::Minimax, Self::Consistent];

    fn at_a_glance(self, position: &Position) -> Code {
        let is_worth_it = position.rules().code_count() <= FEW_CODES || position.candidates().len() > FEW_CODES;
        let effort = if is_worth_it { Effort::Full } else { Effort::Quick };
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
}

#[derive(Clone, Copy, Debug)]
struct Step {
    guess: Code,
    depth: u8,
    can_win: bool,
}

impl Solver {
    /// Plays `strategy` out; `None` if `budget` is cancelled.
    ///
    /// If [`Strategy::Optimal`] is not proven by the deadline, the rest is played as by
    /// [`Strategy::Entropy`].
    pub fn plan(self, start: &Position, strategy: Strategy, budget: &Budget) -> Option<Plan> {
        // Below a proven guess, the searches are parts of one that finished.
        let no_hurry = budget.without_deadline();
        let mut plan = Plan { steps: Vec::new(), exact: strategy == Strategy::Optimal };
        let mut pending = vec![(start.clone(), 0, budget)];
        while let Some((position, depth, mut budget)) = pending.pop().filter(|_| !budget.is_cancelled()) {
            let guess = if !plan.exact {
                strategy.at_a_glance(&position)
            } else if position.all_guesses_are_alike() {
                position.candidates()[0]
            } else {
                let best = self.best(&position, budget);
                (plan.exact, budget) = (best.exact, &no_hurry);
                best.guess
            };
            plan.steps.push(Step { guess, depth, can_win: position.fits(guess) });
            pending.extend(position.outcomes(guess).into_iter().rev().map(|next| (next, depth + 1, budget)));
        }
        (!budget.is_cancelled()).then_some(plan)
    }
}

impl Plan {
    /// The first guess.
    pub fn guess(&self) -> Code {
        self.steps[0].guess
    }

    /// Whether no strategy has a lower total, by proof.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The guesses that this plan takes, summed over the secrets.
    pub fn total(&self) -> usize {
        self.spread().iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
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
