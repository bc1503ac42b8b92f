//! A strategy, as the tree of its guesses.

use super::{Position, cores::Cores};
use crate::game::Code;

/// A guess at a set of secrets, and the play that follows each reply.
#[derive(Clone, Debug)]
pub struct Tree {
    pub guess: Code,
    /// Whether the guess is one of the secrets.
    pub can_win: bool,
    /// Whether the total is known to be the least.
    pub is_least: bool,
    secrets: u32,
    /// The further guesses, summed over the secrets. No rules have so many that this overflows.
    total: u32,
    /// One tree for each reply that does not win, in the order of the replies.
    pub branches: Box<[Tree]>,
}

impl Tree {
    /// Joins a `guess` at so many `secrets` to the trees for its groups.
    pub fn new(guess: Code, secrets: usize, branches: Vec<Self>) -> Self {
        let mut tree = Self {
            guess,
            can_win: secrets > branches.iter().map(|branch| branch.secrets as usize).sum(),
            is_least: false,
            secrets: secrets as u32,
            total: 0,
            branches: branches.into(),
        };
        tree.add_up();
        tree
    }

    /// Plays `position` out with the guesses that `choose` gives for each position and its depth.
    /// Returns `None` as soon as it gives none.
    pub fn play_out(
        position: &Position,
        depth: usize,
        cores: Cores,
        choose: &(impl Fn(&Position, usize) -> Option<Code> + Sync),
    ) -> Option<Self> {
        let guess = choose(position, depth)?;
        let branches: Option<Vec<Self>> = cores.map(position.outcomes(guess), |next| {
            Self::play_out(&next, depth + 1, cores, choose)
        });
        Some(Self::new(guess, position.candidates().len(), branches?))
    }

    pub fn total(&self) -> usize {
        self.total as usize
    }

    /// Returns how many secrets are found within `tries`.
    pub fn wins_within(&self, tries: usize) -> usize {
        self.walk()
            .filter(|&(depth, tree)| depth < tries && tree.can_win)
            .count()
    }

    /// Brings the total up to date with the branches.
    pub fn add_up(&mut self) {
        self.total = self.secrets + self.branches.iter().map(|branch| branch.total).sum::<u32>();
        // One secret may take one guess, and the others take two at best.
        if self.total < 2 * self.secrets {
            self.is_least = true;
        }
    }

    /// Visits each tree within this one, depth first, with the number of guesses before it.
    pub fn walk(&self) -> impl Iterator<Item = (usize, &Self)> {
        let mut waiting = vec![(0, self)];
        std::iter::from_fn(move || {
            let (depth, tree) = waiting.pop()?;
            for branch in tree.branches.iter().rev() {
                waiting.push((depth + 1, branch));
            }
            Some((depth, tree))
        })
    }
}
