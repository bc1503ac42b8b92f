//! How a guess divides the secrets by their replies.

use std::collections::BTreeMap;

use crate::game::{Code, MAX_LENGTH, Score};

/// An array of so many slots has one for each score.
const SLOTS: usize = (MAX_LENGTH + 1) * (MAX_LENGTH + 1);

/// For each reply that a guess can get, how many secrets would give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split(BTreeMap<Score, usize>);

impl Split {
    pub(crate) fn of(secrets: &[Code], guess: Code) -> Self {
        // They are counted in an array first, because a map is too slow for a million secrets.
        let mut groups = [None; SLOTS];
        for &secret in secrets {
            let score = Score::of(secret, guess);
            let (_, size) = groups[slot(score)].get_or_insert((score, 0));
            *size += 1;
        }
        Self(groups.into_iter().flatten().collect())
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

/// Returns the secrets that give each reply to `guess` but the win, in the order of the replies.
pub(super) fn groups(secrets: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut groups = [const { Vec::new() }; SLOTS];
    for &secret in secrets {
        if secret != guess {
            groups[slot(Score::of(secret, guess))].push(secret);
        }
    }
    groups
        .into_iter()
        .filter(|group| !group.is_empty())
        .collect()
}

fn slot(score: Score) -> usize {
    usize::from(score.bulls()) * (MAX_LENGTH + 1) + usize::from(score.cows())
}
