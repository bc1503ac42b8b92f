//! All the clues of one input. None is read until every one has shown its notation.

use super::{
    error::{Fault, ReadError},
    line::{self, Written},
    reader::Reader,
    table::{LineKind, Table},
    words::{Half, Token, fold, has_bare_count, tokens},
};
use crate::game::Clue;

/// No game has more, and an endless pipe must not fill the memory.
const MOST_CLUES: usize = 10_000;

/// A clue, and how it was written.
#[derive(Clone, Debug)]
pub struct ReadClue {
    pub clue: Clue,
    pub line: Option<usize>,
    pub text: String,
    pub score_text: String,
}

/// Gathers the clues of one input, a line at a time.
pub struct ClueList {
    reader: Reader,
    table: Table,
    clues: Vec<(Option<usize>, Written)>,
    /// The refusal of the first line above the rows, for the case that no row follows.
    no_rows: Option<Fault>,
}

impl ClueList {
    pub fn new(reader: Reader) -> Self {
        Self {
            reader,
            table: Table::new(reader.rules),
            clues: Vec::new(),
            no_rows: None,
        }
    }

    /// Takes the line that has this `number`. Returns what kind of line it is.
    pub fn add_line(&mut self, number: Option<usize>, line: &str) -> Result<LineKind, Fault> {
        let fault = |error| Fault {
            line: number,
            text: line.trim().into(),
            error,
        };
        let folded = fold(line);
        let kind = self.table.take(&folded);
        match kind {
            LineKind::Empty => {}
            LineKind::Title | LineKind::Header => {
                self.no_rows.get_or_insert(fault(ReadError::NotAClue));
            }
            LineKind::Row => self.add_row(number, &folded).map_err(fault)?,
        }
        Ok(kind)
    }

    /// Ends one source of lines, so that its header says nothing about the next.
    pub fn end_table(&mut self) -> Result<(), Fault> {
        if let Some(fault) = self.no_rows.take()
            && !self.table.has_rows()
        {
            return Err(fault);
        }
        self.table = Table::new(self.reader.rules);
        Ok(())
    }

    /// Reads every clue, in the notation that they share.
    pub fn finish(mut self) -> Result<Vec<ReadClue>, Fault> {
        self.end_table()?;
        let mut clues = Vec::new();
        for (line, written) in self.clues {
            let outcome = self.reader.clue(&written);
            let text = written.text;
            match outcome {
                Ok(clue) => clues.push(ReadClue {
                    clue,
                    line,
                    text,
                    score_text: written.score,
                }),
                Err(error) => return Err(Fault { line, text, error }),
            }
        }
        Ok(clues)
    }

    fn add_row(&mut self, number: Option<usize>, row: &str) -> Result<(), ReadError> {
        let arranged = self.table.clue(row);
        let text = arranged.as_deref().unwrap_or(row);
        for mut written in line::clues(text, self.reader.rules.length())? {
            if arranged.is_some() {
                written.text = row.trim().into();
            } else {
                self.check_bare_counts(row, &written.score)?;
            }
            if self.clues.len() == MOST_CLUES {
                return Err(ReadError::TooManyClues(MOST_CLUES));
            }
            self.reader.learn(&written.score);
            self.clues.push((number, written));
        }
        Ok(())
    }

    /// Refuses two counts with no names, if a line above `row` or its label may say what they are.
    fn check_bare_counts(&self, row: &str, score: &str) -> Result<(), ReadError> {
        if !has_bare_count(score) || self.reader.score(score) == Err(ReadError::Incomplete) {
            return Ok(());
        }
        let (label, _) = line::split(row, self.reader.rules.length());
        if tokens(label).contains(&Token::Name(Half::Cows)) {
            return Err(ReadError::UnclearHeader(label.trim().into()));
        }
        match self.table.unclear_header(row) {
            Some(header) => Err(ReadError::UnclearHeader(header.into())),
            None => Ok(()),
        }
    }
}
