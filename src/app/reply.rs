//! A half-typed score: two slots, for A and for B.

use super::{
    Key::{self, Char},
    Spot,
};
use crate::{
    game::{Rules, Score, ScoreError, read_counts},
    text::Notation,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub counts: [Option<u8>; 2],
    /// 2 once both have been typed.
    pub cursor: usize,
    /// What has been typed since any other edit. It is read as any other score is.
    text: String,
}

impl Reply {
    pub fn of(score: Score) -> Self {
        Self {
            counts: [Some(score.bulls()), Some(score.cows())],
            cursor: 2,
            text: String::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.counts == [None; 2]
    }

    /// The letters that may be part of the score now, and so are not commands.
    pub fn letters(&self) -> &'static [Key] {
        const LETTERS: &[Key] = &[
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
            // "1 bull 2 cows"
            Some('b' | 'c') => LETTERS,
            None if !self.is_empty() => &LETTERS[..5],
            _ => &LETTERS[..4],
        }
    }

    /// Two digits, if nothing else has been typed.
    pub fn bare_digits(&self) -> Option<String> {
        (self.text.len() == 2 && self.text.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| self.text.clone())
    }

    pub fn score(&self, rules: Rules, notation: Notation) -> Result<Score, ScoreError> {
        match self.counts {
            [Some(bulls), Some(cows)] => Score::new(rules, bulls, cows),
            [Some(bulls), None] if self.text.is_empty() => notation.read(rules, &bulls.to_string()),
            _ => notation.read(rules, &self.text),
        }
    }

    pub fn edit(&mut self, key: Key, rules: Rules, notation: Notation) {
        let (place, choices) = (self.cursor.min(1), rules.length() as u8 + 1);
        match key {
            Key::Digit(count) => return self.write(char::from(b'0' + count), notation),
            Char(letter) if letter.is_alphabetic() => return self.write(letter, notation),
            Key::Up => self.turn(place, 1, choices),
            Key::Down => self.turn(place, choices - 1, choices),
            Key::Delete => (self.counts[place], self.cursor) = (None, place),
            Key::Backspace => self.erase(),
            Key::Left => self.cursor = 0,
            Key::Right => self.cursor = 1,
            Key::Esc => *self = Self::default(),
            _ => return,
        }
        self.text.clear();
    }

    pub fn point(&mut self, spot: Spot) {
        if let Spot::Slot(half) = spot {
            (self.cursor, self.text) = (half.min(1), String::new());
        }
    }

    /// A letter that spoils the score is dropped; a third digit starts afresh.
    fn write(&mut self, c: char, notation: Notation) {
        let start = match (self.cursor, self.counts) {
            _ if !self.text.is_empty() => self.text.clone(),
            (0, [_, Some(cows)]) => format!("{cows}y"),
            (1, [Some(bulls), _]) => format!("{bulls}x"),
            (1, _) => "y".into(),
            _ => String::new(),
        };
        let texts = [
            Some(format!("{start}{c}")),
            c.is_ascii_digit().then(|| c.into()),
        ];
        let read = |text: String| Some((read_counts(&text, notation.lone_b())?, text));
        if let Some((counts, text)) = texts.into_iter().flatten().find_map(read) {
            *self = Self {
                counts,
                cursor: counts.iter().position(Option::is_none).unwrap_or(2),
                text,
            };
        }
    }

    fn turn(&mut self, place: usize, step: u8, choices: u8) {
        self.counts[place] = Some(self.counts[place].map_or(0, |count| (count + step) % choices));
        self.cursor = place;
    }

    fn erase(&mut self) {
        self.cursor =
            usize::from(self.counts[1].is_some() && (self.cursor > 0 || self.counts[0].is_none()));
        self.counts[self.cursor] = None;
    }
}
