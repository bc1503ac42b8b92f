//! `records.txt`: the finished rounds, oldest first.

use std::{io, path::PathBuf};

use super::{StoreError, folder::Folder, line::Line, log::Log};
use crate::{
    game::GameId,
    record::{History, Record},
};

impl Folder {
    /// Also the path of the original, if the file had to be repaired.
    ///
    /// It reads with no lock, so that it works in a read-only folder and holds no saving up.
    pub fn history(&self) -> Result<(History, Option<PathBuf>), StoreError> {
        let mut history = History::default();
        let mut add = |line| match line {
            Line::Round(record) => history.add(&record),
            Line::Mistakes(key, mistakes) => history.add_mistakes(key, mistakes),
            Line::Puzzle(solved) => history.puzzles.add(solved),
        };
        let is_sound = match Log::open_to_read(self.records()) {
            Ok(Some(log)) => log.read(|text| Line::read(text).map(&mut add).is_some()),
            other => other.map(|_| true).map_err(StoreError::from),
        };
        let is_sound = is_sound.map_err(|error| error.reading(self.records()))?;
        // A file that cannot be repaired has still given all that it can.
        Ok((
            history,
            if is_sound {
                None
            } else {
                self.repair().unwrap_or_else(|_| Some(self.records()))
            },
        ))
    }

    /// The fresh round `record`, in the light of every recorded round of the same game.
    pub fn recall(&self, mut record: Record) -> Result<Record, StoreError> {
        let (id, key) = (
            GameId::of(&record.round).to_string(),
            record.key.to_string(),
        );
        let Some(log) = Log::open_to_read(self.records())? else {
            return Ok(record);
        };
        log.read(|text| {
            match (text.contains(&id) || text.contains(&key))
                .then(|| Line::read(text))
                .flatten()
            {
                Some(Line::Round(earlier)) => record.recall(&earlier),
                Some(Line::Mistakes(key, mistakes)) if key == record.key => {
                    record.mistakes = Some(mistakes)
                }
                _ => {}
            }
            true
        })?;
        Ok(record)
    }

    /// The caller holds the folder's lock.
    pub fn record(&self, lines: &[Line]) -> Result<(), StoreError> {
        Log::open(self.records())?.append(
            &lines
                .iter()
                .map(|line| format!("{line}\n"))
                .collect::<String>(),
        )
    }

    fn repair(&self) -> Result<Option<PathBuf>, StoreError> {
        let _lock = self.lock()?;
        let log = Log::open(self.records())?;
        // What looked like damage may have been another window's write, half done.
        if log.read(|text| Line::read(text).is_some())? {
            return Ok(None);
        }
        let original = log.copy_into(&self.damaged())?;
        log.replace(&self.damaged(), |log, out| {
            let mut written: io::Result<()> = Ok(());
            log.read(|text| {
                if written.is_ok() && Line::read(text).is_some() {
                    written = writeln!(out, "{text}");
                }
                true
            })?;
            Ok(written?)
        })?;
        Ok(Some(original))
    }
}
