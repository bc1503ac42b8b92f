//! Which saved game a window gets when it asks for one, and which are waiting.

use std::cmp::Reverse;

use super::{
    error::Errors,
    folder::Folder,
    held::{Claim, HeldGames},
    records,
    request::Found,
    saved::{Place, Saved},
    shelves::Shelves,
};
use crate::{
    game::GameId,
    record::{Crack, Duel, GameRef, Opponent, PuzzleRecord, Record},
    solver::{Level, PuzzleId},
};

/// The list of waiting games stops here, at about as many as a screen shows.
pub const MOST_WAITING: usize = 20;

/// So many puzzles that were only opened are kept, which is one of each level and two from friends.
const MOST_UNTOUCHED: usize = 5;

/// Takes up the round under way that was played last, of those that are `wanted` and that no window
/// holds.
pub fn round(
    folder: &Folder,
    rounds: &mut HeldGames<Record>,
    errors: &mut Errors,
    wanted: impl Fn(&Record) -> bool,
) -> Found {
    let lock = folder.lock_existing();
    let found = rounds.search(lock.as_ref().ok(), errors, |record| {
        record.is_under_way() && wanted(record)
    });
    match played_last(found) {
        Some(latest) => Found::Round(Box::new(rounds.take_up(latest, lock, errors))),
        None => Found::Nothing,
    }
}

/// Takes up a daily round or a game id: where it was left, or else `fresh` with the help that the
/// game has had. The folder stays locked from the search to the claim, so that two windows cannot
/// both get the game.
pub fn game(
    folder: &Folder,
    rounds: &mut HeldGames<Record>,
    errors: &mut Errors,
    mut fresh: Record,
) -> Found {
    let lock = folder.lock();
    let playings = rounds.search(lock.as_ref().ok(), errors, |record| {
        record.is_same_game(&fresh)
    });
    // To give up here would show the secret of the round that the other window is playing.
    if playings.iter().any(is_open_elsewhere) {
        return Found::OpenElsewhere;
    }
    for saved in playings {
        if stands_for(&saved.game, &fresh) {
            return Found::Round(Box::new(rounds.take_up(saved, lock, errors)));
        }
        fresh.recall(&saved.game);
    }
    if let Err(error) = records::recall(folder, &mut fresh) {
        errors.add(error);
    }
    if fresh.is_over() {
        return Found::Round(Box::new(fresh));
    }
    match rounds.claim(&fresh, &lock) {
        Claim::Granted => Found::Round(Box::new(fresh)),
        Claim::OpenElsewhere => Found::OpenElsewhere,
    }
}

/// Takes up a series against `opponent`, or against anyone, that no window holds. One with a duel
/// under way comes first, and then the one played last.
pub fn duel(
    folder: &Folder,
    duels: &mut HeldGames<Duel>,
    errors: &mut Errors,
    opponent: Option<Opponent>,
) -> Found {
    let lock = folder.lock_existing();
    let found = duels.search(lock.as_ref().ok(), errors, |duel| {
        opponent.is_none_or(|opponent| opponent == duel.series.opponent)
    });
    let best = found
        .into_iter()
        .filter(Saved::is_free)
        .max_by_key(|saved| (saved.game.is_under_way(), saved.played));
    match best {
        Some(best) => Found::Duel(Box::new(duels.take_up(best, lock, errors))),
        None => Found::Nothing,
    }
}

/// Takes up the puzzle of `fresh`: where it was left, or else afresh. A finished one is only told.
pub fn puzzle(
    folder: &Folder,
    puzzles: &mut HeldGames<PuzzleRecord>,
    errors: &mut Errors,
    fresh: PuzzleRecord,
) -> Found {
    let lock = folder.lock();
    let mut found = puzzles.search(lock.as_ref().ok(), errors, |record| record.id == fresh.id);
    match found.pop() {
        Some(saved) if saved.game.is_over() => return Found::Puzzle(saved.game),
        Some(saved) if saved.place == Place::OtherWindow => return Found::OpenElsewhere,
        Some(saved) if saved.game.is_under_way() => {
            return Found::Puzzle(puzzles.take_up(saved, lock, errors));
        }
        // A log with nothing in it is of no day, so the puzzle may now be late.
        Some(saved) => {
            puzzles.take_up(saved, lock, errors);
            return Found::Puzzle(fresh);
        }
        None => {}
    }
    match records::puzzle(folder, fresh.id) {
        Ok(Some(finished)) => return Found::Puzzle(finished),
        Ok(None) => {}
        Err(error) => errors.add(error),
    }
    match puzzles.claim(&fresh, &lock) {
        Claim::Granted => Found::Puzzle(fresh),
        Claim::OpenElsewhere => Found::OpenElsewhere,
    }
}

/// Takes up the puzzle under way that was played last and that no window holds, but no daily one.
pub fn unfinished_puzzle(
    folder: &Folder,
    puzzles: &mut HeldGames<PuzzleRecord>,
    errors: &mut Errors,
    level: Option<Level>,
) -> Found {
    let lock = folder.lock_existing();
    let found = puzzles.search(lock.as_ref().ok(), errors, |record| {
        let has_level = level.is_none_or(|level| level == record.id.level());
        record.is_under_way() && has_level && record.id.date().is_none()
    });
    match played_last(found) {
        Some(latest) => Found::Puzzle(puzzles.take_up(latest, lock, errors)),
        None => Found::Nothing,
    }
}

/// Takes up the round of the computer's guessing that was played last and that no window holds.
pub fn crack(folder: &Folder, cracks: &mut HeldGames<Crack>, errors: &mut Errors) -> Found {
    let lock = folder.lock_existing();
    let found = cracks.search(lock.as_ref().ok(), errors, Crack::is_under_way);
    match played_last(found) {
        Some(latest) => Found::Crack(cracks.take_up(latest, lock, errors)),
        None => Found::Nothing,
    }
}

/// Removes the oldest of the puzzles that were only opened, so that those do not pile up.
pub fn drop_old_puzzles(folder: &Folder, puzzles: &HeldGames<PuzzleRecord>) {
    let Ok(locked) = folder.lock_existing() else {
        return;
    };
    let mut untouched = puzzles.search(None, &mut Errors::default(), |record| {
        record.is_under_way() && !record.is_touched()
    });
    untouched.sort_by_key(|saved| saved.played);
    let surplus = untouched.len().saturating_sub(MOST_UNTOUCHED);
    for saved in &untouched[..surplus] {
        if let Place::Log(path) = &saved.place {
            // One that stays does no harm.
            let _ = locked.remove(path);
        }
    }
}

/// Lists the games under way that no window holds, the one played last coming first. It changes no
/// file, and passes over in silence what it cannot read.
pub fn waiting(folder: &Folder, shelves: &mut Shelves) -> Vec<GameRef> {
    // To see whether a log is held takes a lock on it for a moment. With the folder locked, no other
    // window can mistake that for the game being played.
    let _lock = folder.lock_to_read();
    let mut games = Vec::new();
    for shelf in shelves.all() {
        games.extend(shelf.waiting());
    }
    // Some systems keep coarse times. Of two that tie, the one begun later comes first.
    games.reverse();
    games.sort_by_key(|(played, _)| Reverse(*played));
    games.truncate(MOST_WAITING);
    games.into_iter().map(|(_, game)| game).collect()
}

/// Whether another window holds an unfinished round with this id.
pub fn is_held_elsewhere(folder: &Folder, rounds: &HeldGames<Record>, id: GameId) -> bool {
    let _lock = folder.lock_to_read();
    let playings = rounds.search(None, &mut Errors::default(), |record| {
        GameId::of(&record.round) == id
    });
    playings.iter().any(is_open_elsewhere)
}

/// Whether another window holds the puzzle with this id, unfinished.
pub fn is_puzzle_held_elsewhere(
    folder: &Folder,
    puzzles: &HeldGames<PuzzleRecord>,
    id: PuzzleId,
) -> bool {
    let _lock = folder.lock_to_read();
    let found = puzzles.search(None, &mut Errors::default(), |record| {
        record.id == id && !record.is_over()
    });
    found.iter().any(|saved| saved.place == Place::OtherWindow)
}

/// Returns the game that was played last, of those that no window holds.
fn played_last<G>(games: Vec<Saved<G>>) -> Option<Saved<G>> {
    let free = games.into_iter().filter(Saved::is_free);
    free.max_by_key(|saved| saved.played)
}

fn is_open_elsewhere(saved: &Saved<Record>) -> bool {
    saved.place == Place::OtherWindow && !saved.game.is_over()
}

/// Whether `saved`, a playing of the same game, is carried on in place of `fresh`. Any unfinished
/// one will do for a game id, but the daily round must be that day's own.
fn stands_for(saved: &Record, fresh: &Record) -> bool {
    !saved.is_over() && (saved.key == fresh.key || !fresh.is_daily())
}
