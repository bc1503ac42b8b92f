//! The keys and clicks that reach the app, free of any terminal's details.

use jiff::civil::Date;

use crate::game::fold_width;

/// A key that was pressed, or a turn of the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(u8),
    /// Any other character, in lower case and at half width.
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Backspace,
    Delete,
    Esc,
    Tab,
    BackTab,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
    WheelUp,
    WheelDown,
}

impl Key {
    /// Returns the key that types `character`.
    pub fn typed(character: char) -> Self {
        match fold_width(character) {
            digit @ '0'..='9' => Self::Digit(digit as u8 - b'0'),
            other => Self::Char(other.to_ascii_lowercase()),
        }
    }
}

/// Text that comes all at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// It is typed into the entry.
    Paste(String),
    /// A line of line mode, which is submitted in place of the entry.
    Line(String),
}

/// What a click landed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// A button, which stands for the binding of this key.
    Button(Key),
    Spot(Spot),
}

/// A part of the screen that shows data. Its mode or page says what a click on it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Slot(usize),
    AboveSlot(usize),
    BelowSlot(usize),
    Row(usize),
    /// A day of the calendar.
    Day(Date),
    /// An arrow beside the value in a row of the settings.
    Arrow {
        row: usize,
        direction: Direction,
    },
    Note {
        row: usize,
        digit: u8,
    },
}

/// A value that each key of a binding gives to its command, such as the digit that was typed.
pub trait FromKey: Sized {
    fn from_key(key: Key) -> Option<Self>;
}

impl FromKey for u8 {
    fn from_key(key: Key) -> Option<Self> {
        match key {
            Key::Digit(digit) => Some(digit),
            _ => None,
        }
    }
}

impl FromKey for char {
    fn from_key(key: Key) -> Option<Self> {
        match key {
            Key::Digit(digit) => Some(char::from(b'0' + digit)),
            Key::Char(character) => Some(character),
            _ => None,
        }
    }
}

/// A way to go through a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Backward,
    Forward,
}

impl Direction {
    /// Returns the index next to `index` among `count`, going round at the ends.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            _ if count == 0 => 0,
            Self::Backward => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }

    /// Returns the item next to `current` in `items`, going round at the ends.
    pub fn next_among<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        match items.iter().position(|&item| item == current) {
            Some(index) => items[self.cycle(index, items.len())],
            None => current,
        }
    }
}

impl FromKey for Direction {
    fn from_key(key: Key) -> Option<Self> {
        match key {
            Key::Left | Key::Up | Key::PageUp | Key::WheelUp | Key::BackTab | Key::Backspace => {
                Some(Self::Backward)
            }
            Key::Right
            | Key::Down
            | Key::PageDown
            | Key::WheelDown
            | Key::Tab
            | Key::Enter
            | Key::Char(' ') => Some(Self::Forward),
            _ => None,
        }
    }
}
