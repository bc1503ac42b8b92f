//! Any code, held against the clues.

use super::logic::{PageAction, PageCommand, PageLogic};
use crate::app::{
    entry::{Edit, Entry},
    input::{Key, Keymap, Spot, keys},
    session::{Notice, Session, Situation},
};

#[derive(Debug)]
pub struct WhyNotPage {
    pub entry: Entry,
    pub situation: Situation,
}

impl WhyNotPage {
    pub fn new(situation: Situation) -> Self {
        Self {
            entry: Entry::new(situation.rules),
            situation,
        }
    }
}

impl PageLogic for WhyNotPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        keymap.bind_each(keys::TYPE, PageCommand::Edit);
        keymap.bind(keys::BACK, PageCommand::Close);
        // Enter is pressed from habit, and must leave the answer on the screen.
        keymap.bind(keys::GUESS.unlisted(), PageCommand::Accept);
        keymap.bind_each(keys::MOVE.help_only(), PageCommand::Edit);
        keymap.bind_each(keys::TURN.help_only(), PageCommand::Edit);
        keymap.bind_each(keys::ERASE, PageCommand::Edit);
        keymap.bind(keys::WHY_NOT.unlisted(), PageCommand::Close);
        keymap.bind(
            keys::BACK.on(&[Key::PageDown, Key::PageUp]).unlisted(),
            PageCommand::Close,
        );
        keymap.expects_digits = true;
        keymap
    }

    fn run(&mut self, command: PageCommand, _: &mut Session) -> Result<PageAction, Notice> {
        if let PageCommand::Edit(edit) = command {
            // A digit after the last starts the next code.
            if matches!(edit, Edit::Digit(_)) && self.entry.is_at_end() {
                self.entry.clear();
            }
            let rules = self.situation.rules;
            self.entry
                .edit(&edit)
                .map_err(|error| Notice::bad_guess(rules, error))?;
        }
        Ok(PageAction::None)
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        Edit::from_spot(spot).map(PageCommand::Edit)
    }
}
