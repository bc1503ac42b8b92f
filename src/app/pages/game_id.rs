//! Typing a game id.

use crate::{
    app::layer::*,
    game::{GameId, ID_LETTERS},
    record::Record,
};

/// Room for the longest id, with its hyphens and a slip or two.
const LONGEST: usize = 16;

#[derive(Debug, Default)]
pub struct GameIdPage {
    pub text: String,
}

impl Layer for GameIdPage {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let turn = keys::TURN.named(Language::key_adjust);
        let next = keys::MOVE
            .on(&[Key::Right])
            .named(Language::key_next_letter);
        vec![
            keys::START,
            keys::BACK,
            turn,
            next,
            keys::ERASE,
            keys::TYPE.doing(Command::Write).hidden(),
        ]
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        if command != Command::Submit {
            self.edit(key);
            return Ok(None);
        }
        let id: GameId = self.text.parse().map_err(Notice::BadId)?;
        Ok(Some(Action::Play(Record::of_id(id, cx.today, &mut cx.rng))))
    }

    /// A friend's whole message may be pasted; the id is the last word that is one.
    fn paste(&mut self, text: &str, _: &Context) -> Result<(), Notice> {
        match text
            .split_whitespace()
            .rev()
            .find_map(|word| word.parse::<GameId>().ok())
        {
            Some(id) => self.text = id.to_string(),
            None => text.chars().for_each(|c| self.edit(Key::typed(c))),
        }
        Ok(())
    }
}

impl GameIdPage {
    fn edit(&mut self, key: Key) {
        match key {
            Key::Backspace | Key::Delete => drop(self.text.pop()),
            Key::Up => self.turn(1),
            Key::Down => self.turn(ID_LETTERS.len() - 1),
            _ if self.text.len() >= LONGEST => {}
            Key::Right => self.text.push(ID_LETTERS[0].into()),
            Key::Digit(digit) => self.text.push(char::from(b'0' + digit)),
            Key::Char(c) if c.is_ascii_graphic() => self.text.push(c.to_ascii_uppercase()),
            _ => {}
        }
    }

    /// The last letter is a dial, for when an input method keeps the letter keys.
    fn turn(&mut self, step: usize) {
        let from = self.text.pop().and_then(|last| {
            ID_LETTERS
                .iter()
                .position(|&letter| char::from(letter) == last)
        });
        self.text
            .push(ID_LETTERS[from.map_or(0, |from| (from + step) % ID_LETTERS.len())].into());
    }
}
