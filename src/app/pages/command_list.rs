//! The letters that work now, as a list. An input method keeps letters to itself, and lets the
//! arrows through.

use super::logic::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        input::{Keymap, Shortcut, Spot, keys},
        session::{Notice, Session},
    },
    text::Language,
};

#[derive(Debug)]
pub struct CommandList {
    pub shortcuts: Vec<Shortcut>,
    pub selected: usize,
}

impl CommandList {
    pub fn new(shortcuts: Vec<Shortcut>) -> Self {
        Self {
            shortcuts,
            selected: 0,
        }
    }
}

impl PageLogic for CommandList {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(keys::START.named(Language::key_do), PageCommand::Accept);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind_each(keys::CHOOSE, PageCommand::Step);
        keymap.bind_each(keys::SCROLL, PageCommand::Move);
        keymap.bind(keys::COMMANDS.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        let rows = self.shortcuts.len();
        match command {
            PageCommand::Accept => return Ok(PageAction::Finish(PageResult::Row(self.selected))),
            PageCommand::AcceptRow(row) => return Ok(PageAction::Finish(PageResult::Row(row))),
            PageCommand::Step(direction) => self.selected = direction.cycle(self.selected, rows),
            PageCommand::Move(motion) => {
                self.selected = motion.apply(self.selected, rows, session.viewport.page)
            }
            _ => {}
        }
        Ok(PageAction::None)
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        match spot {
            Spot::Row(row) => Some(PageCommand::AcceptRow(row)),
            _ => None,
        }
    }
}
