//! The techniques that compare two rows, or add them up. Each is tried with the rows in either order.

use super::{
    digits::Digits,
    known::{Known, Row},
    step::{Step, Tally, Technique},
};
use crate::game::{Fact, Notes};

/// More digits than this cannot be told from the shared ones at a glance.
const MOST_SWAPPED: usize = 2;

/// "Row 2 has no A, so 6 is not first. Row 1 has no B, so 6 could only be first. So 6 is out."
pub fn two_stories(no_bull: &Row, no_cow: &Row, known: &Known) -> Option<Step> {
    if no_bull.bulls > 0 || no_cow.cows > 0 {
        return None;
    }
    no_cow.single_cells().find_map(|cell| {
        no_bull.cells().find(|&other| other == cell)?;
        let technique = Technique::TwoStories {
            digit: cell.digit,
            place: cell.place,
            no_bull: no_bull.number,
            no_cow: no_cow.number,
        };
        let out = Fact::has(cell.digit).denied();
        known.step(technique, &[no_bull, no_cow], Notes::default(), out.into())
    })
}

/// "Rows 1 and 4 have no B, and they put 0 in different places. So 0 is out."
pub fn two_places(one: &Row, other: &Row, known: &Known) -> Option<Step> {
    if known.rules.allows_repeats() || one.cows > 0 || other.cows > 0 {
        return None;
    }
    one.cells().find_map(|cell| {
        other
            .cells()
            .find(|twin| twin.digit == cell.digit && twin.place != cell.place)?;
        let out = Fact::has(cell.digit).denied();
        known.step(
            Technique::TwoPlaces(cell.digit),
            &[one, other],
            Notes::default(),
            out.into(),
        )
    })
}

/// "Row 1 swaps row 2's 5 for 4, and finds one more. So 4 is in and 5 is out."
pub fn swap(better: &Row, worse: &Row, known: &Known) -> Option<Step> {
    let added = better.digits - worse.digits;
    if !explains_gain(better, worse, added) {
        return None;
    }
    let dropped = worse.digits - better.digits;
    let facts = added.are_in().and(dropped.are_out());
    let technique = Technique::Swap {
        better: better.number,
        worse: worse.number,
        added,
        dropped,
    };
    known.step(technique, &[better, worse], Notes::default(), facts)
}

/// "Row 1 finds one more than row 2, and only its 4 can be the extra one. So 4 is in."
pub fn gain(better: &Row, worse: &Row, known: &Known) -> Option<Step> {
    let added = better.digits - worse.digits;
    let more = added - known.outs;
    if !explains_gain(better, worse, more) {
        return None;
    }
    let technique = Technique::Gain {
        better: better.number,
        worse: worse.number,
        more,
    };
    known.step(
        technique,
        &[better, worse],
        (added - more).are_out(),
        more.are_in(),
    )
}

/// "Rows 3 and 4 find five digits, but the secret has four. They must share one, so 8 is in."
pub fn overlap(one: &Row, other: &Row, known: &Known) -> Option<Step> {
    let sum = sum_of(one, other)?;
    let shared = one.digits & other.digits;
    let beside = known.ins - one.digits - other.digits;
    let length = known.length();
    if sum + beside.len() != length + (shared - known.outs).len() {
        return None;
    }
    let given = beside.are_in().and((shared & known.outs).are_out());
    let technique = Technique::Overlap {
        sum,
        beside,
        length,
    };
    known.step(
        technique,
        &[one, other],
        given,
        (shared - known.outs).are_in(),
    )
}

/// "Rows 1 and 2 hold every digit that is left, and find just four. None counts twice, so 5 is out."
pub fn no_overlap(one: &Row, other: &Row, known: &Known) -> Option<Step> {
    let both = one.digits | other.digits;
    let holds_all = (known.ins | known.open).is_within(both);
    if known.rules.allows_repeats() || !holds_all || sum_of(one, other)? != known.length() {
        return None;
    }
    let facts = (one.digits & other.digits).are_out();
    known.step(
        Technique::NoOverlap(known.length()),
        &[one, other],
        (known.outs - both).are_out(),
        facts,
    )
}

/// "Row 1 finds two digits, and 8 and 9 make four. So 7 is out."
pub fn rest_of_one(row: &Row, known: &Known) -> Option<Step> {
    rest_of(&[row], known)
}

/// "Rows 1 and 2 find all four digits. So 8 and 9 are out."
pub fn rest_of_two(one: &Row, other: &Row, known: &Known) -> Option<Step> {
    rest_of(&[one, other], known)
}

/// Counts the digits that one or two `rows` find. Returns that, the digits beside the rows, and
/// the marks that the count needs. It cannot be done while a digit that both rows have is open.
pub fn tally(rows: &[&Row], known: &Known) -> Option<(Tally, Digits, Notes)> {
    let (sum, held, shared) = match *rows {
        [row] if row.is_plain() => (row.right, row.digits, Digits::default()),
        [one, other] => (
            sum_of(one, other)?,
            one.digits | other.digits,
            one.digits & other.digits,
        ),
        _ => return None,
    };
    if !(shared & known.open).is_empty() {
        return None;
    }
    let tally = Tally {
        found: sum.checked_sub((shared & known.ins).len())?,
        shared: shared & known.ins,
        beside: known.ins - held,
        length: known.length(),
    };
    // Taking away and adding in one sentence is too much.
    if !tally.shared.is_empty() && !tally.beside.is_empty() {
        return None;
    }
    let rest = (known.ins | known.outs | known.open) - held;
    Some((tally, rest, known.about(shared)))
}

fn rest_of(rows: &[&Row], known: &Known) -> Option<Step> {
    let (tally, rest, given) = tally(rows, known)?;
    if tally.found + tally.beside.len() == tally.length {
        let given = given.and(tally.beside.are_in());
        return known.step(
            Technique::RestAreOut(tally),
            rows,
            given,
            (rest - tally.beside).are_out(),
        );
    }
    // A secret with repeats may have fewer digits than places.
    let left = rest - known.outs;
    if tally.found + left.len() == tally.length && !known.rules.allows_repeats() {
        let given = given.and((rest - left).are_out());
        return known.step(
            Technique::RestAreIn(tally, left),
            rows,
            given,
            left.are_in(),
        );
    }
    None
}

fn sum_of(one: &Row, other: &Row) -> Option<usize> {
    (one.is_plain() && other.is_plain()).then_some(one.right + other.right)
}

/// Whether `better` finds as many more than `worse` as there are `digits`, which are few.
fn explains_gain(better: &Row, worse: &Row, digits: Digits) -> bool {
    let are_few = (1..=MOST_SWAPPED).contains(&digits.len());
    are_few && better.is_plain() && worse.is_plain() && better.right == worse.right + digits.len()
}
