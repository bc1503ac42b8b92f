//! The pairs of codes with which the rules are explained and practised.

use rand::Rng;

use super::{clue::Clue, code::Code, rules::Rules};

/// A random pair with fewer digits in common would give a learner too little to count.
const FEWEST_SHARED_DIGITS: u32 = 2;

/// A secret under the classic rules, and a guess at it with its score.
#[derive(Clone, Copy)]
pub(crate) struct Example {
    pub secret: Code,
    pub clue: Clue,
}

impl Example {
    /// The example that explains the rules: against 5234, the guess 5346 scores 1A2B.
    pub fn new() -> Self {
        Self::of(code([5, 2, 3, 4]), code([5, 3, 4, 6]))
    }

    /// The example on the first screen: against 4271, the guess 1234 scores 1A2B.
    pub fn for_newcomers() -> Self {
        Self::of(code([4, 2, 7, 1]), code([1, 2, 3, 4]))
    }

    /// The pairs that a class scores. They show no B, no A, and all four digits right but not all
    /// placed.
    pub fn quiz() -> [Self; 3] {
        [
            Self::of(code([7, 0, 6, 1]), code([7, 8, 6, 9])),
            Self::of(code([2, 9, 4, 8]), code([4, 2, 5, 9])),
            Self::of(code([3, 8, 1, 5]), code([3, 1, 5, 8])),
        ]
    }

    /// The three rows of a puzzle. They leave one secret, and each is read in a way of its own.
    pub fn puzzle() -> [Self; 3] {
        let secret = code([6, 4, 9, 5]);
        [
            Self::of(secret, code([0, 1, 2, 3])),
            Self::of(secret, code([6, 4, 0, 1])),
            Self::of(secret, code([2, 3, 5, 9])),
        ]
    }

    /// Draws two different classic codes with at least two digits in common.
    pub fn random(rng: &mut impl Rng) -> Self {
        loop {
            let secret = Rules::CLASSIC.random_code(rng);
            let guess = Rules::CLASSIC.random_code(rng);
            let shared = secret.digit_set() & guess.digit_set();
            if shared.count_ones() >= FEWEST_SHARED_DIGITS && secret != guess {
                return Self::of(secret, guess);
            }
        }
    }

    fn of(secret: Code, guess: Code) -> Self {
        Self {
            secret,
            clue: Clue::of(secret, guess),
        }
    }
}

/// Makes a code of four digits that are known to be different.
fn code(digits: [u8; 4]) -> Code {
    Code::from_fn(digits.len(), |place| digits[place])
}
