//! The rules, and the keys that work in the game in front.

use super::logic::{PageAction, PageCommand, PageLogic, keymap_for_reading};
use crate::{
    app::{
        input::{Keymap, Scroll, Shortcut, keys},
        session::{Notice, Session},
        start::AnyId,
    },
    game::{Limit, Rules},
};

#[derive(Debug)]
pub struct HelpPage {
    pub rules: Rules,
    pub limit: Limit,
    pub id: Option<AnyId>,
    /// The shortcuts that were in force when the page was opened.
    pub shortcuts: Vec<Shortcut>,
    pub scroll: Scroll,
}

impl HelpPage {
    pub fn new(rules: Rules, limit: Limit, id: Option<AnyId>, shortcuts: Vec<Shortcut>) -> Self {
        Self {
            rules,
            limit,
            id,
            shortcuts,
            scroll: Scroll::TOP,
        }
    }
}

impl PageLogic for HelpPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = keymap_for_reading();
        keymap.bind(keys::HELP.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        if let PageCommand::Move(motion) = command {
            self.scroll.apply(motion, session.viewport.page);
        }
        Ok(PageAction::None)
    }
}
