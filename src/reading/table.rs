//! What stands around the rows of a table: titles, a header and empty rows.

use super::{
    line,
    words::{Half, SCORE_WORDS, Token, is_among, tokens, words},
};
use crate::game::{Rules, Score};

/// Of these, the first that a line has parts its cells. A line with none is parted by spaces.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// Input that has no row after this many lines is no table.
const MOST_HEADINGS: usize = 20;

/// A line that has one of these says what is counted, though not in names that we can follow.
const COUNTING_WORDS: [&str; 6] = ["digit", "place", "position", "right", "correct", "位置"];

/// What a line of a table is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Empty,
    /// A line above the rows that says nothing which we understand.
    Title,
    Header,
    Row,
}

/// What a header says that a column holds.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Column {
    Secret,
    Guess,
    Score,
    /// One count, which has this name.
    Count(String),
    Other,
}

/// A line above the rows.
struct Heading {
    text: String,
    columns: Vec<Column>,
}

/// A table that is read from the top down. Every line that it is given has been folded.
pub struct Table {
    rules: Rules,
    headings: Vec<Heading>,
    has_rows: bool,
}

impl Table {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            headings: Vec::new(),
            has_rows: false,
        }
    }

    /// Takes the next line, and says what it is.
    pub fn take(&mut self, line: &str) -> LineKind {
        if is_empty_row(line) {
            return LineKind::Empty;
        }
        let is_below_header = self.headings.last().is_some_and(Heading::is_header);
        let is_full = self.headings.len() == MOST_HEADINGS;
        if self.has_rows || is_below_header || is_full || !self.is_heading(line) {
            self.has_rows = true;
            return LineKind::Row;
        }
        let heading = Heading::new(line);
        let kind = if heading.is_header() {
            LineKind::Header
        } else {
            LineKind::Title
        };
        self.headings.push(heading);
        kind
    }

    pub fn has_rows(&self) -> bool {
        self.has_rows
    }

    /// Returns the clue of `row`, with each count named, if a header says where its parts are.
    pub fn clue(&self, row: &str) -> Option<String> {
        self.headings.iter().rev().find_map(|one| one.clue(row))
    }

    /// Returns the secret, the guess and any score of `row`, if a header says where they are.
    pub fn pair<'a>(&self, row: &'a str) -> Option<([&'a str; 2], Option<String>)> {
        self.headings.iter().rev().find_map(|one| one.pair(row))
    }

    /// Returns a line that may say something about the counts of `row`, which has no header to follow.
    pub fn unclear_header(&self, row: &str) -> Option<&str> {
        let heading = self.headings.iter().rev().find(|one| one.may_head(row))?;
        Some(heading.text.trim())
    }

    /// Whether `line` starts with a word, and has one short number at most, or a date. Any other may
    /// be a row that was mistyped.
    fn is_heading(&self, line: &str) -> bool {
        let first = line.chars().find(|first| first.is_alphanumeric());
        let (label, long_numbers) = line::split(line, self.rules.length());
        if first.is_some_and(char::is_numeric) || !line::is_label(label) {
            return false;
        }
        if long_numbers.is_empty() {
            let numbers = line.split(|other: char| !other.is_ascii_digit());
            return numbers.filter(|number| !number.is_empty()).count() <= 1;
        }
        long_numbers.iter().all(|number| self.is_year(number))
    }

    /// Whether `number` is a year that a month and a day follow, or that can be no guess.
    fn is_year(&self, number: &line::Written) -> bool {
        let is_date = matches!(
            number.score.as_bytes(),
            [
                b'0' | b'1',
                b'0'..=b'9',
                b'-' | b'/',
                b'0'..=b'3',
                b'0'..=b'9',
                ..
            ]
        );
        let is_guess = self.rules.code(&number.digits).is_ok();
        let has_score = Score::parse(self.rules, &number.score).is_ok();
        matches!(number.digits[..], [2, 0, _, _]) && (is_date || !(is_guess || has_score))
    }
}

impl Heading {
    fn new(line: &str) -> Self {
        let cells = cells(line, delimiter_of(line));
        Self {
            text: line.into(),
            columns: cells.into_iter().map(Column::headed).collect(),
        }
    }

    /// Whether it names the column of the guesses, and another that we know.
    fn is_header(&self) -> bool {
        let known = self.columns.iter().filter(|&one| *one != Column::Other);
        self.columns.contains(&Column::Guess) && known.count() > 1
    }

    fn position(&self, column: &Column) -> Option<usize> {
        self.columns.iter().position(|one| one == column)
    }

    /// Returns the cells of `row`, if they line up with the columns.
    fn cells_of<'a>(&self, row: &'a str) -> Option<Vec<&'a str>> {
        let delimiter = delimiter_of(&self.text).filter(|&own| row.contains(own));
        let delimiter = delimiter.or_else(|| delimiter_of(row));
        let cells = cells(row, delimiter);
        // Where spaces part the cells, one that seems to be a note may be half of a score.
        let may_spill = delimiter.is_none() && self.columns.last() == Some(&Column::Other);
        if may_spill || cells.len() > self.columns.len() {
            return None;
        }
        Some(cells)
    }

    fn pair<'a>(&self, row: &'a str) -> Option<([&'a str; 2], Option<String>)> {
        let secret = self.position(&Column::Secret)?;
        let guess = self.position(&Column::Guess)?;
        let cells = self.cells_of(row)?;
        let codes = [secret, guess].map(|index| cells.get(index).copied().unwrap_or_default());
        Some((codes, self.score(&cells).map(|(_, score)| score)))
    }

    fn clue(&self, row: &str) -> Option<String> {
        let cells = self.cells_of(row)?;
        let (score_start, score) = self.score(&cells)?;
        let guess = match self.position(&Column::Guess) {
            Some(index) => cells.get(index)?.to_string(),
            None if score_start > 0 => cells[..score_start].join("\t"),
            None => return None,
        };
        Some(format!("{guess}: {score}"))
    }

    /// Returns the first column of the score in `cells`, and that score with each count named.
    fn score(&self, cells: &[&str]) -> Option<(usize, String)> {
        let mut counts = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            if let Column::Count(name) = column {
                counts.push((index, name));
            }
        }
        match counts[..] {
            [(first, first_name), (second, second_name)] => {
                let one: u8 = cells.get(first)?.parse().ok()?;
                let other: u8 = cells.get(second)?.parse().ok()?;
                Some((first, format!("{one} {first_name} {other} {second_name}")))
            }
            [] => {
                let index = self.position(&Column::Score)?;
                Some((index, cells.get(index)?.to_string()))
            }
            _ => None,
        }
    }

    /// Whether this may be a header of `row`, and not merely its title.
    fn may_head(&self, row: &str) -> bool {
        const CELLS_OF_A_CLUE: usize = 3;

        let mut names = tokens(&self.text);
        names.retain(|token| token.is_name());
        if names.is_empty() && self.columns.contains(&Column::Score) {
            return false;
        }
        let text = self.text.to_lowercase();
        let says_what_counts = COUNTING_WORDS.iter().any(|word| text.contains(word));
        if says_what_counts || delimiter_of(&text).is_some() {
            return true;
        }
        // "Bulls and Cows" is the name of the game, and the usual order too.
        if names == [Token::Name(Half::Bulls), Token::Name(Half::Cows)] {
            return false;
        }
        let names_cows = names.iter().any(|&name| name != Token::Name(Half::Bulls));
        let has_word_for_each_cell = delimiter_of(row).is_none()
            && self.columns.len() >= CELLS_OF_A_CLUE
            && !text.contains(char::is_numeric);
        names_cows || has_word_for_each_cell
    }
}

impl Column {
    /// Tells a column by the one word of its heading. An aside in brackets must not contradict that.
    fn headed(cell: &str) -> Self {
        let (title, aside) = cell.split_once('(').unwrap_or((cell, ""));
        let mut title_words = words(title);
        title_words.retain(|word| !is_among(word, "# number of peg pegs count"));
        let [word] = title_words[..] else {
            return Self::Other;
        };
        let is_name = tokens(word).iter().any(|token| token.is_name());
        let mut asides = tokens(aside);
        asides.retain(|token| token.is_name());
        let aside_agrees = match asides[..] {
            [] => true,
            [name] => is_name && (name == Token::B || tokens(word) == [name]),
            _ => false,
        };
        if is_among(word, "secret 答案") {
            Self::Secret
        } else if is_among(word, "guess guesses 猜测 猜測") && !title.contains('#') {
            Self::Guess
        } else if is_among(word, SCORE_WORDS) && aside.is_empty() {
            Self::Score
        } else if is_name && aside_agrees {
            Self::Count(word.into())
        } else {
            Self::Other
        }
    }
}

/// Whether `line` has only the marks that frame a table, or those and the number of an unused row.
fn is_empty_row(line: &str) -> bool {
    let is_frame = |character: char| character.is_whitespace() || ",;|\"`-=:".contains(character);
    let rest = line.trim_start_matches(|first: char| first.is_ascii_digit());
    let is_numbered = line.len() - rest.len() <= 2 && rest.matches(DELIMITERS).count() >= 2;
    line.chars().all(is_frame) || (is_numbered && rest.chars().all(is_frame))
}

/// Returns what parts the cells of `line`, if that is not spaces. A title that a spreadsheet has
/// padded with empty cells has none.
fn delimiter_of(line: &str) -> Option<char> {
    let is_filled = |cell: &&&str| !cell.is_empty();
    DELIMITERS.into_iter().find(|&delimiter| {
        cells(line, Some(delimiter))
            .iter()
            .filter(is_filled)
            .count()
            > 1
    })
}

/// Splits `line` outside its quotes, and leaves out the empty cells at its end.
fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else {
        let line = line.trim_matches(DELIMITERS);
        return line.split_whitespace().collect();
    };
    let mut is_quoted = false;
    let ends_cell = |character| {
        if character == '"' {
            is_quoted = !is_quoted;
        }
        character == delimiter && !is_quoted
    };
    let mut cells: Vec<&str> = line
        .split(ends_cell)
        .map(|cell| cell.trim_matches([' ', '"']))
        .collect();
    while cells.last() == Some(&"") {
        cells.pop();
    }
    cells
}
