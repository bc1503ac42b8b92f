//! Strong play where a proof is out of reach: a whole strategy at once, and a better one for as
//! long as time lasts. `docs/solver.md` explains the method.
//!
//! Each module uses only those above it:
//!
//! - `rating` gives guesses a flaw, 64 at a time and with no table;
//! - `climb` finds guesses of little flaw without trying them all;
//! - `effort` says how hard each pass works;
//! - `pass` plays those guesses out, and keeps what lowers the total.

mod climb;
mod effort;
mod pass;
mod rating;
#[cfg(test)]
mod tests;

use super::{Advice, Budget, Position, budget::Stopped, cores::Cores, heuristic, tree::Tree};
use climb::Climber;
use effort::Effort;
use pass::Pass;

/// After so many passes in a row without a gain, more time is unlikely to bring one.
const MOST_IDLE_PASSES: usize = 4;

/// Up to so many secrets, a player does not notice the time that it takes to play them all out.
const MOST_SECRETS_PLAYED_OUT: usize = 2000;
/// The passes that then follow.
const PASSES_FOR_ADVICE: usize = 2;
/// With more secrets, or no time left, there is one climb of so many steps against so many of them.
const STEPS_FOR_ADVICE: usize = 150;
const SAMPLE_FOR_ADVICE: usize = 10_000;

/// A strategy for a position, and the means to make it better.
pub struct Improver<'a> {
    start: &'a Position,
    budget: &'a Budget,
    cores: Cores,
    climber: Climber,
    tree: Tree,
    /// The guess limit, if there is one, and the strategy that has won most often within it.
    surest: Option<(usize, Tree)>,
    passes: usize,
    idle_passes: usize,
}

impl<'a> Improver<'a> {
    /// Makes the first strategy, whatever the time. Only cancelling stops that.
    pub fn new(start: &'a Position, budget: &'a Budget, cores: Cores) -> Result<Self, Stopped> {
        let climber = Climber::new(start.rules());
        let no_hurry = budget.without_deadline();
        let first = Pass::new(&climber, Effort::of_pass(0), &no_hurry, cores);
        let tree = first.play_out(start.candidates())?;
        budget.set_best_total(tree.total());
        Ok(Self {
            start,
            budget,
            cores,
            climber,
            tree,
            surest: None,
            passes: 0,
            idle_passes: 0,
        })
    }

    /// Makes the result the strategy that wins most often within `tries`, of those that the passes
    /// end with. A lower total may win less often, and more time must never give a worse answer.
    pub fn keep_most_wins(&mut self, tries: usize) {
        self.surest = Some((tries, self.tree.clone()));
    }

    /// Goes over the whole strategy once, with more effort than the last time. If the budget runs
    /// out, what was gained until then is kept.
    pub fn pass(&mut self) -> Result<(), Stopped> {
        self.passes += 1;
        let before = self.tree.total();
        let effort = Effort::of_pass(self.passes);
        let pass = Pass::new(&self.climber, effort, self.budget, self.cores);
        pass.improve(&mut self.tree, self.start)?;
        if self.tree.total() < before {
            self.idle_passes = 0;
        } else {
            self.idle_passes += 1;
        }
        if let Some((tries, surest)) = &mut self.surest
            && self.tree.wins_within(*tries) >= surest.wins_within(*tries)
        {
            surest.clone_from(&self.tree);
        }
        Ok(())
    }

    pub fn passes(&self) -> usize {
        self.passes
    }

    /// Whether another pass is worth making.
    pub fn is_gaining(&self) -> bool {
        self.idle_passes < MOST_IDLE_PASSES
    }

    pub fn into_tree(self) -> Tree {
        match self.surest {
            Some((_, surest)) => surest,
            None => self.tree,
        }
    }
}

/// Returns a good guess, in no more time than a player will wait.
pub fn advise(position: &Position, budget: &Budget) -> Advice {
    let secrets = position.candidates();
    if secrets.len() <= MOST_SECRETS_PLAYED_OUT
        && budget.check().is_ok()
        && let Ok(mut improver) = Improver::new(position, budget, Cores::One)
    {
        while improver.passes() < PASSES_FOR_ADVICE && improver.pass().is_ok() {}
        return Advice {
            guess: improver.tree.guess,
            total: improver.tree.total(),
            exact: false,
        };
    }
    let sample = heuristic::sample(secrets, SAMPLE_FOR_ADVICE);
    let guesses = Climber::new(position.rules()).guesses(&sample, STEPS_FOR_ADVICE, 1, 0);
    heuristic::estimate(position, guesses[0])
}
