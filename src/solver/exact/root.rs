//! The top of the search: choosing among equal guesses, and sharing the work among the cores.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::{
    Goal,
    space::{Move, Node, Space},
};
use crate::solver::{budget::Stopped, heuristic::n_log_n, table::Row};

/// A smaller set is done before threads would have paid for themselves.
const PARALLEL_FROM: usize = 100;

/// Ordered from best to worst, with no ties, so the answer does not depend on who finds it first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub cost: usize,
    cannot_win: bool,
    turn: usize,
    pub guess: usize,
}

impl Space<'_> {
    /// The secret that tells most. It is nearly always close to the best guess, and so sets a tight limit.
    pub fn most_telling(&self, set: &[Row], node: &Node) -> Option<usize> {
        let fitting = set
            .iter()
            .map(|&secret| self.as_guess(secret))
            .filter(|&guess| self.is_needed(node, guess));
        fitting.min_by_key(|&guess| n_log_n(&self.table.sizes(set, guess)))
    }

    /// The best guess found, which is `first` unless another costs less, and whether the search finished.
    pub fn best(&self, set: &[Row], node: &Node, first: usize) -> Option<(Choice, bool)> {
        let parallel = self.parallel && set.len() >= PARALLEL_FROM;
        let cost = if parallel {
            self.cost_in_parallel(set, node, first)?
        } else {
            self.cost(set, node, first, usize::MAX).ok()?
        };

        let best = Mutex::new(Choice {
            cost,
            cannot_win: false,
            turn: 0,
            guess: first,
        });
        let so_far = || best.lock().unwrap_or_else(PoisonError::into_inner);
        let attempt = |(turn, Move { guess, floor }): (usize, Move)| -> Result<(), Stopped> {
            let to_beat = *so_far();
            let cannot_win = set.iter().all(|&secret| self.as_guess(secret) != guess);
            let tying = Choice {
                cost: to_beat.cost,
                cannot_win,
                turn,
                guess,
            };
            let limit = to_beat.cost + usize::from(tying < to_beat);
            if floor < limit {
                let cost = self.cost(set, node, guess, limit)?;
                let mut best = so_far();
                if cost < limit {
                    *best = Choice { cost, ..tying }.min(*best);
                }
            }
            Ok(())
        };
        let mut moves = (1..)
            .zip(self.moves(set, node, cost))
            .filter(|(_, next)| next.guess != first);
        let outcome = if parallel {
            moves.par_bridge().try_for_each(attempt)
        } else {
            moves.try_for_each(attempt)
        };
        Some((*so_far(), outcome.is_ok()))
    }

    /// With no limit to share, the groups of a guess are independent searches.
    fn cost_in_parallel(&self, set: &[Row], node: &Node, guess: usize) -> Option<usize> {
        let next = self.after(node, guess);
        let groups = (0..self.table.win)
            .into_par_iter()
            .with_max_len(1)
            .map(|reply| self.table.group(set, guess, reply));
        let least = |group: Vec<Row>| {
            if group.len() < PARALLEL_FROM || matches!(next.goal, Goal::Losses(..=2)) {
                return Some(self.least(&group, &next, usize::MAX).ok()?.bound);
            }
            let (best, exact) = self.best(&group, &next, self.most_telling(&group, &next)?)?;
            exact.then_some(best.cost)
        };
        Some(node.goal.toll(set.len()) + groups.map(least).sum::<Option<usize>>()?)
    }
}
