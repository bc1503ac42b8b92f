//! The top of the search: choosing among equal guesses, and sharing the work among the cores.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::{
    bounded::Search,
    space::{Move, Node, Space},
};
use crate::solver::{budget::Stopped, heuristic::n_log_n, table::Row};

/// A smaller set is done before threads would have paid for themselves.
const PARALLEL_FROM: usize = 100;

/// Ordered from best to worst, with no ties, so the answer does not depend on who finds it first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub total: usize,
    cannot_win: bool,
    turn: usize,
    pub guess: usize,
}

/// The best guess found, and whether the search finished.
pub fn best(space: &Space, set: &[Row], node: &Node, parallel: bool) -> Option<(Choice, bool)> {
    let parallel = parallel && set.len() >= PARALLEL_FROM;
    // The most telling secret is nearly always close to the best, and so sets a tight limit.
    let fitting = set.iter().map(|&secret| space.as_guess(secret)).filter(|&guess| space.is_needed(node, guess));
    let first = fitting.min_by_key(|&guess| n_log_n(&space.table.sizes(set, guess)))?;
    let total = if parallel {
        total_in_parallel(space, set, node, first)?
    } else {
        Search::new(space).total(set, node, first, usize::MAX).ok()?
    };

    let best = Mutex::new(Choice { total, cannot_win: false, turn: 0, guess: first });
    let so_far = || best.lock().unwrap_or_else(PoisonError::into_inner);
    let attempt = |search: &mut Search, (turn, Move { guess, floor }): (usize, Move)| -> Result<(), Stopped> {
        let to_beat = *so_far();
        let cannot_win = set.iter().all(|&secret| space.as_guess(secret) != guess);
        let tying = Choice { total: to_beat.total, cannot_win, turn, guess };
        let limit = to_beat.total + usize::from(tying < to_beat);
        if floor < limit {
            let total = search.total(set, node, guess, limit)?;
            let mut best = so_far();
            *best = Choice { total, ..tying }.min(*best);
        }
        Ok(())
    };
    let mut moves = (1..).zip(space.moves(set, node, total)).filter(|(_, next)| next.guess != first);
    let outcome = if parallel {
        moves.par_bridge().try_for_each_init(|| Search::new(space), attempt)
    } else {
        let mut search = Search::new(space);
        moves.try_for_each(|next| attempt(&mut search, next))
    };
    Some((*so_far(), outcome.is_ok()))
}

/// With no limit to share, the groups of a guess are independent searches.
fn total_in_parallel(space: &Space, set: &[Row], node: &Node, guess: usize) -> Option<usize> {
    let next = space.after(node, guess);
    let groups = (0..space.table.win).into_par_iter().with_max_len(1).map(|reply| space.table.group(set, guess, reply));
    let least =
        |group: Vec<Row>| best(space, &group, &next, true).and_then(|(best, exact)| exact.then_some(best.total));
    Some(set.len() + groups.filter(|group| !group.is_empty()).map(least).sum::<Option<usize>>()?)
}
