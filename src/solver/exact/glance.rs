//! A glance: a bound on the cost of a set, from looking one guess ahead.

use super::{
    goal::{Goal, findable, settled_total},
    memo::Known,
    space::{Node, Space},
};
use crate::solver::{
    scan,
    table::{MOST_REPLIES, Row},
};

/// Up to this size, a good guess seldom leaves a group too big to be split completely.
const UNCROWDED: usize = 48;

impl Space<'_> {
    pub fn glance(&self, set: &[Row], node: &Node) -> Known {
        if node.goal.floor_is_exact(set.len()) {
            return exactly(node.goal.floor(set.len(), node.replies), node.replies);
        }
        match node.goal {
            Goal::Total => self.glance_at_total(set, node),
            Goal::Losses(tries) => self.glance_at_losses(set, node, tries),
        }
    }

    fn glance_at_total(&self, set: &[Row], node: &Node) -> Known {
        let size = set.len();
        let mut most_merit = node.replies + 1;
        if size <= usize::from(most_merit) {
            if let Some(total) = settled_total(size, self.most_replies_to_a_secret(set)) {
                return exactly(total, node.replies);
            }
            // No secret comes close, so the best that is left is to tell them all apart from outside.
            most_merit = size as u8;
        }

        let guesses = self.guesses_needed(node);
        let reach = scan::reach(&self.table, set, guesses, most_merit);
        let by_best_guess = if (UNCROWDED..=scan::LARGEST_SET).contains(&size) {
            least(&scan::floors(&self.table, set, guesses, reach.replies))
        } else {
            3 * size - usize::from(reach.merit)
        };
        let bound = by_best_guess.max(Goal::Total.floor(size, reach.replies));
        let tells_all_apart = usize::from(reach.replies) == size;
        if tells_all_apart {
            exactly(bound, reach.replies)
        } else {
            at_least(bound, reach.replies)
        }
    }

    fn glance_at_losses(&self, set: &[Row], node: &Node, tries: usize) -> Known {
        let size = set.len();
        // Each secret that a guess fails to tell from the others costs at most one more try.
        let wins_all = |replies: usize| size < replies + tries - 1;
        if wins_all(node.replies.into()) && wins_all(self.most_replies_to_a_secret(set)) {
            return exactly(0, node.replies);
        }
        if tries > 3 {
            // The limit is too far off for one guess to tell much.
            return at_least(node.goal.floor(size, node.replies), node.replies);
        }

        let guesses = self.guesses_needed(node);
        let most = node.replies.min(size.min(MOST_REPLIES) as u8);
        let replies = scan::most_replies(&self.table, set, guesses, most);
        let floor = node.goal.floor(size, replies);
        if tries == 2 {
            // One secret is won for each reply.
            return exactly(floor, replies);
        }
        let may_be_crowded = size >= 2 * usize::from(replies);
        if may_be_crowded && size <= scan::LARGEST_SET {
            let losses = scan::crowding(&self.table, set, guesses, findable(2, replies));
            return at_least(least(&losses), replies);
        }
        at_least(floor, replies)
    }

    /// Returns the most different replies that a secret of `set` gets as a guess.
    fn most_replies_to_a_secret(&self, set: &[Row]) -> usize {
        let mut most = 0;
        for &guessed in set {
            let guess = self.as_guess(guessed);
            let mut seen = 0u32;
            for &secret in set {
                seen |= 1 << self.table.reply(secret, guess);
            }
            most = most.max(seen.count_ones() as usize);
            if most == set.len() {
                break;
            }
        }
        most
    }
}

fn least(bounds: &[u16]) -> usize {
    bounds.iter().copied().min().map_or(0, usize::from)
}

fn at_least(bound: usize, replies: u8) -> Known {
    Known {
        bound,
        is_exact: false,
        replies,
        was_searched: false,
    }
}

fn exactly(cost: usize, replies: u8) -> Known {
    Known {
        is_exact: true,
        ..at_least(cost, replies)
    }
}
