//! A round in which the computer guesses, as it is remembered. It is kept only until it ends.

use super::round::GameKey;
use crate::game::{Clue, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Crack {
    pub key: GameKey,
    pub rules: Rules,
    pub rows: Vec<CrackRow>,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CrackRow {
    pub clue: Clue,
    /// The score as the person wrote it, which shows the notation of the next.
    pub written: String,
}

impl Crack {
    pub fn new(key: GameKey, rules: Rules) -> Self {
        Self {
            key,
            rules,
            rows: Vec::new(),
            is_over: false,
        }
    }

    pub fn is_under_way(&self) -> bool {
        !self.rows.is_empty() && !self.is_over
    }
}
