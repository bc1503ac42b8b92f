//! What a search makes least. Both goals are sums over the groups of a guess, so one search serves.

use super::space::SetKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The further guesses, summed over the secrets.
    Total,
    /// The secrets that are not won within so many tries.
    Losses(usize),
}

impl Goal {
    /// For the groups of a guess.
    pub fn next(self) -> Self {
        if let Self::Losses(tries) = self {
            Self::Losses(tries.saturating_sub(1))
        } else {
            self
        }
    }

    /// What one guess at `size` secrets costs, apart from its groups.
    pub fn toll(self, size: usize) -> usize {
        if self == Self::Total { size } else { 0 }
    }

    /// A lower bound for any `size` secrets, from how many can be found in each number of guesses:
    /// 1 in one, `replies` in two, and so on.
    pub fn floor(self, size: usize, replies: u8) -> usize {
        let Self::Losses(tries) = self else {
            let (mut total, mut findable) = (size, 1);
            while findable < size {
                total += size - findable;
                findable *= usize::from(replies.max(2));
            }
            return total;
        };
        size.saturating_sub(findable(tries, replies))
    }

    /// Whether the floor of `size` secrets is their cost, whichever they are.
    pub fn is_plain(self, size: usize) -> bool {
        size <= 2 || matches!(self, Self::Losses(tries) if tries <= 1 || size <= tries)
    }

    /// Tells apart what is known of one set under different goals.
    pub fn key(self) -> SetKey {
        if let Self::Losses(tries) = self {
            tries as SetKey + 1
        } else {
            0
        }
    }
}

/// The most secrets that can be won within `tries`.
pub fn findable(tries: usize, replies: u8) -> usize {
    tries.checked_sub(1).map_or(0, |further| {
        usize::from(replies.max(2)).saturating_pow(further.min(32) as u32)
    })
}
