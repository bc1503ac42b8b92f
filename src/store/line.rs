//! The lines that stand on their own, which `docs/saved-data.md` describes. Each ends in a word of
//! its own, so one that is cut short never reads as whole.

use std::{
    fmt,
    ops::Range,
    str::{FromStr, SplitAsciiWhitespace},
};

use super::log::BadLine;
use crate::{
    game::{GameId, Notes, Outcome, Round},
    record::{GameKey, Help, PuzzleRecord, Record, Solved},
    solver::Level,
};

/// No round's mistakes add up to a number outside this range, so such a number is damage.
const POSSIBLE_MISTAKES: Range<f64> = 0.0..1e6;

/// This and the number of a guess say that a hint was shown for it.
const HINT: &str = "hint:";

/// This and a number say how often a puzzle was answered wrongly.
const WRONG: &str = "wrong:";
const HINTS: &str = "hints:";

/// This says that a daily game was begun after its day.
const LATE: &str = "late";

/// A line that stands on its own. The other kind is a move, which changes the round before it.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Round(Record),
    /// What the review of a finished round found.
    Mistakes(GameKey, f64),
    /// A puzzle, without its notes.
    Puzzle(PuzzleRecord),
    /// A solved puzzle, as it was written before puzzles had ids.
    Solved(Solved),
}

impl Line {
    pub fn key(&self) -> GameKey {
        match self {
            Self::Round(record) => record.key,
            Self::Mistakes(key, _) => *key,
            Self::Puzzle(record) => record.key(),
            Self::Solved(solved) => solved.key,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.key();
        match self {
            Self::Round(record) => {
                let id = GameId::of(&record.round);
                write!(f, "round {key} {id} {} ", help_name(record.help))?;
                if let Some(date) = record.date {
                    write!(f, "{date} ")?;
                }
                if record.is_late {
                    write!(f, "{LATE} ")?;
                }
                for guess in &record.hinted {
                    write!(f, "{HINT}{guess} ")?;
                }
                for clue in record.round.clues() {
                    write!(f, "{clue} ")?;
                }
                f.write_str(ending_name(&record.round))
            }
            Self::Mistakes(_, mistakes) => write!(f, "mistakes {key} {mistakes:.4} guesses"),
            Self::Puzzle(record) => {
                let level = record.level.name();
                write!(
                    f,
                    "puzzle {key} {level} {} {} ",
                    help_name(record.help),
                    record.id
                )?;
                if record.is_late {
                    write!(f, "{LATE} ")?;
                }
                if record.wrong_answers > 0 {
                    write!(f, "{WRONG}{} ", record.wrong_answers)?;
                }
                if record.hints > 0 {
                    write!(f, "{HINTS}{} ", record.hints)?;
                }
                f.write_str(puzzle_ending_name(record.outcome))
            }
            Self::Solved(solved) => {
                let level = solved.level.name();
                write!(f, "puzzle {key} {level} {} solved", help_name(solved.help))
            }
        }
    }
}

impl FromStr for Line {
    type Err = BadLine;

    /// Reads a line, if it is whole and its guesses replay to the scores and the ending it states.
    fn from_str(text: &str) -> Result<Self, BadLine> {
        let mut words = text.split_ascii_whitespace();
        let first = words.next().ok_or(BadLine)?;
        let key = parse(words.next().ok_or(BadLine)?)?;
        let last = words.next_back().ok_or(BadLine)?;
        match (first, last) {
            ("round", ending) => read_round(key, words, ending),
            ("mistakes", "guesses") => read_mistakes(key, words),
            ("puzzle", ending) => read_puzzle(key, words, ending),
            _ => Err(BadLine),
        }
    }
}

/// Reads one word of a line as a number, a key, a date or the like.
pub fn parse<T: FromStr>(word: &str) -> Result<T, BadLine> {
    word.parse().map_err(|_| BadLine)
}

pub fn help_name(help: Help) -> &'static str {
    match help {
        Help::Unaided => "unaided",
        Help::Assisted => "assisted",
        Help::Practice => "practice",
    }
}

pub fn read_help(word: &str) -> Result<Help, BadLine> {
    match word {
        "unaided" => Ok(Help::Unaided),
        "assisted" => Ok(Help::Assisted),
        "practice" => Ok(Help::Practice),
        _ => Err(BadLine),
    }
}

/// Plays a clue such as `5346:1A2B`, if that is the score which its guess gets. Otherwise the round
/// is left as it was.
pub fn replay_clue(round: &mut Round, clue: &str) -> Result<(), BadLine> {
    let rules = round.rules();
    let (digits, stated) = clue.split_once(':').ok_or(BadLine)?;
    let guess = rules.parse(digits).map_err(|_| BadLine)?;
    let score = round.replay(guess).ok_or(BadLine)?;
    if stated != score.to_string() {
        round.rewind(round.clues().len() - 1);
        return Err(BadLine);
    }
    Ok(())
}

fn ending_name(round: &Round) -> &'static str {
    match round.outcome() {
        None => "open",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    }
}

fn read_round(key: GameKey, words: SplitAsciiWhitespace, ending: &str) -> Result<Line, BadLine> {
    let mut words = words.peekable();
    let id: GameId = parse(words.next().ok_or(BadLine)?)?;
    let help = read_help(words.next().ok_or(BadLine)?)?;
    let mut record = Record::with_key(key, id.round(), help);
    // A date has dashes, and a clue has none.
    if let Some(date) = words.next_if(|word| word.contains('-')) {
        record.date = Some(parse(date)?);
    }
    record.is_late = words.next_if_eq(&LATE).is_some();
    for word in words {
        match word.strip_prefix(HINT) {
            Some(guess) => {
                record.hinted.insert(parse(guess)?);
            }
            None => replay_clue(&mut record.round, word)?,
        }
    }
    if ending == "lost" {
        record.round.give_up();
    }
    if ending != ending_name(&record.round) {
        return Err(BadLine);
    }
    Ok(Line::Round(record))
}

fn read_mistakes(key: GameKey, mut words: SplitAsciiWhitespace) -> Result<Line, BadLine> {
    let mistakes = parse(words.next().ok_or(BadLine)?)?;
    if !POSSIBLE_MISTAKES.contains(&mistakes) {
        return Err(BadLine);
    }
    Ok(Line::Mistakes(key, mistakes))
}

fn puzzle_ending_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "open",
        Some(Outcome::Won) => "solved",
        Some(Outcome::Lost) => "lost",
    }
}

fn read_puzzle(key: GameKey, words: SplitAsciiWhitespace, ending: &str) -> Result<Line, BadLine> {
    let mut words = words.peekable();
    let name = words.next().ok_or(BadLine)?;
    let level = Level::ALL
        .into_iter()
        .find(|level| level.name() == name)
        .ok_or(BadLine)?;
    let help = read_help(words.next().ok_or(BadLine)?)?;
    let outcome = [None, Some(Outcome::Won), Some(Outcome::Lost)]
        .into_iter()
        .find(|&outcome| puzzle_ending_name(outcome) == ending)
        .ok_or(BadLine)?;
    let id = match words.next() {
        Some(id) => parse(id)?,
        None if outcome == Some(Outcome::Won) => {
            return Ok(Line::Solved(Solved { key, level, help }));
        }
        None => return Err(BadLine),
    };
    let is_late = words.next_if_eq(&LATE).is_some();
    let mut count_after = |label: &str| match words.next_if(|word| word.starts_with(label)) {
        Some(word) => parse(&word[label.len()..]),
        None => Ok(0),
    };
    let wrong_answers = count_after(WRONG)?;
    let hints = count_after(HINTS)?;
    if words.next().is_some() {
        return Err(BadLine);
    }
    let record = PuzzleRecord {
        id,
        level,
        help,
        is_late,
        wrong_answers,
        hints,
        outcome,
        notes: Notes::default(),
    };
    if record.key() != key {
        return Err(BadLine);
    }
    Ok(Line::Puzzle(record))
}
