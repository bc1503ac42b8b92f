//! A secret and a guess on each line, and perhaps a score for them. A line is judged as it comes, by those above it alone.

use super::{
    line,
    table::{LineKind, Table},
    words::fold,
};
use crate::game::Rules;

/// What a line of pairs holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PairLine {
    Empty,
    Title,
    Header,
    /// None of these has been checked against the rules.
    Pair {
        secret: String,
        guess: String,
        /// The score that the line gives the pair.
        claim: Option<String>,
    },
    NotAPair,
}

pub struct Pairs {
    rules: Rules,
    table: Table,
    /// The label of the last row, if it was a number.
    row_number: Option<usize>,
}

impl Pairs {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            table: Table::new(rules),
            row_number: None,
        }
    }

    pub fn read(&mut self, line: &str) -> PairLine {
        let line = fold(line);
        match self.table.take(&line) {
            LineKind::Empty => PairLine::Empty,
            LineKind::Title => PairLine::Title,
            LineKind::Header => PairLine::Header,
            LineKind::Row => self.read_row(&line).unwrap_or(PairLine::NotAPair),
        }
    }

    fn read_row(&mut self, row: &str) -> Option<PairLine> {
        let ([secret, guess], claim) = match self.table.pair(row) {
            Some(pair) => pair,
            None => {
                let (codes, claim) = self.split_off_claim(row);
                (self.after_label(codes)?, claim)
            }
        };
        let is_closing_mark = |character| ".)]'\" ".contains(character);
        Some(PairLine::Pair {
            secret: secret.into(),
            guess: guess.into(),
            claim: claim.filter(|claim| !claim.chars().all(is_closing_mark)),
        })
    }

    /// Parts `row` after its last code, if it has two.
    fn split_off_claim<'a>(&self, row: &'a str) -> (&'a str, Option<String>) {
        let (_, codes) = line::split(row, self.rules.length());
        if let [_, .., last] = &codes[..]
            && let Some(start) = row.rfind(&last.text)
            && let Some(codes) = row.get(..start + last.digits.len())
        {
            return (codes, Some(last.score.clone()));
        }
        (row, None)
    }

    /// Returns the last two words of `row`, if what stands before them is a label.
    fn after_label<'a>(&mut self, row: &'a str) -> Option<[&'a str; 2]> {
        let is_separator = |character: char| !character.is_alphanumeric();
        let mut words: Vec<&str> = row.split(is_separator).collect();
        words.retain(|word| !word.is_empty());
        let (label, &pair) = words.split_last_chunk()?;
        let label = label.join(" ");
        let next_number = self.row_number.and_then(|last| last.checked_add(1));
        self.row_number = label.parse().ok();
        // A number as long as a code is a third code, unless it goes on with the count of the rows.
        let counts_on = next_number.is_some() && self.row_number == next_number;
        let has_code = line::count_guesses(&label, self.rules.length()) > 0;
        if counts_on || (!has_code && line::is_label(&label)) {
            Some(pair)
        } else {
            None
        }
    }
}
