//! A half-typed code: a row of slots and a cursor.

use crate::{
    app::input::{Direction, FromKey, Key, Spot},
    game::{Code, CodeError, Mark, Notes, Rules, read_digits},
};

/// A change to a row of slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Digit(u8),
    Left,
    Right,
    /// Turns the digit at the cursor. Forward is to a higher one.
    Turn(Direction),
    TurnAt(usize, Direction),
    MoveTo(usize),
    Backspace,
    Delete,
    Clear,
    Paste(String),
}

impl FromKey for Edit {
    fn from_key(key: Key) -> Option<Self> {
        match key {
            Key::Digit(digit) => Some(Self::Digit(digit)),
            Key::Left => Some(Self::Left),
            Key::Right => Some(Self::Right),
            Key::Up => Some(Self::Turn(Direction::Forward)),
            Key::Down => Some(Self::Turn(Direction::Backward)),
            Key::Backspace => Some(Self::Backspace),
            Key::Delete => Some(Self::Delete),
            Key::Esc => Some(Self::Clear),
            _ => None,
        }
    }
}

impl Edit {
    /// Returns the edit that a click on `spot` makes, if that is a part of the slots.
    pub fn from_spot(spot: Spot) -> Option<Self> {
        match spot {
            Spot::Slot(place) => Some(Self::MoveTo(place)),
            Spot::AboveSlot(place) => Some(Self::TurnAt(place, Direction::Forward)),
            Spot::BelowSlot(place) => Some(Self::TurnAt(place, Direction::Backward)),
            Spot::Row(_) | Spot::Day(_) | Spot::Arrow { .. } | Spot::Note { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    rules: Rules,
    slots: Vec<Option<u8>>,
    /// It is one past the last slot once that has been typed, so that a further digit overwrites nothing.
    cursor: usize,
    source: Origin,
}

/// Where the latest digit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    Typed,
    /// The arrows turned it, so → brings a digit with it into an empty slot.
    Dialled,
    /// A hint filled the slots, so a typed digit starts a guess of the player's own.
    Suggested,
}

impl Entry {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            slots: vec![None; rules.length()],
            cursor: 0,
            source: Origin::Typed,
        }
    }

    /// Makes an entry that holds `code`, with the cursor on its first digit.
    pub fn holding(rules: Rules, code: Code) -> Self {
        Self {
            slots: code.digits().iter().copied().map(Some).collect(),
            ..Self::new(rules)
        }
    }

    /// Makes an entry that holds the guess of a hint, ready to be played or typed over.
    pub fn suggesting(rules: Rules, code: Code) -> Self {
        Self {
            cursor: rules.length(),
            source: Origin::Suggested,
            ..Self::holding(rules, code)
        }
    }

    /// Makes the entry that `edit` is to work on while the scored `guess` is in the slots. An arrow
    /// or a click changes that guess, and anything else starts a new one.
    pub fn after(rules: Rules, guess: Code, edit: &Edit) -> Self {
        match edit {
            Edit::Left | Edit::Right | Edit::Turn(_) | Edit::TurnAt(..) | Edit::MoveTo(_) => {
                Self::holding(rules, guess)
            }
            Edit::Digit(_) | Edit::Backspace | Edit::Delete | Edit::Clear | Edit::Paste(_) => {
                Self::new(rules)
            }
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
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

    /// Whether the last slot has been typed, so that there is no room for another digit.
    pub fn is_at_end(&self) -> bool {
        self.cursor == self.slots.len()
    }

    pub fn code(&self) -> Result<Code, CodeError> {
        let digits: Vec<u8> = self.slots.iter().flatten().copied().collect();
        self.rules.code(&digits)
    }

    /// Returns what is wrong with the digit in `place`, so that it is marked before Enter is pressed.
    pub fn fault(&self, place: usize) -> Option<CodeError> {
        self.check(place, self.slots[place]?).err()
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.rules);
    }

    /// Applies `edit`, and fails with whatever is wrong afterwards.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), CodeError> {
        self.edit_with_notes(edit, Notes::default())
    }

    /// Does the same as [`Entry::edit`], with a dial that skips what `notes` cross out.
    pub fn edit_with_notes(&mut self, edit: &Edit, notes: Notes) -> Result<(), CodeError> {
        let last = self.slots.len() - 1;
        let place = self.cursor.min(last);
        match *edit {
            Edit::Digit(digit) => self.type_digits(&[digit])?,
            Edit::Left => self.cursor = self.cursor.saturating_sub(1),
            Edit::Right => self.move_right(place, notes),
            Edit::Turn(direction) => self.turn(place, direction, notes),
            Edit::TurnAt(place, direction) => self.turn(place.min(last), direction, notes),
            Edit::MoveTo(place) => self.cursor = place.min(last),
            Edit::Backspace if self.slots[place].is_none() => self.erase(place.saturating_sub(1)),
            Edit::Backspace | Edit::Delete => self.erase(place),
            Edit::Clear => self.clear(),
            Edit::Paste(ref text) => self.paste(text)?,
        }
        match (0..=last).find_map(|place| self.fault(place)) {
            Some(fault) => Err(fault),
            None => Ok(()),
        }
    }

    /// A whole code replaces the entry, and a part of one is typed at the cursor.
    fn paste(&mut self, text: &str) -> Result<(), CodeError> {
        let digits = read_digits(text)?;
        if digits.len() == self.slots.len() {
            self.clear();
        }
        self.type_digits(&digits)
    }

    fn type_digits(&mut self, digits: &[u8]) -> Result<(), CodeError> {
        if self.source == Origin::Suggested && self.is_at_end() {
            self.clear();
        }
        let end = self.cursor + digits.len();
        if end > self.slots.len() {
            return Err(CodeError::TooLong(end));
        }
        for &digit in digits {
            self.slots[self.cursor] = Some(digit);
            self.cursor += 1;
        }
        self.source = Origin::Typed;
        Ok(())
    }

    fn move_right(&mut self, place: usize, notes: Notes) {
        let next = (place + 1).min(self.slots.len() - 1);
        if self.source == Origin::Dialled && next != place && self.slots[next].is_none() {
            self.slots[next] = self.next_digit(next, self.slots[place], Direction::Forward, notes);
        }
        self.cursor = next;
    }

    fn turn(&mut self, place: usize, direction: Direction, notes: Notes) {
        if let Some(digit) = self.next_digit(place, self.slots[place], direction, notes) {
            self.slots[place] = Some(digit);
        }
        self.cursor = place;
        self.source = Origin::Dialled;
    }

    /// Goes round the dial to the next digit that is legal in `place` and, if any is, not crossed out.
    fn next_digit(
        &self,
        place: usize,
        from: Option<u8>,
        direction: Direction,
        notes: Notes,
    ) -> Option<u8> {
        let mut digit = match (from, direction) {
            (Some(digit), _) => digit,
            (None, Direction::Forward) => 9,
            (None, Direction::Backward) => 0,
        };
        let mut first_legal = None;
        for _ in 0..10 {
            digit = direction.cycle(digit.into(), 10) as u8;
            if self.check(place, digit).is_err() {
                continue;
            }
            let is_crossed_out = notes.of_digit(digit) == Some(Mark::Crossed)
                || notes.in_place(place, digit) == Some(Mark::Crossed);
            if !is_crossed_out {
                return Some(digit);
            }
            first_legal = first_legal.or(Some(digit));
        }
        first_legal
    }

    fn erase(&mut self, place: usize) {
        self.slots[place] = None;
        self.cursor = place;
    }

    fn check(&self, place: usize, digit: u8) -> Result<(), CodeError> {
        let mut others = (0..self.slots.len()).filter(|&other| other != place);
        let stands_elsewhere = others.any(|other| self.slots[other] == Some(digit));
        self.rules.check_digit(place, digit, stands_elsewhere)
    }
}
