//! A half-typed code: a row of slots and a cursor.

use super::{Key, Spot};
use crate::game::{Code, CodeError, Mark, Notes, Rules, read_digits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    rules: Rules,
    slots: Vec<Option<u8>>,
    /// One past the last slot once that has been typed, so that a further digit overwrites nothing.
    cursor: usize,
    /// Whether the last digit came from the arrows. Then → brings a digit with it into an empty slot.
    is_dialling: bool,
}

impl Entry {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            slots: vec![None; rules.length()],
            cursor: 0,
            is_dialling: false,
        }
    }

    pub fn slots(&self) -> &[Option<u8>] {
        &self.slots
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_empty(&self) -> bool {
        self.slots.iter().all(Option::is_none)
    }

    pub fn code(&self) -> Result<Code, CodeError> {
        self.rules
            .code(&self.slots.iter().flatten().copied().collect::<Vec<_>>())
    }

    /// What is wrong with the digit in `place`, to be marked before Enter is pressed.
    pub fn fault(&self, place: usize) -> Option<CodeError> {
        let digit = self.slots[place]?;
        self.rules
            .check_digit(place, digit, self.stands_elsewhere(place, digit))
            .err()
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.rules);
    }

    pub fn fill(&mut self, code: Code) {
        self.slots = code.digits().iter().copied().map(Some).collect();
        self.cursor = self.slots.len();
    }

    /// Applies an edit key, and tells what is now wrong. Other keys do nothing.
    pub fn edit(&mut self, key: Key) -> Result<(), CodeError> {
        self.edit_with(key, &Notes::default())
    }

    /// The same, with a dial that skips what `notes` cross out.
    pub fn edit_with(&mut self, key: Key, notes: &Notes) -> Result<(), CodeError> {
        let last = self.slots.len() - 1;
        let place = self.cursor.min(last);
        match key {
            Key::Digit(digit) => self.type_digits(&[digit])?,
            Key::Char(c) => drop(read_digits(&c.to_string())?),
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right if self.is_dialling && self.slots.get(place + 1) == Some(&None) => {
                self.turn(place + 1, self.slots[place], 1, notes)
            }
            Key::Right => self.cursor = (place + 1).min(last),
            Key::Up => self.turn(place, self.slots[place], 1, notes),
            Key::Down => self.turn(place, self.slots[place], 9, notes),
            Key::Backspace if self.slots[place].is_none() => self.erase(place.saturating_sub(1)),
            Key::Backspace | Key::Delete => self.erase(place),
            Key::Esc => self.clear(),
            _ => {}
        }
        self.first_fault()
    }

    pub fn point(&mut self, spot: Spot) {
        if let Spot::Slot(place) = spot {
            self.cursor = place.min(self.slots.len() - 1);
        }
    }

    /// A whole code replaces the entry; a part is typed at the cursor.
    pub fn paste(&mut self, text: &str) -> Result<(), CodeError> {
        let digits = read_digits(text)?;
        if digits.len() == self.slots.len() {
            self.clear();
        }
        self.type_digits(&digits)?;
        self.first_fault()
    }

    fn type_digits(&mut self, digits: &[u8]) -> Result<(), CodeError> {
        let end = self.cursor + digits.len();
        let slots = self
            .slots
            .get_mut(self.cursor..end)
            .ok_or(CodeError::TooLong(end))?;
        slots
            .iter_mut()
            .zip(digits)
            .for_each(|(slot, &digit)| *slot = Some(digit));
        (self.cursor, self.is_dialling) = (end, false);
        Ok(())
    }

    /// Goes round a dial of ten by `step`, to the next digit that is legal here and, if any is, not crossed out.
    fn turn(&mut self, place: usize, from: Option<u8>, step: u8, notes: &Notes) {
        let from = from.unwrap_or(if step == 1 { 9 } else { 0 });
        let dial = (1..=10).map(|turns| (from + turns * step) % 10);
        let legal = dial.filter(|&digit| {
            self.rules
                .check_digit(place, digit, self.stands_elsewhere(place, digit))
                .is_ok()
        });
        let next = legal.min_by_key(|&digit| {
            [0, place + 1]
                .iter()
                .any(|&row| notes.get(row, digit) == Some(Mark::Crossed))
        });
        self.slots[place] = next.or(self.slots[place]);
        (self.cursor, self.is_dialling) = (place, true);
    }

    fn erase(&mut self, place: usize) {
        self.slots[place] = None;
        self.cursor = place;
    }

    fn stands_elsewhere(&self, place: usize, digit: u8) -> bool {
        self.slots
            .iter()
            .enumerate()
            .any(|(other, &slot)| other != place && slot == Some(digit))
    }

    fn first_fault(&self) -> Result<(), CodeError> {
        (0..self.slots.len())
            .find_map(|place| self.fault(place))
            .map_or(Ok(()), Err)
    }
}
