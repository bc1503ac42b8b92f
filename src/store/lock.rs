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
        let answer = file.try_lock();
        Self::if_granted(file, answer)
    }

    /// Locks the file at `path` against exclusive locks only, which needs no permission to write.
    pub fn try_shared(path: &Path) -> io::Result<Option<Self>> {
        let file = File::open(path)?;
        let answer = file.try_lock_shared();
        Self::if_granted(file, answer)
    }

    fn if_granted(file: File, answer: Result<(), TryLockError>) -> io::Result<Option<Self>> {
        match answer {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network drives have no locks, and saving unguarded beats not saving.
            Err(TryLockError::Error(error)) if os::is_unsupported(&error) => Ok(Some(Self(file))),
            Err(TryLockError::Error(error)) => Err(error),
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
