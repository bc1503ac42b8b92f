//! Typing a game id.

use super::page::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        entry::Edit,
        id::AnyId,
        input::{Direction, Key},
        keymap::Keymap,
        keys,
        notice::Notice,
        session::Session,
    },
    game::{ID_LETTERS, fold_width},
    text::Language,
};

/// There is room for the longest id, with its hyphens and a slip or two.
const LONGEST: usize = 18;

#[derive(Debug, Default)]
pub struct GameIdPage {
    pub text: String,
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
                let id = AnyId::read(&self.text, session.today).map_err(Notice::BadId)?;
                return Ok(PageAction::Finish(PageResult::Id(id)));
            }
            PageCommand::Write(character) => self.write(character),
            PageCommand::Edit(Edit::Backspace | Edit::Delete) => {
                self.text.pop();
            }
            PageCommand::Edit(Edit::Turn(direction)) => self.turn(direction),
            PageCommand::Edit(Edit::Right) => self.write(ID_LETTERS[0].into()),
            PageCommand::Edit(Edit::Paste(text)) => self.paste(&text),
            _ => {}
        }
        Ok(PageAction::None)
    }
}

impl GameIdPage {
    fn write(&mut self, character: char) {
        if character.is_ascii_graphic() && self.text.len() < LONGEST {
            self.text.push(character.to_ascii_uppercase());
        }
    }

    /// A friend's whole message may be pasted. The id is the last word that is one.
    fn paste(&mut self, text: &str) {
        let mut words = text.split_whitespace().rev();
        if let Some(id) = words.find_map(|word| word.parse::<AnyId>().ok()) {
            self.text = id.to_string();
            return;
        }
        for character in text.chars() {
            self.write(fold_width(character));
        }
    }

    /// The last letter is a dial, for when an input method keeps the letter keys.
    fn turn(&mut self, direction: Direction) {
        let last = self.text.pop();
        let position = ID_LETTERS
            .iter()
            .position(|&letter| Some(char::from(letter)) == last);
        let next = match position {
            Some(position) => direction.cycle(position, ID_LETTERS.len()),
            None => 0,
        };
        self.text.push(ID_LETTERS[next].into());
    }
}
