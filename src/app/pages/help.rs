//! The rules, and the keys that work in the game in front.

use super::logic::{PageAction, PageCommand, PageLogic, keymap_for_reading};
use crate::{
    app::{
        input::{Keymap, Placement, Scroll, Shortcut, keys},
        session::{Notice, Session},
        start::AnyId,
    },
    game::{Limit, Rules},
    text::Language,
};

#[derive(Debug)]
pub struct HelpPage {
    pub rules: Rules,
    pub limit: Limit,
    pub id: Option<AnyId>,
    /// The shortcuts that were in force when the page was opened.
    pub shortcuts: Vec<Shortcut>,
    /// Whether Tab has turned from the rules and the basic keys to all the keys.
    pub shows_all_keys: bool,
    pub scroll: Scroll,
}

impl HelpPage {
    pub fn new(rules: Rules, limit: Limit, id: Option<AnyId>, shortcuts: Vec<Shortcut>) -> Self {
        Self {
            rules,
            limit,
            id,
            shortcuts,
            shows_all_keys: false,
            scroll: Scroll::TOP,
        }
    }
}

impl PageLogic for HelpPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = keymap_for_reading();
        let other_view = if self.shows_all_keys {
            Language::key_rules
        } else {
            Language::key_all_keys
        };
        keymap.bind_each(
            keys::SECTION.named(other_view).at(Placement::Favoured),
            PageCommand::Section,
        );
        keymap.bind(keys::HELP.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Move(motion) => self.scroll.apply(motion, session.viewport.page),
            PageCommand::Section(_) => {
                self.shows_all_keys = !self.shows_all_keys;
                self.scroll = Scroll::TOP;
            }
            _ => {}
        }
        Ok(PageAction::None)
    }
}
