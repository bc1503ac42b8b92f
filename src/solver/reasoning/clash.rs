//! The ways in which the marks of a trial can break a row, or the rules.

use super::{
    known::{Cell, Known, Row, digits_of},
    one_row::sure_cows,
    step::{Clash, ClashKind},
};
use crate::game::{Fact, Notes};

/// Returns everything that the notes break, the rows first.
pub fn all(rows: &[Row], known: &Known) -> Vec<Clash> {
    let mut clashes = Vec::new();
    for row in rows {
        for check in [right_digits, bulls, cows, whole_code] {
            if let Some((kind, given)) = check(row, known) {
                let row = Some(row.number);
                clashes.push(Clash { kind, row, given });
            }
        }
    }
    for check in [digit_count, places] {
        if let Some((kind, given)) = check(known) {
            clashes.push(Clash {
                kind,
                row: None,
                given,
            });
        }
    }
    clashes
}

/// What is broken, and the marks that break it.
type Break = Option<(ClashKind, Notes)>;

fn right_digits(row: &Row, known: &Known) -> Break {
    let found = row.digits & known.ins;
    if found.len() > row.right {
        return Some((ClashKind::TooManyRight(found, row.right), found.are_in()));
    }
    let left = row.cells().filter(|cell| !known.outs.contains(cell.digit));
    if left.count() < row.right {
        let kind = ClashKind::TooFewRight(row.digits - known.outs, row.right);
        return Some((kind, (row.digits & known.outs).are_out()));
    }
    None
}

fn bulls(row: &Row, known: &Known) -> Break {
    let placed: Vec<Cell> = row.cells().filter(|&cell| known.is_placed(cell)).collect();
    if placed.len() > row.bulls {
        let given = placed.iter().map(|cell| cell.stays()).collect();
        return Some((
            ClashKind::TooManyBulls(row.clue.score, digits_of(&placed), placed.len()),
            given,
        ));
    }
    let able: Vec<Cell> = row.cells().filter(|&cell| !known.is_barred(cell)).collect();
    if able.len() < row.bulls {
        return Some((
            ClashKind::TooFewBulls(row.clue.score, digits_of(&able)),
            known.why_all_barred(row.cells()),
        ));
    }
    None
}

fn cows(row: &Row, known: &Known) -> Break {
    let (cows, given) = sure_cows(row, known);
    if cows.len() > row.cows {
        return Some((
            ClashKind::TooManyCows(row.clue.score, digits_of(&cows), cows.len()),
            given,
        ));
    }
    None
}

/// Only a row that repeats a digit can be broken without the counts above showing it.
fn whole_code(row: &Row, known: &Known) -> Break {
    if row.is_plain() {
        return None;
    }
    let digits: Option<Vec<u8>> = (0..known.length())
        .map(|place| known.digit_at(place))
        .collect();
    let code = known.rules.code(&digits?).ok()?;
    if row.clue.fits(code) {
        return None;
    }
    let placed = code.digits().iter().enumerate();
    let given = placed
        .map(|(place, &digit)| Fact::at(digit, place))
        .collect();
    Some((ClashKind::WrongScore(code), given))
}

fn digit_count(known: &Known) -> Break {
    let length = known.length();
    if known.ins.len() > length {
        return Some((ClashKind::TooManyIn(known.ins, length), known.ins.are_in()));
    }
    if (known.ins | known.open).len() < length && !known.rules.allows_repeats() {
        return Some((ClashKind::TooFewLeft(length), known.outs.are_out()));
    }
    None
}

fn places(known: &Known) -> Break {
    for digit in known.ins.iter() {
        if known.places_of(digit).all(|cell| known.is_barred(cell)) {
            let given = known.why_all_barred(known.places_of(digit));
            return Some((ClashKind::NoPlaceFor(digit), given.with([Fact::has(digit)])));
        }
    }
    for place in 0..known.length() {
        if known.digits_for(place).all(|cell| known.is_barred(cell)) {
            let given = known.why_all_barred(known.digits_for(place));
            return Some((ClashKind::NoDigitFor(place), given));
        }
    }
    None
}
