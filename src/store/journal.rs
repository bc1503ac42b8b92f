//! The one journal, which locks, appends, replays and repairs the log of every kind of saved game.
//!
//! The kinds differ only in their lines. Each says what those are by implementing [`Journaled`].

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    error::StoreError,
    folder::{LockedFolder, lock_beside},
    line::Line,
    lock::{self, Lock},
    log::{BadLine, Log, text_of},
    records,
};
use crate::record::{GameKey, GameRef};

/// A kind of game that is saved move by move, each game in a log of its own.
pub trait Journaled: Clone + PartialEq {
    /// The subfolder that holds the logs.
    const FOLDER: &'static str;

    /// What is known part of the way through reading a log.
    type Replay: Default;

    /// The key that names the game and its log.
    fn key(&self) -> GameKey;

    fn keeping(&self) -> Keeping;

    /// The name under which the menu offers the game, if it is under way.
    fn waiting_as(&self) -> Option<GameRef>;

    /// The lines that take a log from `old`, or from nothing, to this game.
    fn lines_since(&self, old: Option<&Self>) -> Vec<String>;

    /// Replays the next line of a log.
    fn replay_line(replay: &mut Self::Replay, text: &str) -> Result<(), BadLine>;

    /// What the lines that were replayed come to.
    fn end_replay(replay: Self::Replay) -> Replayed<Self>;

    /// The lines that the records keep of this game when its log is removed.
    fn record_lines(&self) -> Vec<Line>;
}

/// What becomes of a log, by how far its game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// Nothing has happened in the game, so the window that leaves it removes its log.
    Blank,
    /// The log is kept, so that the game can be carried on.
    Resumable,
    /// The game moves to the records.
    Finished,
}

/// What a log comes to.
pub struct Replayed<G> {
    pub game: Option<G>,
    /// Whether the log holds that and nothing else, and so needs no repair.
    pub is_sound: bool,
}

/// A log, as a window that does not hold it sees it.
pub struct Reading<G> {
    pub replayed: Replayed<G>,
    /// Whether a window holds the log.
    pub is_locked: bool,
    pub modified: SystemTime,
}

/// The log of one game, locked by this window until it is dropped.
pub struct Journal<G> {
    log: Log,
    _lock: Lock,
    /// What the log comes to, if that is known.
    written: Option<G>,
}

impl<G: Journaled> Journal<G> {
    /// Locks the log for `key`, making it if need be. There is none if another window has it.
    pub fn create(folder: &LockedFolder, key: GameKey) -> Result<Option<Self>, StoreError> {
        Self::lock(&folder.new_log(G::FOLDER, key)?, None)
    }

    /// Locks the log at `path`, which came to `game` when it was read under the folder's lock.
    pub fn resume(_: &LockedFolder, path: &Path, game: &G) -> Result<Self, StoreError> {
        let journal = Self::lock(path, Some(game.clone()))?.ok_or_else(StoreError::busy)?;
        // It is the game played last from now on. A folder that keeps no times loses only that order.
        let _ = journal.log.touch();
        Ok(journal)
    }

    pub fn path(&self) -> &Path {
        self.log.path()
    }

    pub fn is_empty(&self) -> Result<bool, StoreError> {
        Ok(self.log.is_empty()?)
    }

    /// Appends the lines that bring the log up to `game`.
    pub fn write(&mut self, game: &G) -> Result<(), StoreError> {
        let lines = game.lines_since(self.written.as_ref());
        self.log.append(&text_of(&lines))?;
        self.written = Some(game.clone());
        Ok(())
    }

    fn lock(path: &Path, written: Option<G>) -> Result<Option<Self>, StoreError> {
        let Some(lock) = Lock::try_exclusive(&lock_beside(path))? else {
            return Ok(None);
        };
        let log = Log::open(path)?;
        // This refuses a log of a later format, which must not be removed when the game ends.
        log.migrate()?;
        Ok(Some(Self {
            log,
            _lock: lock,
            written,
        }))
    }
}

/// Replays the log at `path`, and changes nothing. There is no reading if the log has gone.
pub fn read<G: Journaled>(path: &Path) -> Result<Option<Reading<G>>, StoreError> {
    let Some(log) = Log::open_to_read(path)? else {
        return Ok(None);
    };
    let is_locked = lock::is_taken(&lock_beside(path))?;
    let replayed = replay(&log)?;
    let modified = log.modified().unwrap_or(SystemTime::UNIX_EPOCH);
    Ok(Some(Reading {
        replayed,
        is_locked,
        modified,
    }))
}

/// Rewrites the damaged log at `path` so that it holds `game` alone. Returns the path at which the
/// original is kept.
pub fn repair<G: Journaled>(
    folder: &LockedFolder,
    path: &Path,
    game: Option<&G>,
) -> Result<PathBuf, StoreError> {
    let text = match game {
        Some(game) => text_of(&game.lines_since(None)),
        None => String::new(),
    };
    Log::open(path)?.repair(folder, &text)
}

/// Moves `game` to the records, and removes its log at `path` if it has one. A kill between the two
/// steps makes the next start record it again, and it still counts once.
pub fn retire<G: Journaled>(
    folder: &LockedFolder,
    path: Option<&Path>,
    game: &G,
) -> Result<(), StoreError> {
    let lines = game.record_lines();
    if !lines.is_empty() {
        records::append(folder, &lines)?;
    }
    if let Some(path) = path {
        // The game is safe in the records, and a later search clears away a log that stays.
        let _ = folder.remove(path);
    }
    Ok(())
}

fn replay<G: Journaled>(log: &Log) -> Result<Replayed<G>, StoreError> {
    let mut replay = G::Replay::default();
    let every_line_is_good = log.read(|text| G::replay_line(&mut replay, text))?;
    let mut replayed = G::end_replay(replay);
    if !every_line_is_good {
        replayed.is_sound = false;
    }
    Ok(replayed)
}
