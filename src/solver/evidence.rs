//! Which rows show something.

use crate::game::{Clue, Code, Rules};

/// Of a longer round, only the rows that ruled something out are looked at.
const MOST_ROWS: usize = 20;

/// A clue, and the number of its row, counted from 1.
pub type NumberedClue = (usize, Clue);

/// Returns the clues to reason from.
pub fn telling_rows(rules: Rules, clues: &[Clue]) -> Vec<NumberedClue> {
    let mut rows: Vec<NumberedClue> = (1..).zip(clues.iter().copied()).collect();
    if rows.len() > MOST_ROWS {
        let mut secrets = rules.codes();
        rows.retain(|(_, clue)| {
            let before = secrets.len();
            secrets.retain(|&code| clue.fits(code));
            secrets.len() < before
        });
    }
    rows
}

/// Returns the numbers of a few `rows` that between them rule out all `codes`, as far as any do.
pub fn rows_against(codes: &[Code], rows: &[NumberedClue]) -> Vec<usize> {
    let mut needed = rows.to_vec();
    // The last rows go first, since a player knew the early ones sooner.
    for &(number, _) in rows.iter().rev() {
        let mut others = needed.clone();
        others.retain(|&(other, _)| other != number);
        let fits_the_others = |&code: &Code| others.iter().all(|(_, clue)| clue.fits(code));
        if !codes.iter().any(fits_the_others) {
            needed = others;
        }
    }
    needed.into_iter().map(|(number, _)| number).collect()
}
