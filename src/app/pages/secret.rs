//! A friend types the secret.

use super::logic::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        entry::{Edit, SecretEntry},
        input::{Keymap, Spot, keys},
        session::{Notice, Session},
    },
    game::Rules,
};

#[derive(Debug)]
pub struct SecretPage {
    pub secret: SecretEntry,
}

impl SecretPage {
    pub fn new(rules: Rules) -> Self {
        Self {
            secret: SecretEntry::new(rules),
        }
    }
}

impl PageLogic for SecretPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(keys::START, PageCommand::Accept);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.include(self.secret.keymap(), PageCommand::Edit);
        keymap
    }

    fn run(&mut self, command: PageCommand, _: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Accept => {
                let secret = self.secret.submit()?;
                return Ok(PageAction::Finish(PageResult::Secret(secret)));
            }
            PageCommand::Edit(edit) => self.secret.edit(&edit)?,
            _ => {}
        }
        Ok(PageAction::None)
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        Edit::from_spot(spot).map(PageCommand::Edit)
    }
}
