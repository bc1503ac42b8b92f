//! What goes into the state machine and what comes out.

use super::{Answer, Question};
use crate::record::{Record, RoundKey, Stats};

#[derive(Clone, Debug)]
pub enum Message {
    Key(Key),
    Paste(String),
    /// The view tells how much of each scrolling part it could show.
    Drawn(Viewport),
    Answer(Box<(Question, Answer)>),
    Daily(Record),
    Stats(Stats),
    Trouble(String),
}

/// Work for the event loop, since the app does no I/O.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Drop the question that the solver is on, and answer this one instead.
    Ask(Option<Question>),
    Store(Errand),
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Save(Record),
    SaveMistakes(RoundKey, f64),
    /// Answered by [`Message::Stats`].
    LoadStats,
    /// Answered by [`Message::Daily`].
    OpenDaily,
}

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
    WheelUp,
    WheelDown,
}

impl Key {
    pub fn typed(c: char) -> Self {
        match crate::game::fold_width(c) {
            digit @ '0'..='9' => Self::Digit(digit as u8 - b'0'),
            other => Self::Char(other.to_ascii_lowercase()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub history: Extent,
    pub page: Extent,
}

/// The rows of something that scrolls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub shown: usize,
    pub hidden: usize,
}
