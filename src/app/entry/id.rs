//! A half-typed game id.

use super::guess::Edit;
use crate::{
    app::{input::Direction, start::AnyId},
    game::{ID_LETTERS, fold_width},
};

/// There is room for the longest id, with its hyphens and a slip or two.
const LONGEST: usize = 18;

#[derive(Debug, Default)]
pub struct IdEntry {
    pub text: String,
}

impl IdEntry {
    pub fn edit(&mut self, edit: &Edit) {
        match edit {
            Edit::Backspace | Edit::Delete => {
                self.text.pop();
            }
            Edit::Turn(direction) => self.turn(*direction),
            Edit::Right => self.write(ID_LETTERS[0].into()),
            Edit::Paste(text) => self.paste(text),
            _ => {}
        }
    }

    pub fn write(&mut self, character: char) {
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
