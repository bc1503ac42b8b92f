//! Scoring a guess, and reading a score that someone typed.

use std::fmt;

use super::{Code, Rules, fold_width};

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
    /// One B with every other digit an A, as in 3A1B.
    #[error("one digit cannot be misplaced when all the others are in place")]
    LoneCow,
}

impl Score {
    /// Scores `guess` against `secret`. A digit is counted once, A before B.
    pub fn of(secret: Code, guess: Code) -> Self {
        // Four bits count each digit, which keeps the solver's millions of calls in registers.
        let mut unclaimed: u64 = secret.digits().iter().map(|digit| 1 << (4 * digit)).sum();
        let (mut bulls, mut shared) = (0, 0);
        for (&hidden, &guessed) in secret.digits().iter().zip(guess.digits()) {
            let claimed = u8::from((unclaimed >> (4 * guessed)) & 0xF != 0);
            unclaimed -= u64::from(claimed) << (4 * guessed);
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

    /// Reads `1A2B`, `X=1 Y=2`, `1 bull, 2 cows`, `1 2` or `12`, in any letter case or width.
    /// A count of 0 may be left out if the other is named, as in `1A` and `2B`.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ScoreError> {
        Self::read(rules, text, Half::Cows)
    }

    /// The same, where a B with neither A nor C beside it names `lone_b`.
    pub(crate) fn read(rules: Rules, text: &str, lone_b: Half) -> Result<Self, ScoreError> {
        let is_named = text.contains(char::is_alphabetic);
        match read_counts(text, lone_b).ok_or(ScoreError::Unreadable)? {
            [Some(bulls), Some(cows)] => Self::new(rules, bulls, cows),
            [Some(bulls), None] if is_named || usize::from(bulls) == rules.length() => {
                Self::new(rules, bulls, 0)
            }
            [None, Some(cows)] => Self::new(rules, 0, cows),
            _ => Err(ScoreError::Unreadable),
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

/// One of the two counts of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Half {
    Bulls,
    Cows,
}

/// The bulls and the cows in `text`, as far as it has been typed. `None` if it is no start of a score.
pub(crate) fn read_counts(text: &str, lone_b: Half) -> Option<[Option<u8>; 2]> {
    let is_filler = |c: char| c == ',' || c == '=' || c.is_whitespace();
    let bare = text
        .chars()
        .map(fold_width)
        .filter(|&c| !is_filler(c))
        .collect::<String>()
        .to_lowercase();
    let rename = |text: String, names: &[&str], letter| {
        names
            .iter()
            .fold(text, |text, name| text.replace(name, letter))
    };
    let bare = rename(bare, &["bulls", "bull", "bul", "bu", "公牛", "a"], "x");
    let bare = rename(bare, &["cows", "cow", "co", "母牛", "c"], "y");
    // B is whichever half the other letter is not.
    let b_is_bulls = bare.contains('y') || !bare.contains('x') && lone_b == Half::Bulls;
    let bare = bare.replace('b', if b_is_bulls { "x" } else { "y" });

    let shape: String = bare
        .chars()
        .map(|c| if c.is_ascii_digit() { '0' } else { c })
        .collect();
    let mut digits = bare
        .bytes()
        .filter(u8::is_ascii_digit)
        .map(|digit| digit - b'0');
    let (first, second) = (digits.next(), digits.next());
    let starts_one_of = |shapes: &[&str]| shapes.iter().any(|whole| whole.starts_with(&shape));
    if starts_one_of(&["00", "0x0y", "x0y0"]) {
        Some([first, second])
    } else {
        starts_one_of(&["0y0x", "y0x0"]).then_some([second, first])
    }
}

/// What one digit of a guess earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Match {
    Bull,
    /// The digit stands at this other place of the secret.
    Cow(usize),
    Miss,
}

/// The score, digit by digit.
pub(crate) fn matches(secret: Code, guess: Code) -> Vec<Match> {
    let (secret, guess) = (secret.digits(), guess.digits());
    let mut unclaimed: Vec<usize> = (0..secret.len())
        .filter(|&place| secret[place] != guess[place])
        .collect();
    (0..guess.len())
        .map(|place| {
            if secret[place] == guess[place] {
                return Match::Bull;
            }
            let found = unclaimed
                .iter()
                .position(|&other| secret[other] == guess[place]);
            found.map_or(Match::Miss, |index| Match::Cow(unclaimed.remove(index)))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{code, rules_and_codes, seeded};

    #[test]
    fn agrees_with_published_scores() {
        let cases = "5234 5346 1A2B, 4271 1234 1A2B, 1807 7810 1A3B, 7692 1234 0A1B, 7692 5678 1A1B, \
            7692 5729 0A3B, 7692 2695 2A1B, 7692 2697 2A2B, 1123 0111 1A1B, 5543 5255 1A1B, \
            5543 5267 1A0B, 2532 3523 1A2B";
        for case in cases.split(", ") {
            assert_eq!(
                Score::of(code(&case[..4]), code(&case[5..9])).to_string(),
                case[10..],
                "{case}"
            );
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
    fn reads_every_notation() {
        for text in [
            "1A2B",
            "1a2b",
            "12",
            "1 2",
            "１Ａ２Ｂ",
            "2B1A",
            "X=1 Y=2",
            "y=2,x=1",
            "1 bull, 2 cows",
            "1B2C",
            "1 公牛 2 母牛",
        ] {
            assert_eq!(
                Score::parse(Rules::CLASSIC, text),
                Ok(Score { bulls: 1, cows: 2 }),
                "{text}"
            );
        }
    }

    #[test]
    fn a_count_that_is_left_out_is_zero() {
        for (text, score) in [
            ("1A", "1A0B"),
            ("2b", "0A2B"),
            ("2 cows", "0A2B"),
            ("X=3", "3A0B"),
            ("4", "4A0B"),
        ] {
            assert_eq!(
                Score::parse(Rules::CLASSIC, text).unwrap().to_string(),
                score
            );
        }
        for (text, score) in [("2B", "2A0B"), ("1A2B", "1A2B")] {
            assert_eq!(
                Score::read(Rules::CLASSIC, text, Half::Bulls)
                    .unwrap()
                    .to_string(),
                score
            );
        }
    }

    #[test]
    fn refuses_impossible_replies() {
        assert_eq!(
            Score::parse(Rules::CLASSIC, "3A1B"),
            Err(ScoreError::LoneCow)
        );
        assert_eq!(
            Score::parse(Rules::CLASSIC, "3A2B"),
            Err(ScoreError::TooMany)
        );
        for text in ["", "1", "A", "123", "1A2A", "AB", "-1A2B"] {
            assert_eq!(
                Score::parse(Rules::CLASSIC, text),
                Err(ScoreError::Unreadable),
                "{text}"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_score_is_symmetric_possible_and_the_sum_of_its_matches((rules, [secret, guess]) in rules_and_codes()) {
            let score = Score::of(secret, guess);
            prop_assert_eq!(score, Score::of(guess, secret));
            prop_assert_eq!(Score::parse(rules, &score.to_string()), Ok(score));
            prop_assert_eq!(score.wins(rules), secret == guess);
            let earned = matches(secret, guess);
            prop_assert_eq!(earned.iter().filter(|m| **m == Match::Bull).count(), usize::from(score.bulls));
            prop_assert_eq!(earned.iter().filter(|m| matches!(m, Match::Cow(_))).count(), usize::from(score.cows));
        }
    }
}
