//! The games of one kind that this window holds, and the search for others to take up.

use std::{path::Path, time::SystemTime};

use super::{
    error::{Errors, StoreError},
    folder::{Folder, LockedFolder},
    journal::{self, Game, Journal, Stage},
    saved::{self, Place, Saved},
};
use crate::record::RoundKey;

/// The games of one kind that this window holds, in the order in which it got them. A finished
/// game is held until it is in the records.
pub struct HeldGames<G> {
    folder: Folder,
    games: Vec<Held<G>>,
}

/// The result of trying to lock the folder. A search goes on without the lock if it must.
pub type LockResult = Result<LockedFolder, StoreError>;

/// Whether a window got the game that it claimed.
#[derive(Debug, PartialEq)]
pub enum Claim {
    Granted,
    OpenElsewhere,
}

/// A game of this window's.
struct Held<G> {
    game: G,
    /// The game has no journal until its log can be made and locked.
    journal: Option<Journal<G>>,
    state: State,
    played: SystemTime,
}

/// How a game stands with the disk.
#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The game has had no move, so there is nothing to lose.
    Claimed,
    /// Some of its moves are not on the disk.
    Unsaved,
    Saved,
}

impl<G: Game> HeldGames<G> {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            games: Vec::new(),
        }
    }

    /// Holds a fresh game and locks its log, so that no other window starts on it.
    pub fn claim(&mut self, folder: &LockedFolder, game: &G) -> Result<Claim, StoreError> {
        let Some(journal) = Journal::create(folder, game.key())? else {
            return Ok(Claim::OpenElsewhere);
        };
        self.games
            .push(Held::new(game.clone(), Some(journal), State::Claimed));
        Ok(Claim::Granted)
    }

    /// Holds `game` in its latest state, to be written by [`Self::write`].
    pub fn update(&mut self, game: G) {
        match self.get_mut(game.key()) {
            Some(held) => {
                held.game = game;
                held.state = State::Unsaved;
                held.played = SystemTime::now();
            }
            None => self.games.push(Held::new(game, None, State::Unsaved)),
        }
    }

    /// Writes the moves that are not on the disk, and moves finished games to the records. What
    /// fails is added to `errors`, and is tried again at the next call.
    pub fn write(&mut self, errors: &mut Errors) {
        let mut index = 0;
        while let Some(held) = self.games.get_mut(index) {
            if let Err(error) = held.write_moves(&self.folder) {
                errors.add(error);
            }
            if held.game.stage() == Stage::Finished {
                match held.retire(&self.folder) {
                    Ok(()) => {
                        self.games.remove(index);
                        continue;
                    }
                    Err(error) => errors.add(error),
                }
            }
            index += 1;
        }
    }

    /// Lets go of the game with this key.
    pub fn release(&mut self, key: RoundKey) {
        self.games.retain(|held| held.game.key() != key);
    }

    /// Whether any move is not on the disk.
    pub fn has_unsaved(&self) -> bool {
        self.games.iter().any(|held| held.state == State::Unsaved)
    }

    /// Whether a finished game has yet to reach the records.
    pub fn has_finished(&self) -> bool {
        self.games
            .iter()
            .any(|held| held.game.stage() == Stage::Finished)
    }

    /// Lists the games that are `wanted`: those on the disk, the one begun first coming first, and
    /// then this window's. Given the folder's lock, it tidies the logs that no window holds.
    pub fn search(
        &self,
        lock: Option<&LockedFolder>,
        errors: &mut Errors,
        wanted: impl Fn(&G) -> bool,
    ) -> Vec<Saved<G>> {
        let mut found = Vec::new();
        for path in self.folder.logs(G::FOLDER) {
            if self.has_log(&path) {
                continue;
            }
            // A log lags behind a game that this window could not write to it.
            if let Some(saved) = saved::read(path, lock, errors, &wanted)
                && self.get(saved.game.key()).is_none()
            {
                found.push(saved);
            }
        }
        for held in &self.games {
            if wanted(&held.game) {
                found.push(Saved {
                    game: held.game.clone(),
                    place: Place::ThisWindow,
                    played: held.played,
                });
            }
        }
        found
    }

    /// Holds a game that a search under `lock` found, and returns it. If its log cannot be locked,
    /// as in a read-only folder, the game is played all the same and the reason is added to `errors`.
    pub fn take_up(&mut self, saved: Saved<G>, lock: LockResult, errors: &mut Errors) -> G {
        if let Place::Log(path) = &saved.place {
            let mut held = Held::new(saved.game.clone(), None, State::Saved);
            match lock.and_then(|folder| Journal::resume(&folder, path, &saved.game)) {
                Ok(journal) => held.journal = Some(journal),
                Err(error) => errors.add(error),
            }
            self.games.push(held);
        }
        saved.game
    }

    fn get(&self, key: RoundKey) -> Option<&Held<G>> {
        self.games.iter().find(|held| held.game.key() == key)
    }

    fn get_mut(&mut self, key: RoundKey) -> Option<&mut Held<G>> {
        self.games.iter_mut().find(|held| held.game.key() == key)
    }

    fn has_log(&self, path: &Path) -> bool {
        self.games.iter().any(|held| held.path() == Some(path))
    }
}

impl<G: Game> Held<G> {
    fn new(game: G, journal: Option<Journal<G>>, state: State) -> Self {
        Self {
            game,
            journal,
            state,
            played: SystemTime::now(),
        }
    }

    fn path(&self) -> Option<&Path> {
        self.journal.as_ref().map(Journal::path)
    }

    fn write_moves(&mut self, folder: &Folder) -> Result<(), StoreError> {
        if self.state != State::Unsaved {
            return Ok(());
        }
        if self.journal.is_none() {
            self.journal = Journal::create(&folder.lock()?, self.game.key())?;
        }
        let journal = self.journal.as_mut().ok_or_else(StoreError::busy)?;
        journal.write(&self.game)?;
        self.state = State::Saved;
        Ok(())
    }

    fn retire(&self, folder: &Folder) -> Result<(), StoreError> {
        journal::retire(&folder.lock()?, self.path(), &self.game)
    }
}
