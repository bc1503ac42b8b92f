//! `records.txt`: the finished rounds and puzzles, oldest first.

use std::path::{Path, PathBuf};

use super::{
    error::{Errors, StoreError},
    folder::{Folder, LockedFolder},
    line::Line,
    log::{BadLine, Log, text_of},
};
use crate::{
    game::GameId,
    record::{History, PuzzleRecord, Record},
    solver::PuzzleId,
};

/// Adds all of `lines` to the records, or none.
pub fn append(folder: &LockedFolder, lines: &[Line]) -> Result<(), StoreError> {
    Log::open(&folder.records())?.append(&text_of(lines))
}

/// Reads the records, and repairs them if need be. Any damage is added to `errors`.
///
/// It reads with no lock, so that it works in a read-only folder and holds no saving up.
pub fn history(folder: &Folder, errors: &mut Errors) -> Result<History, StoreError> {
    let mut history = History::default();
    let Some(path) = folder.records() else {
        return Ok(history);
    };
    let is_sound = match read(&path, |text| add_line(&mut history, text)) {
        Err(StoreError::Io(error)) => return Err(StoreError::Unreadable(path, error)),
        other => other?,
    };
    if !is_sound {
        match repair(folder) {
            Ok(None) => {}
            Ok(Some(original)) => errors.add(StoreError::Damaged(original)),
            // A file that cannot be repaired has still given all that it can.
            Err(_) => errors.add(StoreError::Damaged(path)),
        }
    }
    Ok(history)
}

/// Lets the fresh round `record` know of every recorded round of the same game.
pub fn recall(folder: &Folder, record: &mut Record) -> Result<(), StoreError> {
    let Some(path) = folder.records() else {
        return Ok(());
    };
    let id = GameId::of(&record.round).to_string();
    let key = record.key.to_string();
    read(&path, |text| {
        // To replay every line of long records would hold up the first frame.
        if text.contains(&id) || text.contains(&key) {
            recall_line(record, text.parse()?);
        }
        Ok(())
    })?;
    Ok(())
}

/// Returns the first record of the puzzle with this id, if it has been finished.
pub fn puzzle(folder: &Folder, id: PuzzleId) -> Result<Option<PuzzleRecord>, StoreError> {
    let Some(path) = folder.records() else {
        return Ok(None);
    };
    let letters = id.to_string();
    let mut found = None;
    read(&path, |text| {
        if text.contains(&letters)
            && let Line::Puzzle(record) = text.parse()?
            && record.id == id
        {
            found.get_or_insert(record);
        }
        Ok(())
    })?;
    Ok(found)
}

/// Reads the records as [`Log::read`] does. If there are none, they are sound.
fn read(path: &Path, take: impl FnMut(&str) -> Result<(), BadLine>) -> Result<bool, StoreError> {
    match Log::open_to_read(path)? {
        Some(log) => log.read(take),
        None => Ok(true),
    }
}

fn add_line(history: &mut History, text: &str) -> Result<(), BadLine> {
    match text.parse()? {
        Line::Round(record) => history.add(&record),
        Line::Mistakes(key, mistakes) => history.add_mistakes(key, mistakes),
        Line::Puzzle(record) => history.puzzles.add(&record),
        Line::Solved(solved) => history.puzzles.add_solved(solved),
    }
    Ok(())
}

fn recall_line(record: &mut Record, line: Line) {
    match line {
        Line::Round(earlier) => record.recall(&earlier),
        Line::Mistakes(key, mistakes) if key == record.key => record.mistakes = Some(mistakes),
        Line::Mistakes(..) | Line::Puzzle(_) | Line::Solved(_) => {}
    }
}

/// Keeps only the good lines. Returns the path of the original, if any line was bad.
fn repair(folder: &Folder) -> Result<Option<PathBuf>, StoreError> {
    let folder = folder.lock()?;
    let log = Log::open(&folder.records())?;
    let mut good_lines = String::new();
    let is_sound = log.read(|text| {
        text.parse::<Line>()?;
        good_lines.push_str(text);
        good_lines.push('\n');
        Ok(())
    })?;
    // What looked like damage may have been another window's write, half done.
    if is_sound {
        return Ok(None);
    }
    Ok(Some(log.repair(&folder, &good_lines)?))
}
