//! A secret that is being typed, masked.

use super::guess::{Edit, Entry};
use crate::{
    app::{
        input::{Keymap, keys},
        session::Notice,
    },
    game::{Code, CodeError, Rules},
};

/// An entry whose refusals give no digit away.
#[derive(Clone, Debug)]
pub struct SecretEntry {
    pub entry: Entry,
}

impl SecretEntry {
    pub fn new(rules: Rules) -> Self {
        Self {
            entry: Entry::new(rules),
        }
    }

    pub fn keymap(&self) -> Keymap<Edit> {
        let mut keymap = Keymap::new();
        keymap.bind_each(keys::TYPE, |edit| edit);
        keymap.bind_each(keys::MOVE.help_only(), |edit| edit);
        keymap.bind_each(keys::TURN.help_only(), |edit| edit);
        keymap.bind_each(keys::ERASE, |edit| edit);
        if !self.entry.is_empty() {
            keymap.bind_each(keys::CLEAR, |edit| edit);
        }
        keymap.expects_digits = true;
        keymap
    }

    pub fn edit(&mut self, edit: &Edit) -> Result<(), Notice> {
        match self.entry.edit(edit) {
            Err(error @ (CodeError::NotADigit(_) | CodeError::TooLong(_))) => {
                Err(self.refuse(error))
            }
            // To refuse a digit as it is typed would tell which it is, and spill the rest into an
            // empty entry.
            Err(_) | Ok(()) => Ok(()),
        }
    }

    pub fn submit(&mut self) -> Result<Code, Notice> {
        self.entry.code().map_err(|error| self.refuse(error))
    }

    /// Nobody can mend digits that they cannot see, so they go.
    fn refuse(&mut self, error: CodeError) -> Notice {
        self.entry.clear();
        Notice::BadSecret(self.entry.rules(), error)
    }
}
