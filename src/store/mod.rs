//! Saved games and the records of finished ones. `docs/saved-data.md` has the files and their format.
//!
//! | Module | Job |
//! |---|---|
//! | `find` | which saved game a window gets when it asks for one |
//! | `held` | the games of one kind that this window holds |
//! | `saved` | reading and tidying the logs of the others |
//! | `rounds`, `duels` | the lines of each kind of game |
//! | `journal` | one game's log, whatever its kind: lock, append, replay, repair |
//! | `records` | `records.txt` |
//! | `moves`, `line` | the text of a move, and of a line that stands on its own |
//! | `log` | a file of lines that only grows |
//! | `folder`, `lock` | where the files are, and the locks that keep windows apart |
//! | `error` | what the player is told |
//!
//! A module imports only from those after it in this table. A new kind of saved game implements
//! `journal::Game`, and gets a `HeldGames` in [`Store`].

mod duels;
mod error;
mod find;
mod folder;
mod held;
mod journal;
mod line;
mod lock;
mod log;
mod moves;
mod records;
mod rounds;
mod saved;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

pub use error::StoreError;

use crate::record::{Duel, History, Opponent, Record, RoundKey, Solved};
use error::Errors;
use folder::Folder;
use held::HeldGames;
use line::Line;

/// Something that the app asks of the store.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Save(Record),
    SaveMistakes(RoundKey, f64),
    SavePuzzle(Solved),
    SaveDuel(Box<Duel>),
    /// Finds a series against this opponent, or any.
    ResumeDuel(Option<Opponent>),
    /// This window has done with a round that it never got going.
    Close(RoundKey),
    /// Opens this daily round or game id: where it was left, or afresh with the help that it has had.
    Open(Record),
    /// Finds a saved round with the same rules and limit as this fresh one, or else this one.
    Resume(Record),
    LoadHistory,
}

/// Something that the store tells the app.
#[derive(Debug)]
pub enum Response {
    Opened(Record),
    Resumed(Record),
    Duel(Option<Box<Duel>>),
    /// Another window has the round that was to be opened.
    OpenElsewhere,
    History(Box<History>),
    Error(StoreError),
}

/// One window's access to the saved data.
pub struct Store {
    folder: Folder,
    /// Whether the store is meant to write nothing, so that having no folder is no error.
    is_disabled: bool,
    rounds: HeldGames<Record>,
    duels: HeldGames<Duel>,
    /// The solved puzzles and the mistakes that are not in the records yet.
    unrecorded: Vec<Line>,
    errors: Errors,
}

impl Store {
    /// The user's own store. It touches no file until there is something to read or to save.
    pub fn of_user() -> Self {
        Self::new(Folder::of_user())
    }

    /// A store that has no files, writes none, and does not complain of it.
    pub fn disabled() -> Self {
        Self {
            is_disabled: true,
            ..Self::new(Folder::nowhere())
        }
    }

    fn new(folder: Folder) -> Self {
        Self {
            rounds: HeldGames::new(folder.clone()),
            duels: HeldGames::new(folder.clone()),
            folder,
            is_disabled: false,
            unrecorded: Vec::new(),
            errors: Errors::default(),
        }
    }

    /// Another store on the same folder, for a thread that only reads.
    pub fn reader(&self) -> Self {
        Self::new(self.folder.clone())
    }

    /// The local date.
    pub fn today() -> Date {
        jiff::ZonedDateTime::now().date()
    }

    /// Carries out a request. Returns its answer, if it has one, and then any errors.
    pub fn serve(&mut self, request: Request) -> Vec<Response> {
        let mut responses = Vec::new();
        match request {
            Request::Save(record) => self.save_round(record),
            Request::SaveMistakes(key, mistakes) => self.save_line(Line::Mistakes(key, mistakes)),
            Request::SavePuzzle(solved) => self.save_line(Line::Puzzle(solved)),
            Request::SaveDuel(duel) => self.save_duel(*duel),
            Request::ResumeDuel(opponent) => {
                let duel = find::duel(&self.folder, &mut self.duels, &mut self.errors, opponent);
                responses.push(Response::Duel(duel.map(Box::new)));
            }
            Request::Close(key) => self.rounds.release(key),
            Request::Open(fresh) => {
                match find::game(&self.folder, &mut self.rounds, &mut self.errors, fresh) {
                    Some(record) => responses.push(Response::Opened(record)),
                    None => responses.push(Response::OpenElsewhere),
                }
            }
            Request::Resume(fresh) => {
                let rules = fresh.round.rules();
                let limit = fresh.round.limit();
                let saved =
                    self.resume(|saved| !saved.is_daily() && !saved.is_outdated(rules, limit));
                responses.push(Response::Resumed(saved.unwrap_or(fresh)));
            }
            Request::LoadHistory => {
                let history = self.history_or_empty();
                responses.push(Response::History(Box::new(history)));
            }
        }
        for error in self.take_errors() {
            responses.push(Response::Error(error));
        }
        responses
    }

    /// What has gone wrong since the last call.
    pub fn take_errors(&mut self) -> Vec<StoreError> {
        self.errors.take()
    }

    /// Reads the finished rounds and solved puzzles.
    pub fn history(&mut self) -> Result<History, StoreError> {
        records::history(&self.folder, &mut self.errors)
    }

    /// Takes up the oldest round under way that is `wanted` and that no window holds.
    pub fn resume(&mut self, wanted: impl Fn(&Record) -> bool) -> Option<Record> {
        find::round(&self.folder, &mut self.rounds, &mut self.errors, wanted)
    }

    /// Tries once more to write what could not be written, and fails if anything is still unsaved.
    pub fn close(mut self) -> Result<(), StoreError> {
        if self.is_disabled {
            return Ok(());
        }
        self.write();
        if self.rounds.has_unsaved() || self.duels.has_unsaved() || !self.unrecorded.is_empty() {
            return Err(StoreError::Unsaved);
        }
        Ok(())
    }

    fn history_or_empty(&mut self) -> History {
        match self.history() {
            Ok(history) => history,
            Err(error) => {
                self.errors.add(error);
                History::default()
            }
        }
    }

    fn save_round(&mut self, record: Record) {
        if !self.is_disabled {
            self.rounds.update(record);
            self.write();
        }
    }

    /// Even a disabled store holds the duel, so that leaving it loses nothing.
    fn save_duel(&mut self, duel: Duel) {
        self.duels.update(duel);
        if !self.is_disabled {
            self.write();
        }
    }

    fn save_line(&mut self, line: Line) {
        if !self.is_disabled {
            self.unrecorded.push(line);
            self.write();
        }
    }

    /// Writes all that is not on the disk, including what could not be written before.
    fn write(&mut self) {
        self.rounds.write(&mut self.errors);
        self.duels.write(&mut self.errors);
        if let Err(error) = self.write_unrecorded() {
            self.errors.add(error);
        }
    }

    fn write_unrecorded(&mut self) -> Result<(), StoreError> {
        // A `mistakes` line counts only after its round's line, so it waits for that.
        if self.unrecorded.is_empty() || self.rounds.has_finished() {
            return Ok(());
        }
        records::append(&self.folder.lock()?, &self.unrecorded)?;
        self.unrecorded.clear();
        Ok(())
    }
}
