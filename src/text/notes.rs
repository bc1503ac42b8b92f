//! Words about a player's notes.

use super::language::Language;
use crate::game::{Conflict, Rules};

impl Language {
    /// Says why no secret can satisfy some notes.
    pub fn conflict(self, rules: Rules, conflict: Conflict) -> String {
        match conflict {
            Conflict::OutButPlaced(digit) => self.conflict_out_but_placed(digit),
            Conflict::InTwoPlaces(digit) => self.conflict_two_places(digit),
            Conflict::TwoDigitsIn(place) => self.conflict_two_digits(self.ordinal(place)),
            Conflict::TooManyIn(count) => self.conflict_too_many_in(count, rules.length()),
            Conflict::TooManyOut(count) => self.conflict_too_many_out(count),
            Conflict::NoDigitFor(place) => self.conflict_no_digit(self.ordinal(place)),
            Conflict::NoPlaceFor(digit) => self.conflict_no_place(digit),
            Conflict::NoArrangement => self.conflict_no_arrangement().into(),
        }
    }
}
