//! What a technique looks at: a row, and the notes so far.

use super::{
    digits::Digits,
    step::{Step, Technique},
};
use crate::game::{Clue, Fact, Notes, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// Its number, counted from 1.
    pub number: usize,
    pub clue: Clue,
    pub digits: Digits,
    pub bulls: usize,
    pub cows: usize,
    /// Its A and B together.
    pub right: usize,
}

/// A digit of a row, and the place that it has there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub digit: u8,
    pub place: usize,
}

/// The notes, with all that each mark means for its row and its column.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub rules: Rules,
    pub notes: Notes,
    pub ins: Digits,
    pub outs: Digits,
    /// The digits that are neither in nor out yet.
    pub open: Digits,
}

impl Row {
    pub fn new(number: usize, clue: Clue) -> Self {
        let bulls = usize::from(clue.score.bulls());
        let cows = usize::from(clue.score.cows());
        Self {
            number,
            clue,
            digits: clue.guess.digits().iter().copied().collect(),
            bulls,
            cows,
            right: bulls + cows,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let digits = self.clue.guess.digits().iter().enumerate();
        digits.map(|(place, &digit)| Cell { digit, place })
    }

    /// Lists the cells whose digit the row has only once. Of a repeated digit, either may score.
    pub fn single_cells(&self) -> impl Iterator<Item = Cell> {
        let is_single = |cell: &Cell| {
            self.cells()
                .filter(|other| other.digit == cell.digit)
                .count()
                == 1
        };
        self.cells().filter(is_single)
    }

    /// Whether its score counts each digit once, so that it can be added to another.
    pub fn is_plain(&self) -> bool {
        self.digits.len() == self.clue.guess.digits().len()
    }
}

impl Cell {
    /// Returns the fact that the secret has this digit here.
    pub fn stays(self) -> Fact {
        Fact::at(self.digit, self.place)
    }
}

/// Returns the digits of `cells`.
pub fn digits_of(cells: &[Cell]) -> Digits {
    cells.iter().map(|cell| cell.digit).collect()
}

impl Known {
    pub fn new(rules: Rules, notes: Notes) -> Self {
        let notes = notes.completed(rules);
        let with_mark = |is: bool| {
            let is_marked = |&digit: &u8| {
                notes.shows(Fact {
                    is,
                    ..Fact::has(digit)
                })
            };
            rules.digits().filter(is_marked).collect::<Digits>()
        };
        let ins = with_mark(true);
        let outs = with_mark(false);
        Self {
            rules,
            notes,
            ins,
            outs,
            open: rules.digits().collect::<Digits>() - ins - outs,
        }
    }

    pub fn with(&self, facts: Notes) -> Self {
        Self::new(self.rules, self.notes.and(facts))
    }

    pub fn length(&self) -> usize {
        self.rules.length()
    }

    pub fn is_placed(&self, cell: Cell) -> bool {
        self.notes.shows(cell.stays())
    }

    pub fn is_barred(&self, cell: Cell) -> bool {
        self.notes.shows(cell.stays().denied())
    }

    /// Returns the digit that `place` is known to have.
    pub fn digit_at(&self, place: usize) -> Option<u8> {
        self.ins
            .iter()
            .find(|&digit| self.is_placed(Cell { digit, place }))
    }

    /// Returns the marks that say which of `digits` are in and which are out.
    pub fn about(&self, digits: Digits) -> Notes {
        (digits & self.ins)
            .are_in()
            .and((digits & self.outs).are_out())
    }

    /// Returns the plainest mark that bars `cell`.
    pub fn why_barred(&self, cell: Cell) -> Fact {
        let Cell { digit, place } = cell;
        if self.outs.contains(digit) {
            return Fact::has(digit).denied();
        }
        if let Some(other) = self.digit_at(place) {
            return Fact::at(other, place);
        }
        let own_place = (0..self.length()).find(|&place| self.is_placed(Cell { digit, place }));
        match own_place {
            Some(place) if !self.rules.allows_repeats() => Fact::at(digit, place),
            _ => cell.stays().denied(),
        }
    }

    /// Returns the marks that bar those of `cells` that are barred.
    pub fn why_all_barred(&self, cells: impl Iterator<Item = Cell>) -> Notes {
        let barred = cells.filter(|&cell| self.is_barred(cell));
        barred.map(|cell| self.why_barred(cell)).collect()
    }

    /// Lists the cells that `digit` could have, barred or not.
    pub fn places_of(&self, digit: u8) -> impl Iterator<Item = Cell> + use<> {
        (0..self.length()).map(move |place| Cell { digit, place })
    }

    /// Lists the cells that `place` could have, barred or not.
    pub fn digits_for(&self, place: usize) -> impl Iterator<Item = Cell> + use<> {
        self.rules.digits().map(move |digit| Cell { digit, place })
    }

    /// Makes a step, unless the notes leave none of its `facts` open.
    pub fn step(
        &self,
        technique: Technique,
        rows: &[&Row],
        given: Notes,
        facts: Notes,
    ) -> Option<Step> {
        // In a trial the notes may deny a fact. That is found as a clash of the row.
        let facts = facts.without(self.notes.denied());
        if self.notes.contains(facts) {
            return None;
        }
        let mut rows: Vec<usize> = rows.iter().map(|row| row.number).collect();
        rows.sort_unstable();
        Some(Step {
            technique,
            rows,
            given,
            facts,
        })
    }
}
