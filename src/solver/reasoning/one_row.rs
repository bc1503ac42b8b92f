//! The techniques that look at one row.

use super::{
    known::{Cell, Known, Row, digits_of},
    step::{Step, Technique},
};
use crate::game::{Fact, Notes};

/// "Row 4 scores nothing, so 3, 7 and 8 are out."
pub fn nothing_scored(row: &Row, known: &Known) -> Option<Step> {
    if row.right > 0 {
        return None;
    }
    known.step(
        Technique::NothingScored,
        &[row],
        Notes::default(),
        row.digits.are_out(),
    )
}

/// "Row 3 has one right digit, and that is the 6. So 1, 5 and 9 are out."
pub fn row_is_full(row: &Row, known: &Known) -> Option<Step> {
    let found = row.digits & known.ins;
    if found.is_empty() || found.len() != row.right {
        return None;
    }
    let facts = (row.digits - found).are_out();
    known.step(Technique::RowIsFull(found), &[row], found.are_in(), facts)
}

/// "Row 1 has three right digits, and 2 is out. So 1, 6 and 9 are in."
pub fn row_needs_the_rest(row: &Row, known: &Known) -> Option<Step> {
    let left = row.cells().filter(|cell| !known.outs.contains(cell.digit));
    if left.count() != row.right {
        return None;
    }
    let given = (row.digits & known.outs).are_out();
    let facts = (row.digits - known.outs).are_in();
    known.step(Technique::RowNeedsTheRest(row.right), &[row], given, facts)
}

/// "8 is in, and row 4 has no B. So 8 is third."
pub fn no_cow_at_all(row: &Row, known: &Known) -> Option<Step> {
    if row.cows > 0 {
        return None;
    }
    no_cow_left(row, known)
}

/// "Row 4 has 1B, and that is the 5. Its 8 is in too, so 8 is third."
pub fn no_cow_left(row: &Row, known: &Known) -> Option<Step> {
    let (cows, mut given) = sure_cows(row, known);
    if cows.len() != row.cows {
        return None;
    }
    let mut facts = Notes::default();
    for cell in row.single_cells() {
        if known.ins.contains(cell.digit) && known.notes.leaves_open(cell.stays()) {
            given = given.with([Fact::has(cell.digit)]);
            facts = facts.with([cell.stays()]);
        }
    }
    let technique = Technique::NoCowLeft(row.clue.score, digits_of(&cows));
    known.step(technique, &[row], given, facts)
}

/// "Row 1 has no B, so its 6 could only be first. But 9 is first, so 6 is out."
pub fn cannot_stay(row: &Row, known: &Known) -> Option<Step> {
    let (cows, given) = sure_cows(row, known);
    if cows.len() != row.cows {
        return None;
    }
    let is_homeless = |&cell: &Cell| known.open.contains(cell.digit) && known.is_barred(cell);
    let cell = row.single_cells().find(is_homeless)?;
    let because = known.why_barred(cell);
    let technique = Technique::CannotStay {
        score: row.clue.score,
        cows: digits_of(&cows),
        digit: cell.digit,
        place: cell.place,
        because,
    };
    let out = Fact::has(cell.digit).denied();
    known.step(technique, &[row], given.with([because]), out.into())
}

/// "Row 1 has 1A, and only its 2 can stay where it is. So 2 is third."
pub fn bull_must_be(row: &Row, known: &Known) -> Option<Step> {
    let able: Vec<Cell> = row.cells().filter(|&cell| !known.is_barred(cell)).collect();
    if able.len() != row.bulls {
        return None;
    }
    let facts = able.iter().map(|cell| cell.stays()).collect();
    let is_displaced = |&cell: &Cell| known.is_barred(cell) && known.why_barred(cell).is;
    let displaced: Vec<Cell> = row.cells().filter(is_displaced).collect();
    let technique = Technique::BullMustBe {
        score: row.clue.score,
        able: digits_of(&able),
        displaced: digits_of(&displaced),
    };
    known.step(technique, &[row], known.why_all_barred(row.cells()), facts)
}

/// "Row 2 has no A, so 6 is not first."
pub fn no_bull_left(row: &Row, known: &Known) -> Option<Step> {
    let (bulls, others): (Vec<Cell>, Vec<Cell>) =
        row.cells().partition(|&cell| known.is_placed(cell));
    if bulls.len() != row.bulls {
        return None;
    }
    let given = bulls.iter().map(|cell| cell.stays()).collect();
    let facts = others.iter().map(|cell| cell.stays().denied()).collect();
    let technique = Technique::NoBullLeft(row.clue.score, digits_of(&bulls));
    known.step(technique, &[row], given, facts)
}

/// "Row 1 has 1B, and only its 5 is left for that. So 5 is in, and not second."
pub fn cow_must_be(row: &Row, known: &Known) -> Option<Step> {
    let is_able = |&cell: &Cell| !known.outs.contains(cell.digit) && !known.is_placed(cell);
    let able: Vec<Cell> = row.cells().filter(is_able).collect();
    if able.len() != row.cows {
        return None;
    }
    let placed = row.cells().filter(|&cell| known.is_placed(cell));
    let given = (row.digits & known.outs)
        .are_out()
        .with(placed.map(Cell::stays));
    let moved = able.iter().map(|cell| cell.stays().denied());
    let facts = digits_of(&able).are_in().with(moved);
    let technique = Technique::CowMustBe(row.clue.score, digits_of(&able));
    known.step(technique, &[row], given, facts)
}

/// Returns the cells that are known to score a B, and the marks that show it.
pub fn sure_cows(row: &Row, known: &Known) -> (Vec<Cell>, Notes) {
    let is_cow = |&cell: &Cell| known.ins.contains(cell.digit) && known.is_barred(cell);
    let cows: Vec<Cell> = row.single_cells().filter(is_cow).collect();
    let barred = known.why_all_barred(cows.iter().copied());
    let given = digits_of(&cows).are_in().and(barred);
    (cows, given)
}
