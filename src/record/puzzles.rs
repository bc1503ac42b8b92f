//! Puzzles as they are remembered. They are counted apart from rounds.

use jiff::civil::Date;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    daily::{Dailies, DailyResult},
    round::{GameKey, Help},
};
use crate::{
    game::{Notes, Outcome},
    solver::{Level, PuzzleId},
};

/// The player's work on a puzzle. Its rows come from its id, and are not saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleRecord {
    pub id: PuzzleId,
    /// The level that it has, which under some rules is not the one that its id asks for.
    pub level: Level,
    pub help: Help,
    /// Whether it is a daily puzzle that was begun after its day.
    pub is_late: bool,
    pub wrong_answers: u32,
    /// How many reasons were shown.
    pub hints: u32,
    pub outcome: Option<Outcome>,
    pub notes: Notes,
}

/// All that is counted of a solved puzzle, and all that formats 1 and 2 kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solved {
    pub key: GameKey,
    pub level: Level,
    pub help: Help,
}

/// The finished puzzles. Each counts once, however often it is added.
#[derive(Debug, Default)]
pub struct Puzzles {
    pub dailies: Dailies,
    solved: FxHashMap<GameKey, Solved>,
    /// Those whose id is known, oldest first.
    finished: Vec<PuzzleRecord>,
    finished_keys: FxHashSet<GameKey>,
}

impl PuzzleRecord {
    /// Makes the record of a puzzle that is begun `today`.
    pub fn new(id: PuzzleId, today: Date) -> Self {
        Self {
            id,
            level: id.level(),
            help: Help::Unaided,
            is_late: id.date().is_some_and(|date| date < today),
            wrong_answers: 0,
            hints: 0,
            outcome: None,
            notes: Notes::default(),
        }
    }

    pub fn key(&self) -> GameKey {
        match self.id.date() {
            Some(date) => GameKey::Daily(date),
            None => GameKey::Random(self.id.number()),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether it has a note, help or a wrong answer.
    pub fn is_touched(&self) -> bool {
        self.help == Help::Assisted || !self.notes.is_empty() || self.wrong_answers > 0
    }

    /// Whether it is unfinished, and worth keeping. A puzzle can be worked on paper, so to open it
    /// is to begin it. Only a daily needs a touch, since its date leads back to it.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && (self.is_touched() || self.id.date().is_none())
    }
}

impl Puzzles {
    /// Adds a puzzle, unless it is unfinished.
    pub fn add(&mut self, record: &PuzzleRecord) {
        let Some(outcome) = record.outcome else {
            return;
        };
        if self.finished_keys.insert(record.key()) {
            self.finished.push(*record);
        }
        if let Some(date) = record.id.date() {
            self.dailies
                .add(date, DailyResult::of(outcome, record.help, record.is_late));
        }
        if outcome == Outcome::Won {
            self.add_solved(Solved {
                key: record.key(),
                level: record.level,
                help: record.help,
            });
        }
    }

    /// The number of puzzles that can be opened again.
    pub fn len(&self) -> usize {
        self.finished.len()
    }

    /// The puzzle that has `age` newer ones.
    pub fn get(&self, age: usize) -> Option<PuzzleRecord> {
        self.finished.iter().rev().nth(age).copied()
    }

    pub fn add_solved(&mut self, solved: Solved) {
        self.solved.entry(solved.key).or_insert(solved);
    }

    /// How many puzzles of `level` were solved.
    pub fn of(&self, level: Level) -> usize {
        self.solved
            .values()
            .filter(|solved| solved.level == level)
            .count()
    }

    /// How many puzzles were solved with help.
    pub fn assisted(&self) -> usize {
        self.solved
            .values()
            .filter(|solved| solved.help != Help::Unaided)
            .count()
    }
}
