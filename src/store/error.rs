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
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl StoreError {
    pub fn describe(&self, lang: Language) -> String {
        match self {
            Self::NoHome => lang.cannot_save(lang.no_home()),
            Self::Io(error) => lang.cannot_save(lang.cause(error)),
            Self::Damaged(path) => lang.file_damaged(printable(&path.to_string_lossy())),
            Self::Newer(path) => lang.file_newer(printable(&path.to_string_lossy())),
        }
    }
}
