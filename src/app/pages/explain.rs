//! A score, worked out digit by digit in front of a class.

use super::logic::{PageAction, PageCommand, PageLogic};
use crate::{
    app::{
        input::{Direction, Key, Keymap, Shortcut, keys},
        session::{Notice, Session},
    },
    game::{Clue, Code},
    text::Language,
};

const STEP: Shortcut = Shortcut::new(
    &[
        Key::Left,
        Key::Right,
        Key::Enter,
        Key::Char(' '),
        Key::Backspace,
        Key::PageUp,
        Key::PageDown,
    ],
    Language::key_digit,
);
/// After the last digit, the keys that a presenter has at hand close the page.
const FINISH: Shortcut = STEP.on(&[Key::Enter, Key::PageDown]).unlisted();

#[derive(Debug)]
pub struct ExplainPage {
    pub secret: Code,
    guesses: Vec<Code>,
    /// The row that is explained, counted from 0.
    pub row: usize,
    /// How many of its digits have been worked out.
    pub shown: usize,
}

impl ExplainPage {
    /// Makes the page for the last of `clues`, if there is one.
    pub fn new(secret: Code, clues: &[Clue]) -> Option<Self> {
        Some(Self {
            secret,
            guesses: clues.iter().map(|clue| clue.guess).collect(),
            row: clues.len().checked_sub(1)?,
            shown: 0,
        })
    }

    pub fn guess(&self) -> Code {
        self.guesses[self.row]
    }

    fn length(&self) -> usize {
        self.secret.digits().len()
    }
}

impl PageLogic for ExplainPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        if self.shown == self.length() {
            keymap.bind(FINISH, PageCommand::Close);
        }
        keymap.bind_each(STEP, PageCommand::Step);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind_each(keys::CHOOSE.named(Language::key_row), PageCommand::Move);
        keymap.bind(keys::EXPLAIN.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Step(Direction::Backward) => self.shown = self.shown.saturating_sub(1),
            PageCommand::Step(Direction::Forward) => {
                self.shown = (self.shown + 1).min(self.length())
            }
            PageCommand::Move(motion) => {
                let row = motion.apply(self.row, self.guesses.len(), session.viewport.page);
                if row != self.row {
                    self.row = row;
                    self.shown = 0;
                }
            }
            _ => {}
        }
        Ok(PageAction::None)
    }
}
