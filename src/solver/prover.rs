//! Exact answers: at once where they are plain, else from the book, else by a search.

use super::{
    Advice, Budget, Chance, Position, book,
    cores::Cores,
    exact::{self, Memo},
};
use crate::game::Code;

/// Answers questions under one set of rules. What it learns from one makes the next quicker.
pub struct Prover {
    skips_book: bool,
    cores: Cores,
    memo: Memo,
}

impl Prover {
    pub fn new(skips_book: bool, cores: Cores) -> Self {
        Self {
            skips_book,
            cores,
            memo: Memo::for_cores(cores),
        }
    }

    /// Returns the best guess that was found within `budget`, if any was worked through.
    pub fn best_so_far(&self, position: &Position, budget: &Budget) -> Option<Advice> {
        if position.is_won() {
            return Some(Advice {
                guess: position.candidates()[0],
                total: 0,
                exact: true,
            });
        }
        if !self.skips_book
            && let Some(known) = book::look_up(position)
        {
            return Some(known);
        }
        exact::least_total(position, budget, self.cores, &self.memo)
    }

    /// Returns the best guess, if it can be proven within `budget`.
    pub fn best(&self, position: &Position, budget: &Budget) -> Option<Advice> {
        self.best_so_far(position, budget).filter(|best| best.exact)
    }

    /// Returns the guess that wins most often within `tries`, which is `favourite` unless another
    /// wins more.
    pub fn most_wins(
        &self,
        position: &Position,
        tries: usize,
        favourite: Code,
        budget: &Budget,
    ) -> Chance {
        let secrets = position.candidates();
        if position.is_won() {
            return Chance::proven(secrets[0], 1);
        }
        match tries {
            0 => return Chance::proven(favourite, 0),
            1 if position.fits(favourite) => return Chance::proven(favourite, 1),
            1 => return Chance::proven(secrets[0], 1),
            _ => {}
        }
        // Trying the secrets of a group one by one wins so many.
        let split = position.split(favourite);
        let sure_wins = split.groups().map(|(_, size)| size.min(tries - 1)).sum();
        if sure_wins == secrets.len() {
            return Chance::proven(favourite, sure_wins);
        }
        if !self.skips_book
            && let Some(known) = book::look_up_within(position, tries)
        {
            return known;
        }
        exact::most_wins(position, tries, favourite, budget, self.cores, &self.memo).unwrap_or(
            Chance {
                guess: favourite,
                wins: sure_wins,
                exact: false,
            },
        )
    }
}
