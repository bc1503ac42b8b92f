//! A secret or a guess, and how one is read from text.

use std::fmt::{self, Write};

/// The greatest number of digits that a code may have.
pub(crate) const MAX_LENGTH: usize = 6;

/// A secret or a guess. Only [`Rules`](super::Rules) makes one, after checking it.
///
/// Codes of one length sort as the numbers that they spell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    length: u8,
    digits: [u8; MAX_LENGTH],
}

impl Code {
    /// Makes a code without checking it. This is for digits that are legal by construction, such as
    /// a symmetry's image of a legal code.
    pub(crate) fn from_fn(length: usize, mut digit_at: impl FnMut(usize) -> u8) -> Self {
        let digits = std::array::from_fn(|place| if place < length { digit_at(place) } else { 0 });
        Self {
            length: length as u8,
            digits,
        }
    }

    /// Returns this unfinished code with one more digit at its end.
    pub(super) fn followed_by(mut self, digit: u8) -> Self {
        self.digits[usize::from(self.length)] = digit;
        self.length += 1;
        self
    }

    /// The digits from left to right, each 0 to 9.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.length)]
    }

    /// Returns the number that the digits spell.
    pub(crate) fn number(self) -> u64 {
        let mut number = 0;
        for &digit in self.digits() {
            number = 10 * number + u64::from(digit);
        }
        number
    }

    /// The set of the digits that occur, in which bit `n` stands for the digit `n`.
    pub(crate) fn digit_set(self) -> u16 {
        let mut set = 0;
        for digit in self.digits() {
            set |= 1 << digit;
        }
        set
    }
}

/// Shows `5234`, or `5 2 3 4` with `{:#}`.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, digit) in self.digits().iter().enumerate() {
            if place > 0 && f.alternate() {
                f.write_char(' ')?;
            }
            f.write_char(char::from(b'0' + digit))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

/// Why some text or some digits are not a code under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text has this character, which is neither a digit nor a separator.
    #[error("{0:?} is not a digit")]
    NotADigit(char),
    /// There are this many digits, which is more than the rules ask for.
    #[error("{0} digits are too many")]
    TooLong(usize),
    /// There are this many digits, which is fewer than the rules ask for.
    #[error("{0} digits are too few")]
    TooShort(usize),
    /// This digit is outside the rules' range.
    #[error("the rules exclude the digit {0}")]
    Excluded(u8),
    /// The first digit is 0, which the rules exclude.
    #[error("the rules exclude a leading zero")]
    LeadingZero,
    /// This digit occurs twice, which the rules exclude.
    #[error("the digit {0} is repeated")]
    Repeated(u8),
}

/// Turns the full-width characters of a Chinese input method into their ASCII twins.
pub(crate) fn fold_width(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{3000}' => ' ',
        '、' => ',',
        _ => c,
    }
}

/// Reads the digits in `text`, and skips the white space and commas between them.
pub(crate) fn read_digits(text: &str) -> Result<Vec<u8>, CodeError> {
    let mut digits = Vec::with_capacity(MAX_LENGTH);
    for c in text.chars() {
        match fold_width(c) {
            digit @ '0'..='9' => digits.push(digit as u8 - b'0'),
            separator if separator == ',' || separator.is_whitespace() => {}
            _ => return Err(CodeError::NotADigit(c)),
        }
    }
    Ok(digits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::code;

    #[test]
    fn shows_a_code_with_its_leading_zero() {
        assert_eq!(code("0123").to_string(), "0123");
        assert_eq!(format!("{:#}", code("0123")), "0 1 2 3");
    }

    #[test]
    fn ignores_separators_and_folds_full_width_digits() {
        for text in [
            "1234",
            "1 2 3 4",
            "\t1,2, 3,4\r\n",
            "１２，３\u{3000}４",
            "1、2、3、4",
        ] {
            assert_eq!(read_digits(text), Ok(vec![1, 2, 3, 4]), "{text}");
        }
    }

    #[test]
    fn names_the_character_that_is_no_digit() {
        for c in ['x', '-', 'Ａ', '²', '٣', '\x1b'] {
            assert_eq!(
                read_digits(&format!("12{c}4")),
                Err(CodeError::NotADigit(c))
            );
        }
    }
}
