//! Words about a player's notes.

use super::language::Language;
use crate::{
    game::{Conflict, Rules},
    solver::{Finding, Support},
};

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

    /// Says what the rows make of some marks.
    pub fn finding(self, finding: &Finding) -> String {
        let marks = self.facts(finding.marks.iter().copied().collect());
        let count = finding.rows.len();
        let rows = self.numbered(&finding.rows);
        match finding.standing {
            Support::Unsettled => self.audit_unsettled(marks),
            Support::Proven if count == 0 => self.audit_proven_by_rules(marks),
            Support::Proven => self.audit_proven(count, rows, marks),
            _ if count == 0 => self.audit_against_rules(marks),
            Support::Contradicted => self.audit_contradicted(count, rows, marks),
            Support::ContradictedTogether => self.audit_together(count, rows, marks),
        }
    }
}
