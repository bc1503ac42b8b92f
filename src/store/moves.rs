//! The moves of a round as lines, in its own log or in a duel's.

use super::{
    line::{self, Line},
    log::BadLine,
};
use crate::{
    game::{Mark, Notes, Outcome},
    record::Record,
};

/// A row of notes has a sign for each of the ten digits, whatever the rules.
const DIGITS: u8 = 10;
/// No move has this many words: the longest is `notes` and seven rows. Reading stops here, so that
/// a huge damaged line costs nothing.
const TOO_MANY_WORDS: usize = 9;

/// The lines that take a round's log from `old`, or from nothing, to `new`.
pub fn lines(old: Option<&Record>, new: &Record) -> Vec<String> {
    match old {
        Some(old) => changes(old, new),
        None => whole(new),
    }
}

/// Makes the move that `text` states. If it states none that can be made, nothing changes.
pub fn replay(record: &mut Record, text: &str) -> Result<(), BadLine> {
    let words: Vec<&str> = text.split_ascii_whitespace().take(TOO_MANY_WORDS).collect();
    match words.as_slice() {
        ["guess", clue] => line::replay_clue(&mut record.round, clue)?,
        ["help", help] => record.help = record.help.max(line::read_help(help)?),
        ["hint", "for", guess, "shown"] => {
            record.hinted.insert(line::parse(guess)?);
        }
        ["back", "to", guesses, "guesses"] => record.round.rewind(line::parse(guesses)?),
        ["lost"] => record.round.give_up(),
        ["notes", rows @ ..] if rows.len() == note_rows(record) => record.notes = read_notes(rows)?,
        _ => return Err(BadLine),
    }
    Ok(())
}

fn whole(record: &Record) -> Vec<String> {
    let mut lines = vec![Line::Round(record.clone()).to_string()];
    if record.notes != Notes::default() {
        lines.push(notes_line(record));
    }
    lines
}

fn changes(old: &Record, new: &Record) -> Vec<String> {
    let mut lines = Vec::new();
    // Help comes first, so that no cut can keep what it led to and lose it.
    if new.help != old.help {
        lines.push(format!("help {}", line::help_name(new.help)));
    }
    for guess in new.hinted.difference(&old.hinted) {
        lines.push(format!("hint for {guess} shown"));
    }
    let before = old.round.clues();
    let after = new.round.clues();
    let kept = before
        .iter()
        .zip(after)
        .take_while(|(before, after)| before == after)
        .count();
    if kept < before.len() {
        lines.push(format!("back to {kept} guesses"));
    }
    for clue in &after[kept..] {
        lines.push(format!("guess {clue}"));
    }
    if new.notes != old.notes {
        lines.push(notes_line(new));
    }
    if new.round.outcome() == Some(Outcome::Lost) && !old.is_over() {
        lines.push("lost".to_owned());
    }
    lines
}

/// The number of rows in a round's notes: one for the secret as a whole, and one for each place.
fn note_rows(record: &Record) -> usize {
    1 + record.round.rules().length()
}

fn notes_line(record: &Record) -> String {
    let mut line = "notes".to_owned();
    for row in 0..note_rows(record) {
        line.push(' ');
        for digit in 0..DIGITS {
            line.push(mark_sign(record.notes.get(row, digit)));
        }
    }
    line
}

fn read_notes(rows: &[&str]) -> Result<Notes, BadLine> {
    let mut notes = Notes::default();
    for (row, signs) in rows.iter().enumerate() {
        if signs.len() != usize::from(DIGITS) {
            return Err(BadLine);
        }
        for (digit, sign) in (0..DIGITS).zip(signs.chars()) {
            notes.set(row, digit, read_mark(sign)?);
        }
    }
    Ok(notes)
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
