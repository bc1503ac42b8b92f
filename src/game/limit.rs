//! How many guesses a round allows.

/// How many guesses a round allows: 1 to 999, or any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Limit(u16);

impl Limit {
    /// The classic limit is ten guesses.
    pub const CLASSIC: Self = Self(10);
    /// This limit allows any number of guesses.
    pub const UNLIMITED: Self = Self(0);
    /// The greatest limit is the greatest number for which a game id has room.
    const MOST: usize = 999;

    /// Makes a limit of 1 to 999 guesses. 0 is unlimited, as in `config.toml`.
    pub fn new(guesses: usize) -> Option<Self> {
        if guesses > Self::MOST {
            return None;
        }
        Some(Self(guesses as u16))
    }

    /// The number of guesses allowed, if there is one.
    pub fn guesses(self) -> Option<usize> {
        match self {
            Self::UNLIMITED => None,
            _ => Some(self.number()),
        }
    }

    /// The number from which [`Limit::new`] makes this limit.
    pub(crate) fn number(self) -> usize {
        self.0.into()
    }
}
