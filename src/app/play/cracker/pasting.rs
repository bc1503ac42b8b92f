//! Taking rows that are pasted.

use super::Cracker;
use crate::{
    app::{entry::ScoreEntry, session::Notice},
    reading::{self, ClueList, Fault, LineKind, Reader},
};

impl Cracker {
    /// One character goes on with what is typed. A part of a line takes its place. Whole lines are played.
    pub(super) fn take_paste(&mut self, text: &str, reader: Reader) -> Result<(), Notice> {
        if text.chars().count() == 1 {
            return self.write(text, reader);
        }
        let guesses = reading::count_guesses(text, self.rules.length());
        let has_many_lines = text.trim().contains(['\n', '\r']);
        let is_whole_row = guesses == 1 && (text.ends_with(['\n', '\r']) || self.header.is_some());
        if guesses > 1 || has_many_lines || is_whole_row {
            let taken = match guesses {
                0 => self.take_scores(text, reader),
                _ => self.take_clues(text, reader),
            };
            return taken.map_err(|fault| Notice::BadRows(self.rules, Box::new(fault)));
        }
        self.score = ScoreEntry::default();
        let (guess, score_text) = reader.split(text).map_err(|error| self.refusal(error))?;
        self.take_own_guess(guess);
        self.write(&score_text, reader)
    }

    /// Plays every clue of `text`, or none.
    fn take_clues(&mut self, text: &str, reader: Reader) -> Result<(), Fault> {
        let mut list = ClueList::new(reader);
        let lines = numbered_lines(text);
        let starts_with_row = lines
            .first()
            .is_some_and(|(_, line)| reading::count_guesses(line, self.rules.length()) > 0);
        if let Some(header) = &self.header
            && starts_with_row
        {
            list.add_line(None, header)?;
        }
        for (number, line) in lines {
            if list.add_line(Some(number), &line)? == LineKind::Header {
                self.header = Some(line);
            }
        }
        for read in list.finish()? {
            self.give_row(Some(read.clue.guess), read.clue.score, &read.score_text);
        }
        Ok(())
    }

    /// Gives each line of `text` as the score of one guess, or none of them.
    fn take_scores(&mut self, text: &str, mut reader: Reader) -> Result<(), Fault> {
        let lines = numbered_lines(text);
        for (_, line) in &lines {
            reader.learn(line);
        }
        let mut scores = Vec::new();
        for (number, line) in &lines {
            let score = reader.score(line).map_err(|error| Fault {
                line: Some(*number),
                text: line.clone(),
                error,
            })?;
            scores.push((score, line));
        }
        for (score, line) in scores {
            self.give_score(score, line);
        }
        Ok(())
    }
}

/// Returns the lines of a paste that are not blank. A terminal may end them with CR alone.
fn numbered_lines(text: &str) -> Vec<(usize, String)> {
    let text = text.replace("\r\n", "\n");
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if !line.trim().is_empty() {
            lines.push((number, line.into()));
        }
    }
    lines
}
