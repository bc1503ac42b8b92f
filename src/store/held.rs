//! The games of one kind that this window holds, and the search for others to take up.

use std::{path::Path, time::SystemTime};

use super::{
    error::{Errors, StoreError},
    folder::{Folder, LockedFolder},
    journal::{self, Journal, Journaled, Keeping},
    request::Saving,
    saved::{self, Place, Saved},
};
use crate::record::{GameKey, GameRef};

/// The games of one kind that this window holds, in the order in which it got them. A game that
/// was released stays until it is all on the disk, and a finished one until it is in the records.
pub struct HeldGames<G> {
    folder: Folder,
    games: Vec<Held<G>>,
}

/// The games of one kind, whichever that is.
pub trait Shelf {
    /// Writes the moves that are not on the disk, and moves finished games to the records. What
    /// fails is added to `errors`, and is tried again at the next call.
    fn write(&mut self, errors: &mut Errors);

    /// Leaves the game with this key. One that is not all on the disk keeps its lock, so that no
    /// other window carries on from the moves before.
    fn release(&mut self, key: GameKey);

    /// Leaves every game.
    fn release_all(&mut self);

    /// Says how saving goes for the game that is worst off.
    fn saving(&self) -> Saving;

    /// Lists the games under way that no window holds, each with when it was last played.
    fn waiting(&self) -> Vec<(SystemTime, GameRef)>;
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
    /// Whether the window has left the game.
    is_released: bool,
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

impl<G: Journaled> HeldGames<G> {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            games: Vec::new(),
        }
    }

    /// Holds a fresh game and locks its log, so that no other window starts on it. If the log cannot
    /// be made, the game is held all the same: nothing is lost until it has a move.
    pub fn claim(&mut self, game: &G, lock: &LockResult) -> Claim {
        let mut held = Held::new(game.clone(), State::Claimed);
        if let Ok(folder) = lock {
            match Journal::create(folder, game.key()) {
                Ok(Some(journal)) => held.begin(journal),
                Ok(None) => return Claim::OpenElsewhere,
                // The first move tries again, and tells why it fails.
                Err(_) => {}
            }
        }
        self.games.push(held);
        Claim::Granted
    }

    /// Whether the game with this key is here, released or not.
    pub fn contains(&self, key: GameKey) -> bool {
        self.games.iter().any(|held| held.game.key() == key)
    }

    /// Holds again a game that was released and is still here.
    pub fn take_back(&mut self, key: GameKey) {
        if let Some(held) = self.get_mut(key) {
            held.is_released = false;
        }
    }

    /// Holds `game` in its latest state, to be written by [`Shelf::write`].
    pub fn update(&mut self, game: G) {
        match self.get_mut(game.key()) {
            Some(held) => {
                if held.state != State::Claimed || game.keeping() != Keeping::Blank {
                    held.state = State::Unsaved;
                }
                held.game = game;
                held.is_released = false;
                held.played = SystemTime::now();
            }
            None => self.games.push(Held::new(game, State::Unsaved)),
        }
    }

    /// Whether a finished game has yet to reach the records.
    pub fn has_finished(&self) -> bool {
        self.games
            .iter()
            .any(|held| held.game.keeping() == Keeping::Finished)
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
                && (saved.place == Place::OtherWindow || !self.contains(saved.game.key()))
            {
                found.push(saved);
            }
        }
        for held in &self.games {
            if wanted(&held.game) {
                found.push(Saved {
                    game: held.game.clone(),
                    place: held.place(),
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
            let state = match saved.game.keeping() {
                Keeping::Blank => State::Claimed,
                _ => State::Saved,
            };
            let mut held = Held::new(saved.game.clone(), state);
            match lock.and_then(|folder| Journal::resume(&folder, path, &saved.game)) {
                Ok(journal) => held.journal = Some(journal),
                Err(error) => errors.add(error),
            }
            self.games.push(held);
        } else {
            self.take_back(saved.game.key());
        }
        saved.game
    }

    fn get_mut(&mut self, key: GameKey) -> Option<&mut Held<G>> {
        self.games.iter_mut().find(|held| held.game.key() == key)
    }

    fn has_log(&self, path: &Path) -> bool {
        self.games.iter().any(|held| held.path() == Some(path))
    }
}

impl<G: Journaled> Shelf for HeldGames<G> {
    fn write(&mut self, errors: &mut Errors) {
        let mut index = 0;
        while let Some(held) = self.games.get_mut(index) {
            if let Err(error) = held.write_moves(&self.folder) {
                errors.add(error);
            }
            if held.game.keeping() == Keeping::Finished {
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
        self.games.retain(Held::is_needed);
    }

    fn release(&mut self, key: GameKey) {
        for held in &mut self.games {
            if held.game.key() == key {
                held.release(&self.folder);
            }
        }
        self.games.retain(Held::is_needed);
    }

    fn release_all(&mut self) {
        for held in &mut self.games {
            held.release(&self.folder);
        }
        self.games.retain(Held::is_needed);
    }

    fn saving(&self) -> Saving {
        let of_game = |held: &Held<G>| match held.state {
            State::Unsaved => Saving::IsBehind,
            State::Saved if held.journal.is_none() => Saving::Fails,
            State::Saved | State::Claimed => Saving::Works,
        };
        self.games.iter().map(of_game).max().unwrap_or_default()
    }

    fn waiting(&self) -> Vec<(SystemTime, GameRef)> {
        let mut games = Vec::new();
        for saved in self.search(None, &mut Errors::default(), |_| true) {
            if saved.is_free()
                && let Some(game) = saved.game.waiting_as()
            {
                games.push((saved.played, game));
            }
        }
        games
    }
}

impl<G: Journaled> Held<G> {
    fn new(game: G, state: State) -> Self {
        Self {
            game,
            journal: None,
            state,
            is_released: false,
            played: SystemTime::now(),
        }
    }

    /// Takes the journal of a claimed game, and writes which game it is for other windows to see.
    fn begin(&mut self, mut journal: Journal<G>) {
        if journal.is_empty().unwrap_or(false) {
            // If this line cannot be written, the first move writes the whole game or tells why.
            let _ = journal.write(&self.game);
        } else {
            // What an earlier window wrote is not this one's to remove.
            self.state = State::Saved;
        }
        self.journal = Some(journal);
    }

    fn path(&self) -> Option<&Path> {
        self.journal.as_ref().map(Journal::path)
    }

    fn place(&self) -> Place {
        if self.is_released {
            Place::Memory
        } else {
            Place::ThisWindow
        }
    }

    /// Whether the window still holds the game, or has something of it left to write.
    fn is_needed(&self) -> bool {
        !self.is_released
            || self.state == State::Unsaved
            || self.game.keeping() == Keeping::Finished
    }

    /// Leaves the game, and removes its log if nothing has happened in it.
    fn release(&mut self, folder: &Folder) {
        self.is_released = true;
        if self.state == State::Claimed
            && let Some(path) = self.path()
            && let Ok(folder) = folder.lock_existing()
        {
            // A log that cannot be removed is cleared away by a later search.
            let _ = folder.remove(path);
        }
    }

    fn write_moves(&mut self, folder: &Folder) -> Result<(), StoreError> {
        if self.state != State::Unsaved {
            return Ok(());
        }
        // Where there are no locks, another window may have cleared a claimed log away.
        if !self.path().is_some_and(Path::exists) {
            let folder = folder.lock()?;
            // The old journal's lock would keep the new one out.
            self.journal = None;
            self.journal = Journal::create(&folder, self.game.key())?;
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
