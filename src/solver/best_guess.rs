//! The guess to play and why. It is worked out from the clues, never from the secret.

use super::{
    Advice, Budget, Chance, Position, Solver, Split,
    heuristic::{Aim, Effort, pick},
};
use crate::game::Code;

#[derive(Clone, Debug, PartialEq)]
pub struct BestGuess {
    pub guess: Code,
    pub reason: Reason,
    pub split: Split,
    pub probe: Option<Probe>,
}

/// A guess that cannot be the secret, played for what it tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    /// The worst case of the best guess that fits, where that is known to be worse.
    pub worst_if_fitting: Option<usize>,
}

/// Of more secrets, it takes too long to try each against all.
const MOST_COMPARED: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    OnlyOne,
    LastTry,
    /// Against how many secrets it wins within `tries`; `None` for an estimate.
    WinsMost {
        tries: usize,
        wins: Option<usize>,
    },
    /// The mean number of further guesses.
    Fewest {
        mean: f64,
        exact: bool,
    },
}

impl BestGuess {
    /// Winning at all comes before winning soon.
    pub fn new(position: &Position, tries_left: Option<usize>, budget: &Budget) -> Self {
        let (guess, reason) = choose(position, tries_left, budget);
        let split = position.split(guess);
        let probe = if position.fits(guess) {
            None
        } else {
            Some(Probe::of(position, &split))
        };
        Self {
            guess,
            reason,
            split,
            probe,
        }
    }

    /// How many secrets fit.
    pub fn secrets(&self) -> usize {
        self.split.secrets()
    }

    pub fn is_estimate(&self) -> bool {
        matches!(
            self.reason,
            Reason::WinsMost { wins: None, .. } | Reason::Fewest { exact: false, .. }
        )
    }
}

impl Probe {
    /// Compares a probe's `split` with those of the guesses that fit.
    fn of(position: &Position, split: &Split) -> Self {
        let secrets = position.candidates();
        let mut worst_if_fitting = None;
        if secrets.len() <= MOST_COMPARED {
            let least = secrets
                .iter()
                .map(|&secret| position.split(secret).worst())
                .min();
            worst_if_fitting = least.filter(|&worst| worst > split.worst());
        }
        Self { worst_if_fitting }
    }
}

fn choose(position: &Position, tries_left: Option<usize>, budget: &Budget) -> (Code, Reason) {
    let secrets = position.candidates();
    if secrets.len() == 1 {
        return (secrets[0], Reason::OnlyOne);
    }
    if matches!(tries_left, Some(0 | 1)) {
        return (secrets[0], Reason::LastTry);
    }
    let best = Solver::new().best(position, &budget.for_a_player(position.rules()));
    if let Some(tries) = tries_left
        && let Some(Chance { guess, wins, exact }) =
            against_the_limit(position, tries, best, budget)
    {
        let wins = exact.then_some(wins);
        return (guess, Reason::WinsMost { tries, wins });
    }
    let reason = Reason::Fewest {
        mean: position.mean(best.total),
        exact: best.exact,
    };
    (best.guess, reason)
}

/// Returns the guess that wins most often. Returns `None` if the limit changes nothing, or is too
/// far off for an estimate to take it into account.
fn against_the_limit(
    position: &Position,
    tries: usize,
    best: Advice,
    budget: &Budget,
) -> Option<Chance> {
    let favourite = match tries {
        _ if best.exact => best.guess,
        // With two tries, one secret is won for each reply.
        2 => pick(position, Aim::Replies, Effort::Thorough),
        3 => best.guess,
        _ => return None,
    };
    let budget = budget.for_a_limit(position.rules());
    let chance = Solver::new().within_unless(position, tries, favourite, &budget);
    if chance.guess == best.guess && chance.wins == position.candidates().len() {
        return None;
    }
    Some(chance)
}
