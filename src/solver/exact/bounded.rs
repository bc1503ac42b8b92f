//! The recursion. Each call has a limit, and stops as soon as its cost is proven not to be lower.

use super::{
    Goal,
    goal::findable,
    memo::Known,
    settled_total,
    space::{Node, SetKey, Space},
};
use crate::solver::{
    budget::Stopped,
    scan,
    table::{MOST_REPLIES, Row, members},
};

/// Up to this size, a good guess seldom leaves a group too big to be split completely.
const UNCROWDED: usize = 48;

/// The secrets that give one reply to a guess.
#[derive(Clone, Copy, Default)]
struct Group {
    key: SetKey,
    size: usize,
    reply: usize,
    bound: usize,
}

impl Space<'_> {
    /// The least cost of `set` if that is below `limit`; else a lower bound of at least `limit`.
    pub fn least(&self, set: &[Row], node: &Node, limit: usize) -> Result<Known, Stopped> {
        let key = set
            .iter()
            .fold(node.goal.key(), |key, &secret| key ^ self.key(secret));
        let known = match self.memo.get(key) {
            Some(known) => known,
            None => self.glance(set, key, node)?,
        };
        if known.exact || known.bound >= limit {
            return Ok(known);
        }
        self.budget.count_position();
        let node = Node {
            replies: known.replies,
            ..node.clone()
        };
        let (mut best, mut guess) = (limit, None);
        for next in self.moves(set, &node, limit) {
            if next.floor < best {
                let cost = self.cost(set, &node, next.guess, best)?;
                if cost < best {
                    (best, guess) = (cost, Some(next.guess as u32));
                }
                if best <= known.bound {
                    break;
                }
            }
        }
        let known = Known {
            bound: best,
            exact: best < limit,
            searched: true,
            guess,
            ..known
        };
        self.memo.insert(key, known);
        Ok(known)
    }

    /// The same for `set` when `guess` is played first.
    pub fn cost(
        &self,
        set: &[Row],
        node: &Node,
        guess: usize,
        limit: usize,
    ) -> Result<usize, Stopped> {
        let (table, goal) = (&self.table, node.goal.next());
        let mut groups = [Group::default(); MOST_REPLIES];
        let replies = table.column(set, guess);
        for (&secret, &reply) in set.iter().zip(&replies) {
            let group = &mut groups[usize::from(reply) % MOST_REPLIES];
            group.key ^= self.key(secret);
            group.size += 1;
        }
        let (mut cost, mut open) = (node.goal.toll(set.len()), 0);
        for reply in 0..table.win {
            let Group { key, size, .. } = groups[reply];
            if size == set.len() {
                // The guess tells nothing.
                return Ok(limit);
            }
            let bound = goal.floor(size, node.replies);
            cost += bound;
            groups[open] = Group {
                key: key ^ goal.key(),
                size,
                reply,
                bound,
            };
            open += usize::from(!goal.is_plain(size));
        }
        if cost >= limit {
            return Ok(cost);
        }
        // Small groups are the cheapest way to raise a total, and only large ones lose secrets.
        let groups = &mut groups[..open];
        groups.sort_unstable_by_key(|group| group.size);
        if goal != Goal::Total {
            groups.reverse();
        }
        let next = self.after(node, guess);

        // Most guesses fail on cheap bounds, so every group gets one before any is searched.
        for group in groups.iter_mut() {
            let known = match self.memo.get(group.key) {
                Some(known) => known,
                None => self.glance(&members(set, &replies, group.reply), group.key, &next)?,
            };
            cost += known.bound.saturating_sub(group.bound);
            group.bound = group.bound.max(known.bound);
            if cost >= limit {
                return Ok(cost);
            }
        }
        for group in groups {
            let others = cost - group.bound;
            cost = others
                + self
                    .least(&members(set, &replies, group.reply), &next, limit - others)?
                    .bound;
            if cost >= limit {
                break;
            }
        }
        Ok(cost)
    }

    /// A bound from looking one guess ahead.
    fn glance(&self, set: &[Row], key: SetKey, node: &Node) -> Result<Known, Stopped> {
        self.budget.check_now_and_then(key)?;
        let (bound, exact, replies) = match node.goal {
            goal if goal.is_plain(set.len()) => {
                (goal.floor(set.len(), node.replies), true, node.replies)
            }
            Goal::Total => self.glance_at_total(set, node),
            Goal::Losses(tries) => self.glance_at_losses(set, node, tries),
        };
        let known = Known {
            bound,
            exact,
            replies,
            searched: false,
            guess: None,
        };
        self.memo.insert(key, known);
        Ok(known)
    }

    /// The bound, whether it is reached, and the most replies that a guess gets; here and below.
    fn glance_at_total(&self, set: &[Row], node: &Node) -> (usize, bool, u8) {
        if set.len() <= usize::from(node.replies) + 1
            && let Some(total) = self
                .best_secret(set)
                .and_then(|(replies, _)| settled_total(set.len(), replies))
        {
            return (total, true, node.replies);
        }
        let guesses = self.guesses_needed(node);
        let reach = scan::reach(&self.table, set, guesses, node.replies + 1);
        let bound = if (UNCROWDED..=scan::LARGEST_SET).contains(&set.len()) {
            scan::floors(&self.table, set, guesses, reach.replies)
                .into_iter()
                .min()
                .unwrap_or(0)
                .into()
        } else {
            3 * set.len() - usize::from(reach.merit)
        };
        // A guess that tells every secret apart reaches the bound.
        (
            bound.max(Goal::Total.floor(set.len(), reach.replies)),
            usize::from(reach.replies) == set.len(),
            reach.replies,
        )
    }

    fn glance_at_losses(&self, set: &[Row], node: &Node, tries: usize) -> (usize, bool, u8) {
        // Each secret that a guess fails to tell from the others costs at most one more try.
        if set.len() < usize::from(node.replies) + tries - 1
            && self
                .best_secret(set)
                .is_some_and(|(replies, _)| set.len() < replies + tries - 1)
        {
            return (0, true, node.replies);
        }
        if tries > 3 {
            return (
                node.goal.floor(set.len(), node.replies),
                false,
                node.replies,
            );
        }
        let (guesses, most) = (
            self.guesses_needed(node),
            node.replies.min(set.len().min(MOST_REPLIES) as u8),
        );
        let replies = scan::most_replies(&self.table, set, guesses, most);
        let bound = match tries {
            3 if (2 * usize::from(replies)..=scan::LARGEST_SET).contains(&set.len()) => {
                scan::crowding(&self.table, set, guesses, findable(2, replies))
                    .into_iter()
                    .min()
                    .unwrap_or(0)
                    .into()
            }
            _ => node.goal.floor(set.len(), replies),
        };
        // With two tries, one secret is won for each reply.
        (bound, tries == 2, replies)
    }

    /// The most replies that a secret of `set` gets as a guess, and that guess.
    pub fn best_secret(&self, set: &[Row]) -> Option<(usize, usize)> {
        let replies = |&guess: &Row| {
            let guess = self.as_guess(guess);
            let seen = set.iter().fold(0u32, |seen, &secret| {
                seen | 1 << self.table.reply(secret, guess)
            });
            (seen.count_ones() as usize, guess)
        };
        let mut best = None;
        for found in set.iter().map(replies) {
            best = best.max(Some(found));
            if found.0 == set.len() {
                break;
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{
        Budget,
        tests::{Unpruned, large_positions},
    };

    /// A whole search seldom meets a large set under a tight limit, where a bound that is too high shows.
    #[test]
    fn a_large_set_is_solved_under_the_tightest_limit() {
        for position in large_positions()
            .iter()
            .filter(|position| position.candidates().len() < 100)
        {
            let (budget, least) = (Budget::unlimited(), Unpruned::of(position).least());
            let (space, node) = Space::new(position, Goal::Total, &budget, false).unwrap();
            let found = space.least(&space.all_secrets(), &node, least + 1);
            assert_eq!(
                found.ok().map(|known| known.bound),
                Some(least),
                "{position:?}"
            );
        }
    }
}
