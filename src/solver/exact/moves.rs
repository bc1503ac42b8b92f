//! The guesses that are worth trying at a set, and their order.

use super::{
    goal::{Goal, findable},
    space::{Node, Space},
};
use crate::solver::{
    heuristic::{n_log_n, n_log_n_of},
    scan,
    table::Row,
};

/// From this size on, a good order of guesses saves more time than it takes.
const ORDER_BY_INFORMATION_FROM: usize = 64;
/// A scan of all the guesses is about so many times as fast as taking them one by one.
const SCAN_SPEED: usize = 6;

/// A guess worth trying, with a lower bound on its cost.
#[derive(Clone, Copy)]
pub struct Move {
    pub guess: usize,
    pub floor: usize,
}

impl Space<'_> {
    /// Returns the guesses that might cost less than `limit`, most promising first.
    pub fn moves(&self, set: &[Row], node: &Node, limit: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        if limit == 0 {
            return moves;
        }
        for (guess, floor) in self.floors(set, node).into_iter().enumerate() {
            let floor = usize::from(floor);
            if floor < limit && self.is_needed(node, guess) {
                moves.push(Move { guess, floor });
            }
        }

        let guesses = self.guesses_needed(node);
        if set.len() < ORDER_BY_INFORMATION_FROM && node.goal == Goal::Total {
            moves.sort_by_key(|next| next.floor);
        } else if moves.len() > guesses / SCAN_SPEED {
            let flaws = scan::fold_sizes(&self.table, set, guesses, |sum, size| {
                sum + n_log_n_of(size)
            });
            moves.sort_by_key(|next| flaws[next.guess]);
        } else {
            moves.sort_by_cached_key(|next| n_log_n(&self.table.sizes(set, next.guess)));
        }
        moves
    }

    /// Returns the secret that tells most. It is nearly always close to the best guess, and so sets
    /// a tight limit.
    pub fn most_telling(&self, set: &[Row], node: &Node) -> Option<usize> {
        set.iter()
            .map(|&secret| self.as_guess(secret))
            .filter(|&guess| self.is_needed(node, guess))
            .min_by_key(|&guess| n_log_n(&self.table.sizes(set, guess)))
    }

    /// Returns a lower bound on the cost of each guess.
    fn floors(&self, set: &[Row], node: &Node) -> Vec<u16> {
        let guesses = self.guesses_needed(node);
        if set.len() > scan::LARGEST_SET {
            return vec![0; guesses];
        }
        match node.goal {
            Goal::Total => scan::floors(&self.table, set, guesses, node.replies),
            Goal::Losses(tries) => {
                let most_won = findable(tries - 1, node.replies);
                scan::crowding(&self.table, set, guesses, most_won)
            }
        }
    }
}
