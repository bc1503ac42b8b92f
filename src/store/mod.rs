//! Saved rounds and the record of finished ones. `docs/saved-data.md` has the files and their format.

mod duels;
mod error;
mod folder;
mod line;
mod log;
mod records;
mod rounds;
#[cfg(test)]
mod tests;

use std::mem::{self, Discriminant};

use jiff::civil::Date;

pub use error::StoreError;

use crate::record::{Duel, Help, History, Opponent, Record, RoundKey, Solved};
use duels::Duelling;
use folder::{Folder, claim};
use line::Line;
use log::Log;
use rounds::Saved;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Save(Record),
    SaveMistakes(RoundKey, f64),
    SavePuzzle(Solved),
    SaveDuel(Box<Duel>),
    /// Against this opponent, or any.
    ResumeDuel(Option<Opponent>),
    /// This window has done with a round that it never got going.
    Close(RoundKey),
    /// This daily round or game id: where it was left, or afresh with the help that it has had.
    Open(Record),
    /// A saved round with the same rules and limit as this fresh one, or else this one.
    Resume(Record),
    LoadHistory,
}

#[derive(Debug)]
pub enum Response {
    Opened(Record),
    Resumed(Record),
    Duel(Option<Box<Duel>>),
    /// In place of `Opened`.
    OpenElsewhere,
    History(Box<History>),
    Error(StoreError),
}

pub struct Store {
    folder: Option<Folder>,
    is_wanted: bool,
    playing: Vec<Playing>,
    duelling: Vec<Duelling>,
    errors: Vec<StoreError>,
    /// The kinds of lasting error that have been told, and so are not told again.
    told: Vec<Discriminant<StoreError>>,
}

/// A round of this window's that is not in the records yet.
struct Playing {
    record: Record,
    log: Option<Log>,
    /// What the log comes to.
    written: Option<Record>,
}

impl Store {
    /// Touches no file until there is something to read or to save.
    pub fn of_user() -> Self {
        Self::new(Folder::of_user())
    }

    /// A store that has nothing, keeps nothing, and does not complain of it.
    pub fn disabled() -> Self {
        Self {
            is_wanted: false,
            ..Self::new(None)
        }
    }

    fn new(folder: Option<Folder>) -> Self {
        Self {
            folder,
            is_wanted: true,
            playing: Vec::new(),
            duelling: Vec::new(),
            errors: Vec::new(),
            told: Vec::new(),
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

    pub fn serve(&mut self, request: Request) -> Vec<Response> {
        let mut responses = Vec::new();
        match request {
            Request::Save(record) => self.save(record),
            Request::SaveMistakes(key, mistakes) => {
                self.add_to_records(Line::Mistakes(key, mistakes))
            }
            Request::SavePuzzle(solved) => self.add_to_records(Line::Puzzle(solved)),
            Request::SaveDuel(duel) => self.save_duel(*duel),
            Request::ResumeDuel(opponent) => {
                responses.push(Response::Duel(self.resume_duel(opponent).map(Box::new)))
            }
            Request::Close(key) => self.playing.retain(|playing| playing.record.key != key),
            Request::Open(record) => responses.push(
                self.open(record)
                    .map_or(Response::OpenElsewhere, Response::Opened),
            ),
            Request::Resume(fresh) => {
                let (rules, limit) = (fresh.round.rules(), fresh.round.limit());
                let saved =
                    self.resume(|saved| !saved.is_daily() && !saved.is_outdated(rules, limit));
                responses.push(Response::Resumed(saved.unwrap_or(fresh)));
            }
            Request::LoadHistory => responses.push(Response::History(Box::new(
                self.attempt(Self::history).unwrap_or_default(),
            ))),
        }
        responses.extend(self.take_errors().into_iter().map(Response::Error));
        responses
    }

    /// What has gone wrong since the last call.
    pub fn take_errors(&mut self) -> Vec<StoreError> {
        mem::take(&mut self.errors)
    }

    pub fn history(&mut self) -> Result<History, StoreError> {
        let (history, original) = self
            .folder
            .as_ref()
            .map(Folder::history)
            .transpose()?
            .unwrap_or_default();
        self.errors.extend(original.map(StoreError::Damaged));
        Ok(history)
    }

    /// The oldest round under way that is `wanted` and not open in another window.
    pub fn resume(&mut self, wanted: impl Fn(&Record) -> bool) -> Option<Record> {
        self.find_saved(|saved, is_free| {
            is_free && !saved.round.clues().is_empty() && wanted(saved)
        })
    }

    /// Tries once more to write what could not be written. An error if anything is still unsaved.
    pub fn close(mut self) -> Result<(), StoreError> {
        let unsaved = |playing: &Playing| playing.written.as_ref() != Some(&playing.record);
        let records: Vec<Record> = self
            .playing
            .iter()
            .filter(|&it| unsaved(it))
            .map(|it| it.record.clone())
            .collect();
        records.into_iter().for_each(|record| self.save(record));
        if !self.close_duels() || self.playing.iter().any(unsaved) {
            Err(StoreError::Unsaved)
        } else {
            Ok(())
        }
    }

    /// `None` if another window has it.
    fn open(&mut self, mut record: Record) -> Option<Record> {
        let mut is_elsewhere = false;
        let resumed = self.find_saved(|saved, is_free| {
            let is_this =
                saved.is_same_game(&record) && (saved.key == record.key || !record.is_daily());
            is_elsewhere |= is_this && !is_free;
            record.recall(saved);
            is_this && is_free
        });
        if resumed.is_none() && is_elsewhere {
            return None;
        }
        if resumed.is_some() || self.folder.is_none() {
            return resumed.or(Some(record));
        }
        let record = self
            .attempt(|store| store.folder()?.recall(record.clone()))
            .unwrap_or(record);
        if record.is_daily() && !record.is_over() {
            // The file is claimed at once, so that no second window starts on it.
            match self.attempt(|store| store.claim_log(record.key)) {
                Some(None) => return None,
                Some(log) => self.playing.push(Playing {
                    record: record.clone(),
                    log,
                    written: Some(record.clone()),
                }),
                None => {}
            }
        }
        Some(record)
    }

    /// Shows `is_wanted` each saved round, oldest first, and whether it is free. Takes up the first that
    /// it wants.
    fn find_saved(&mut self, mut is_wanted: impl FnMut(&Record, bool) -> bool) -> Option<Record> {
        let mut paths = self.folder.as_ref()?.saved_rounds();
        paths.retain(|path| {
            self.playing
                .iter()
                .flat_map(|playing| &playing.log)
                .all(|log| log.path != *path)
        });
        paths.into_iter().find_map(|path| {
            self.attempt(|store| {
                let folder = store.folder.as_ref().ok_or(StoreError::NoHome)?;
                let _lock = folder.lock()?;
                // Another window may have finished the round since it was listed.
                match if path.exists() {
                    folder.take_up(path, &mut store.errors)?
                } else {
                    Saved::Nothing
                } {
                    Saved::Ours(record, log) if is_wanted(&record, true) => {
                        store.playing.push(Playing {
                            record: record.clone(),
                            log: Some(log),
                            written: Some(record.clone()),
                        });
                        return Ok(Some(record));
                    }
                    // With no guesses it will never be resumed, but its help must not be forgotten.
                    Saved::Ours(record, log) if record.round.clues().is_empty() => {
                        match record.help {
                            Help::Unaided => std::fs::remove_file(&log.path)?,
                            _ => folder.retire(&record, Some(&log))?,
                        }
                    }
                    Saved::Elsewhere(record) => drop(is_wanted(&record, false)),
                    _ => {}
                }
                Ok(None)
            })?
        })
    }

    fn save(&mut self, record: Record) {
        if !self.is_wanted {
            return;
        }
        let index = self
            .playing
            .iter()
            .position(|playing| playing.record.key == record.key);
        let mut playing = match index.map(|index| self.playing.swap_remove(index)) {
            Some(playing) => Playing { record, ..playing },
            None => Playing {
                record,
                log: None,
                written: None,
            },
        };
        self.attempt(|store| store.write_moves(&mut playing));
        let retire = |store: &mut Self| {
            let _lock = store.folder()?.lock()?;
            store
                .folder()?
                .retire(&playing.record, playing.log.as_ref())
        };
        if !playing.record.is_over() || self.attempt(retire).is_none() {
            self.playing.push(playing);
        }
    }

    fn add_to_records(&mut self, line: Line) {
        if self.is_wanted {
            self.attempt(|store| {
                let _lock = store.folder()?.lock()?;
                store.folder()?.record(&[line])
            });
        }
    }

    fn write_moves(&self, playing: &mut Playing) -> Result<(), StoreError> {
        if playing.log.is_none() {
            playing.log = self.claim_log(playing.record.key)?;
        }
        let log = playing
            .log
            .as_ref()
            .ok_or(std::io::Error::from(std::io::ErrorKind::TimedOut))?;
        let from = if log.is_empty()? {
            None
        } else {
            playing.written.as_ref()
        };
        log.append(&line::moves(from, &playing.record))?;
        playing.written = Some(playing.record.clone());
        Ok(())
    }

    /// `None` if another window has it.
    fn claim_log(&self, key: RoundKey) -> Result<Option<Log>, StoreError> {
        let _lock = self.folder()?.lock()?;
        let log = Log::open(self.folder()?.round(key))?;
        Ok(claim(&log.file)?.then_some(log))
    }

    fn folder(&self) -> Result<&Folder, StoreError> {
        self.folder.as_ref().ok_or(StoreError::NoHome)
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, StoreError>) -> Option<T> {
        work(self).map_err(|error| self.note(error)).ok()
    }

    fn note(&mut self, error: StoreError) {
        if !self.told.contains(&mem::discriminant(&error)) {
            self.told.push(mem::discriminant(&error));
            self.errors.push(error);
        }
    }
}
