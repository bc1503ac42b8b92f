//! A strategy played out against every possible secret.

use std::time::{Duration, Instant};

use super::{
    Budget, Position, Solver,
    anytime::Improver,
    cores::Cores,
    exact,
    heuristic::{Aim, Effort, FEW_CODES, pick},
    prover::Prover,
    tree::Tree,
};
use crate::game::Code;

/// Up to so many pairs of a secret and a code, a simple strategy weighs every guess at every turn.
const MOST_PAIRS: u64 = 1_200_000_000;

/// The proof and the improvement of a plan take turns, and the proof's first turn is this long.
const FIRST_TURN: Duration = Duration::from_millis(250);
/// Each of its turns is so many times as long as the last, so that it is seldom interrupted.
const TURN_GROWTH: u32 = 64;
/// The improvement is only for the case that the proof does not end, so its turns stay this short.
const IMPROVING_TURN: Duration = Duration::from_secs(1);
/// With no deadline and no hope of a proof, a plan gets so many passes.
const PASSES_WITHOUT_DEADLINE: usize = 3;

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

/// The tree of guesses with which a strategy finds each secret.
#[derive(Clone, Debug)]
pub struct Plan {
    tree: Tree,
    basis: Basis,
}

/// What a plan's guesses were chosen by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Basis {
    Proof,
    /// A simple rule, applied in full.
    Rule,
    /// A look at only some of the guesses or the secrets.
    Samples,
}

impl Solver {
    /// Plays `strategy` out; `None` if `budget` is cancelled.
    ///
    /// If [`Strategy::Optimal`] cannot be proven by the deadline, the plan is the best found by then.
    pub fn plan(self, start: &Position, strategy: Strategy, budget: &Budget) -> Option<Plan> {
        match strategy {
            Strategy::Optimal => self.best_plan(start, None, budget),
            Strategy::Entropy => self.plan_aiming(start, Aim::Information, budget),
            Strategy::Minimax => self.plan_aiming(start, Aim::WorstCase, budget),
            Strategy::Consistent => self.plan_by(start, Basis::Rule, budget, |position, _| {
                Some(position.candidates()[0])
            }),
        }
    }

    /// Plays to win within `tries` as often as can be, as [`Solver::within`] does. A secret that is lost is
    /// still played out to its end. If that cannot be proven, it is the plan that wins most often
    /// among those found on the way to a low total.
    pub fn plan_within(self, start: &Position, tries: usize, budget: &Budget) -> Option<Plan> {
        self.best_plan(start, Some(tries), budget)
    }

    /// Returns a proven plan if one is found in time, and else the best that was.
    fn best_plan(self, start: &Position, tries: Option<usize>, budget: &Budget) -> Option<Plan> {
        let can_prove = can_prove(start, self.cores);
        let prover = self.prover();
        let prove_for = |turn| {
            if !can_prove {
                None
            } else if budget.has_deadline() {
                self.prove(&prover, start, tries, &budget.at_most(turn))
            } else {
                self.prove(&prover, start, tries, budget)
            }
        };
        let mut turn = FIRST_TURN;
        if let Some(plan) = prove_for(turn) {
            return Some(plan);
        }

        let mut improver = Improver::new(start, budget, self.cores).ok()?;
        if let Some(tries) = tries {
            improver.keep_most_wins(tries);
        }
        let most_passes = if budget.has_deadline() {
            usize::MAX
        } else {
            PASSES_WITHOUT_DEADLINE
        };
        let can_improve =
            |improver: &Improver| improver.is_gaining() && improver.passes() < most_passes;
        while budget.check().is_ok() && (can_prove || can_improve(&improver)) {
            // A turn ends between passes, so that the passes never depend on the clock.
            let began = Instant::now();
            while began.elapsed() < IMPROVING_TURN
                && can_improve(&improver)
                && improver.pass().is_ok()
            {}
            turn = turn.saturating_mul(TURN_GROWTH);
            if let Some(plan) = prove_for(turn) {
                return Some(plan);
            }
        }
        if budget.is_cancelled() {
            return None;
        }
        Some(Plan {
            tree: improver.into_tree(),
            basis: Basis::Samples,
        })
    }

    /// Returns `None` if the budget runs out.
    fn prove(
        self,
        prover: &Prover,
        start: &Position,
        tries: Option<usize>,
        budget: &Budget,
    ) -> Option<Plan> {
        // If any first guess will do, the searches begin after it.
        let first_search = usize::from(start.all_guesses_are_alike());
        let no_hurry = budget.without_deadline();
        self.plan_by(start, Basis::Proof, budget, |position, depth| {
            if depth < first_search {
                return Some(position.candidates()[0]);
            }
            // Below a proven guess, the searches are parts of one that finished.
            let budget = if depth > first_search {
                &no_hurry
            } else {
                budget
            };
            let tries_left = tries.map(|tries| tries.saturating_sub(depth));
            proven_guess(prover, position, tries_left, budget)
        })
    }

    /// Plays a strategy that looks one guess ahead.
    fn plan_aiming(self, start: &Position, aim: Aim, budget: &Budget) -> Option<Plan> {
        let pairs = start.candidates().len() as u64 * start.rules().code_count() as u64;
        if pairs <= MOST_PAIRS {
            return self.plan_by(start, Basis::Rule, budget, |position, _| {
                Some(pick(position, aim, Effort::Exhaustive))
            });
        }
        self.plan_by(start, Basis::Samples, budget, |position, _| {
            let effort = if position.candidates().len() <= FEW_CODES {
                Effort::Quick
            } else {
                Effort::Thorough
            };
            Some(pick(position, aim, effort))
        })
    }

    /// Plays the guesses that `choose` gives for each position and its depth.
    fn plan_by(
        self,
        start: &Position,
        basis: Basis,
        budget: &Budget,
        choose: impl Fn(&Position, usize) -> Option<Code> + Sync,
    ) -> Option<Plan> {
        let tree = Tree::play_out(start, 0, self.cores, &|position, depth| {
            if budget.is_cancelled() {
                return None;
            }
            choose(position, depth)
        })?;
        Some(Plan { tree, basis })
    }
}

/// Returns the perfect guess, with so many `tries` left if there is a limit.
fn proven_guess(
    prover: &Prover,
    position: &Position,
    tries: Option<usize>,
    budget: &Budget,
) -> Option<Code> {
    let best = prover.best(position, budget)?;
    let Some(tries) = tries else {
        return Some(best.guess);
    };
    let chance = prover.most_wins(position, tries, best.guess, budget);
    chance.exact.then_some(chance.guess)
}

/// Whether a proof from `start` could ever finish, given time.
fn can_prove(start: &Position, cores: Cores) -> bool {
    if !start.all_guesses_are_alike() {
        return exact::can_search(start, cores);
    }
    let outcomes = start.outcomes(start.candidates()[0]);
    let largest = outcomes.iter().max_by_key(|next| next.candidates().len());
    largest.is_none_or(|next| exact::can_search(next, cores))
}

impl Plan {
    /// The first guess.
    pub fn guess(&self) -> Code {
        self.tree.guess
    }

    /// Whether no strategy does better, by proof: with a lower total, or for a plan of
    /// [`Solver::plan_within`] with more wins.
    pub fn is_exact(&self) -> bool {
        self.basis == Basis::Proof
    }

    /// Whether guesses were chosen from samples, and not from all codes.
    pub fn is_sampled(&self) -> bool {
        self.basis == Basis::Samples
    }

    /// How many secrets this plan wins within `tries`.
    pub fn wins_within(&self, tries: usize) -> usize {
        self.tree.wins_within(tries)
    }

    pub(super) fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The guesses that this plan takes, summed over the secrets.
    pub fn total(&self) -> usize {
        self.tree.total()
    }

    /// How many secrets take one guess, how many two, and so on.
    pub fn spread(&self) -> Vec<usize> {
        let mut spread = Vec::new();
        for (depth, tree) in self.tree.walk() {
            if spread.len() == depth {
                spread.push(0);
            }
            if tree.can_win {
                spread[depth] += 1;
            }
        }
        spread
    }

    /// For each secret, the guesses played against it; the last is the secret.
    pub fn games(&self) -> impl Iterator<Item = Vec<Code>> {
        let mut path = Vec::new();
        self.tree.walk().filter_map(move |(depth, tree)| {
            path.truncate(depth);
            path.push(tree.guess);
            tree.can_win.then(|| path.clone())
        })
    }
}
