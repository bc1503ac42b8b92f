//! The moves of a round as lines, in its own log or in a duel's.

use super::{
    line::{self, Line},
    log::BadLine,
    notes,
};
use crate::{
    game::{Notes, Outcome},
    record::Record,
};

/// No move but `notes` has this many words. Reading stops here, so that a huge damaged line costs
/// nothing.
const TOO_MANY_WORDS: usize = 5;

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
        ["notes", ..] => record.notes = notes::read(text, record.round.rules())?,
        _ => return Err(BadLine),
    }
    Ok(())
}

fn whole(record: &Record) -> Vec<String> {
    let mut lines = vec![Line::Round(record.clone()).to_string()];
    if record.notes != Notes::default() {
        lines.push(notes::line(record.notes, record.round.rules()));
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
        lines.push(notes::line(new.notes, new.round.rules()));
    }
    if new.round.outcome() == Some(Outcome::Lost) && !old.is_over() {
        lines.push("lost".to_owned());
    }
    lines
}
