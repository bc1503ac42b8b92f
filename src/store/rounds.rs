//! `rounds/`: a log for each unfinished round, locked by the window that plays it.

use std::{fs, path::PathBuf};

use super::{
    StoreError,
    folder::{Folder, claim},
    line::{self, Line},
    log::Log,
};
use crate::record::Record;

/// What a file in the folder turned out to be.
pub enum Saved {
    Ours(Record, Log),
    /// Another window is playing it.
    Elsewhere(Record),
    Nothing,
}

impl Folder {
    /// Takes up the round in `path`, repairing its file or clearing it away as need be. Any damage is
    /// added to `errors`. The caller holds the folder's lock, here and below.
    pub fn take_up(
        &self,
        path: PathBuf,
        errors: &mut Vec<StoreError>,
    ) -> Result<Saved, StoreError> {
        let mut log = Log::open(path)?;
        if !claim(&log.file)? {
            // Windows lets nobody read a locked file.
            return Ok(replay(&log)
                .ok()
                .and_then(|(record, _)| record)
                .map_or(Saved::Nothing, Saved::Elsewhere));
        }
        let (record, is_sound) = replay(&log)?;
        if !is_sound {
            errors.push(StoreError::Damaged(log.copy_into(&self.damaged())?));
        }
        match record {
            None => fs::remove_file(&log.path)?,
            Some(record) if record.is_over() => self.retire(&record, Some(&log))?,
            Some(record) => {
                if !is_sound {
                    let lines = line::moves(None, &record);
                    log = log.replace(&self.damaged(), |_, out| {
                        Ok(out.write_all(lines.as_bytes())?)
                    })?;
                    claim(&log.file)?;
                }
                return Ok(Saved::Ours(record, log));
            }
        }
        Ok(Saved::Nothing)
    }

    /// Moves a round to the records. A kill between the two steps makes the next start record it again,
    /// and it still counts once.
    pub fn retire(&self, record: &Record, log: Option<&Log>) -> Result<(), StoreError> {
        let mistakes = record
            .mistakes
            .map(|mistakes| Line::Mistakes(record.key, mistakes));
        self.record(
            &[Line::Round(record.clone())]
                .into_iter()
                .chain(mistakes)
                .collect::<Vec<_>>(),
        )?;
        Ok(log.map_or(Ok(()), |log| fs::remove_file(&log.path))?)
    }
}

/// The round that `log` comes to, and whether that is all there is in it. A file of several rounds is
/// no round's log, and gives none.
fn replay(log: &Log) -> Result<(Option<Record>, bool), StoreError> {
    let (mut round, mut is_mixed) = (None::<Record>, false);
    let is_sound = log.read(|text| match (Line::read(text), &mut round) {
        (Some(line), Some(round)) if line.key() != round.key => {
            is_mixed = true;
            false
        }
        (Some(Line::Round(record)), round) => {
            *round = Some(record);
            true
        }
        (Some(Line::Mistakes(_, mistakes)), Some(round)) if round.is_over() => {
            round.mistakes.replace(mistakes).is_none()
        }
        (None, Some(round)) => line::make_move(round, text).is_some(),
        _ => false,
    })?;
    Ok((round.filter(|_| !is_mixed), is_sound))
}
