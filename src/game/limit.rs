//! How many guesses a round allows.

/// How many guesses a round allows: 1 to 999, or any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Limit(u16);

impl Limit {
    /// Ten guesses.
    pub const CLASSIC: Self = Self(10);
    /// Any number of guesses.
    pub const UNLIMITED: Self = Self(0);

    /// A limit of 1 to 999 guesses; 0 is unlimited, as in `config.toml`.
    pub fn new(guesses: usize) -> Option<Self> {
        (guesses <= 999).then_some(Self(guesses as u16))
    }

    /// The number of guesses allowed, if there is one.
    pub fn guesses(self) -> Option<usize> {
        (self != Self::UNLIMITED).then_some(self.number())
    }

    /// The inverse of [`Limit::new`].
    pub(crate) fn number(self) -> usize {
        self.0.into()
    }
}
