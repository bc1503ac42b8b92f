//! The exact search: branch and bound over sets of secrets. `docs/solver.md` explains the method.
//!
//! Each module uses only those above it:
//!
//! - `memo` remembers the bounds that have been found;
//! - `goal` is what a search makes least, and the floor that the size of a set puts under it;
//! - `space` holds the secrets, guesses and replies of one search;
//! - `glance` bounds a set by looking one guess ahead;
//! - `moves` lists the guesses that are worth trying;
//! - `branch` is the recursion;
//! - `root` picks the guess, and shares the work among the cores.

mod branch;
mod glance;
mod goal;
mod memo;
mod moves;
mod root;
mod space;

use super::{Advice, Budget, Chance, Position, cores::Cores, table::MOST_REPLIES};
use crate::game::Code;
use goal::{Goal, settled_total};
pub use memo::Memo;
use space::Space;

/// Searches for the least total. Returns `None` if the position is too big, or if the budget ran
/// out before any guess was worked through.
pub fn least_total(
    position: &Position,
    budget: &Budget,
    cores: Cores,
    memo: &Memo,
) -> Option<Advice> {
    if let Some(advice) = obvious(position) {
        return Some(advice);
    }
    let (space, node) = Space::new(position, Goal::Total, budget, cores, memo)?;
    let set = space.all_secrets();
    let first = space.most_telling(&set, &node)?;
    let best = space.best(&set, &node, first)?;
    Some(Advice {
        guess: space.guess(best.guess),
        total: best.cost,
        exact: best.is_proven,
    })
}

/// Searches for the most wins within `tries`, of which there are two or more. `favourite` is kept
/// unless another guess wins more. Returns `None` when [`least_total`] would.
pub fn most_wins(
    position: &Position,
    tries: usize,
    favourite: Code,
    budget: &Budget,
    cores: Cores,
    memo: &Memo,
) -> Option<Chance> {
    let (space, node) = Space::new(position, Goal::Losses(tries), budget, cores, memo)?;
    let first = space.index_of(favourite, &node)?;
    let best = space.best(&space.all_secrets(), &node, first)?;
    let guess = if best.guess == first {
        favourite
    } else {
        space.guess(best.guess)
    };
    Some(Chance {
        guess,
        wins: position.candidates().len().checked_sub(best.cost)?,
        exact: best.is_proven,
    })
}

/// Whether the position's table would fit.
pub fn can_search(position: &Position, cores: Cores) -> bool {
    space::guesses_for(position, cores).is_some()
}

/// Most small sets hold a secret that tells the others apart, and then no table is needed.
fn obvious(position: &Position) -> Option<Advice> {
    let secrets = position.candidates();
    if secrets.len() > MOST_REPLIES {
        return None;
    }
    let mut guess = secrets[0];
    let mut most_replies = 0;
    for &secret in secrets {
        let replies = position.split(secret).groups().len();
        if replies > most_replies {
            guess = secret;
            most_replies = replies;
        }
    }
    Some(Advice {
        guess,
        total: settled_total(secrets.len(), most_replies)?,
        exact: true,
    })
}
