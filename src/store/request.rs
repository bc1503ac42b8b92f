//! What the app asks of the store, and what the store answers.

use super::error::StoreError;
use crate::{
    game::{Limit, Rules},
    record::{Crack, Duel, GameKey, GameRef, History, Opponent, PuzzleRecord, Record},
    solver::Level,
};

/// The kinds of game that are saved. A daily secret and a daily puzzle share their key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedKind {
    Round,
    Duel,
    Puzzle,
    Crack,
}

/// Something that the app asks of the store.
///
/// A window *holds* a game from when it claims, saves or finds it until it releases it. No other
/// window can take the game up meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// This round is on the board and has no saved move yet. Its log is made and locked at once, so
    /// that no other window opens its game id. A failure is told only when a move fails to save.
    Claim(Record),
    /// Saves a round, and moves it to the records if it is over.
    SaveRound(Record),
    /// Records what the review of a finished round found.
    SaveMistakes(GameKey, f64),
    /// Saves a puzzle, and moves it to the records if it is over.
    SavePuzzle(PuzzleRecord),
    SaveDuel(Box<Duel>),
    SaveCrack(Crack),
    /// This window has left the game of this kind and key. If the game is not all on the disk, it
    /// waits in memory, and only this window can take it up.
    Release(SavedKind, GameKey),
    /// Takes up a saved game. The answer is [`Response::Found`].
    Find(Query),
    /// Lists the games under way that no window holds. The answer is [`Response::Waiting`].
    ListWaiting,
    /// Reads the records. The answer is [`Response::History`].
    LoadHistory,
}

impl Request {
    /// Returns the answer for a script, which has no store: it resumes nothing and leaves no file.
    pub fn answer_without_store(&self) -> Option<Response> {
        match self {
            Self::Find(_) => Some(Response::Found(Found::Nothing)),
            Self::LoadHistory => Some(Response::History(Box::default())),
            _ => None,
        }
    }
}

/// The saved game that the app is looking for.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    /// The round under way that was played last, and that no window holds.
    AnyRound,
    /// The same among the rounds that are no daily, and have these rules and this limit.
    OrdinaryRound { rules: Rules, limit: Limit },
    /// The daily round or game id of this fresh round: where it was left, or else afresh with the
    /// help that the game has had. This never gives [`Found::Nothing`].
    Game(Box<Record>),
    /// A series against this opponent, or any, that no window holds. One with a duel under way
    /// comes first, and then the one played last.
    Duel(Option<Opponent>),
    /// The puzzle of this fresh record: where it was left or how it ended, or else afresh. This
    /// never gives [`Found::Nothing`].
    Puzzle(PuzzleRecord),
    /// The puzzle under way that was played last, of this level or of any. It is no daily one.
    UnfinishedPuzzle(Option<Level>),
    /// The round of the computer's guessing that was played last.
    Crack,
}

/// The answer to a [`Query`]. The window holds a game that it is given, unless that is a finished
/// round or puzzle.
#[derive(Debug, PartialEq)]
pub enum Found {
    Round(Box<Record>),
    Duel(Box<Duel>),
    Puzzle(PuzzleRecord),
    Crack(Crack),
    Nothing,
    /// Another window holds the game that was asked for, unfinished.
    OpenElsewhere,
}

/// Something that the store tells the app.
#[derive(Debug)]
pub enum Response {
    Found(Found),
    /// The games that are waiting, the one played last coming first.
    Waiting(Vec<GameRef>),
    History(Box<History>),
    /// How saving goes now. It is told only when that changes.
    Saving(Saving),
    Error(StoreError),
}

/// How saving goes, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Saving {
    #[default]
    Works,
    /// A game's log cannot be written, though it lacks nothing so far.
    Fails,
    /// Some moves are not on the disk.
    IsBehind,
}
