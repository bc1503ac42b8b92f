//! The data folder: where its files are, and the lock that lets one window at a time change them.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use etcetera::BaseStrategy;

use super::{error::StoreError, lock};
use crate::record::RoundKey;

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

/// The open file `lock`, which is unlocked when this is dropped.
pub struct Lock(File);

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
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(lock_in(&path))?;
        let lock = Lock::wait(file, lock::try_exclusive)?;
        Ok(LockedFolder { path, _lock: lock })
    }

    /// Locks the folder against changes, if that can be done without making a file.
    pub fn lock_to_read(&self) -> Option<Lock> {
        let file = File::open(lock_in(self.path.as_ref()?)).ok()?;
        Lock::wait(file, lock::try_shared).ok()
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
    pub fn new_log(&self, subfolder: &str, key: RoundKey) -> io::Result<PathBuf> {
        let subfolder = self.path.join(subfolder);
        fs::create_dir_all(&subfolder)?;
        Ok(subfolder.join(format!("{key}.txt")))
    }

    /// Removes the log at `path`, if it is still there.
    pub fn remove(&self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}

impl Lock {
    fn wait(file: File, try_lock: fn(&File) -> io::Result<bool>) -> Result<Self, StoreError> {
        for _ in 0..LOCK_TRIES {
            if try_lock(&file)? {
                return Ok(Self(file));
            }
            thread::sleep(LOCK_PAUSE);
        }
        Err(StoreError::busy())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        lock::release(&self.0);
    }
}

fn records_in(folder: &Path) -> PathBuf {
    folder.join("records.txt")
}

fn lock_in(folder: &Path) -> PathBuf {
    folder.join("lock")
}

fn is_log(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "txt") && path.is_file()
}

/// When the file was made, or else last changed, since not every system keeps the first.
fn time_begun(path: &Path) -> io::Result<SystemTime> {
    let metadata = path.metadata()?;
    metadata.created().or_else(|_| metadata.modified())
}
