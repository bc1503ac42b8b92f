//! A half-typed score: two slots, for A and for B.

use super::guess::Edit;
use crate::{
    app::input::Direction,
    game::{Rules, read_digits},
    reading::Reader,
};

/// No way of writing a score is longer than this.
const MOST_CHARACTERS: usize = 60;

const BULLS: usize = 0;
const COWS: usize = 1;
/// The cursor's place once both counts have been typed.
const END: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreEntry {
    /// The bulls, and then the cows.
    pub counts: [Option<u8>; 2],
    pub cursor: usize,
    /// All that has been typed since any other edit. It is read as any other score is.
    pub text: String,
}

impl ScoreEntry {
    pub fn is_empty(&self) -> bool {
        self.counts == [None, None] && self.text.is_empty()
    }

    pub fn has_room_for(&self, text: &str) -> bool {
        self.text.chars().count() + text.chars().count() <= MOST_CHARACTERS
    }

    /// Whether two digits have been typed and nothing but gaps, so that a third starts a guess.
    pub fn has_two_bare_digits(&self) -> bool {
        read_digits(&self.text).is_ok_and(|digits| digits.len() == 2)
    }

    /// Returns what was typed, or else a text that comes to the counts which the arrows set.
    pub fn as_text(&self) -> String {
        match self.counts {
            _ if !self.text.is_empty() => self.text.clone(),
            [Some(bulls), Some(cows)] => format!("{bulls}A{cows}B"),
            [Some(bulls), None] => bulls.to_string(),
            [None, _] => String::new(),
        }
    }

    pub fn edit(&mut self, edit: &Edit, reader: Reader) {
        let slot = self.cursor.min(COWS);
        match *edit {
            Edit::Digit(count) => {
                self.write(&count.to_string(), reader);
                return;
            }
            Edit::Backspace if !self.text.is_empty() => {
                let mut shorter = self.text.clone();
                shorter.pop();
                self.retype(shorter, reader);
                return;
            }
            Edit::Left => self.cursor = BULLS,
            Edit::Right => self.cursor = COWS,
            Edit::MoveTo(slot) => self.cursor = slot.min(COWS),
            Edit::Turn(direction) => self.turn(slot, direction, reader.rules),
            Edit::TurnAt(slot, direction) => self.turn(slot.min(COWS), direction, reader.rules),
            Edit::Backspace => self.erase(self.slot_behind_cursor()),
            Edit::Delete => self.erase(slot),
            Edit::Clear => *self = Self::default(),
            // A pasted text may hold a guess too, so the owner reads it.
            Edit::Paste(_) => {}
        }
        self.text.clear();
    }

    /// Types `text`. It is kept even if it spoils the score, so that nothing is dropped unseen.
    pub fn write(&mut self, text: &str, reader: Reader) {
        self.retype(self.text_before_cursor() + text, reader);
    }

    /// Returns what was typed, or else a text that leads up to the slot which the arrows chose.
    fn text_before_cursor(&self) -> String {
        match (self.cursor, self.counts) {
            _ if !self.text.is_empty() => self.text.clone(),
            (BULLS, [_, Some(cows)]) => format!("Y{cows} X"),
            (COWS, [Some(bulls), _]) => format!("{bulls}A"),
            (COWS, _) => "Y".into(),
            _ => String::new(),
        }
    }

    fn retype(&mut self, text: String, reader: Reader) {
        self.counts = reader.counts_so_far(&text);
        self.cursor = self.counts.iter().position(Option::is_none).unwrap_or(END);
        self.text = text;
    }

    fn turn(&mut self, slot: usize, direction: Direction, rules: Rules) {
        let count = match self.counts[slot] {
            Some(count) => direction.cycle(count.into(), rules.length() + 1) as u8,
            None => 0,
        };
        self.counts[slot] = Some(count);
        self.cursor = slot;
    }

    fn slot_behind_cursor(&self) -> usize {
        match self.counts {
            [None, Some(_)] => COWS,
            [Some(_), Some(_)] if self.cursor > BULLS => COWS,
            _ => BULLS,
        }
    }

    fn erase(&mut self, slot: usize) {
        self.counts[slot] = None;
        self.cursor = slot;
    }
}
