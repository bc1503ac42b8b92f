//! Lists and numbers, as they are written inside a sentence.

use crate::text::language::{Language, strings};

impl Language {
    /// Lists digits, as in "1, 2 and 3".
    pub fn all_of(self, digits: impl IntoIterator<Item = impl ToString>) -> String {
        joined(&strings(digits), self.list_comma(), self.last_item())
    }

    /// Lists rows or places, which Chinese does more tightly than with digits.
    pub fn numbered(self, numbers: impl IntoIterator<Item = impl ToString>) -> String {
        joined(&strings(numbers), self.list_comma(), self.last_number())
    }

    /// Writes a count as a word, so that it is not taken for a digit.
    pub(super) fn number(self, count: usize) -> &'static str {
        self.numbers().split(' ').nth(count).unwrap_or_default()
    }

    /// Lists places, counted from 0, as in "first, second or fourth".
    pub(super) fn any_place(self, places: impl IntoIterator<Item = usize>) -> String {
        let ordinals = places.into_iter().map(|place| self.ordinal(place));
        joined(&strings(ordinals), self.list_comma(), self.last_choice())
    }

    /// Writes a place, counted from 0, as a word such as "first".
    pub fn ordinal(self, place: usize) -> &'static str {
        self.ordinals().split(',').nth(place).unwrap_or_default()
    }
}

/// Joins `items` with `comma`, but the last two with `and`.
pub(super) fn joined(items: &[String], comma: &str, and: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{}{and}{last}", others.join(comma)),
    }
}
