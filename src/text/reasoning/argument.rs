//! Words for what a link notices in its rows.

use std::cmp::Ordering;

use crate::{
    game::Score,
    solver::{Argument, Link},
    text::{language::Language, notation::Notation},
};

impl Language {
    /// Says what `link` notices in its rows, without what follows from it.
    pub(super) fn argument(self, notation: Notation, link: &Link) -> String {
        let row = self.numbered(&link.rows);
        let show = |score| notation.show(self, score);
        let right = |score: Score| usize::from(score.bulls() + score.cows());
        match link.argument {
            Argument::RightDigits(score) if right(score) == 0 => self.seen_score(row, show(score)),
            Argument::RightDigits(score) => {
                self.seen_right_digits(row, show(score), self.number(right(score)))
            }
            Argument::Needed(score) => {
                self.seen_needed(row, show(score), self.number(right(score)))
            }
            Argument::RightPlaces(score) => match score.bulls().into() {
                0 => self.seen_no_bulls(row, show(score)),
                bulls => self.seen_bulls(bulls, row, show(score), self.number(bulls)),
            },
            Argument::WrongPlaces(score) => match score.cows().into() {
                0 => self.seen_no_cows(row, show(score)),
                cows => self.seen_cows(cows, row, show(score), self.number(cows)),
            },
            Argument::Together { .. } => self.together(link),
            Argument::Swap {
                ref dropped,
                ref added,
                change,
            } => self.argument_swap(&link.rows, dropped, added, change),
            Argument::Change { ref places, change } => {
                self.argument_change(notation, &link.rows, places, change)
            }
            Argument::Count(ref count) => self.seen_count(self.count(count)),
            Argument::CountAndRow {
                ref count,
                row,
                right,
            } => self.seen_count_and_row(self.count(count), row, self.number(right)),
            // These notice nothing in a row, and have whole sentences of their own.
            Argument::AllFound(_)
            | Argument::NoSpares(_)
            | Argument::LastDigit(_)
            | Argument::LastPlace(_)
            | Argument::Counted(_)
            | Argument::Suppose(_) => String::new(),
        }
    }

    /// Says that the later of two rows has `added` for `dropped`, and `change` more right digits.
    fn argument_swap(self, rows: &[usize], dropped: &[u8], added: &[u8], change: isize) -> String {
        let (old, new) = first_and_last(rows);
        let dropped = self.all_of(dropped);
        let added = self.all_of(added);
        let number = self.number(change.unsigned_abs());
        match change.cmp(&0) {
            Ordering::Equal => self.swap_keeps(new, old, dropped, added),
            Ordering::Greater => self.swap_gains(new, old, dropped, added, number),
            Ordering::Less => self.swap_loses(new, old, dropped, added, number),
        }
    }

    /// Says that two rows differ only in `places`, and that the later has `change` more A.
    fn argument_change(
        self,
        notation: Notation,
        rows: &[usize],
        places: &[usize],
        change: isize,
    ) -> String {
        let (old, new) = first_and_last(rows);
        let [bull, _] = notation.names(self);
        let count = places.len();
        let places = self.numbered(places.iter().map(|&place| self.ordinal(place)));
        let number = self.number(change.unsigned_abs());
        match change.cmp(&0) {
            Ordering::Equal => self.change_keeps(count, new, old, places, bull),
            Ordering::Greater => self.change_gains(count, new, old, places, number, bull),
            Ordering::Less => self.change_loses(count, new, old, places, number, bull),
        }
    }
}

/// Returns the numbers of the two rows that a link compares.
fn first_and_last(rows: &[usize]) -> (usize, usize) {
    let first = rows.first().copied().unwrap_or_default();
    let last = rows.last().copied().unwrap_or_default();
    (first, last)
}
