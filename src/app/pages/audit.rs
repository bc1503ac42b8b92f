//! "Check my notes": what the rows say of each mark.

use super::logic::{PageAction, PageCommand, PageLogic, keymap_for_reading};
use crate::{
    app::{
        input::{Keymap, Scroll},
        session::{Notice, Question, Session, Situation},
    },
    game::Notes,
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
        keymap_for_reading()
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
