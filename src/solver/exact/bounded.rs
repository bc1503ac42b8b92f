//! The recursion. Each call has a limit, and stops as soon as its total is proven not to be lower.

use rustc_hash::FxHashMap;

use super::{
    settled_total,
    space::{Node, SetKey, Space, floor},
};
use crate::solver::{
    budget::Stopped,
    scan,
    table::{MOST_REPLIES, Row},
};

/// The memo is emptied at this size, which bounds memory and costs only time.
const MOST_REMEMBERED: usize = 220_000;
/// Up to this size, a good guess seldom leaves a group too big to be split completely.
const UNCROWDED: usize = 48;

/// What is proven about a set.
#[derive(Clone, Copy)]
struct Known {
    /// The least total is at least this.
    bound: u16,
    exact: bool,
    replies: u8,
}

/// The secrets that give one reply to a guess.
#[derive(Clone, Copy, Default)]
struct Group {
    key: SetKey,
    size: usize,
    reply: usize,
    bound: usize,
}

/// One thread's search. Threads share nothing but the [`Space`].
pub struct Search<'a> {
    space: &'a Space<'a>,
    memo: FxHashMap<SetKey, Known>,
}

impl<'a> Search<'a> {
    pub fn new(space: &'a Space<'a>) -> Self {
        Self { space, memo: FxHashMap::default() }
    }

    /// The least total of `set` if that is below `limit`; else a lower bound of at least `limit`.
    pub fn least(&mut self, set: &[Row], node: &Node, limit: usize) -> Result<usize, Stopped> {
        let key = set.iter().fold(0, |key, &secret| key ^ self.space.key(secret));
        let known = match self.memo.get(&key) {
            Some(&known) => known,
            None => self.glance(set, key, node)?,
        };
        let bound = usize::from(known.bound);
        if known.exact || bound >= limit {
            return Ok(bound);
        }
        self.space.budget.count_position();
        let node = Node { replies: known.replies, ..node.clone() };
        let mut best = limit;
        for next in self.space.moves(set, &node, limit) {
            if next.floor < best {
                best = best.min(self.total(set, &node, next.guess, best)?);
                if best == bound {
                    break;
                }
            }
        }
        self.remember(key, Known { bound: best.min(u16::MAX.into()) as u16, exact: best < limit, ..known });
        Ok(best)
    }

    /// The same for `set` when `guess` is played first.
    pub fn total(&mut self, set: &[Row], node: &Node, guess: usize, limit: usize) -> Result<usize, Stopped> {
        let table = &self.space.table;
        let mut groups = [Group::default(); MOST_REPLIES];
        for &secret in set {
            let group = &mut groups[table.reply(secret, guess)];
            group.key ^= self.space.key(secret);
            group.size += 1;
        }
        let groups = &mut groups[..table.win];
        let mut total = set.len();
        for (reply, group) in groups.iter_mut().enumerate() {
            if group.size == set.len() {
                // The guess tells nothing.
                return Ok(limit);
            }
            (group.reply, group.bound) = (reply, floor(group.size, node.replies));
            total += group.bound;
        }
        // Small groups are the cheapest way to raise the total, and tighten the limit for big ones.
        groups.sort_unstable_by_key(|group| group.size);
        // The floor of one or two secrets is their total.
        let settled = groups.partition_point(|group| group.size <= 2);
        let groups = &mut groups[settled..];
        let next = self.space.after(node, guess);

        // Most guesses fail on cheap bounds, so every group gets one before any is searched.
        for group in groups.iter_mut() {
            if total >= limit {
                return Ok(total);
            }
            let known = match self.memo.get(&group.key) {
                Some(&known) => known,
                None => self.glance(&table.group(set, guess, group.reply), group.key, &next)?,
            };
            let gain = usize::from(known.bound).saturating_sub(group.bound);
            group.bound += gain;
            total += gain;
        }
        for group in groups {
            if total >= limit {
                break;
            }
            let others = total - group.bound;
            total = others + self.least(&table.group(set, guess, group.reply), &next, limit - others)?;
        }
        Ok(total)
    }

    /// A bound from looking one guess ahead.
    fn glance(&mut self, set: &[Row], key: SetKey, node: &Node) -> Result<Known, Stopped> {
        self.space.budget.check()?;
        let (table, guesses) = (&self.space.table, self.space.guesses_needed(node));
        let (bound, exact, replies) = if let Some(total) = self.settled(set, node) {
            (total, true, node.replies)
        } else {
            let reach = scan::reach(table, set, guesses);
            let bound = if (UNCROWDED..=scan::LARGEST_SET).contains(&set.len()) {
                scan::floors(table, set, guesses, reach.replies).into_iter().min().unwrap_or(0).into()
            } else {
                3 * set.len() - usize::from(reach.merit)
            };
            // A guess that tells every secret apart reaches the bound.
            (bound.max(floor(set.len(), reach.replies)), usize::from(reach.replies) == set.len(), reach.replies)
        };
        let known = Known { bound: bound as u16, exact, replies };
        self.remember(key, known);
        Ok(known)
    }

    fn settled(&self, set: &[Row], node: &Node) -> Option<usize> {
        if set.len() > usize::from(node.replies) + 1 {
            return None;
        }
        let replies = |&guess: &Row| {
            let guess = self.space.as_guess(guess);
            set.iter().fold(0u32, |seen, &secret| seen | 1 << self.space.table.reply(secret, guess)).count_ones()
        };
        settled_total(set.len(), set.iter().map(replies).max()? as usize)
    }

    fn remember(&mut self, key: SetKey, known: Known) {
        if self.memo.len() >= MOST_REMEMBERED {
            self.memo.clear();
        }
        self.memo.insert(key, known);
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
        for position in large_positions().iter().filter(|position| position.candidates().len() < 100) {
            let (budget, least) = (Budget::unlimited(), Unpruned::of(position).least());
            let (space, node) = Space::new(position, &budget).unwrap();
            let found = Search::new(&space).least(&space.all_secrets(), &node, least + 1);
            assert_eq!(found.ok(), Some(least), "{position:?}");
        }
    }
}
