//! "Check my notes": what the rows say of each mark.

use super::page::{PageAction, PageCommand, PageLogic};
use crate::{
    app::{
        keymap::Keymap,
        keys,
        notice::Notice,
        questions::{Question, Situation},
        scroll::Scroll,
        session::Session,
    },
    game::Notes,
    text::Language,
};

#[derive(Debug)]
pub struct AuditPage {
    pub situation: Situation,
    pub notes: Notes,
    pub scroll: Scroll,
}

impl AuditPage {
    pub fn new(situation: Situation, notes: Notes) -> Self {
        Self {
            situation,
            notes,
            scroll: Scroll::TOP,
        }
    }
}

impl PageLogic for AuditPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind_each(keys::CHOOSE.named(Language::key_scroll), PageCommand::Move);
        keymap.bind_each(keys::SCROLL, PageCommand::Move);
        keymap.bind(keys::START.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        if let PageCommand::Move(motion) = command {
            self.scroll.apply(motion, session.viewport.page);
        }
        Ok(PageAction::None)
    }

    fn questions(&self, _: &Session) -> Vec<Question> {
        vec![Question::Audit(self.situation.clone(), self.notes)]
    }
}
