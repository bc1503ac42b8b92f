//! The `notes` line, in the log of a round, a duel or a puzzle.

use super::log::BadLine;
use crate::game::{Mark, Notes, Rules};

/// A row of notes has a sign for each of the ten digits, whatever the rules.
const DIGITS: u8 = 10;

pub fn line(notes: Notes, rules: Rules) -> String {
    let mut line = "notes".to_owned();
    for row in 0..row_count(rules) {
        line.push(' ');
        for digit in 0..DIGITS {
            line.push(mark_sign(notes.get(row, digit)));
        }
    }
    line
}

pub fn read(text: &str, rules: Rules) -> Result<Notes, BadLine> {
    let mut words = text.split_ascii_whitespace();
    if words.next() != Some("notes") {
        return Err(BadLine);
    }
    let mut notes = Notes::default();
    for row in 0..row_count(rules) {
        let signs = words.next().ok_or(BadLine)?;
        if signs.len() != usize::from(DIGITS) {
            return Err(BadLine);
        }
        for (digit, sign) in (0..DIGITS).zip(signs.chars()) {
            notes.set(row, digit, read_mark(sign)?);
        }
    }
    match words.next() {
        Some(_) => Err(BadLine),
        None => Ok(notes),
    }
}

/// There is one row for the secret as a whole, and one for each place.
fn row_count(rules: Rules) -> usize {
    1 + rules.length()
}

fn mark_sign(mark: Option<Mark>) -> char {
    match mark {
        None => '.',
        Some(Mark::Crossed) => 'x',
        Some(Mark::Circled) => 'o',
    }
}

fn read_mark(sign: char) -> Result<Option<Mark>, BadLine> {
    match sign {
        '.' => Ok(None),
        'x' => Ok(Some(Mark::Crossed)),
        'o' => Ok(Some(Mark::Circled)),
        _ => Err(BadLine),
    }
}
