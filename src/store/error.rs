//! What the player should be told about saving. None of it stops the game.

use std::{io, path::PathBuf};

use crate::text::{Language, printable};

#[derive(Debug)]
pub enum StoreError {
    NoHome,
    Io(io::Error),
    /// A damaged file's original is now at this path.
    Damaged(PathBuf),
    Newer(PathBuf),
    Unreadable(PathBuf, io::Error),
    /// At the end, some moves are not on the disk.
    Unsaved,
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl StoreError {
    pub(super) fn reading(self, path: PathBuf) -> Self {
        if let Self::Io(error) = self {
            Self::Unreadable(path, error)
        } else {
            self
        }
    }

    pub fn describe(&self, lang: Language) -> String {
        match self {
            Self::NoHome => lang.cannot_save(lang.no_home()),
            Self::Io(error) => lang.cannot_save(lang.cause(error)),
            Self::Damaged(path) => lang.file_damaged(printable(&path.to_string_lossy())),
            Self::Unreadable(path, error) => {
                lang.config_unreadable(printable(&path.to_string_lossy()), lang.cause(error))
            }
            Self::Unsaved => lang.unsaved().into(),
            Self::Newer(path) => lang.file_newer(printable(&path.to_string_lossy())),
        }
    }
}
