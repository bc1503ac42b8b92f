//! The notation that the scores so far have shown.

use super::Cracker;
use crate::{
    app::session::{Notice, Session},
    game::Notes,
    reading::Reader,
    text::Notation,
};

impl Cracker {
    /// Returns the reader for the next score, which is in the light of those that were given.
    pub fn reader(&self, notation: Notation) -> Reader {
        self.teach(notation.reader(self.rules))
    }

    fn teach(&self, mut reader: Reader) -> Reader {
        for text in &self.written {
            reader.learn(text);
        }
        for row in &self.typed_ahead {
            reader.learn(&row.text);
        }
        reader
    }

    /// Changes any row that a later one has shown to mean something else, as `2C` does to `1B`.
    pub(super) fn read_rows_again(&mut self, session: &mut Session) {
        // With no usual meaning for B, this reads only what the rows themselves have settled.
        let reader = self.teach(Reader::new(self.rules, None));
        let mut rows = Vec::new();
        for (clue, text) in self.clues.iter_mut().zip(&self.written) {
            rows.push((&mut clue.score, text));
        }
        for row in &mut self.typed_ahead {
            rows.push((&mut row.score, &row.text));
        }
        let mut has_changed = false;
        for (row, (given, text)) in rows.into_iter().enumerate() {
            if let Ok(score) = reader.score(text)
                && score != *given
            {
                *given = score;
                has_changed = true;
                let text = text.clone();
                session.notices.add(Notice::ReadAgain { row, text, score });
            }
        }
        if has_changed {
            self.notes = Notes::default();
            self.follow_clues();
        }
    }
}
