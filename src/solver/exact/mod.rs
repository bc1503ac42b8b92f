//! The exact search: branch and bound over sets of secrets.
//!
//! `goal` is what a search makes least, `space` what it looks at, and `bounded` its recursion. `root` picks
//! the guess and shares the work among the cores. `narrow` gives up proof for reach.

mod bounded;
mod goal;
mod memo;
mod narrow;
mod root;
mod space;

use super::{Advice, Budget, Chance, Position};
use crate::game::Code;
use goal::Goal;
pub use narrow::play_out;
use space::Space;

/// `None` if the position is too big, or the budget ran out before any guess was worked through.
pub fn search(position: &Position, budget: &Budget, parallel: bool) -> Option<Advice> {
    obvious(position).or_else(|| {
        let (space, node) = Space::new(position, Goal::Total, budget, parallel)?;
        let set = space.all_secrets();
        let (best, exact) = space.best(&set, &node, space.most_telling(&set, &node)?)?;
        Some(Advice {
            guess: space.guess(best.guess),
            total: best.cost,
            exact,
        })
    })
}

/// The same for the most wins within `tries`, of which there are two or more. `favourite` is kept unless
/// another guess wins more.
pub fn within(
    position: &Position,
    tries: usize,
    favourite: Code,
    budget: &Budget,
    parallel: bool,
) -> Option<Chance> {
    let (space, node) = Space::new(position, Goal::Losses(tries), budget, parallel)?;
    let first = space.index_of(favourite, &node)?;
    let (best, exact) = space.best(&space.all_secrets(), &node, first)?;
    let guess = if best.guess == first {
        favourite
    } else {
        space.guess(best.guess)
    };
    Some(Chance {
        guess,
        wins: position.candidates().len().checked_sub(best.cost)?,
        exact,
    })
}

/// Whether the position's table would fit.
pub fn can_search(position: &Position) -> bool {
    space::guesses_for(position).is_some()
}

/// Most small sets hold a secret that tells the others apart, and then no table is needed.
fn obvious(position: &Position) -> Option<Advice> {
    let secrets = position.candidates();
    if secrets.len() > super::table::MOST_REPLIES {
        return None;
    }
    let replies = |&guess: &_| (position.split(guess).groups().len(), guess);
    let (replies, guess) = secrets
        .iter()
        .rev()
        .map(replies)
        .max_by_key(|&(replies, _)| replies)?;
    Some(Advice {
        guess,
        total: settled_total(secrets.len(), replies)?,
        exact: true,
    })
}

/// The least total of `size` secrets, if one of them gets so many `replies` that nothing can beat
/// it: a guess from outside the set never wins at once, so it costs at least two for each secret.
fn settled_total(size: usize, replies: usize) -> Option<usize> {
    (replies + 1 >= size).then(|| 3 * size - 1 - replies)
}
