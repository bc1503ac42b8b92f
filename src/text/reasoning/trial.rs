//! The words for what a trial breaks.

use crate::{
    solver::{Clash, ClashKind},
    text::{language::Language, notation::Notation},
};

impl Language {
    pub(super) fn broken(self, notation: Notation, clash: &Clash) -> String {
        let row = clash.row.unwrap_or_default();
        match clash.kind {
            ClashKind::TooManyRight(digits, right) => {
                self.too_many_right(self.digits(digits), row, self.right(right))
            }
            ClashKind::TooFewRight(left, right) if left.is_empty() => {
                self.none_right(row, self.right(right))
            }
            ClashKind::TooFewRight(left, right) => {
                self.too_few_right(left.len(), row, self.right(right), self.digits(left))
            }
            ClashKind::TooManyBulls(score, digits, count) => {
                let [scored, _] = notation.parts(self, score);
                let [more, _] = notation.parts_of(self, count, count);
                self.but_then(self.too_many_scoring(self.digits(digits), row, more, scored))
            }
            ClashKind::TooManyCows(score, digits, count) => {
                let [_, scored] = notation.parts(self, score);
                let [_, more] = notation.parts_of(self, count, count);
                let broken = self.too_many_scoring(self.digits(digits), row, more, scored);
                self.with_taken_places(clash, broken)
            }
            ClashKind::TooFewBulls(score, able) => {
                let [bulls, _] = notation.parts(self, score);
                let broken = if able.is_empty() {
                    self.none_stays(row, bulls)
                } else {
                    self.too_few_stay(self.digits(able), row, bulls)
                };
                self.with_taken_places(clash, broken)
            }
            ClashKind::TooManyIn(digits, length) => {
                self.too_many_in(self.digits(digits), self.number(length))
            }
            ClashKind::TooFewLeft(length) => self.too_few_left(self.number(length)),
            ClashKind::NoDigitFor(place) => self.no_digit_for(self.ordinal(place)),
            ClashKind::NoPlaceFor(digit) => self.no_place_for(digit),
            ClashKind::WrongScore(code) => self.wrong_score(code, row),
        }
    }

    fn with_taken_places(self, clash: &Clash, broken: String) -> String {
        match self.placed_digits(clash.given) {
            Some(placed) => self.but_since(placed, broken),
            None => self.but_then(broken),
        }
    }
}
