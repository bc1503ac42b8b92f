//! What goes into the app and what comes out.

use super::{Answer, Question, Viewport};
use crate::{
    config,
    store::{Request, Response},
};

#[derive(Debug)]
pub enum Message {
    Key(Key),
    Click(Click),
    Paste(String),
    /// From line mode: a whole guess, score or secret.
    Line(String),
    Drawn(Viewport),
    Answer(Box<(Question, Answer)>),
    Store(Response),
    Settings(config::Response),
}

/// Work for the event loop, since the app does no I/O.
#[derive(Debug)]
pub enum Effect {
    /// Drop the question that the solver is on, and answer this one instead.
    Ask(Option<Question>),
    Store(Request),
    Settings(config::Request),
    /// To the clipboard.
    Copy(String),
    Quit,
}

/// It points at something, presses a key, or does the one and then the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub spot: Option<Spot>,
    pub key: Option<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Slot(usize),
    Row(usize),
    Note { row: usize, digit: u8 },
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
    F1,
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
