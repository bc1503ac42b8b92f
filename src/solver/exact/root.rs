//! The top of the search: choosing among equal guesses, and sharing the work among the cores.

use std::sync::{Mutex, PoisonError};

use super::{
    goal::Goal,
    moves::Move,
    space::{Node, Space},
};
use crate::solver::{budget::Stopped, cores::Cores, table::Row};

/// The best guess that a search found.
pub struct Best {
    pub guess: usize,
    pub cost: usize,
    /// Whether the search finished.
    pub is_proven: bool,
}

/// These sort from best to worst with no ties, so the answer does not depend on who finds it first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    cost: usize,
    cannot_win: bool,
    /// Its place in the order of trying.
    turn: usize,
    guess: usize,
}

/// The best choice so far, which the cores share.
struct Leader(Mutex<Choice>);

impl Leader {
    fn get(&self) -> Choice {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn offer(&self, choice: Choice) {
        let mut leader = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *leader = choice.min(*leader);
    }
}

impl Space<'_> {
    /// Returns the best guess, which is `first` unless another costs less. Returns `None` if the
    /// budget runs out before the cost of `first` is known.
    pub fn best(&self, set: &[Row], node: &Node, first: usize) -> Option<Best> {
        let cores = self.cores.for_set(set.len());
        let cost = match cores {
            Cores::One => self.cost(set, node, first, usize::MAX).ok()?,
            Cores::All => self.cost_on_all_cores(set, node, first)?,
        };
        let leader = Leader(Mutex::new(Choice {
            cost,
            cannot_win: false,
            turn: 0,
            guess: first,
        }));

        let mut moves = self.moves(set, node, cost);
        moves.retain(|next| next.guess != first);
        // An earlier search may have found the set's cost, and then only its guess is left to find.
        if let Some(known) = self.memo.get(self.set_key(set, node)) {
            for next in &mut moves {
                next.floor = next.floor.max(known.bound);
            }
        }
        let turns = (1..).zip(moves);
        let challenge = |(turn, next)| self.challenge(set, node, &leader, turn, next);
        let outcome = cores.try_in_order(turns, challenge);
        let Choice { guess, cost, .. } = leader.get();
        Some(Best {
            guess,
            cost,
            is_proven: outcome.is_ok(),
        })
    }

    /// Makes `next` the leader if it is the better.
    fn challenge(
        &self,
        set: &[Row],
        node: &Node,
        leader: &Leader,
        turn: usize,
        next: Move,
    ) -> Result<(), Stopped> {
        let to_beat = leader.get();
        let tying = Choice {
            cost: to_beat.cost,
            cannot_win: set
                .iter()
                .all(|&secret| self.as_guess(secret) != next.guess),
            turn,
            guess: next.guess,
        };
        let wins_a_tie = tying < to_beat;
        let limit = to_beat.cost + usize::from(wins_a_tie);
        if next.floor >= limit {
            return Ok(());
        }
        let cost = self.cost(set, node, next.guess, limit)?;
        if cost < limit {
            leader.offer(Choice { cost, ..tying });
        }
        Ok(())
    }

    /// With no limit to share, the groups of a guess are independent searches.
    fn cost_on_all_cores(&self, set: &[Row], node: &Node, guess: usize) -> Option<usize> {
        let next = self.after(node, guess);
        let replies = (0..self.table.win).collect();
        let costs: Option<Vec<usize>> = Cores::All.map(replies, |reply| {
            self.cost_of_group(&self.table.group(set, guess, reply), &next)
        });
        Some(node.goal.cost_of_guess(set.len()) + costs?.iter().sum::<usize>())
    }

    fn cost_of_group(&self, group: &[Row], node: &Node) -> Option<usize> {
        let glance_settles_it = matches!(node.goal, Goal::Losses(..=2));
        if glance_settles_it || self.cores.for_set(group.len()) == Cores::One {
            return self.least(group, node, usize::MAX).ok();
        }
        let best = self.best(group, node, self.most_telling(group, node)?)?;
        best.is_proven.then_some(best.cost)
    }
}
