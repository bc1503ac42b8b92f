//! A half-typed score: two slots, for A and for B.

use super::{
    entry::Edit,
    input::{
        Direction,
        Key::{self, Char},
    },
};
use crate::{
    game::{Rules, Score, ScoreError, read_counts},
    text::Notation,
};

const BULLS: usize = 0;
const COWS: usize = 1;
/// The cursor's place once both counts have been typed.
const END: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreEntry {
    /// The bulls, and then the cows.
    pub counts: [Option<u8>; 2],
    pub cursor: usize,
    /// What has been typed since any other edit. It is read as any other score is.
    text: String,
}

impl ScoreEntry {
    pub fn holding(score: Score) -> Self {
        Self {
            counts: [Some(score.bulls()), Some(score.cows())],
            cursor: END,
            text: String::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.counts == [None, None]
    }

    /// Returns the letters that may be part of the score now, and so are not commands.
    pub fn letters(&self) -> &'static [Key] {
        const AT_FIRST: &[Key] = &[Char('a'), Char('b'), Char('x'), Char('y')];
        const AFTER_A_COUNT: &[Key] = &[Char('a'), Char('b'), Char('x'), Char('y'), Char('c')];
        // These spell "1 bull 2 cows".
        const IN_WORDS: &[Key] = &[
            Char('a'),
            Char('b'),
            Char('x'),
            Char('y'),
            Char('c'),
            Char('u'),
            Char('l'),
            Char('s'),
            Char('o'),
            Char('w'),
        ];
        match self.text.chars().find(char::is_ascii_alphabetic) {
            Some('b' | 'c') => IN_WORDS,
            None if !self.is_empty() => AFTER_A_COUNT,
            _ => AT_FIRST,
        }
    }

    /// Returns the two digits that have been typed, if nothing else has.
    pub fn bare_digits(&self) -> Option<&str> {
        let is_bare = self.text.len() == 2 && self.text.bytes().all(|byte| byte.is_ascii_digit());
        if is_bare { Some(&self.text) } else { None }
    }

    pub fn score(&self, rules: Rules, notation: Notation) -> Result<Score, ScoreError> {
        match self.counts {
            [Some(bulls), Some(cows)] => Score::new(rules, bulls, cows),
            [Some(bulls), None] if self.text.is_empty() => notation.read(rules, &bulls.to_string()),
            _ => notation.read(rules, &self.text),
        }
    }

    pub fn edit(&mut self, edit: &Edit, rules: Rules, notation: Notation) {
        let slot = self.cursor.min(COWS);
        match *edit {
            Edit::Digit(count) => {
                self.write(char::from(b'0' + count), notation);
                return;
            }
            Edit::Left => self.cursor = BULLS,
            Edit::Right => self.cursor = COWS,
            Edit::MoveTo(slot) => self.cursor = slot.min(COWS),
            Edit::Turn(direction) => self.turn(slot, direction, rules),
            Edit::TurnAt(slot, direction) => self.turn(slot.min(COWS), direction, rules),
            Edit::Backspace => self.erase(self.slot_behind_cursor()),
            Edit::Delete => self.erase(slot),
            Edit::Clear => *self = Self::default(),
            // A pasted text may hold a guess too, so the owner reads it.
            Edit::Paste(_) => {}
        }
        self.text.clear();
    }

    /// Types a digit or a letter. A letter that spoils the score is dropped, and a digit that does
    /// starts afresh.
    pub fn write(&mut self, character: char, notation: Notation) {
        let longer = format!("{}{character}", self.text_before_cursor());
        let is_taken = self.try_text(longer, notation);
        if !is_taken && character.is_ascii_digit() {
            self.try_text(character.to_string(), notation);
        }
    }

    /// Returns what was typed, or else a text that comes to the counts which the arrows set. That
    /// is in the notation where x names the bulls and y the cows.
    fn text_before_cursor(&self) -> String {
        if !self.text.is_empty() {
            return self.text.clone();
        }
        match (self.cursor, self.counts) {
            (BULLS, [_, Some(cows)]) => format!("{cows}y"),
            (COWS, [Some(bulls), _]) => format!("{bulls}x"),
            (COWS, _) => "y".into(),
            _ => String::new(),
        }
    }

    /// Takes `text` if it is the start of a score, and says whether it was.
    fn try_text(&mut self, text: String, notation: Notation) -> bool {
        let Some(counts) = read_counts(&text, notation.lone_b()) else {
            return false;
        };
        let cursor = counts.iter().position(Option::is_none).unwrap_or(END);
        *self = Self {
            counts,
            cursor,
            text,
        };
        true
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
