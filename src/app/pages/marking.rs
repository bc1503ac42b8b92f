//! Making notes with the keys: each digit gets the mark at once, until Enter or Esc.

use crate::{app::layer::*, game::Mark};

#[derive(Debug)]
pub struct Marking {
    pub mark: Mark,
    /// Of the notes: 0 for the secret as a whole, or a place.
    pub row: usize,
    places: usize,
}

impl Marking {
    pub fn new(mark: Mark, places: usize) -> Self {
        Self {
            mark,
            row: 0,
            places,
        }
    }
}

impl Layer for Marking {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let (pen, other) = if self.mark == Mark::Crossed {
            (keys::CROSS, keys::CIRCLE)
        } else {
            (keys::CIRCLE, keys::CROSS)
        };
        let done = keys::BACK
            .on(&[Key::Enter, Key::Esc])
            .named(Language::key_done);
        let rows = keys::CHOOSE.named(Language::key_notes_row);
        vec![
            keys::TYPE.named(pen.word),
            done,
            rows,
            other.at(keys::Place::Footer),
            pen,
        ]
    }

    fn run(&mut self, command: Command, key: Key, _: &mut Context) -> Response {
        match (command, key) {
            (_, Key::Digit(digit)) => {
                return Ok(Some(Action::Mark {
                    row: self.row,
                    digit,
                    mark: self.mark,
                }));
            }
            (Command::Choose, _) => {
                self.row =
                    (self.row + if key == Key::Up { self.places } else { 1 }) % (self.places + 1)
            }
            (Command::Cross, _) => self.mark = Mark::Crossed,
            (Command::Circle, _) => self.mark = Mark::Circled,
            _ => {}
        }
        Ok(None)
    }
}
