//! Which saved round or duel a window gets when it asks for one.

use super::{
    error::Errors,
    folder::Folder,
    held::{Claim, HeldGames},
    journal::{Game, Stage},
    records,
    saved::{Place, Saved},
};
use crate::record::{Duel, Opponent, Record};

/// Takes up the oldest round under way that is `wanted` and that no window holds.
pub fn round(
    folder: &Folder,
    rounds: &mut HeldGames<Record>,
    errors: &mut Errors,
    wanted: impl Fn(&Record) -> bool,
) -> Option<Record> {
    let lock = folder.lock_existing();
    let found = rounds.search(lock.as_ref().ok(), errors, |record| {
        record.stage() == Stage::Resumable && wanted(record)
    });
    let oldest = found.into_iter().find(Saved::is_free)?;
    Some(rounds.take_up(oldest, lock, errors))
}

/// Takes up a daily round or a game id: where it was left, or else `fresh` with the help that the
/// game has had. There is none if another window has it.
pub fn game(
    folder: &Folder,
    rounds: &mut HeldGames<Record>,
    errors: &mut Errors,
    mut fresh: Record,
) -> Option<Record> {
    let lock = folder.lock();
    let playings = rounds.search(lock.as_ref().ok(), errors, |record| {
        record.is_same_game(&fresh)
    });
    let mut is_elsewhere = false;
    for saved in playings {
        if !stands_for(&saved.game, &fresh) {
            fresh.recall(&saved.game);
        } else if saved.place == Place::OtherWindow {
            is_elsewhere = true;
        } else {
            return Some(rounds.take_up(saved, lock, errors));
        }
    }
    if is_elsewhere {
        return None;
    }
    if let Err(error) = records::recall(folder, &mut fresh) {
        errors.add(error);
    }
    // The daily's log is claimed at once, so that no second window starts on it.
    if fresh.is_daily() && !fresh.is_over() && folder.records().is_some() {
        match lock.and_then(|folder| rounds.claim(&folder, &fresh)) {
            Ok(Claim::Granted) => {}
            Ok(Claim::OpenElsewhere) => return None,
            Err(error) => errors.add(error),
        }
    }
    Some(fresh)
}

/// Takes up a series against `opponent`, or against anyone, that no other window has. This
/// window's own comes first, then one with a duel under way, and then the one played last.
pub fn duel(
    folder: &Folder,
    duels: &mut HeldGames<Duel>,
    errors: &mut Errors,
    opponent: Option<Opponent>,
) -> Option<Duel> {
    let lock = folder.lock_existing();
    let found = duels.search(lock.as_ref().ok(), errors, |duel| {
        opponent.is_none_or(|opponent| opponent == duel.series.opponent)
    });
    let best = found
        .into_iter()
        .filter(|saved| saved.place != Place::OtherWindow)
        .max_by_key(|saved| {
            let is_own = !saved.is_free();
            (is_own, is_own || !saved.game.is_over(), saved.played)
        })?;
    Some(duels.take_up(best, lock, errors))
}

/// Whether `saved`, a playing of the same game, is carried on in place of `fresh`. Any unfinished
/// one will do for a game id, but the daily round must be that day's own.
fn stands_for(saved: &Record, fresh: &Record) -> bool {
    !saved.is_over() && (saved.key == fresh.key || !fresh.is_daily())
}
