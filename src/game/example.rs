//! The pairs of codes with which the rules are explained and practised.

use super::{Clue, Code};

#[derive(Clone, Copy)]
pub(crate) struct Example {
    pub secret: Code,
    pub clue: Clue,
}

impl Example {
    pub fn new() -> Self {
        Self::of([[5, 2, 3, 4], [5, 3, 4, 6]])
    }

    /// Chosen to show no A, no B, and all four digits right but not all placed.
    pub fn quiz() -> [Self; 3] {
        [[[7, 0, 6, 1], [7, 8, 6, 9]], [[2, 9, 4, 8], [4, 2, 5, 9]], [[3, 8, 1, 5], [3, 1, 5, 8]]].map(Self::of)
    }

    fn of(pair: [[u8; 4]; 2]) -> Self {
        let [secret, guess] = pair.map(|digits| Code::from_fn(digits.len(), |place| digits[place]));
        Self { secret, clue: Clue::of(secret, guess) }
    }
}
