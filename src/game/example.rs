//! The pairs of codes with which the rules are explained and practised.

use rand::Rng;

use super::{clue::Clue, code::Code, rules::Rules};

/// A random pair with fewer digits in common would give a learner too little to count.
const FEWEST_SHARED_DIGITS: u32 = 2;

/// A secret, and a guess at it with its score.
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

    /// An example under `rules`, unless they have too few digits for codes without repeats.
    pub fn under(rules: Rules) -> Option<Self> {
        let usual = Self::new();
        let is_legal = |code: Code| rules.code(code.digits()).is_ok();
        if is_legal(usual.secret) && is_legal(usual.clue.guess) {
            return Some(usual);
        }
        // The first digit stays, the next two change places, and the rest are new as far as any are left.
        let mut digits = rules.digits().rev();
        let secret: Vec<u8> = digits.by_ref().take(rules.length()).collect();
        let secret = rules.code(&secret).ok()?;
        let mut guess = secret.digits().to_vec();
        guess.swap(1, 2);
        for (digit, unused) in guess[3..].iter_mut().zip(digits) {
            *digit = unused;
        }
        Some(Self::of(secret, rules.code(&guess).ok()?))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::all_rules;

    #[test]
    fn all_rules_with_enough_digits_have_an_example_with_an_a_and_two_b() {
        for rules in all_rules() {
            let example = Example::under(rules);
            assert_eq!(example.is_some(), rules.digits().len() >= rules.length());
            if let Some(Example { clue, .. }) = example {
                assert_eq!(rules.code(clue.guess.digits()), Ok(clue.guess));
                assert!(clue.score.bulls() > 0 && clue.score.cows() == 2);
            }
        }
    }
}
