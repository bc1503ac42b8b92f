//! The secrets, guesses and replies of one search.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{
    game::Code,
    solver::{
        Budget, Position,
        heuristic::n_log_n,
        scan,
        symmetry::{Guesses, Symmetry},
        table::{Row, Table},
    },
};

/// Enough for the whole classic game. A position that needs more would take far too long anyway.
const MOST_TABLE_BYTES: usize = 32 << 20;
/// From this size on, a good order of guesses saves more time than it takes.
const ORDER_BY_INFORMATION_FROM: usize = 64;

/// A set's name: the exclusive or of a random number for each secret in it.
pub type SetKey = u128;

pub struct Space<'a> {
    pub table: Table,
    pub budget: &'a Budget,
    guesses: Guesses,
    /// Each secret's index among the guesses.
    as_guess: Vec<usize>,
    keys: Vec<SetKey>,
}

/// What a set inherits from the guesses that led to it.
#[derive(Clone)]
pub struct Node {
    pub symmetry: Symmetry,
    /// No guess gets more different replies than this. It never grows as a set shrinks.
    pub replies: u8,
}

/// A guess worth trying, with a lower bound on its total.
#[derive(Clone, Copy)]
pub struct Move {
    pub guess: usize,
    pub floor: usize,
}

impl<'a> Space<'a> {
    pub fn new(position: &Position, budget: &'a Budget) -> Option<(Self, Node)> {
        let secrets = position.candidates();
        let fits = |guesses: usize| secrets.len().checked_mul(guesses).is_some_and(|bytes| bytes <= MOST_TABLE_BYTES);
        if !fits(secrets.len()) || budget.check().is_err() {
            return None;
        }
        let symmetry = Symmetry::of(position);
        if symmetry.lists_all() && !fits(position.rules().code_count()) {
            return None;
        }
        let guesses = Guesses::of(position, &symmetry);
        if !fits(guesses.codes.len()) {
            return None;
        }
        let table = Table::new(secrets, &guesses.codes);
        let mut rng = StdRng::seed_from_u64(0);
        let node = Node { symmetry, replies: table.win as u8 + 1 };
        let as_guess = secrets.iter().map(|&secret| guesses.index(secret, &node.symmetry)).collect::<Option<_>>()?;
        Some((Self { table, budget, guesses, as_guess, keys: secrets.iter().map(|_| rng.random()).collect() }, node))
    }

    pub fn all_secrets(&self) -> Vec<Row> {
        (0..self.keys.len() as Row).collect()
    }

    pub fn guess(&self, index: usize) -> Code {
        self.guesses.codes[index]
    }

    pub fn as_guess(&self, secret: Row) -> usize {
        self.as_guess[usize::from(secret)]
    }

    pub fn key(&self, secret: Row) -> SetKey {
        self.keys[usize::from(secret)]
    }

    /// The first so many guesses stand for all the others.
    pub fn guesses_needed(&self, node: &Node) -> usize {
        self.guesses.needed[node.symmetry.unused_digits()]
    }

    pub fn is_needed(&self, node: &Node, guess: usize) -> bool {
        guess < self.guesses_needed(node) && node.symmetry.is_least(self.guess(guess))
    }

    pub fn after(&self, node: &Node, guess: usize) -> Node {
        Node { symmetry: node.symmetry.after(self.guess(guess)), replies: node.replies }
    }

    /// The guesses that might total less than `limit`, most promising first.
    pub fn moves(&self, set: &[Row], node: &Node, limit: usize) -> Vec<Move> {
        let guesses = self.guesses_needed(node);
        let floors = if set.len() <= scan::LARGEST_SET {
            scan::floors(&self.table, set, guesses, node.replies)
        } else {
            vec![0; guesses]
        };
        let mut moves: Vec<Move> = (0..guesses)
            .map(|guess| Move { guess, floor: floors[guess].into() })
            .filter(|next| next.floor < limit && self.is_needed(node, next.guess))
            .collect();
        if set.len() >= ORDER_BY_INFORMATION_FROM {
            moves.sort_by_cached_key(|next| n_log_n(&self.table.sizes(set, next.guess)));
        } else {
            moves.sort_by_key(|next| next.floor);
        }
        moves
    }
}

/// A lower bound on the total of any `size` secrets, from how many can be found in each number of
/// guesses: 1 in one, `replies` in two, and so on.
pub fn floor(size: usize, replies: u8) -> usize {
    let (mut total, mut findable) = (size, 1);
    while findable < size {
        total += size - findable;
        findable *= usize::from(replies.max(2));
    }
    total
}
