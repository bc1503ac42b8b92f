//! Typing a game id.

use super::logic::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        entry::IdEntry,
        input::{Key, Keymap, keys},
        session::{Notice, Session},
        start::AnyId,
    },
    text::Language,
};

#[derive(Debug, Default)]
pub struct GameIdPage {
    pub entry: IdEntry,
}

impl PageLogic for GameIdPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let next_letter = keys::MOVE
            .on(&[Key::Right])
            .named(Language::key_next_letter);
        let mut keymap = Keymap::new();
        keymap.bind(keys::START, PageCommand::Accept);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind_each(keys::TURN.named(Language::key_adjust), PageCommand::Edit);
        keymap.bind_each(next_letter, PageCommand::Edit);
        keymap.bind_each(keys::ERASE, PageCommand::Edit);
        keymap.bind_all_characters(PageCommand::Write);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Accept => {
                let id = AnyId::read(&self.entry.text, session.today).map_err(Notice::BadId)?;
                return Ok(PageAction::Finish(PageResult::Id(id)));
            }
            PageCommand::Write(character) => self.entry.write(character),
            PageCommand::Edit(edit) => self.entry.edit(&edit),
            _ => {}
        }
        Ok(PageAction::None)
    }
}
