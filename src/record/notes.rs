//! The player's pencil marks.

use crate::game::MAX_LENGTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Crossed,
    Circled,
}

/// Row 0 is about the secret as a whole, and row `n` about its place `n`. A column is a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes(pub [[Option<Mark>; 10]; MAX_LENGTH + 1]);

impl Notes {
    pub fn toggle(&mut self, row: usize, digit: u8, mark: Mark) {
        let cell = &mut self.0[row][usize::from(digit)];
        *cell = (*cell != Some(mark)).then_some(mark);
    }
}
