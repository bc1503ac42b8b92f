//! What a sentence points at, in the rows and in the notes.

use crate::{
    game::{Fact, Notes},
    solver::{Digits, Moment, MomentKind},
};

#[derive(Clone, Debug, Default)]
pub struct Spotlight {
    /// The rows that stand out, counted from 1. The others are dim.
    pub rows: Vec<usize>,
    /// The digits that are lit in those rows.
    pub digits: Digits,
    /// Whether those rows are broken.
    pub is_clash: bool,
    /// The marks that are lit in the notes, before they are written.
    pub news: Notes,
    /// The marks of a trial.
    pub tentative: Notes,
}

impl Spotlight {
    pub fn of(moment: Moment) -> Self {
        Self {
            rows: moment.rows(),
            digits: moment.digits(),
            is_clash: moment.kind == MomentKind::Clash,
            news: moment.news(),
            tentative: moment.tentative(),
        }
    }

    /// Whether the sentence arrives at `digit` being out.
    pub fn rules_out(&self, digit: u8) -> bool {
        self.news.shows(Fact::has(digit).denied())
    }

    pub fn on_broken_rows(rows: Vec<usize>) -> Self {
        Self {
            rows,
            is_clash: true,
            ..Self::default()
        }
    }
}
