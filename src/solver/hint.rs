//! The guess to play and why. It is worked out from the clues, never from the secret.

use super::{
    Advice, Budget, Chance, Position, Solver, Split,
    heuristic::{Aim, Effort, pick},
};
use crate::game::Code;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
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

impl Hint {
    /// Winning at all comes before winning soon.
    pub fn new(position: &Position, tries_left: Option<usize>, budget: &Budget) -> Self {
        let (guess, reason) = match (position.candidates(), tries_left) {
            (&[secret], _) => (secret, Reason::OnlyOne),
            (secrets, Some(0 | 1)) => (secrets[0], Reason::LastTry),
            _ => {
                let best = Solver::new().best(position, &budget.for_a_player(position.rules()));
                let fewest = (
                    best.guess,
                    Reason::Fewest {
                        mean: position.mean(best.total),
                        exact: best.exact,
                    },
                );
                tries_left
                    .and_then(|tries| Self::against_the_limit(position, tries, best, budget))
                    .unwrap_or(fewest)
            }
        };
        let (split, secrets) = (position.split(guess), position.candidates());
        let probe = (!position.fits(guess)).then(|| {
            let fitting = secrets.iter().filter(|_| secrets.len() <= MOST_COMPARED);
            let worst = fitting.map(|&secret| position.split(secret).worst()).min();
            Probe {
                worst_if_fitting: worst.filter(|&worst| worst > split.worst()),
            }
        });
        Self {
            guess,
            reason,
            split,
            probe,
        }
    }

    /// `None` if the limit changes nothing, or is too far off for an estimate to take it into account.
    fn against_the_limit(
        position: &Position,
        tries: usize,
        best: Advice,
        budget: &Budget,
    ) -> Option<(Code, Reason)> {
        if !best.exact && tries > 3 {
            return None;
        }
        let favourite = if best.exact || tries > 2 {
            best.guess
        } else {
            pick(position, Aim::Replies, Effort::Thorough)
        };
        let Chance { guess, wins, exact } = Solver::new().within_unless(
            position,
            tries,
            favourite,
            &budget.for_a_limit(position.rules()),
        );
        (guess != best.guess || wins < position.candidates().len()).then_some((
            guess,
            Reason::WinsMost {
                tries,
                wins: exact.then_some(wins),
            },
        ))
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
