//! Reading the logs of one kind of game, and tidying them on the way.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    error::{Errors, StoreError},
    folder::LockedFolder,
    journal::{self, Journaled, Keeping, Replayed},
};

/// A game that a search came upon.
pub struct Saved<G> {
    pub game: G,
    pub place: Place,
    /// When it was last played.
    pub played: SystemTime,
}

/// Where a game is.
#[derive(Debug, PartialEq)]
pub enum Place {
    /// The game is in this log, and no window holds it.
    Log(PathBuf),
    OtherWindow,
    ThisWindow,
    /// This window has left the game, and keeps it because it is not all on the disk.
    Memory,
}

impl<G> Saved<G> {
    /// Whether no window holds the game.
    pub fn is_free(&self) -> bool {
        matches!(self.place, Place::Log(_) | Place::Memory)
    }
}

/// Reads the log at `path`, and returns its game if that is `wanted`. Given the folder's lock, it
/// also tidies a log that no window holds. Whatever goes wrong is added to `errors`.
pub fn read<G: Journaled>(
    path: PathBuf,
    lock: Option<&LockedFolder>,
    errors: &mut Errors,
    wanted: impl Fn(&G) -> bool,
) -> Option<Saved<G>> {
    let reading = match journal::read::<G>(&path) {
        Ok(reading) => reading?,
        Err(StoreError::Io(error)) => {
            errors.add(StoreError::Unreadable(path, error));
            return None;
        }
        Err(error) => {
            errors.add(error);
            return None;
        }
    };
    let is_wanted = reading.replayed.game.as_ref().is_some_and(wanted);
    if let Some(folder) = lock
        && !reading.is_locked
        && let Err(error) = tidy(folder, &path, &reading.replayed, is_wanted, errors)
    {
        errors.add(error);
    }
    if !is_wanted {
        return None;
    }
    let place = if reading.is_locked {
        Place::OtherWindow
    } else {
        Place::Log(path)
    };
    Some(Saved {
        game: reading.replayed.game?,
        place,
        played: reading.modified,
    })
}

/// Repairs a log if it is damaged, and clears it away if nobody will carry on with it.
fn tidy<G: Journaled>(
    folder: &LockedFolder,
    path: &Path,
    replayed: &Replayed<G>,
    is_wanted: bool,
    errors: &mut Errors,
) -> Result<(), StoreError> {
    if !replayed.is_sound {
        let original = journal::repair(folder, path, replayed.game.as_ref())?;
        errors.add(StoreError::Damaged(original));
    }
    let Some(game) = &replayed.game else {
        return Ok(folder.remove(path)?);
    };
    match game.keeping() {
        Keeping::Resumable => Ok(()),
        Keeping::Blank if is_wanted => Ok(()),
        Keeping::Blank | Keeping::Finished => journal::retire(folder, Some(path), game),
    }
}
