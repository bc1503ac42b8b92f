//! What would be sent to a friend. It is on the screen before it is copied, since many terminals cannot copy.

use super::logic::{PageAction, PageCommand, PageLogic};
use crate::{
    app::{
        input::{Keymap, keys},
        session::{Finished, Notice, Session},
        start::AnyId,
    },
    text::Language,
};

#[derive(Debug)]
pub enum SharePage {
    Result(Finished),
    /// A game that is not over has only its id to share.
    Id(AnyId),
}

impl SharePage {
    pub fn text(&self, session: &Session) -> String {
        match self {
            Self::Result(finished) => session.text_to_share(finished),
            Self::Id(id) => session.lang.share_invitation(id),
        }
    }
}

impl PageLogic for SharePage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(keys::START.named(Language::key_copy), PageCommand::Accept);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind(keys::SHARE.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, _: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match self {
            Self::Result(finished) => session.copy_result(finished),
            Self::Id(id) => session.copy_id(*id),
        }
        Ok(PageAction::Close)
    }
}
