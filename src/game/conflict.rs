//! Notes that no secret can satisfy. No clue is used, so to point them out gives nothing away.

use std::collections::BTreeSet;

use super::{
    notes::{Fact, Notes},
    rules::Rules,
};

/// Why no secret can satisfy some notes. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    /// A digit is crossed out, and also circled in a place.
    OutButPlaced(u8),
    InTwoPlaces(u8),
    TwoDigitsIn(usize),
    /// So many digits are in, which is more than the secret has.
    TooManyIn(usize),
    /// So many digits are out, which leaves too few.
    TooManyOut(usize),
    NoDigitFor(usize),
    NoPlaceFor(u8),
    /// No mark is to blame on its own, but the digits cannot all be placed.
    NoArrangement,
}

impl Conflict {
    /// Finds the plainest reason why no secret satisfies `notes`, if none does.
    pub fn among(notes: Notes, rules: Rules) -> Option<Self> {
        if let Some(conflict) = Self::between_two_marks(notes, rules) {
            return Some(conflict);
        }
        let notes = notes.completed(rules);
        if let Some(conflict) = Self::of_counts(notes, rules) {
            return Some(conflict);
        }
        if can_be_arranged(notes, rules) {
            None
        } else {
            Some(Self::NoArrangement)
        }
    }

    fn between_two_marks(notes: Notes, rules: Rules) -> Option<Self> {
        let mut placed: Vec<(u8, usize)> = Vec::new();
        for fact in notes.facts(rules).filter(|fact| fact.is) {
            let Some(place) = fact.place else {
                continue;
            };
            if notes.shows(Fact::has(fact.digit).denied()) {
                return Some(Self::OutButPlaced(fact.digit));
            }
            for &(other_digit, other_place) in &placed {
                if other_place == place {
                    return Some(Self::TwoDigitsIn(place));
                }
                if other_digit == fact.digit && !rules.allows_repeats() {
                    return Some(Self::InTwoPlaces(fact.digit));
                }
            }
            placed.push((fact.digit, place));
        }
        None
    }

    fn of_counts(notes: Notes, rules: Rules) -> Option<Self> {
        let length = rules.length();
        let is_in = |&digit: &u8| notes.shows(Fact::has(digit));
        let is_out = |&digit: &u8| notes.shows(Fact::has(digit).denied());
        let is_barred = |digit, place| notes.shows(Fact::at(digit, place).denied());

        let digits_in = rules.digits().filter(is_in).count();
        if digits_in > length {
            return Some(Self::TooManyIn(digits_in));
        }
        let digits_out = rules.digits().filter(is_out).count();
        let needed = if rules.allows_repeats() { 1 } else { length };
        if rules.digits().len() - digits_out < needed {
            return Some(Self::TooManyOut(digits_out));
        }
        for place in 0..length {
            if rules.digits().all(|digit| is_barred(digit, place)) {
                return Some(Self::NoDigitFor(place));
            }
        }
        for digit in rules.digits().filter(is_in) {
            if (0..length).all(|place| is_barred(digit, place)) {
                return Some(Self::NoPlaceFor(digit));
            }
        }
        None
    }
}

/// Whether the places can be filled as the completed `notes` say. Only the set of digits used so
/// far matters to the next place, so this is quick enough for every frame under any rules.
fn can_be_arranged(notes: Notes, rules: Rules) -> bool {
    let mut digit_sets = BTreeSet::from([0_u16]);
    for place in 0..rules.length() {
        let mut longer = BTreeSet::new();
        for digit in rules.digits() {
            if notes.shows(Fact::at(digit, place).denied()) {
                continue;
            }
            for &used in &digit_sets {
                let is_used = used & (1 << digit) != 0;
                if rules.check_digit(place, digit, is_used).is_ok() {
                    longer.insert(used | (1 << digit));
                }
            }
        }
        digit_sets = longer;
    }
    digit_sets.iter().any(|&used| {
        let mut unused = rules.digits().filter(|digit| used & (1 << digit) == 0);
        !unused.any(|digit| notes.shows(Fact::has(digit)))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{rules_and_codes, seeded};

    fn conflict(facts: impl IntoIterator<Item = Fact>) -> Option<Conflict> {
        Conflict::among(Notes::default().with(facts), Rules::CLASSIC)
    }

    #[test]
    fn the_plainest_reason_is_named() {
        let out = |digit| Fact::has(digit).denied();
        assert_eq!(conflict((0..6).map(out)), None);
        assert_eq!(conflict((0..7).map(out)), Some(Conflict::TooManyOut(7)));
        assert_eq!(
            conflict((0..5).map(Fact::has)),
            Some(Conflict::TooManyIn(5))
        );
        assert_eq!(
            conflict([Fact::at(3, 0), Fact::at(3, 2)]),
            Some(Conflict::InTwoPlaces(3))
        );
        assert_eq!(
            conflict([Fact::at(3, 1), Fact::at(4, 1)]),
            Some(Conflict::TwoDigitsIn(1))
        );
        assert_eq!(
            conflict([Fact::at(3, 1), out(3)]),
            Some(Conflict::OutButPlaced(3))
        );
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn notes_are_flagged_just_if_no_code_satisfies_them(
            (rules, _) in rules_and_codes::<1>(),
            marks in prop::collection::vec((0..10_u8, 0..7_usize, 0..6_u8), 0..24),
        ) {
            prop_assume!(rules.code_count() < 20_000);
            let mut notes = Notes::default();
            for (digit, place, chance) in marks {
                if rules.digits().contains(&digit) {
                    let place = Some(place).filter(|&place| place < rules.length());
                    notes = notes.with([Fact { digit, place, is: chance == 0 }]);
                }
            }
            let is_possible = rules.codes().into_iter().any(|code| notes.allows(code));
            prop_assert_eq!(Conflict::among(notes, rules).is_none(), is_possible);
        }
    }
}
