//! The secrets, guesses and replies of one search.

use super::{
    goal::Goal,
    memo::{Memo, SetKey, key_of},
};
use crate::{
    game::Code,
    solver::{
        Budget, Position,
        cores::Cores,
        symmetry::{Guesses, Symmetry},
        table::{Row, Table},
    },
};

/// A search names a secret by its row of the table, and a guess by its column.
pub struct Space<'a> {
    pub table: Table,
    pub budget: &'a Budget,
    pub memo: &'a Memo,
    pub cores: Cores,
    guesses: Guesses,
    /// Each secret's index among the guesses.
    as_guess: Vec<usize>,
    /// Each secret's part of a set's key.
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

/// The game searches on one core, and its table has room for the classic game. A long proof has
/// room for 10,000 codes, and one that needs more would take far too long.
fn most_table_bytes(cores: Cores) -> usize {
    match cores {
        Cores::One => 32 << 20,
        Cores::All => 100 << 20,
    }
}

/// Returns the guesses that a search of `position` needs, unless its table would be too large.
pub fn guesses_for(position: &Position, cores: Cores) -> Option<(Guesses, Symmetry)> {
    let secrets = position.candidates().len();
    let most_guesses = most_table_bytes(cores) / secrets;
    // The cheap tests come first, because listing a million guesses takes a while.
    if secrets > most_guesses {
        return None;
    }
    let symmetry = Symmetry::of(position);
    if symmetry.lists_all() && position.rules().code_count() > most_guesses {
        return None;
    }
    let guesses = Guesses::of(position, &symmetry);
    if guesses.codes.len() > most_guesses {
        return None;
    }
    Some((guesses, symmetry))
}

impl<'a> Space<'a> {
    /// Returns the space and its first node, unless the table would be too large or time is up.
    pub fn new(
        position: &Position,
        goal: Goal,
        budget: &'a Budget,
        cores: Cores,
        memo: &'a Memo,
    ) -> Option<(Self, Node)> {
        budget.check().ok()?;
        let (guesses, symmetry) = guesses_for(position, cores)?;
        let secrets = position.candidates();
        let mut as_guess = Vec::new();
        let mut keys = Vec::new();
        for &secret in secrets {
            as_guess.push(guesses.index(secret, &symmetry)?);
            keys.push(key_of(secret));
        }
        let table = Table::new(secrets, &guesses.codes);
        let node = Node {
            goal,
            symmetry,
            replies: table.win as u8 + 1,
        };
        let space = Self {
            table,
            budget,
            memo,
            cores,
            guesses,
            as_guess,
            keys,
        };
        Some((space, node))
    }

    pub fn all_secrets(&self) -> Vec<Row> {
        (0..self.keys.len() as Row).collect()
    }

    pub fn guess(&self, index: usize) -> Code {
        self.guesses.codes[index]
    }

    /// Returns the index of `guess`, or of one that is as good.
    pub fn index_of(&self, guess: Code, node: &Node) -> Option<usize> {
        let listed = node.symmetry.listed(guess);
        self.guesses.index(listed, &node.symmetry)
    }

    pub fn as_guess(&self, secret: Row) -> usize {
        self.as_guess[usize::from(secret)]
    }

    pub fn key(&self, secret: Row) -> SetKey {
        self.keys[usize::from(secret)]
    }

    /// Returns the key under which the memo knows `set`.
    pub fn set_key(&self, set: &[Row], node: &Node) -> SetKey {
        let mut key = node.goal.key();
        for &secret in set {
            key ^= self.key(secret);
        }
        key
    }

    /// Returns how many of the first guesses stand for all the others.
    pub fn guesses_needed(&self, node: &Node) -> usize {
        self.guesses.needed[node.symmetry.unused_digits()]
    }

    /// Whether no other guess stands for `guess`.
    pub fn is_needed(&self, node: &Node, guess: usize) -> bool {
        guess < self.guesses_needed(node) && node.symmetry.is_least(self.guess(guess))
    }

    /// Returns the node for the groups of `guess`.
    pub fn after(&self, node: &Node, guess: usize) -> Node {
        Node {
            goal: node.goal.next(),
            symmetry: node.symmetry.after(self.guess(guess)),
            replies: node.replies,
        }
    }
}
