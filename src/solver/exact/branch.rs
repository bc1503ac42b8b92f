//! The recursion. Each call has a limit, and stops as soon as its cost is proven not to be lower.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    goal::Goal,
    memo::{Known, SetKey},
    moves::Move,
    space::{Node, Space},
};
use crate::solver::{
    budget::Stopped,
    cores::Cores,
    heuristic::rough_total,
    table::{MOST_REPLIES, Row, members},
};

/// A glance at the total of a group of up to this size is quicker than a look into the memo.
const LARGEST_FORGOTTEN: usize = 6;
/// The guesses at a set of this size are shared among the cores, or one would be left with it at the end.
const FEWEST_SHARED: usize = 1000;

/// The secrets that give one reply to a guess.
#[derive(Clone, Copy, Default)]
struct Group {
    key: SetKey,
    size: usize,
    reply: usize,
    /// The best lower bound on its cost so far.
    bound: usize,
    /// Whether its cost is that bound.
    is_exact: bool,
}

impl Space<'_> {
    /// Returns the least cost of `set` if that is below `limit`, or else a lower bound of at least
    /// `limit`.
    pub fn least(&self, set: &[Row], node: &Node, limit: usize) -> Result<usize, Stopped> {
        let key = self.set_key(set, node);
        let known = match self.memo.get(key) {
            Some(known) => known,
            None => self.glance_and_remember(set, key, node)?,
        };
        if known.is_exact || known.bound >= limit {
            return Ok(known.bound);
        }

        self.budget.count_position();
        let node = Node {
            replies: known.replies,
            ..node.clone()
        };
        let best = AtomicUsize::new(limit);
        let try_move = |next: Move| {
            let limit = best.load(Relaxed);
            if next.floor.max(known.bound) < limit {
                best.fetch_min(self.cost(set, &node, next.guess, limit)?, Relaxed);
            }
            Ok(())
        };
        let mut moves = self.moves(set, &node, limit).into_iter();
        // The first move lowers the limit most, so the others wait for it.
        if let Some(first) = moves.next() {
            try_move(first)?;
        }
        let cores = if set.len() < FEWEST_SHARED {
            Cores::One
        } else {
            self.cores
        };
        cores.try_in_order(moves, try_move)?;

        let best = best.into_inner();
        let searched = Known {
            bound: best,
            is_exact: best < limit,
            replies: known.replies,
            was_searched: true,
        };
        self.memo.insert(key, searched);
        Ok(best)
    }

    /// Does as [`Space::least`] does, with `guess` played first. The cost starts as the sum of the
    /// groups' floors, rises with a glance at each group, then with a probe of each, and last with
    /// a whole search of each.
    pub fn cost(
        &self,
        set: &[Row],
        node: &Node,
        guess: usize,
        limit: usize,
    ) -> Result<usize, Stopped> {
        let replies = self.table.column(set, guess);
        let mut groups = [Group::default(); MOST_REPLIES];
        for (&secret, &reply) in set.iter().zip(&replies) {
            let group = &mut groups[usize::from(reply) % MOST_REPLIES];
            group.key ^= self.key(secret);
            group.size += 1;
        }

        // The groups whose cost is still open move to the front.
        let goal = node.goal.next();
        let mut cost = node.goal.cost_of_guess(set.len());
        let mut open = 0;
        for reply in 0..self.table.win {
            let Group { key, size, .. } = groups[reply];
            let tells_nothing = size == set.len();
            if tells_nothing {
                return Ok(limit);
            }
            let bound = goal.floor(size, node.replies);
            cost += bound;
            groups[open] = Group {
                key: key ^ goal.key(),
                size,
                reply,
                bound,
                is_exact: false,
            };
            if !goal.floor_is_exact(size) {
                open += 1;
            }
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
            let known = if goal == Goal::Total && group.size <= LARGEST_FORGOTTEN {
                self.glance(&members(set, &replies, group.reply), &next)
            } else if let Some(known) = self.memo.get(group.key) {
                known
            } else {
                self.glance_and_remember(&members(set, &replies, group.reply), group.key, &next)?
            };
            cost += known.bound.saturating_sub(group.bound);
            group.bound = group.bound.max(known.bound);
            group.is_exact = known.is_exact;
            if cost >= limit {
                return Ok(cost);
            }
        }

        let mut groups = groups.to_vec();
        groups.retain(|group| !group.is_exact);
        groups.sort_unstable_by_key(|group| Reverse(group.size));

        // A bound gets steeply harder to prove as it nears the true cost. So each group is first
        // asked only for its share of what the guess lacks to reach the limit.
        if goal == Goal::Total {
            for index in 0..groups.len() {
                let share = self.share_of_first(&groups[index..], limit - cost);
                let group = &mut groups[index];
                let secrets = members(set, &replies, group.reply);
                let others = cost - group.bound;
                group.bound = self.least(&secrets, &next, group.bound + share)?;
                cost = others + group.bound;
                if cost >= limit {
                    return Ok(cost);
                }
            }
        }
        for group in groups {
            let secrets = members(set, &replies, group.reply);
            let others = cost - group.bound;
            cost = others + self.least(&secrets, &next, limit - others)?;
            if cost >= limit {
                break;
            }
        }
        Ok(cost)
    }

    /// Shares `lack` among `groups` by how far each one's bound seems to be below its total, and
    /// returns the part of the first.
    fn share_of_first(&self, groups: &[Group], lack: usize) -> usize {
        /// The estimate is rough, so a bound is taken to be short by at least this for each secret.
        const LEAST_GAP: f64 = 0.15;

        let length = self.guess(0).digits().len();
        let gap = |group: &Group| {
            let gap = rough_total(length, group.size) - group.bound as f64;
            gap.max(LEAST_GAP * group.size as f64)
        };
        let all_gaps: f64 = groups.iter().map(gap).sum();
        let share = lack as f64 * gap(&groups[0]) / all_gaps;
        lack.min(share.ceil() as usize)
    }

    fn glance_and_remember(&self, set: &[Row], key: SetKey, node: &Node) -> Result<Known, Stopped> {
        // The clock is slow beside a glance, so it is read for one random key in so many.
        const GLANCES_TO_A_CHECK: SetKey = 16;

        if key.is_multiple_of(GLANCES_TO_A_CHECK) {
            self.budget.check()?;
        }
        let known = self.glance(set, node);
        self.memo.insert(key, known);
        Ok(known)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{
        Budget,
        exact::Memo,
        tests::{Unpruned, large_positions},
    };

    /// A whole search seldom meets a large set under a tight limit, where a bound that is too high shows.
    #[test]
    fn a_large_set_is_solved_under_the_tightest_limit() {
        let budget = Budget::unlimited();
        for position in large_positions() {
            if position.candidates().len() >= 100 {
                continue;
            }
            let least = Unpruned::of(&position).least();
            let memo = Memo::for_cores(Cores::One);
            let (space, node) =
                Space::new(&position, Goal::Total, &budget, Cores::One, &memo).unwrap();
            let found = space.least(&space.all_secrets(), &node, least + 1);
            assert_eq!(found.ok(), Some(least), "{position:?}");
        }
    }
}
