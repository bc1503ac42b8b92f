//! The teacher's pages.

use crate::{
    app::{
        Entry, Situation,
        keys::{Place, bind},
        layer::*,
    },
    game::{Clue, Code, GameId},
};

const PUT_AWAY: Binding = keys::CLOSE.on(&[Key::Enter, Key::Char(' '), Key::PageDown, Key::PageUp]);

/// The score of a row, with `shown` of its digits worked out.
#[derive(Debug)]
pub struct Explain {
    pub secret: Code,
    pub guesses: Vec<Code>,
    pub row: usize,
    pub shown: usize,
}

impl Explain {
    pub fn new(secret: Code, clues: &[Clue]) -> Self {
        let guesses = clues.iter().map(|clue| clue.guess).collect();
        Self {
            secret,
            guesses,
            row: clues.len().saturating_sub(1),
            shown: 0,
        }
    }
}

impl Layer for Explain {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        const STEPS: &[Key] = &[
            Key::Left,
            Key::Right,
            Key::Enter,
            Key::Char(' '),
            Key::Backspace,
            Key::PageUp,
            Key::PageDown,
        ];
        let step = bind(Command::Next, STEPS, Language::key_digit);
        vec![
            step,
            keys::BACK,
            keys::CHOOSE.named(Language::key_row),
            keys::EXPLAIN.closing(),
        ]
    }

    fn run(&mut self, _: Command, key: Key, _: &mut Context) -> Response {
        let length = self.secret.digits().len();
        match key {
            Key::Enter | Key::PageDown if self.shown == length => return Ok(Some(Action::Close)),
            Key::Up if self.row > 0 => (self.row, self.shown) = (self.row - 1, 0),
            Key::Down if self.row + 1 < self.guesses.len() => {
                (self.row, self.shown) = (self.row + 1, 0)
            }
            Key::Up | Key::Down => {}
            Key::Left | Key::Backspace | Key::PageUp => self.shown = self.shown.saturating_sub(1),
            _ => self.shown = (self.shown + 1).min(length),
        }
        Ok(None)
    }
}

/// Any code, held against the clues.
#[derive(Debug)]
pub struct WhyNot {
    pub entry: Entry,
    pub situation: Situation,
}

impl WhyNot {
    pub fn new(situation: Situation) -> Self {
        Self {
            entry: Entry::new(situation.rules),
            situation,
        }
    }
}

impl Layer for WhyNot {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let hidden = [
            keys::GUESS,
            keys::MOVE,
            keys::TURN,
            keys::ERASE,
            keys::WHY_NOT.closing(),
            keys::STEP_PANEL.closing(),
        ];
        [keys::TYPE, keys::BACK]
            .into_iter()
            .chain(hidden.map(Binding::hidden))
            .collect()
    }

    fn run(&mut self, _: Command, key: Key, _: &mut Context) -> Response {
        if key == Key::Enter
            || matches!(key, Key::Digit(_)) && self.entry.cursor() == self.entry.slots().len()
        {
            self.entry.clear();
        }
        self.entry
            .edit(key)
            .map(|()| None)
            .map_err(Notice::bad_guess(self.situation.rules))
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        self.entry.point(spot);
    }

    fn paste(&mut self, text: &str, _: &Context) -> Result<(), Notice> {
        self.entry
            .paste(text)
            .map_err(Notice::bad_guess(self.situation.rules))
    }
}

#[derive(Debug)]
pub struct Reveal(pub Code);

impl Layer for Reveal {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![
            keys::REVEAL
                .closing()
                .named(Language::key_hide)
                .at(Place::Footer),
            keys::BACK,
            PUT_AWAY,
        ]
    }
}

/// The game id, for a class to copy.
#[derive(Debug)]
pub struct BigId(pub GameId);

impl Layer for BigId {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![keys::BACK, keys::SHOW_ID.closing(), PUT_AWAY]
    }
}
