//! One pass over a strategy. At each set some promising guesses get a *trial*, in which they are
//! played out quickly. The winner is worked on, and replaces the old guess if its total is lower.

use super::{climb::Climber, effort::Effort};
use crate::{
    game::Code,
    solver::{
        Budget, Position, budget::Stopped, cores::Cores, prover::Prover, split::groups, tree::Tree,
    },
};

/// The clock is slow beside the work on a set of fewer secrets.
const FEWEST_FOR_A_CHECK: usize = 30;

#[derive(Clone, Copy)]
pub struct Pass<'a> {
    climber: &'a Climber,
    effort: Effort,
    budget: &'a Budget,
    cores: Cores,
    /// Whether the tree in hand is part of the best strategy, and not of a challenger.
    is_in_best: bool,
}

impl<'a> Pass<'a> {
    pub fn new(climber: &'a Climber, effort: Effort, budget: &'a Budget, cores: Cores) -> Self {
        Self {
            climber,
            effort,
            budget,
            cores,
            is_in_best: true,
        }
    }

    /// Plays `secrets` out, with the best guess of a short climb at each set.
    pub fn play_out(self, secrets: &[Code]) -> Result<Tree, Stopped> {
        // Most sets are this small, and any secret is then the best guess.
        match *secrets {
            [only] => return Ok(Tree::new(only, 1, Vec::new())),
            [first, second] => return Ok(Tree::new(first, 2, vec![self.play_out(&[second])?])),
            _ => {}
        }
        if secrets.len() >= FEWEST_FOR_A_CHECK {
            self.budget.check()?;
        }
        let steps = self.effort.steps_in_a_trial(secrets.len());
        let guesses = self.climber.guesses(secrets, steps, 1, self.effort.seed());
        self.trial(secrets, guesses[0])
    }

    /// Lowers the total of `tree` if it can, and never raises it.
    pub fn improve(self, tree: &mut Tree, position: &Position) -> Result<(), Stopped> {
        if tree.is_least {
            return Ok(());
        }
        self.budget.check()?;
        self.budget.count_position();
        if let Some(proven) = self.prove(position) {
            self.keep_better(tree, proven);
            tree.is_least = true;
            return Ok(());
        }

        let Some(mut winner) = self.hold_trials(position.candidates(), tree.guess)? else {
            return self.improve_branches(tree, position);
        };
        if winner.guess == tree.guess {
            for (old, new) in tree.branches.iter_mut().zip(winner.branches) {
                self.keep_better(old, new);
            }
            return self.improve_branches(tree, position);
        }

        // The old guess has had passes of work, so the challenger gets one before they are compared.
        let aside = Self {
            is_in_best: false,
            ..self
        };
        let outcome = aside.improve_branches(&mut winner, position);
        if winner.total() < tree.total() {
            self.keep_better(tree, winner);
            return outcome;
        }
        self.improve_branches(tree, position)
    }

    fn improve_branches(self, tree: &mut Tree, position: &Position) -> Result<(), Stopped> {
        let jobs = tree
            .branches
            .iter_mut()
            .zip(position.outcomes(tree.guess))
            .collect();
        let cores = self.cores.for_set(position.candidates().len());
        let outcome = cores.map(jobs, |(branch, next)| self.improve(branch, &next));
        tree.add_up();
        outcome
    }

    /// Returns the tree with the least total, if the set is small enough for this pass to search.
    fn prove(self, position: &Position) -> Option<Tree> {
        let size = position.candidates().len();
        if !self.effort.proves(size, position.rules().code_count()) {
            return None;
        }
        let prover = Prover::new(true, Cores::One);
        Tree::play_out(position, 0, Cores::One, &|next, _| {
            Some(prover.best(next, self.budget)?.guess)
        })
    }

    /// Returns the best trial of the `old` guess and its rivals, or `None` if it has no rival.
    fn hold_trials(self, secrets: &[Code], old: Code) -> Result<Option<Tree>, Stopped> {
        let steps = self.effort.steps(secrets.len());
        let trials = self.effort.trials(secrets.len());
        let mut rivals = self
            .climber
            .guesses(secrets, steps, trials, self.effort.seed());
        rivals.retain(|&guess| guess != old);
        if rivals.is_empty() {
            return Ok(None);
        }
        let mut winner = self.trial(secrets, old)?;
        for guess in rivals {
            let trial = self.trial(secrets, guess)?;
            if trial.total() < winner.total() {
                winner = trial;
            }
        }
        Ok(Some(winner))
    }

    fn trial(self, secrets: &[Code], guess: Code) -> Result<Tree, Stopped> {
        let cores = self.cores.for_set(secrets.len());
        let branches: Result<Vec<Tree>, Stopped> =
            cores.map(groups(secrets, guess), |group| self.play_out(&group));
        Ok(Tree::new(guess, secrets.len(), branches?))
    }

    fn keep_better(self, old: &mut Tree, new: Tree) {
        if new.total() >= old.total() {
            return;
        }
        if self.is_in_best {
            self.budget.lower_best_total(old.total() - new.total());
        }
        *old = new;
    }
}
