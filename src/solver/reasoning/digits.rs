//! A set of digits.

use std::ops::{BitAnd, BitOr, Sub};

use crate::game::{Fact, Notes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(u16);

impl Digits {
    /// Returns the digits that `notes` have any mark on.
    pub fn marked_in(notes: Notes) -> Self {
        notes.iter().map(|fact| fact.digit).collect()
    }

    pub fn contains(self, digit: u8) -> bool {
        self.0 & (1 << digit) != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Lists them, the smallest first.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..10).filter(move |&digit| self.contains(digit))
    }

    /// Returns the marks that say that they are all in the secret.
    pub fn are_in(self) -> Notes {
        self.iter().map(Fact::has).collect()
    }

    pub fn are_out(self) -> Notes {
        self.are_in().denied()
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        Self(digits.into_iter().fold(0, |set, digit| set | (1 << digit)))
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
