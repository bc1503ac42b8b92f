//! What a search makes least. Both goals are sums over the groups of a guess, so one search serves.

use super::memo::SetKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The further guesses, summed over the secrets.
    Total,
    /// The secrets that are not won within so many tries.
    Losses(usize),
}

impl Goal {
    /// Returns the goal for the groups of a guess.
    pub fn next(self) -> Self {
        match self {
            Self::Total => Self::Total,
            Self::Losses(tries) => Self::Losses(tries.saturating_sub(1)),
        }
    }

    /// Returns what one guess at `size` secrets costs, apart from its groups.
    pub fn cost_of_guess(self, size: usize) -> usize {
        match self {
            Self::Total => size,
            Self::Losses(_) => 0,
        }
    }

    /// Returns a lower bound for any `size` secrets. One can be found in one guess, `replies` in
    /// two, and so on.
    pub fn floor(self, size: usize, replies: u8) -> usize {
        match self {
            Self::Total => {
                let mut total = size;
                let mut found = 1;
                while found < size {
                    total += size - found;
                    found *= usize::from(replies.max(2));
                }
                total
            }
            Self::Losses(tries) => size.saturating_sub(findable(tries, replies)),
        }
    }

    /// Whether the floor of `size` secrets is their cost, whichever they are.
    pub fn floor_is_exact(self, size: usize) -> bool {
        match self {
            Self::Total => size <= 2,
            Self::Losses(tries) => tries <= 1 || size <= tries,
        }
    }

    /// Returns the goal's part of a set's key, which keeps apart what is known under each goal.
    pub fn key(self) -> SetKey {
        match self {
            Self::Total => 0,
            Self::Losses(tries) => tries as SetKey + 1,
        }
    }
}

/// Returns the most secrets that can be won within `tries`.
pub fn findable(tries: usize, replies: u8) -> usize {
    let Some(further) = tries.checked_sub(1) else {
        return 0;
    };
    let further = u32::try_from(further).unwrap_or(u32::MAX);
    usize::from(replies.max(2)).saturating_pow(further)
}

/// Returns the least total of `size` secrets, if one of them gets so many `replies` that nothing can
/// beat it: a guess from outside the set never wins at once, so it costs two for each secret at best.
pub fn settled_total(size: usize, replies: usize) -> Option<usize> {
    if replies + 1 < size {
        return None;
    }
    Some(3 * size - 1 - replies)
}
