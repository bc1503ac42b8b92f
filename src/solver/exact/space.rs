//! The secrets, guesses and replies of one search.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{Goal, goal::findable, memo::Memo};
use crate::{
    game::Code,
    solver::{
        Budget, Position,
        heuristic::{n_log_n, n_log_n_of},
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
    pub memo: Memo,
    pub parallel: bool,
    /// The most guesses that are tried for a large set. With any left out, nothing is proven.
    pub width: usize,
    guesses: Guesses,
    /// Each secret's index among the guesses.
    as_guess: Vec<usize>,
    keys: Vec<SetKey>,
}

/// What a set inherits from the guesses that led to it.
#[derive(Clone)]
pub struct Node {
    pub goal: Goal,
    pub symmetry: Symmetry,
    /// No guess gets more different replies than this. It never grows as a set shrinks.
    pub replies: u8,
}

/// A guess worth trying, with a lower bound on its cost.
#[derive(Clone, Copy)]
pub struct Move {
    pub guess: usize,
    pub floor: usize,
}

/// The guesses that a search of `position` needs, unless its table would be too large.
pub fn guesses_for(position: &Position) -> Option<(Guesses, Symmetry)> {
    let secrets = position.candidates().len();
    let fits = |guesses: usize| {
        secrets
            .checked_mul(guesses)
            .is_some_and(|bytes| bytes <= MOST_TABLE_BYTES)
    };
    let symmetry = fits(secrets).then(|| Symmetry::of(position))?;
    let guesses = (!symmetry.lists_all() || fits(position.rules().code_count()))
        .then(|| Guesses::of(position, &symmetry))?;
    fits(guesses.codes.len()).then_some((guesses, symmetry))
}

impl<'a> Space<'a> {
    pub fn new(
        position: &Position,
        goal: Goal,
        budget: &'a Budget,
        parallel: bool,
    ) -> Option<(Self, Node)> {
        let (secrets, (guesses, symmetry)) = (
            position.candidates(),
            budget.check().ok().and_then(|()| guesses_for(position))?,
        );
        let (table, mut rng) = (
            Table::new(secrets, &guesses.codes),
            StdRng::seed_from_u64(0),
        );
        let node = Node {
            goal,
            symmetry,
            replies: table.win as u8 + 1,
        };
        let as_guess = secrets
            .iter()
            .map(|&secret| guesses.index(secret, &node.symmetry))
            .collect::<Option<_>>()?;
        let keys = secrets.iter().map(|_| rng.random()).collect();
        // Just under what fills a hash table's buckets: about 50 MiB, or 13 MiB in the game.
        let memo = Memo::holding(if parallel && goal != Goal::Total {
            900_000
        } else {
            220_000
        });
        Some((
            Self {
                table,
                budget,
                memo,
                parallel,
                width: usize::MAX,
                guesses,
                as_guess,
                keys,
            },
            node,
        ))
    }

    pub fn all_secrets(&self) -> Vec<Row> {
        (0..self.keys.len() as Row).collect()
    }

    pub fn guess(&self, index: usize) -> Code {
        self.guesses.codes[index]
    }

    /// Of `guess`, or of one that is as good.
    pub fn index_of(&self, guess: Code, node: &Node) -> Option<usize> {
        self.guesses
            .index(node.symmetry.listed(guess), &node.symmetry)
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
        Node {
            goal: node.goal.next(),
            symmetry: node.symmetry.after(self.guess(guess)),
            replies: node.replies,
        }
    }

    /// The guesses that might cost less than `limit`, most promising first.
    pub fn moves(&self, set: &[Row], node: &Node, limit: usize) -> Vec<Move> {
        let guesses = if limit == 0 {
            0
        } else {
            self.guesses_needed(node)
        };
        let floors = match node.goal {
            _ if set.len() > scan::LARGEST_SET => vec![0; guesses],
            Goal::Total => scan::floors(&self.table, set, guesses, node.replies),
            Goal::Losses(tries) => {
                scan::crowding(&self.table, set, guesses, findable(tries - 1, node.replies))
            }
        };
        let hopeful = floors
            .into_iter()
            .enumerate()
            .filter(|&(_, floor)| usize::from(floor) < limit);
        let mut moves: Vec<Move> = hopeful
            .filter(|&(guess, _)| self.is_needed(node, guess))
            .map(|(guess, floor)| Move {
                guess,
                floor: floor.into(),
            })
            .collect();
        if set.len() < ORDER_BY_INFORMATION_FROM && node.goal == Goal::Total {
            // A small set is cheap, and its floors are a rough guide, so it gets more guesses.
            keep_best(&mut moves, self.width.saturating_mul(3), |next| {
                next.floor as u64
            });
        } else if moves.len() > guesses / 6 {
            let flaws = scan::fold_sizes(&self.table, set, guesses, |sum, size| {
                sum + n_log_n_of(size)
            });
            keep_best(&mut moves, self.width, |next| flaws[next.guess]);
        } else {
            moves.sort_by_cached_key(|next| n_log_n(&self.table.sizes(set, next.guess)));
            moves.truncate(self.width);
        }
        moves
    }
}

/// Leaves the `most` moves with the least `flaw`, in order.
fn keep_best(moves: &mut Vec<Move>, most: usize, flaw: impl Fn(&Move) -> u64) {
    if moves.len() > most {
        moves.select_nth_unstable_by_key(most, |next| (flaw(next), next.guess));
        moves.truncate(most);
        moves.sort_unstable_by_key(|next| next.guess);
    }
    // There are few different flaws, which a stable sort makes use of.
    moves.sort_by_key(flaw);
}
