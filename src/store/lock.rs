//! Locks on files, which keep windows apart. The system frees the locks of a window that has died.
//!
//! Nothing is kept in a file that gets locked, because Windows lets nobody else read it.

use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
};

use crate::os;

/// A locked file, which is unlocked when this is dropped.
pub struct Lock(File);

impl Lock {
    /// Locks the file at `path` against every other window, making it if need be. There is no lock
    /// if another window has one.
    pub fn try_exclusive(path: &Path) -> io::Result<Option<Self>> {
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        if is_granted(file.try_lock())? {
            Ok(Some(Self(file)))
        } else {
            Ok(None)
        }
    }

    /// Locks the file at `path` against exclusive locks only, which needs no permission to write.
    pub fn try_shared(path: &Path) -> io::Result<Option<Self>> {
        let file = File::open(path)?;
        if is_granted(file.try_lock_shared())? {
            Ok(Some(Self(file)))
        } else {
            Ok(None)
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing the file is not enough while a child process, just forked, holds a copy of it.
        let _ = self.0.unlock();
    }
}

/// Whether a window has an exclusive lock on the file at `path`, which need not exist.
pub fn is_taken(path: &Path) -> io::Result<bool> {
    match Lock::try_shared(path) {
        Ok(lock) => Ok(lock.is_none()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

fn is_granted(answer: Result<(), TryLockError>) -> io::Result<bool> {
    match answer {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        // Some network drives have no locks, and saving unguarded beats not saving.
        Err(TryLockError::Error(error)) if os::is_unsupported(&error) => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
