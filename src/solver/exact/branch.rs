//! The recursion. Each call has a limit, and stops as soon as its cost is proven not to be lower.

use super::{
    goal::Goal,
    memo::{Known, SetKey},
    space::{Node, Space},
};
use crate::solver::{
    budget::Stopped,
    table::{MOST_REPLIES, Row, members},
};

/// The secrets that give one reply to a guess.
#[derive(Clone, Copy, Default)]
struct Group {
    key: SetKey,
    size: usize,
    reply: usize,
    /// The best lower bound on its cost so far.
    bound: usize,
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
        let mut best = limit;
        for next in self.moves(set, &node, limit) {
            if next.floor < best {
                best = best.min(self.cost(set, &node, next.guess, best)?);
            }
            if best <= known.bound {
                break;
            }
        }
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
    /// groups' floors, rises with a glance at each group, and then with a search of each.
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
            let known = match self.memo.get(group.key) {
                Some(known) => known,
                None => {
                    let secrets = members(set, &replies, group.reply);
                    self.glance_and_remember(&secrets, group.key, &next)?
                }
            };
            cost += known.bound.saturating_sub(group.bound);
            group.bound = group.bound.max(known.bound);
            if cost >= limit {
                return Ok(cost);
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
        cores::Cores,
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
