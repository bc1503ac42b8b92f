//! A puzzle's depth. A solver keeps pencil marks, looks at so many rows at a time, and marks all that
//! those rows and the marks prove. The depth is the fewest rows with which it reaches the secret.

use crate::game::{Clue, Code, Notes};

/// A set of rows, with a bit for each.
pub type RowSet = u64;

/// The codes other than the secret that fit any of a puzzle's rows.
pub struct Rivals {
    secret: Code,
    /// The rows that are still part of the puzzle.
    rows: RowSet,
    /// Each code, with the rows that it fits.
    codes: Vec<(Code, RowSet)>,
}

impl Rivals {
    /// Finds the rivals among all the `codes` of the rules.
    pub fn of(codes: &[Code], secret: Code, clues: &[Clue]) -> Self {
        let mut rivals = Vec::new();
        for &code in codes {
            let mut fits = 0;
            for (row, clue) in clues.iter().enumerate() {
                fits |= RowSet::from(clue.fits(code)) << row;
            }
            if fits != 0 && code != secret {
                rivals.push((code, fits));
            }
        }
        Self {
            secret,
            rows: (1 << clues.len()) - 1,
            codes: rivals,
        }
    }

    /// Drops each row, the last first, without which the puzzle `will_do`. Returns those that stay.
    pub fn thin(&mut self, clues: &[Clue], will_do: impl Fn(&Self) -> bool) -> Vec<Clue> {
        let mut kept = Vec::new();
        for (row, &clue) in clues.iter().enumerate().rev() {
            self.rows ^= 1 << row;
            if self.rows == 0 || !will_do(self) {
                self.rows ^= 1 << row;
                kept.insert(0, clue);
            }
        }
        kept
    }

    /// Whether no rival fits all the rows.
    pub fn are_ruled_out(&self) -> bool {
        self.codes
            .iter()
            .all(|(_, fits)| fits & self.rows != self.rows)
    }

    pub fn depth(&self) -> usize {
        let rows = self.rows.count_ones() as usize;
        (1..rows)
            .find(|&depth| self.yield_at(depth))
            .unwrap_or(rows)
    }

    /// Whether looking at `depth` rows at a time reaches the secret.
    pub fn yield_at(&self, depth: usize) -> bool {
        // A code that fits fewer rows than are looked at never stands in the way of a mark.
        let mut rivals: Vec<(Notes, RowSet)> = Vec::new();
        for &(code, fits) in &self.codes {
            if (fits & self.rows).count_ones() as usize >= depth {
                rivals.push((Notes::of(code), fits));
            }
        }
        let truth = Notes::of(self.secret);
        let groups = subsets(self.rows, depth);
        let mut marks = Notes::default();
        loop {
            let before = marks;
            for &group in &groups {
                let mut proven = truth;
                for &(rival, fits) in &rivals {
                    if fits & group == group {
                        proven = proven.common(rival);
                    }
                }
                if !marks.contains(proven) {
                    marks = marks.and(proven);
                    rivals.retain(|(rival, _)| rival.contains(marks));
                }
            }
            if marks == before {
                return marks == truth;
            }
        }
    }
}

/// Returns every subset of `rows` that has `size` members.
fn subsets(rows: RowSet, size: usize) -> Vec<RowSet> {
    if size == 0 {
        return vec![0];
    }
    if rows == 0 {
        return Vec::new();
    }
    let first = 1 << rows.trailing_zeros();
    let mut all = subsets(rows ^ first, size);
    for others in subsets(rows ^ first, size - 1) {
        all.push(others | first);
    }
    all
}
