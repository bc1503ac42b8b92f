//! The player's pencil marks.

use crate::game::{MAX_LENGTH, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Crossed,
    Circled,
}

/// Row 0 is about the secret as a whole, and row `n` about its place `n`. A column is a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes(pub [[Option<Mark>; 10]; MAX_LENGTH + 1]);

impl Notes {
    pub fn get(&self, row: usize, digit: u8) -> Option<Mark> {
        self.0[row][usize::from(digit)]
    }

    pub fn set(&mut self, row: usize, digit: u8, mark: Option<Mark>) {
        self.0[row][usize::from(digit)] = mark;
    }

    pub fn toggle(&mut self, row: usize, digit: u8, mark: Mark) {
        self.set(row, digit, (self.get(row, digit) != Some(mark)).then_some(mark));
    }

    /// With what any player would take each mark to mean for its row and its column. No clue is used.
    pub fn completed(mut self, rules: Rules) -> Self {
        let (stated, places) = (self, 1..=rules.length());
        let mut imply = |row, digit, mark| self.set(row, digit, self.get(row, digit).or(Some(mark)));
        for (place, digit) in places.clone().flat_map(|place| rules.digits().map(move |digit| (place, digit))) {
            if stated.get(0, digit) == Some(Mark::Crossed) {
                imply(place, digit, Mark::Crossed);
            }
            if stated.get(place, digit) == Some(Mark::Circled) {
                imply(0, digit, Mark::Circled);
                rules.digits().for_each(|other| imply(place, other, Mark::Crossed));
                places.clone().filter(|_| !rules.allows_repeats()).for_each(|other| imply(other, digit, Mark::Crossed));
            }
        }
        self
    }
}
