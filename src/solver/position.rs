//! The secrets that still fit some clues.

use super::split::{Split, groups};
use crate::game::{Clue, Code, Rules};

/// Some clues and the secrets that fit them, of which there is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    clues: Vec<Clue>,
    candidates: Vec<Code>,
}

/// Clues that no secret fits. Without any one of them, some secret would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no secret fits all of {} clues", clues.len())]
#[non_exhaustive]
pub struct Contradiction {
    /// The clues at odds, in the order given.
    pub clues: Vec<Clue>,
}

impl Position {
    /// The position before any guess.
    pub fn start(rules: Rules) -> Self {
        Self {
            rules,
            clues: Vec::new(),
            candidates: rules.codes(),
        }
    }

    /// The position after `clues`.
    pub fn new(rules: Rules, clues: &[Clue]) -> Result<Self, Contradiction> {
        let mut position = Self::start(rules);
        for (index, &clue) in clues.iter().enumerate() {
            position = position
                .after(clue)
                .ok_or_else(|| Contradiction::among(rules, &clues[..=index]))?;
        }
        Ok(position)
    }

    /// The position after one more clue, if any secret fits it.
    pub fn after(&self, clue: Clue) -> Option<Self> {
        let candidates: Vec<Code> = self
            .candidates
            .iter()
            .copied()
            .filter(|&secret| clue.fits(secret))
            .collect();
        if candidates.is_empty() {
            return None;
        }
        Some(self.narrowed(clue, candidates))
    }

    /// The secrets that fit, smallest first.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    /// Whether `code` can be the secret.
    pub fn fits(&self, code: Code) -> bool {
        self.candidates.binary_search(&code).is_ok()
    }

    /// Whether one of the clues is all A.
    pub fn is_won(&self) -> bool {
        self.clues.iter().any(|clue| clue.score.wins(self.rules))
    }

    /// Which codes are legal.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How `guess` would split the secrets.
    pub fn split(&self, guess: Code) -> Split {
        Split::of(&self.candidates, guess)
    }

    /// True before the first guess, if any code can be relabelled as any other.
    pub(super) fn all_guesses_are_alike(&self) -> bool {
        self.clues.is_empty() && !self.rules.allows_repeats() && self.rules.allows_leading_zero()
    }

    /// A total as guesses for each secret.
    pub(crate) fn mean(&self, total: usize) -> f64 {
        total as f64 / self.candidates.len() as f64
    }

    pub(super) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The position after each reply that `guess` can get without winning.
    pub(super) fn outcomes(&self, guess: Code) -> Vec<Self> {
        groups(&self.candidates, guess)
            .into_iter()
            .map(|group| self.narrowed(Clue::of(group[0], guess), group))
            .collect()
    }

    fn narrowed(&self, clue: Clue, candidates: Vec<Code>) -> Self {
        let mut clues = self.clues.clone();
        // A clue that tells nothing is left out, so that a round of thousands costs no more a turn.
        let is_first_win = clue.score.wins(self.rules) && !self.is_won();
        if candidates.len() < self.candidates.len() || is_first_win {
            clues.push(clue);
        }
        Self {
            rules: self.rules,
            clues,
            candidates,
        }
    }
}

impl Contradiction {
    /// Drops each clue that the contradiction survives without.
    fn among(rules: Rules, clues: &[Clue]) -> Self {
        let codes = rules.codes();
        let mut clues = clues.to_vec();
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if codes
                .iter()
                .any(|&secret| clues.iter().all(|clue| clue.fits(secret)))
            {
                clues.insert(index, clue);
            }
        }
        Self { clues }
    }
}
