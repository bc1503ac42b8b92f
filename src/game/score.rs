//! Scoring a guess.

use std::fmt;

use super::{code::Code, rules::Rules};

/// The reply to a guess: A for a right digit in the right place, B for one in a wrong place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    bulls: u8,
    cows: u8,
}

/// Why some text or some numbers are not a score under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// The text is in none of the notations.
    #[error("not a score such as 1A2B")]
    Unreadable,
    /// A and B add up to more than the length of a code.
    #[error("A and B add up to more than the length of a code")]
    TooMany,
    /// There is one B and every other digit is an A, as in 3A1B.
    #[error("one digit cannot be misplaced when all the others are in place")]
    LoneCow,
}

impl Score {
    /// Scores `guess` against `secret`. A digit is counted once, A before B.
    pub fn of(secret: Code, guess: Code) -> Self {
        // One integer holds a counter for each digit, which keeps the solver's millions of calls in
        // registers.
        const COUNTER_BITS: u8 = 4;
        const COUNTER_MASK: u64 = (1 << COUNTER_BITS) - 1;
        let mut unclaimed: u64 = 0;
        for digit in secret.digits() {
            unclaimed += 1 << (COUNTER_BITS * digit);
        }
        let mut bulls = 0;
        let mut shared = 0;
        for (&hidden, &guessed) in secret.digits().iter().zip(guess.digits()) {
            // Adding 0 or 1, in place of an `if`, leaves the processor no branch to mispredict.
            let shift = COUNTER_BITS * guessed;
            let claimed = u8::from((unclaimed >> shift) & COUNTER_MASK != 0);
            unclaimed -= u64::from(claimed) << shift;
            shared += claimed;
            bulls += u8::from(hidden == guessed);
        }
        Self {
            bulls,
            cows: shared - bulls,
        }
    }

    /// Checks that a code as long as the rules' could get this reply.
    pub fn new(rules: Rules, bulls: u8, cows: u8) -> Result<Self, ScoreError> {
        let shared = usize::from(bulls) + usize::from(cows);
        if shared > rules.length() {
            Err(ScoreError::TooMany)
        } else if shared == rules.length() && cows == 1 {
            Err(ScoreError::LoneCow)
        } else {
            Ok(Self { bulls, cows })
        }
    }

    /// The number of A.
    pub fn bulls(self) -> u8 {
        self.bulls
    }

    /// The number of B.
    pub fn cows(self) -> u8 {
        self.cows
    }

    /// Whether every digit is an A.
    pub fn wins(self, rules: Rules) -> bool {
        usize::from(self.bulls) == rules.length()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}A{}B", self.bulls, self.cows)
    }
}

/// What one digit of a guess earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Match {
    /// The digit stands at the same place of the secret.
    Bull,
    /// The digit stands at this other place of the secret.
    Cow(usize),
    /// The digit earned nothing.
    Miss,
}

/// Scores `guess` against `secret` digit by digit.
pub(crate) fn matches(secret: Code, guess: Code) -> Vec<Match> {
    let secret = secret.digits();
    let guess = guess.digits();
    // Each place of the secret that gives no A can give one B.
    let mut unclaimed: Vec<usize> = (0..secret.len())
        .filter(|&place| secret[place] != guess[place])
        .collect();
    let mut earned = Vec::with_capacity(guess.len());
    for (place, &digit) in guess.iter().enumerate() {
        if secret[place] == digit {
            earned.push(Match::Bull);
        } else if let Some(index) = unclaimed.iter().position(|&other| secret[other] == digit) {
            let other_place = unclaimed.remove(index);
            earned.push(Match::Cow(other_place));
        } else {
            earned.push(Match::Miss);
        }
    }
    earned
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::{prop_assert_eq, proptest};

    use super::*;
    use crate::game::testing::{code, rules_and_codes, seeded};

    #[test]
    fn agrees_with_published_scores() {
        for (secret, guess, expected) in [
            ("5234", "5346", "1A2B"),
            ("4271", "1234", "1A2B"),
            ("1807", "7810", "1A3B"),
            ("7692", "1234", "0A1B"),
            ("7692", "5678", "1A1B"),
            ("7692", "5729", "0A3B"),
            ("7692", "2695", "2A1B"),
            ("7692", "2697", "2A2B"),
            ("1123", "0111", "1A1B"),
            ("5543", "5255", "1A1B"),
            ("5543", "5267", "1A0B"),
            ("2532", "3523", "1A2B"),
        ] {
            let score = Score::of(code(secret), code(guess));
            assert_eq!(score.to_string(), expected, "{guess} against {secret}");
        }
    }

    #[test]
    fn a_first_guess_splits_the_secrets_as_published() {
        let mut groups = BTreeMap::new();
        for secret in Rules::CLASSIC.codes() {
            *groups.entry(Score::of(secret, code("7305"))).or_insert(0) += 1;
        }
        let sizes: Vec<_> = groups.into_values().collect();
        assert_eq!(
            sizes,
            [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]
        );
    }

    #[test]
    fn refuses_impossible_replies() {
        assert_eq!(Score::new(Rules::CLASSIC, 3, 1), Err(ScoreError::LoneCow));
        assert_eq!(Score::new(Rules::CLASSIC, 3, 2), Err(ScoreError::TooMany));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_score_is_symmetric((_, [secret, guess]) in rules_and_codes()) {
            prop_assert_eq!(Score::of(secret, guess), Score::of(guess, secret));
        }

        #[test]
        fn a_score_is_possible((rules, [secret, guess]) in rules_and_codes()) {
            let score = Score::of(secret, guess);
            prop_assert_eq!(Score::new(rules, score.bulls, score.cows), Ok(score));
        }

        #[test]
        fn only_the_secret_wins((rules, [secret, guess]) in rules_and_codes()) {
            prop_assert_eq!(Score::of(secret, guess).wins(rules), secret == guess);
        }

        #[test]
        fn a_score_is_the_sum_of_its_matches((_, [secret, guess]) in rules_and_codes()) {
            let mut sum = Score { bulls: 0, cows: 0 };
            for earned in matches(secret, guess) {
                match earned {
                    Match::Bull => sum.bulls += 1,
                    Match::Cow(_) => sum.cows += 1,
                    Match::Miss => {}
                }
            }
            prop_assert_eq!(sum, Score::of(secret, guess));
        }
    }
}
