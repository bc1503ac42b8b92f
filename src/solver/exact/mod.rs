//! The exact search: branch and bound over sets of secrets.
//!
//! `space` is what a search looks at, `bounded` is its recursion, and `root` picks the guess and
//! shares the work among the cores.

mod bounded;
mod root;
mod space;

use super::{Advice, Budget, Position};
pub use space::{Node, Space};

/// `None` if the position is too big, or the budget ran out before any guess was worked through.
pub fn search(position: &Position, budget: &Budget, parallel: bool) -> Option<Advice> {
    obvious(position).or_else(|| {
        let (space, node) = Space::new(position, budget)?;
        let (best, exact) = root::best(&space, &space.all_secrets(), &node, parallel)?;
        Some(Advice { guess: space.guess(best.guess), total: best.total, exact })
    })
}

/// Most small sets hold a secret that tells the others apart, and then no table is needed.
fn obvious(position: &Position) -> Option<Advice> {
    let secrets = position.candidates();
    if secrets.len() > super::table::MOST_REPLIES {
        return None;
    }
    let replies = |&guess: &_| (position.split(guess).groups().len(), guess);
    let (replies, guess) = secrets.iter().rev().map(replies).max_by_key(|&(replies, _)| replies)?;
    Some(Advice { guess, total: settled_total(secrets.len(), replies)?, exact: true })
}

/// The least total of `size` secrets, if one of them gets so many `replies` that nothing can beat
/// it: a guess from outside the set never wins at once, so it costs at least two for each secret.
fn settled_total(size: usize, replies: usize) -> Option<usize> {
    (replies + 1 >= size).then(|| 3 * size - 1 - replies)
}
