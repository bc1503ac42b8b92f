//! What anyone may know of a round, whoever is guessing.

use crate::{
    app::{session::Situation, start::AnyId},
    game::{Clue, Code, Limit, Outcome, Rules},
};

/// The public side of a round: all but its secret.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    pub rules: Rules,
    pub limit: Limit,
    pub clues: &'a [Clue],
    pub outcome: Option<Outcome>,
    /// A whole guess that has no score yet.
    pub proposal: Option<Code>,
    /// The id with which others can play the game, if they can.
    pub id: Option<AnyId>,
}

impl Board<'_> {
    pub fn situation(&self) -> Situation {
        Situation::new(self.rules, self.clues)
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn tries_left(&self) -> Option<usize> {
        let limit = self.limit.guesses()?;
        Some(limit.saturating_sub(self.clues.len()))
    }
}
