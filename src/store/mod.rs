//! Saved games and the records of finished ones. `docs/saved-data.md` has the files and their format.
//!
//! | Module | Job |
//! |---|---|
//! | `find` | which saved game a window gets when it asks for one |
//! | `shelves` | the games of every kind that this window holds |
//! | `held` | those of one kind |
//! | `request` | what the app asks, and what the store answers |
//! | `saved` | reading and tidying the logs of the others |
//! | `rounds`, `duels`, `puzzles`, `cracks` | the lines of each kind of game |
//! | `journal` | one game's log, whatever its kind: lock, append, replay, repair |
//! | `records` | `records.txt` |
//! | `moves`, `notes`, `line` | the text of a move, of the notes, and of a line that stands on its own |
//! | `log` | a file of lines that only grows |
//! | `folder`, `lock` | where the files are, and the locks that keep windows apart |
//! | `error` | what the player is told |
//!
//! A module imports only from those after it in this table. `docs/architecture.md` lists what a new
//! kind of saved game needs.

mod cracks;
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
mod notes;
mod puzzles;
mod records;
mod request;
mod rounds;
mod saved;
mod shelves;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

pub use error::StoreError;
pub use request::{Found, Query, Request, Response, SavedKind, Saving};

use crate::{
    game::GameId,
    record::{Crack, Duel, History, PuzzleRecord, Record},
    solver::PuzzleId,
};
use error::Errors;
use folder::Folder;
use line::Line;
use shelves::Shelves;

/// One window's access to the saved data.
pub struct Store {
    folder: Folder,
    shelves: Shelves,
    /// The mistakes that are not in the records yet.
    unrecorded: Vec<Line>,
    errors: Errors,
}

impl Store {
    /// The user's own store. It touches no file until there is something to read or to save.
    pub fn of_user() -> Self {
        Self::new(Folder::of_user())
    }

    /// A store on the data folder at `path`.
    #[cfg(test)]
    pub fn in_folder(path: std::path::PathBuf) -> Self {
        Self::new(Folder::at(path))
    }

    fn new(folder: Folder) -> Self {
        Self {
            shelves: Shelves::new(&folder),
            folder,
            unrecorded: Vec::new(),
            errors: Errors::default(),
        }
    }

    /// Another store on the same folder, for the thread that reads and repairs the records.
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
        let before = self.saving();
        match request {
            Request::Claim(record) => self.claim(&record),
            Request::SaveRound(record) => self.save_round(record),
            Request::SaveMistakes(key, mistakes) => self.save_line(Line::Mistakes(key, mistakes)),
            Request::SavePuzzle(record) => self.save_puzzle(record),
            Request::SaveDuel(duel) => self.save_duel(*duel),
            Request::SaveCrack(crack) => self.save_crack(crack),
            Request::Release(kind, key) => self.shelves.of(kind).release(key),
            Request::Find(query) => responses.push(Response::Found(self.find(query))),
            Request::ListWaiting => {
                let waiting = find::waiting(&self.folder, &mut self.shelves);
                responses.push(Response::Waiting(waiting));
            }
            Request::LoadHistory => {
                let history = self.history_or_empty();
                responses.push(Response::History(Box::new(history)));
            }
        }
        let now = self.saving();
        if now != before {
            responses.push(Response::Saving(now));
            if now == Saving::Works {
                self.errors.recover();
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

    /// Reads the finished rounds and puzzles.
    pub fn history(&mut self) -> Result<History, StoreError> {
        records::history(&self.folder, &mut self.errors)
    }

    /// Takes up a saved game. What goes wrong is left for [`Self::take_errors`].
    pub fn find(&mut self, query: Query) -> Found {
        let folder = &self.folder;
        let errors = &mut self.errors;
        match query {
            Query::AnyRound => find::round(folder, &mut self.shelves.rounds, errors, |_| true),
            Query::OrdinaryRound { rules, limit } => {
                let is_ordinary =
                    |saved: &Record| !saved.is_daily() && saved.is_played_under(rules, limit);
                find::round(folder, &mut self.shelves.rounds, errors, is_ordinary)
            }
            Query::Game(fresh) => find::game(folder, &mut self.shelves.rounds, errors, *fresh),
            Query::Puzzle(fresh) => find::puzzle(folder, &mut self.shelves.puzzles, errors, fresh),
            Query::UnfinishedPuzzle(level) => {
                find::unfinished_puzzle(folder, &mut self.shelves.puzzles, errors, level)
            }
            Query::Crack => find::crack(folder, &mut self.shelves.cracks, errors),
            Query::Duel(opponent) => find::duel(folder, &mut self.shelves.duels, errors, opponent),
        }
    }

    /// Whether another window is playing the game with this id. It changes no file.
    pub fn is_open_elsewhere(&self, id: GameId) -> bool {
        find::is_held_elsewhere(&self.folder, &self.shelves.rounds, id)
    }

    /// The same for a puzzle.
    pub fn is_puzzle_open_elsewhere(&self, id: PuzzleId) -> bool {
        find::is_puzzle_held_elsewhere(&self.folder, &self.shelves.puzzles, id)
    }

    /// Tries once more to write what could not be written, and fails if anything is still unsaved.
    pub fn close(mut self) -> Result<(), StoreError> {
        for shelf in self.shelves.all() {
            shelf.release_all();
        }
        self.write();
        if self.saving() == Saving::IsBehind || !self.unrecorded.is_empty() {
            return Err(StoreError::Unsaved);
        }
        Ok(())
    }

    pub fn saving(&mut self) -> Saving {
        let shelves = self.shelves.all().into_iter();
        shelves
            .map(|shelf| shelf.saving())
            .max()
            .unwrap_or_default()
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

    fn claim(&mut self, record: &Record) {
        if self.shelves.rounds.contains(record.key) {
            self.shelves.rounds.take_back(record.key);
        } else if !record.is_over() {
            // If another window has this very round, that is told when a move fails to save.
            self.shelves.rounds.claim(record, &self.folder.lock());
        }
    }

    fn save_round(&mut self, record: Record) {
        self.shelves.rounds.update(record);
        self.write();
    }

    fn save_duel(&mut self, duel: Duel) {
        self.shelves.duels.update(duel);
        self.write();
    }

    fn save_crack(&mut self, crack: Crack) {
        self.shelves.cracks.update(crack);
        self.write();
    }

    fn save_puzzle(&mut self, record: PuzzleRecord) {
        self.shelves.puzzles.update(record);
        self.write();
        if !record.is_touched() {
            find::drop_old_puzzles(&self.folder, &self.shelves.puzzles);
        }
    }

    fn save_line(&mut self, line: Line) {
        self.unrecorded.push(line);
        self.write();
    }

    /// Writes all that is not on the disk, including what could not be written before.
    fn write(&mut self) {
        for shelf in self.shelves.all() {
            shelf.write(&mut self.errors);
        }
        if let Err(error) = self.write_unrecorded() {
            self.errors.add(error);
        }
    }

    fn write_unrecorded(&mut self) -> Result<(), StoreError> {
        // A `mistakes` line counts only after its round's line, so it waits for that.
        if self.unrecorded.is_empty() || self.shelves.rounds.has_finished() {
            return Ok(());
        }
        records::append(&self.folder.lock()?, &self.unrecorded)?;
        self.unrecorded.clear();
        Ok(())
    }
}
