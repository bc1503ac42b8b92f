//! Words for adding rows up, and for the counts that come of it.

use crate::{
    solver::{Argument, Bound, Count, Link},
    text::language::Language,
};

impl Language {
    /// Says how many of the secret's digits the rows hold, and how many that leaves for the rest.
    pub(super) fn together(self, link: &Link) -> String {
        let Argument::Together {
            sum,
            length,
            ref shared,
            ref rest,
            is_exact,
        } = link.argument
        else {
            return String::new();
        };
        let rows = self.numbered(&link.rows);
        if !shared.is_empty() {
            let total = if is_exact {
                self.rows_add_up(
                    rows,
                    self.number(sum),
                    self.number(length),
                    self.all_of(shared),
                )
            } else {
                self.rows_add_up_at_most(
                    rows,
                    self.number(sum),
                    self.number(length),
                    self.all_of(shared),
                )
            };
            if rest.is_empty() {
                return total;
            }
            return self.less_the_rest(total, self.all_of(rest));
        }
        let holding = match link.rows.len() {
            1 => self.row_holds(rows, self.number(sum)),
            _ => self.rows_hold(rows, self.number(sum)),
        };
        let left = length.saturating_sub(sum);
        if rest.is_empty() {
            holding
        } else if left == 0 {
            self.leaves_none(holding)
        } else if left >= rest.len() {
            self.leaves_only(rest.len(), holding, self.all_of(rest))
        } else {
            self.leaves_among(holding, self.number(left), self.all_of(rest))
        }
    }

    /// States a count for the first time, with its reason.
    pub(super) fn counted(self, count: &Count) -> String {
        let rows = self.numbered(&count.rows);
        let sum = self.number(count.sum);
        let reason = match count.bound {
            _ if count.is_of_shared => self.rows_overlap(rows, sum, self.number(count.number)),
            Bound::AtLeast => self.rows_hold_at_most(rows, sum),
            Bound::Exactly | Bound::AtMost => self.rows_hold(rows, sum),
        };
        self.link_plain(reason, self.count(count))
    }

    /// Writes a count, as in "exactly one of 8 and 9 is in".
    pub(super) fn count(self, count: &Count) -> String {
        let number = self.number(count.number);
        let digits = self.all_of(&count.digits);
        match count.bound {
            Bound::Exactly => self.count_exactly(count.number, number, digits),
            Bound::AtLeast => self.count_at_least(count.number, number, digits),
            Bound::AtMost => self.count_at_most(count.number, number, digits),
        }
    }
}
