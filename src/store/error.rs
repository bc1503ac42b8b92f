//! What the player should be told about saving. None of it stops the game.

use std::{
    io,
    mem::{self, Discriminant},
    path::PathBuf,
};

use crate::{config::printable_path, text::Language};

/// Something that went wrong with the saved data.
#[derive(Debug)]
pub enum StoreError {
    /// The user has no folder to save in.
    NoHome,
    /// Something could not be saved.
    Io(io::Error),
    /// A damaged file's original is at this path.
    Damaged(PathBuf),
    /// This file is in a later format, and is left untouched.
    Newer(PathBuf),
    /// The file at this path could not be read.
    Unreadable(PathBuf, io::Error),
    /// At the end, some moves are not on the disk.
    Unsaved,
}

/// The errors that the player has yet to be told.
#[derive(Default)]
pub struct Errors {
    untold: Vec<StoreError>,
    /// The kinds of error that have come up.
    seen: Vec<Discriminant<StoreError>>,
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl StoreError {
    /// The error for a lock that another window will not let go of.
    pub(super) fn busy() -> Self {
        Self::Io(io::ErrorKind::TimedOut.into())
    }

    /// The error in the player's words.
    pub fn describe(&self, lang: Language) -> String {
        match self {
            Self::NoHome => lang.cannot_save(lang.no_home()),
            Self::Io(error) => lang.cannot_save(lang.cause(error)),
            Self::Damaged(path) => lang.file_damaged(printable_path(path)),
            Self::Unreadable(path, error) => {
                lang.config_unreadable(printable_path(path), lang.cause(error))
            }
            Self::Unsaved => lang.unsaved().into(),
            Self::Newer(path) => lang.file_newer(printable_path(path)),
        }
    }
}

impl Errors {
    /// Adds an error. A lasting one, such as a full disk, comes back at every move, so each kind is
    /// told once. Damage is told for each file.
    pub fn add(&mut self, error: StoreError) {
        let kind = mem::discriminant(&error);
        if !self.seen.contains(&kind) {
            self.seen.push(kind);
            self.untold.push(error);
        } else if matches!(error, StoreError::Damaged(_)) {
            self.untold.push(error);
        }
    }

    /// Takes note that saving works again, so that the cause of the next failure is told too.
    pub fn recover(&mut self) {
        let failure = mem::discriminant(&StoreError::busy());
        self.seen.retain(|&kind| kind != failure);
    }

    pub fn take(&mut self) -> Vec<StoreError> {
        mem::take(&mut self.untold)
    }
}
