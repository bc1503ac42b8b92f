//! The techniques that look at the notes, and at no row.

use super::{
    known::{Cell, Known},
    step::{Step, Technique},
};
use crate::game::Fact;

/// "0, 2, 4 and 7 make all four digits. So 9 is out."
pub fn all_found(known: &Known) -> Option<Step> {
    if known.ins.len() != known.length() {
        return None;
    }
    let facts = (known.open | known.outs).are_out();
    known.step(
        Technique::AllFound(known.ins),
        &[],
        known.ins.are_in(),
        facts,
    )
}

/// "Only 0, 2, 4 and 7 are left, so 4 and 7 are in."
pub fn only_these_left(known: &Known) -> Option<Step> {
    let left = known.ins | known.open;
    if known.rules.allows_repeats() || left.len() != known.length() {
        return None;
    }
    known.step(
        Technique::OnlyTheseLeft(left),
        &[],
        known.outs.are_out(),
        left.are_in(),
    )
}

/// "0 is not second, and the third place is taken. So 0 is first."
pub fn one_place_left(known: &Known) -> Option<Step> {
    known.ins.iter().find_map(|digit| {
        let cell = only_free(known.places_of(digit), known)?;
        let given = known
            .why_all_barred(known.places_of(digit))
            .with([Fact::has(digit)]);
        known.step(
            Technique::OnePlaceLeft(digit),
            &[],
            given,
            cell.stays().into(),
        )
    })
}

/// "Only 4 is left for the second place."
pub fn one_digit_left(known: &Known) -> Option<Step> {
    (0..known.length()).find_map(|place| {
        let cell = only_free(known.digits_for(place), known)?;
        let given = known.why_all_barred(known.digits_for(place));
        known.step(
            Technique::OneDigitLeft(place),
            &[],
            given,
            cell.stays().into(),
        )
    })
}

/// "No place is left for 5, so it is out."
pub fn no_place_left(known: &Known) -> Option<Step> {
    let has_no_place = |&digit: &u8| known.places_of(digit).all(|cell| known.is_barred(cell));
    let digit = known.open.iter().find(has_no_place)?;
    let given = known.why_all_barred(known.places_of(digit));
    known.step(
        Technique::NoPlaceLeft(digit),
        &[],
        given,
        Fact::has(digit).denied().into(),
    )
}

/// Returns the one of `cells` that is not barred, if there is just one and it is news.
fn only_free(cells: impl Iterator<Item = Cell>, known: &Known) -> Option<Cell> {
    let mut free = cells.filter(|&cell| !known.is_barred(cell));
    match (free.next(), free.next()) {
        (Some(cell), None) if !known.is_placed(cell) => Some(cell),
        _ => None,
    }
}
