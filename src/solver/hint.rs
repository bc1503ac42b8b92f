//! The guess to play and why. It is worked out from the clues, never from the secret.

use super::{
    Budget, Position, Solver, Split, chance,
    heuristic::{Aim, Effort, pick},
};
use crate::game::Code;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub guess: Code,
    pub reason: Reason,
    pub split: Split,
}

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
    /// With this many tries or fewer, winning at all matters more than winning soon.
    pub const FEW_TRIES: usize = 3;

    pub fn new(position: &Position, tries_left: Option<usize>, budget: &Budget) -> Self {
        let budget = &budget.for_a_player(position.rules());
        let (guess, reason) = match (position.candidates(), tries_left) {
            (&[secret], _) => (secret, Reason::OnlyOne),
            (secrets, Some(0 | 1)) => (secrets[0], Reason::LastTry),
            (_, Some(tries @ ..=Self::FEW_TRIES)) => Self::against_the_limit(position, tries, budget),
            _ => {
                let best = Solver::new().best(position, budget);
                (best.guess, Reason::Fewest { mean: position.mean(best.total), exact: best.exact })
            }
        };
        Self { guess, reason, split: position.split(guess) }
    }

    fn against_the_limit(position: &Position, tries: usize, budget: &Budget) -> (Code, Reason) {
        // Perfect play's guess if it comes cheap, so that a review will not call the hint a mistake.
        let quick = budget.lasting(std::time::Duration::from_millis(50));
        let favourite = match Solver::new().search(position, &quick) {
            Some(best) => best.guess,
            None => pick(position, if tries == 2 { Aim::Replies } else { Aim::Information }, Effort::Full),
        };
        let found = chance::best(position, tries, favourite, budget);
        (found.map_or(favourite, |(guess, _)| guess), Reason::WinsMost { tries, wins: found.map(|(_, wins)| wins) })
    }

    /// How many secrets fit.
    pub fn secrets(&self) -> usize {
        self.split.secrets()
    }

    pub fn is_estimate(&self) -> bool {
        matches!(self.reason, Reason::WinsMost { wins: None, .. } | Reason::Fewest { exact: false, .. })
    }
}
