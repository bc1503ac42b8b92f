//! Saved rounds and the record of finished ones.
//!
//! Each unfinished round has a log of its own, locked by the window that plays it. When it ends, its
//! last line is copied to the records and then the log is removed. A kill between the two makes the
//! next start copy it again, so the records are read with repeated keys left out.

mod error;
mod folder;
mod line;
mod log;
#[cfg(test)]
mod tests;

use std::{
    fs,
    mem::{self, Discriminant},
    path::PathBuf,
};

use jiff::civil::Date;
use rustc_hash::{FxHashMap, FxHashSet};

pub use error::StoreError;

use crate::record::{Help, Record, RoundKey, Stats};
use folder::{Folder, claim};
use line::Line;
use log::Log;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Save(Record),
    SaveMistakes(RoundKey, f64),
    LoadStats,
    OpenDaily,
}

#[derive(Debug)]
pub enum Response {
    Stats(Stats),
    Daily(Record),
    Error(StoreError),
}

pub struct Store {
    folder: Option<Folder>,
    /// The log of the round that this window is playing.
    playing: Option<(RoundKey, Log)>,
    errors: Vec<StoreError>,
    /// The kinds of lasting errors that have been told, and so are not told again.
    told: Vec<Discriminant<StoreError>>,
}

impl Store {
    /// Touches no file until there is something to read or to save.
    pub fn of_user() -> Self {
        Self::new(Folder::of_user())
    }

    /// A store that has nothing, keeps nothing, and does not complain of it.
    pub fn disabled() -> Self {
        Self { told: vec![mem::discriminant(&StoreError::NoHome)], ..Self::new(None) }
    }

    fn new(folder: Option<Folder>) -> Self {
        Self { folder, playing: None, errors: Vec::new(), told: Vec::new() }
    }

    pub fn serve(&mut self, request: Request) -> Vec<Response> {
        let mut responses = Vec::new();
        match request {
            Request::Save(record) => self.save(&record),
            Request::SaveMistakes(key, mistakes) => self.save_mistakes(key, mistakes),
            Request::LoadStats => responses.push(Response::Stats(self.stats())),
            Request::OpenDaily => responses.push(Response::Daily(self.daily(Self::today()))),
        }
        responses.extend(self.take_errors().into_iter().map(Response::Error));
        responses
    }

    /// The local date.
    pub fn today() -> Date {
        jiff::ZonedDateTime::now().date()
    }

    /// What has gone wrong since the last call.
    pub fn take_errors(&mut self) -> Vec<StoreError> {
        mem::take(&mut self.errors)
    }

    /// The oldest round that is not open in another window, so that a particular game started
    /// meanwhile does not take its place.
    pub fn resume(&mut self) -> Option<Record> {
        let saved = self.folder.as_ref()?.saved_rounds();
        saved.into_iter().find_map(|path| self.attempt(|store| store.take_up(path))?)
    }

    /// The daily round of `date`: where it was left, or afresh, as practice if it has been counted.
    pub fn daily(&mut self, date: Date) -> Record {
        let mut record = Record::daily(date);
        let Some(folder) = &self.folder else { return record };
        let (saved, records) = (folder.round(record.key), folder.records());
        self.playing = None;
        if let Some(resumed) =
            self.attempt(|store| if saved.exists() { store.take_up(saved) } else { Ok(None) }).flatten()
        {
            return resumed;
        }
        let key = format!(" {} ", record.key);
        if records.exists() && self.attempt(|_| Ok(Log::open(records)?.mentions(&key)?)) == Some(true) {
            record.help = Help::Practice;
        }
        record
    }

    /// Saves the state of a round, and records the round if it is over.
    pub fn save(&mut self, record: &Record) {
        self.attempt(|store| store.write_state(record));
        if record.is_over() {
            let log = self.take_log(record.key);
            self.attempt(|store| {
                let _lock = store.folder()?.lock()?;
                store.finish(record, log)
            });
        }
    }

    pub fn save_mistakes(&mut self, key: RoundKey, mistakes: f64) {
        self.attempt(|store| {
            let _lock = store.folder()?.lock()?;
            store.record(&Line::Mistakes(key, mistakes))
        });
    }

    pub fn stats(&mut self) -> Stats {
        let (mut rounds, mut seen, mut mistakes) = (Vec::new(), FxHashSet::default(), FxHashMap::default());
        self.attempt(|store| {
            store.read_records(|line| match line {
                Line::Round(record) => rounds.extend(seen.insert(record.key).then_some(record)),
                Line::Mistakes(key, found) => drop(mistakes.entry(key).or_insert(found)),
            })
        });
        let mut stats = Stats::default();
        rounds.iter().for_each(|record| stats.add(record, mistakes.get(&record.key).copied()));
        stats
    }

    fn take_up(&mut self, path: PathBuf) -> Result<Option<Record>, StoreError> {
        let _lock = self.folder()?.lock()?;
        // Another window may have finished the round since it was listed.
        let mut log = if path.exists() { Log::open(path)? } else { return Ok(None) };
        if !claim(&log.file)? {
            return Ok(None);
        }
        let mut latest = None;
        if !log.read(|line| latest = if let Line::Round(record) = line { Some(record) } else { latest.take() })?
            && !log.is_empty()?
        {
            log = self.repair(log)?;
            claim(&log.file)?;
        }
        match latest {
            Some(record) if record.is_over() => self.finish(&record, Some(log))?,
            Some(record) if !record.round.clues().is_empty() => {
                self.playing = Some((record.key, log));
                return Ok(Some(record));
            }
            _ => fs::remove_file(&log.path)?,
        }
        Ok(None)
    }

    fn write_state(&mut self, record: &Record) -> Result<(), StoreError> {
        let log = match self.take_log(record.key) {
            Some(log) => log,
            None => {
                let _lock = self.folder()?.lock()?;
                let log = Log::open(self.folder()?.round(record.key))?;
                // Two windows can open one daily round. The first saves it; the first to end counts.
                if !claim(&log.file)? || !log.has_sound_ends()? {
                    return Ok(());
                }
                log
            }
        };
        let (_, log) = self.playing.insert((record.key, log));
        log.append(&Line::Round(record.clone()))?;
        Ok(log.file.sync_data()?)
    }

    /// The caller holds the folder's lock, here and in the two methods below.
    fn finish(&mut self, record: &Record, log: Option<Log>) -> Result<(), StoreError> {
        self.record(&Line::Round(record.clone()))?;
        Ok(log.map_or(Ok(()), |log| fs::remove_file(&log.path))?)
    }

    fn record(&mut self, line: &Line) -> Result<(), StoreError> {
        let mut records = Log::open(self.folder()?.records())?;
        if !records.has_sound_ends()? {
            records = self.repair(records)?;
        }
        records.append(line)?;
        Ok(records.file.sync_data()?)
    }

    fn repair(&mut self, log: Log) -> Result<Log, StoreError> {
        let (repaired, original) = log.repair(&self.folder()?.damaged())?;
        self.errors.push(StoreError::Damaged(original));
        Ok(repaired)
    }

    /// Reads with no lock, so that it works in a read-only folder and holds no other window up.
    fn read_records(&mut self, take: impl FnMut(Line)) -> Result<(), StoreError> {
        let Some(path) = self.folder.as_ref().map(Folder::records).filter(|path| path.exists()) else { return Ok(()) };
        if (Log { file: fs::File::open(&path)?, path: path.clone() }).read(take)? {
            return Ok(());
        }
        // What looked like damage may have been another window's write, half done.
        let _lock = self.folder()?.lock()?;
        let records = Log::open(path)?;
        if !records.is_empty()? && !records.read(drop)? {
            self.repair(records)?;
        }
        Ok(())
    }

    /// The open log, if it is that of the round `key`. Any other is closed and so unlocked.
    fn take_log(&mut self, key: RoundKey) -> Option<Log> {
        self.playing.take().filter(|(open, _)| *open == key).map(|(_, log)| log)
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
