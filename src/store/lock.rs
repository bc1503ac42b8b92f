//! Locks on files, which keep windows apart. The system frees the locks of a window that has died.

use std::{
    fs::{File, TryLockError},
    io,
};

use crate::os;

/// Locks `file` against every other window. Returns false if another window has a lock on it.
pub fn try_exclusive(file: &File) -> io::Result<bool> {
    is_granted(file.try_lock())
}

/// Locks `file` against writers only, which needs no permission to write. Returns false if another
/// window has an exclusive lock on it.
pub fn try_shared(file: &File) -> io::Result<bool> {
    is_granted(file.try_lock_shared())
}

/// Lets go of any lock on `file`. Closing the file would not be enough while a child process, just
/// forked, holds a copy of it.
pub fn release(file: &File) {
    // This fails if there is no lock, and then there is nothing to do.
    let _ = file.unlock();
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
