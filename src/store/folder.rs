//! The data folder: where its files are, and the lock that lets one window at a time change them.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use etcetera::BaseStrategy;

use super::{error::StoreError, lock::Lock};
use crate::record::GameKey;

/// A window may have been stopped while it held the lock, so it is waited for about two seconds.
const LOCK_TRIES: usize = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(2);

/// The data folder, which need not exist.
#[derive(Clone)]
pub struct Folder {
    /// A user with no home has no path. Such a folder has no files, and cannot be locked.
    path: Option<PathBuf>,
}

/// The data folder, locked until this is dropped. Only the window that has it may make, remove,
/// repair or take up a file, or add to the records.
pub struct LockedFolder {
    path: PathBuf,
    _lock: Lock,
}

impl Folder {
    pub fn of_user() -> Self {
        match etcetera::choose_base_strategy() {
            Ok(strategy) => Self::at(strategy.data_dir().join("bullcow")),
            Err(_) => Self::nowhere(),
        }
    }

    pub fn at(path: PathBuf) -> Self {
        Self { path: Some(path) }
    }

    pub fn nowhere() -> Self {
        Self { path: None }
    }

    /// The path of the records, if the folder has one.
    pub fn records(&self) -> Option<PathBuf> {
        self.path.as_deref().map(records_in)
    }

    /// The logs in `subfolder`, the one begun first coming first.
    pub fn logs(&self, subfolder: &str) -> Vec<PathBuf> {
        let Some(path) = &self.path else {
            return Vec::new();
        };
        let Ok(entries) = fs::read_dir(path.join(subfolder)) else {
            return Vec::new();
        };
        let mut logs: Vec<PathBuf> = entries
            .filter_map(Result::ok)
            .map(|entry| entry.path())
            .filter(|path| is_log(path))
            .collect();
        logs.sort_by_cached_key(|path| time_begun(path).ok());
        logs
    }

    /// Locks the folder, making it if need be.
    pub fn lock(&self) -> Result<LockedFolder, StoreError> {
        if let Some(path) = &self.path {
            fs::create_dir_all(path)?;
        }
        self.lock_existing()
    }

    /// Locks the folder, or fails if it is not there.
    pub fn lock_existing(&self) -> Result<LockedFolder, StoreError> {
        let path = self.path.clone().ok_or(StoreError::NoHome)?;
        let lock = wait_for_lock(&path, Lock::try_exclusive)?;
        Ok(LockedFolder { path, _lock: lock })
    }

    /// Locks the folder against changes, if that can be done without making a file.
    pub fn lock_to_read(&self) -> Option<Lock> {
        wait_for_lock(self.path.as_ref()?, Lock::try_shared).ok()
    }
}

impl LockedFolder {
    pub fn records(&self) -> PathBuf {
        records_in(&self.path)
    }

    /// The folder for the originals of damaged files.
    pub fn damaged(&self) -> PathBuf {
        self.path.join("damaged")
    }

    /// The path for a new game's log. This makes `subfolder` if need be.
    pub fn new_log(&self, subfolder: &str, key: GameKey) -> io::Result<PathBuf> {
        let subfolder = self.path.join(subfolder);
        fs::create_dir_all(&subfolder)?;
        Ok(subfolder.join(format!("{key}.txt")))
    }

    /// Removes the log at `path` and its lock, if they are still there.
    pub fn remove(&self, path: &Path) -> io::Result<()> {
        // The lock goes first, so that a kill leaves none that has no log.
        remove_file(&lock_beside(path))?;
        remove_file(path)
    }
}

/// The path of the empty file that a window locks while it holds the log at `log`.
pub fn lock_beside(log: &Path) -> PathBuf {
    log.with_extension("lock")
}

fn wait_for_lock(
    folder: &Path,
    try_lock: fn(&Path) -> io::Result<Option<Lock>>,
) -> Result<Lock, StoreError> {
    for _ in 0..LOCK_TRIES {
        if let Some(lock) = try_lock(&folder.join("lock"))? {
            return Ok(lock);
        }
        thread::sleep(LOCK_PAUSE);
    }
    Err(StoreError::busy())
}

fn remove_file(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

fn records_in(folder: &Path) -> PathBuf {
    folder.join("records.txt")
}

fn is_log(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "txt") && path.is_file()
}

/// When the file was made, or else last changed, since not every system keeps the first.
fn time_begun(path: &Path) -> io::Result<SystemTime> {
    let metadata = path.metadata()?;
    metadata.created().or_else(|_| metadata.modified())
}
