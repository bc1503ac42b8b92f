//! The pairs of codes with which the rules are explained and practised.

use rand::Rng;

use super::{Clue, Code, Rules};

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
        [
            [[7, 0, 6, 1], [7, 8, 6, 9]],
            [[2, 9, 4, 8], [4, 2, 5, 9]],
            [[3, 8, 1, 5], [3, 1, 5, 8]],
        ]
        .map(Self::of)
    }

    /// Three rows that leave one secret, each read in a way of its own.
    pub fn puzzle() -> [Self; 3] {
        [[0, 1, 2, 3], [6, 4, 0, 1], [2, 3, 5, 9]].map(|guess| Self::of([[6, 4, 9, 5], guess]))
    }

    /// A classic pair with at least two digits in common.
    pub fn random(rng: &mut impl Rng) -> Self {
        loop {
            let [secret, guess] = [(); 2].map(|()| Rules::CLASSIC.random_code(rng));
            if (secret.digit_set() & guess.digit_set()).count_ones() >= 2 && secret != guess {
                return Self {
                    secret,
                    clue: Clue::of(secret, guess),
                };
            }
        }
    }

    fn of(pair: [[u8; 4]; 2]) -> Self {
        let [secret, guess] = pair.map(|digits| Code::from_fn(digits.len(), |place| digits[place]));
        Self {
            secret,
            clue: Clue::of(secret, guess),
        }
    }
}
