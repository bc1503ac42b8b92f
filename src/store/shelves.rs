//! The games of every kind that this window holds, and what is done to all of them alike.

use super::{
    folder::Folder,
    held::{HeldGames, Shelf},
    request::SavedKind,
};
use crate::record::{Crack, Duel, PuzzleRecord, Record};

pub struct Shelves {
    pub rounds: HeldGames<Record>,
    pub duels: HeldGames<Duel>,
    pub puzzles: HeldGames<PuzzleRecord>,
    pub cracks: HeldGames<Crack>,
}

impl Shelves {
    pub fn new(folder: &Folder) -> Self {
        Self {
            rounds: HeldGames::new(folder.clone()),
            duels: HeldGames::new(folder.clone()),
            puzzles: HeldGames::new(folder.clone()),
            cracks: HeldGames::new(folder.clone()),
        }
    }

    /// Returns every shelf. One that is left out here would never be written, so it does not compile.
    #[deny(unused_variables)]
    pub fn all(&mut self) -> Vec<&mut dyn Shelf> {
        let Self {
            rounds,
            duels,
            puzzles,
            cracks,
        } = self;
        vec![rounds, duels, puzzles, cracks]
    }

    pub fn of(&mut self, kind: SavedKind) -> &mut dyn Shelf {
        match kind {
            SavedKind::Round => &mut self.rounds,
            SavedKind::Duel => &mut self.duels,
            SavedKind::Puzzle => &mut self.puzzles,
            SavedKind::Crack => &mut self.cracks,
        }
    }
}
