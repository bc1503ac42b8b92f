//! How a guess divides the secrets by their replies.

use std::collections::BTreeMap;

use crate::game::{Code, MAX_LENGTH, Score};

/// For each reply that a guess can get, how many secrets would give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split(BTreeMap<Score, usize>);

impl Split {
    pub(crate) fn of(secrets: &[Code], guess: Code) -> Self {
        // Counted in an array first: a map is too slow for a million secrets.
        let mut groups = [[None; MAX_LENGTH + 1]; MAX_LENGTH + 1];
        for score in secrets.iter().map(|&secret| Score::of(secret, guess)) {
            groups[usize::from(score.bulls())][usize::from(score.cows())]
                .get_or_insert((score, 0))
                .1 += 1;
        }
        Self(groups.into_iter().flatten().flatten().collect())
    }

    /// The possible replies, in order, each with its number of secrets.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = (Score, usize)> {
        self.0.iter().map(|(&score, &size)| (score, size))
    }

    /// How many secrets would give `score`.
    pub fn size(&self, score: Score) -> usize {
        self.0.get(&score).copied().unwrap_or(0)
    }

    pub(crate) fn secrets(&self) -> usize {
        self.0.values().sum()
    }

    /// The most secrets that can be left.
    pub fn worst(&self) -> usize {
        self.0.values().copied().max().unwrap_or(0)
    }

    /// The information that the reply gives on average, in bits.
    pub fn bits(&self) -> f64 {
        let secrets = self.secrets() as f64;
        self.0
            .values()
            .map(|&size| size as f64 / secrets * libm::log2(secrets / size as f64))
            .sum()
    }
}
