//! The data folder: where its files are, and the lock that lets one window at a time change them.

use std::{
    fs::{self, File, Metadata, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use etcetera::BaseStrategy;

use crate::{os, record::RoundKey};

#[derive(Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn of_user() -> Option<Self> {
        Some(Self(
            etcetera::choose_base_strategy()
                .ok()?
                .data_dir()
                .join("bullcow"),
        ))
    }

    pub fn records(&self) -> PathBuf {
        self.0.join("records.txt")
    }

    pub fn round(&self, key: RoundKey) -> PathBuf {
        self.rounds().join(format!("{key}.txt"))
    }

    pub fn damaged(&self) -> PathBuf {
        self.0.join("damaged")
    }

    /// Its folder is made if need be.
    pub fn duel(&self, key: RoundKey) -> io::Result<PathBuf> {
        fs::create_dir_all(self.0.join("duels"))
            .map(|()| self.0.join("duels").join(format!("{key}.txt")))
    }

    /// The files of saved rounds, the one begun first coming first.
    pub fn saved_rounds(&self) -> Vec<PathBuf> {
        logs(&self.rounds(), |data| {
            data.created().or_else(|_| data.modified())
        })
    }

    /// The one played last comes last.
    pub fn saved_duels(&self) -> Vec<PathBuf> {
        logs(&self.0.join("duels"), Metadata::modified)
    }

    /// Held until the result is dropped. A window that was stopped holding it is not waited for long.
    pub fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.rounds())?;
        let lock = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.0.join("lock"))?;
        for _ in 0..1000 {
            if claim(&lock)? {
                return Ok(lock);
            }
            thread::sleep(Duration::from_millis(2));
        }
        Err(io::ErrorKind::TimedOut.into())
    }

    fn rounds(&self) -> PathBuf {
        self.0.join("rounds")
    }
}

fn logs(folder: &Path, time: fn(&Metadata) -> io::Result<SystemTime>) -> Vec<PathBuf> {
    let is_log = |path: &Path| {
        path.extension().is_some_and(|extension| extension == "txt") && path.is_file()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| entry.path())
        .filter(|path| is_log(path))
        .collect();
    paths.sort_by_cached_key(|path| path.metadata().and_then(|data| time(&data)).ok());
    paths
}

/// Locks `file` until it is closed, unless another window has. The system frees a dead one's locks.
pub fn claim(file: &File) -> io::Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        // Some network drives have no locks, and saving unguarded beats not saving.
        Err(TryLockError::Error(error)) if os::is_unsupported(&error) => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
