//! Which codes are legal: checking one, drawing one and listing them all.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::code::{Code, CodeError, MAX_LENGTH, read_digits};

/// Which codes may be secrets and guesses. At least one code meets any `Rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    length: u8,
    lowest: u8,
    highest: u8,
    repeats: bool,
    leading_zero: bool,
}

/// Why some settings do not make [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The length is outside [`Rules::LENGTHS`].
    #[error("a code has 3 to 6 digits")]
    Length,
    /// The range is not two or more digits of 0 to 9.
    #[error("the digits must be a rising range within 0-9")]
    Digits,
    /// The range has fewer digits than a code without repeats needs.
    #[error("too few digits for a code without repeats")]
    NoSecret,
}

impl Rules {
    /// The classic rules ask for four different digits of 0-9, which may start with 0.
    pub const CLASSIC: Self = Self {
        length: 4,
        lowest: 0,
        highest: 9,
        repeats: false,
        leading_zero: true,
    };

    /// The lengths that a code may have.
    pub const LENGTHS: RangeInclusive<usize> = 3..=MAX_LENGTH;

    /// The classic rules with a shorter secret, with which a class warms up.
    pub(crate) const THREE_DIGITS: Self = Self {
        length: 3,
        ..Self::CLASSIC
    };

    /// Makes rules for codes of `length` digits out of `digits`, with a leading zero allowed.
    pub fn new(
        length: usize,
        digits: RangeInclusive<u8>,
        repeats: bool,
    ) -> Result<Self, RulesError> {
        let lowest = *digits.start();
        let highest = *digits.end();
        if !Self::LENGTHS.contains(&length) {
            Err(RulesError::Length)
        } else if lowest >= highest || highest > 9 {
            Err(RulesError::Digits)
        } else if !repeats && digits.len() < length {
            Err(RulesError::NoSecret)
        } else {
            Ok(Self {
                length: length as u8,
                lowest,
                highest,
                repeats,
                leading_zero: true,
            })
        }
    }

    /// Allows or excludes codes that start with 0. Rules without the digit 0 stay as they are.
    #[must_use]
    pub fn with_leading_zero(self, allowed: bool) -> Self {
        Self {
            leading_zero: allowed || self.lowest > 0,
            ..self
        }
    }

    /// How many digits a code has.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// The digits that a code may use.
    pub fn digits(self) -> RangeInclusive<u8> {
        self.lowest..=self.highest
    }

    /// Whether a code may use a digit twice.
    pub fn allows_repeats(self) -> bool {
        self.repeats
    }

    /// Whether a code may start with any of the digits. It is false only if 0 is one of them and
    /// may not come first.
    pub fn allows_leading_zero(self) -> bool {
        self.leading_zero
    }

    /// Reads `1234` or `1 2 3 4`. White space and commas are ignored; full-width digits count.
    pub fn parse(self, text: &str) -> Result<Code, CodeError> {
        self.code(&read_digits(text)?)
    }

    /// Checks that `digits` are a legal code.
    pub fn code(self, digits: &[u8]) -> Result<Code, CodeError> {
        if digits.len() > self.length() {
            return Err(CodeError::TooLong(digits.len()));
        }
        if digits.len() < self.length() {
            return Err(CodeError::TooShort(digits.len()));
        }
        let mut seen = 0u16;
        for (place, &digit) in digits.iter().enumerate() {
            // The number may be no digit at all, and must not shift the bit out of the set.
            let bit = 1 << digit.min(u16::BITS as u8 - 1);
            self.check_digit(place, digit, seen & bit != 0)?;
            seen |= bit;
        }
        Ok(Code::from_fn(self.length(), |place| digits[place]))
    }

    /// Checks one digit of a code that may be half typed. `is_repeat` says whether the digit stands
    /// in another place too.
    pub(crate) fn check_digit(
        self,
        place: usize,
        digit: u8,
        is_repeat: bool,
    ) -> Result<(), CodeError> {
        if !self.digits().contains(&digit) {
            Err(CodeError::Excluded(digit))
        } else if place == 0 && digit == 0 && !self.leading_zero {
            Err(CodeError::LeadingZero)
        } else if is_repeat && !self.repeats {
            Err(CodeError::Repeated(digit))
        } else {
            Ok(())
        }
    }

    /// Draws a secret; every legal code is equally likely.
    pub fn random_code(self, rng: &mut impl Rng) -> Code {
        // Throwing away illegal draws keeps the legal ones uniform, whatever the rules.
        loop {
            let draw = Code::from_fn(self.length(), |_| rng.random_range(self.digits()));
            if let Ok(code) = self.code(draw.digits()) {
                return code;
            }
        }
    }

    /// How many digits are left to choose from at each place, going from left to right.
    pub(crate) fn choices(self) -> impl Iterator<Item = usize> {
        (0..self.length()).map(move |place| match place {
            0 => self.digits().len() - usize::from(!self.leading_zero),
            _ if self.repeats => self.digits().len(),
            _ => self.digits().len() - place,
        })
    }

    /// How many legal codes there are.
    pub fn code_count(self) -> usize {
        self.choices().product()
    }

    /// Lists every legal code, smallest first.
    pub fn codes(self) -> Vec<Code> {
        // The codes start empty, and each pass makes them one digit longer.
        let mut codes = vec![Code::from_fn(0, |_| 0)];
        for (place, choices) in self.choices().enumerate() {
            let mut longer = Vec::with_capacity(codes.len() * choices);
            for start in codes {
                let used = start.digit_set();
                for digit in self.digits() {
                    let is_repeat = used & (1 << digit) != 0;
                    if self.check_digit(place, digit, is_repeat).is_ok() {
                        longer.push(start.followed_by(digit));
                    }
                }
            }
            codes = longer;
        }
        codes
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::testing::{all_rules, rules};

    #[test]
    fn each_refusal_has_its_own_error() {
        let strict = rules(4, 0..=7, false).with_leading_zero(false);
        for (text, error) in [
            ("12a4", CodeError::NotADigit('a')),
            ("12345", CodeError::TooLong(5)),
            ("123", CodeError::TooShort(3)),
            ("", CodeError::TooShort(0)),
            ("1238", CodeError::Excluded(8)),
            ("0123", CodeError::LeadingZero),
            ("1232", CodeError::Repeated(2)),
        ] {
            assert_eq!(strict.parse(text), Err(error));
        }
    }

    #[test]
    fn refuses_rules_that_no_secret_meets() {
        assert_eq!(Rules::new(7, 0..=9, true), Err(RulesError::Length));
        assert_eq!(Rules::new(4, 5..=5, true), Err(RulesError::Digits));
        assert_eq!(Rules::new(4, 0..=10, true), Err(RulesError::Digits));
        assert_eq!(Rules::new(4, 1..=3, false), Err(RulesError::NoSecret));
    }

    #[test]
    fn counts_the_legal_codes() {
        assert_eq!(Rules::CLASSIC.code_count(), 5040);
        assert_eq!(Rules::CLASSIC.with_leading_zero(false).code_count(), 4536);
    }

    #[test]
    fn lists_each_legal_code_once_in_order() {
        for rules in all_rules() {
            if rules.code_count() >= 6000 {
                continue;
            }
            let codes = rules.codes();
            assert_eq!(codes.len(), rules.code_count(), "{rules:?}");
            assert!(codes.is_sorted_by(|a, b| a < b));
            for code in codes {
                assert_eq!(rules.parse(&code.to_string()), Ok(code));
            }
        }
    }

    #[test]
    fn draws_secrets_uniformly() {
        const DRAWS_PER_CODE: u32 = 50;
        let mut rng = StdRng::seed_from_u64(1);
        let mut draws: HashMap<Code, f64> = HashMap::new();
        for _ in 0..5040 * DRAWS_PER_CODE {
            let secret = Rules::CLASSIC.random_code(&mut rng);
            *draws.entry(secret).or_default() += 1.0;
        }
        let expected = f64::from(DRAWS_PER_CODE);
        let chi_squared: f64 = draws
            .values()
            .map(|count| (count - expected).powi(2) / expected)
            .sum();
        assert_eq!(draws.len(), 5040);
        // The range is five standard deviations either side of the 5039 degrees of freedom.
        assert!((4539.0..5539.0).contains(&chi_squared), "{chi_squared}");
    }
}
