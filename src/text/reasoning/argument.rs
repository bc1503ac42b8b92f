//! Words for what a step notices in its rows.

use std::cmp::Ordering;

use crate::{
    solver::{Argument, Step},
    text::{language::Language, notation::Notation},
};

impl Language {
    /// Says what `step` notices, without what follows from it.
    pub(super) fn argument(self, notation: Notation, step: &Step) -> String {
        let rows = self.numbered(&step.rows);
        let show = |score| notation.show(self, score);
        match step.argument {
            Argument::AllFound(length) => self.seen_all_found(self.number(length)),
            Argument::NoSpares(length) => self.seen_no_spares(self.number(length)),
            Argument::LastDigit(place) => self.seen_last_digit(place + 1),
            Argument::LastPlace(digit) => self.seen_last_place(digit),
            Argument::NoPlace(digit) => self.seen_no_place(digit),
            Argument::AllOrNone(score) => self.seen_score(rows, show(score)),
            Argument::RightDigits(score) => {
                let right = self.number(usize::from(score.bulls() + score.cows()));
                self.seen_right_digits(rows, show(score), right)
            }
            Argument::Needed(score) => {
                let digits = self.all_of(step.facts.iter().map(|fact| fact.digit));
                self.seen_needed(step.facts.len(), rows, show(score), digits)
            }
            Argument::RightPlaces(score) if score.bulls() == 0 => {
                self.seen_no_bulls(rows, show(score))
            }
            Argument::RightPlaces(score) => {
                self.seen_bulls(rows, show(score), self.number(score.bulls().into()))
            }
            Argument::NoCows(score) | Argument::HereOrNowhere(score) => {
                self.seen_no_cows(rows, show(score))
            }
            Argument::Between {
                held,
                ref share,
                left,
                ref rest,
            } => self.argument_between(&step.rows, held, share, left, rest),
            Argument::AtMost {
                held,
                left,
                ref rest,
            } => self.seen_at_most(
                rows,
                self.number(held),
                self.number(left),
                self.all_of(rest),
            ),
            Argument::Overlap {
                counted,
                excess,
                ref share,
            } => {
                let counted = self.number(counted);
                self.seen_overlap(rows, counted, self.number(excess), self.all_of(share))
            }
            Argument::Within {
                left,
                ref rest,
                last,
                held,
            } => {
                let pair = self.numbered(step.rows.iter().filter(|&&row| row != last));
                let rest = self.all_of(rest);
                self.seen_within(pair, self.number(left), rest, last, self.number(held))
            }
            Argument::Swap {
                ref dropped,
                ref added,
                change,
            } => self.argument_swap(&step.rows, dropped, added, change),
            Argument::Change { ref places, change } => {
                self.argument_change(notation, &step.rows, places, change)
            }
            Argument::Suppose {
                ref links,
                ref clash,
            } => self.supposition(notation, step, links, clash.as_ref()),
        }
    }

    /// Says that `rows` hold `held` right digits, those that they `share` counted once, which
    /// leaves `left` among `rest`.
    fn argument_between(
        self,
        rows: &[usize],
        held: usize,
        share: &[u8],
        left: usize,
        rest: &[u8],
    ) -> String {
        let named = self.numbered(rows);
        let held = self.number(held);
        if rows.len() == 1 {
            return self.seen_others(named, held, self.number(left), self.all_of(rest));
        }
        let once = if share.is_empty() {
            String::new()
        } else {
            self.counted_once(self.all_of(share))
        };
        if left == 0 {
            return self.seen_all_between(named, held, once);
        }
        self.seen_between(named, held, once, self.number(left), self.all_of(rest))
    }

    /// Says that the later of two rows has `added` for `dropped`, and `change` more right digits.
    fn argument_swap(self, rows: &[usize], dropped: &[u8], added: &[u8], change: isize) -> String {
        let (earlier, later) = first_and_last(rows);
        let amount = self.number(change.unsigned_abs());
        let compared = match change.cmp(&0) {
            Ordering::Equal => self.holds_as_many(earlier),
            Ordering::Greater => self.holds_more(amount, earlier),
            Ordering::Less => self.holds_fewer(amount, earlier),
        };
        self.seen_swap(later, self.all_of(dropped), self.all_of(added), compared)
    }

    /// Says that two rows differ only in `places`, and that the later has `change` more A.
    fn argument_change(
        self,
        notation: Notation,
        rows: &[usize],
        places: &[usize],
        change: isize,
    ) -> String {
        let (earlier, later) = first_and_last(rows);
        let [bull, _] = notation.names(self);
        let amount = self.number(change.unsigned_abs());
        let compared = match change.cmp(&0) {
            Ordering::Equal => self.count_stays(bull),
            Ordering::Greater => self.count_rises(amount, bull),
            Ordering::Less => self.count_falls(amount, bull),
        };
        let named = self.numbered(places.iter().map(|place| place + 1));
        self.seen_change(places.len(), later, named, earlier, compared)
    }
}

/// Returns the numbers of the two rows that a step compares.
fn first_and_last(rows: &[usize]) -> (usize, usize) {
    let first = rows.first().copied().unwrap_or_default();
    let last = rows.last().copied().unwrap_or_default();
    (first, last)
}
