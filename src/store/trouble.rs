//! What the player should be told about saving. None of it stops the game.

use std::{io, path::PathBuf};

use crate::text::{Language, printable};

#[derive(Debug)]
pub enum Trouble {
    NoHome,
    Io(io::Error),
    /// A damaged file's original is now at this path.
    Damaged(PathBuf),
    Newer(PathBuf),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Trouble {
    pub fn describe(&self, say: Language) -> String {
        match self {
            Self::NoHome => say.cannot_save(say.no_home()),
            Self::Io(error) => say.cannot_save(say.cause(error)),
            Self::Damaged(path) => say.file_damaged(printable(&path.to_string_lossy())),
            Self::Newer(path) => say.file_newer(printable(&path.to_string_lossy())),
        }
    }
}
