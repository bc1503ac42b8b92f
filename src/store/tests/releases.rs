//! What becomes of a game that a window has left.

use super::{Disk, ROUND_1, ROUND_FILE, duel, record, sample_round};
use crate::{
    game::{GameId, testing::code},
    record::{GameKey, GameRef, Opponent},
    store::error::StoreError,
};

const KEY: GameKey = GameKey::Random(1);

#[test]
fn a_released_round_can_be_taken_up_by_another_window() {
    let disk = Disk::empty();
    let mut first = disk.window();
    first.save_round(record(1, &["0123"]));
    first.release(KEY);
    assert_eq!(disk.window().any_round(), Some(record(1, &["0123"])));
}

#[test]
fn a_released_duel_can_be_taken_up_by_another_window() {
    let disk = Disk::empty();
    let mut first = disk.window();
    first.save_duel(duel(1, Opponent::Friend));
    first.release(KEY);
    assert_eq!(disk.window().duel(None), Some(duel(1, Opponent::Friend)));
}

#[test]
fn a_window_finds_its_own_round_only_while_it_is_released() {
    let disk = Disk::empty();
    let mut windows = Vec::from(disk.windows_that_cannot_write());
    windows.push(disk.window());
    for mut store in windows {
        store.save_round(record(1, &["0123"]));
        assert_eq!(store.any_round(), None);
        store.release(KEY);
        assert_eq!(store.any_round(), Some(record(1, &["0123"])));
        assert_eq!(store.any_round(), None);
    }
}

#[test]
fn a_window_finds_its_own_duel_only_while_it_is_released() {
    let disk = Disk::empty();
    let mut windows = Vec::from(disk.windows_that_cannot_write());
    windows.push(disk.window());
    for mut store in windows {
        store.save_duel(duel(1, Opponent::Friend));
        assert_eq!(store.duel(None), None);
        store.release(KEY);
        assert_eq!(store.duel(None), Some(duel(1, Opponent::Friend)));
        assert_eq!(store.duel(None), None);
    }
}

#[test]
fn an_unwritten_round_is_found_by_its_id() {
    let disk = Disk::empty();
    for mut store in disk.windows_that_cannot_write() {
        store.save_round(record(1, &["0123"]));
        store.release(KEY);
        assert_eq!(store.open(record(2, &[])), Some(record(1, &["0123"])));
    }
}

#[test]
fn unwritten_games_are_listed_once_released() {
    let disk = Disk::empty();
    for mut store in disk.windows_that_cannot_write() {
        store.save_round(record(1, &["0123"]));
        store.save_duel(duel(2, Opponent::Friend));
        store.take_errors();
        assert_eq!(store.waiting(), []);

        store.release(KEY);
        store.release(GameKey::Random(2));
        let id = GameId::of(&record(1, &[]).round);
        assert_eq!(
            store.waiting(),
            [GameRef::Duel(Opponent::Friend), GameRef::Round(id)]
        );
    }
}

#[test]
fn released_games_are_tried_again_at_the_end() {
    let disk = Disk::empty();
    let mut store = disk.blocked_window();
    store.save_round(record(1, &["0123"]));
    store.save_duel(duel(2, Opponent::Friend));
    store.release(KEY);
    store.release(GameKey::Random(2));
    disk.unblock();
    let mut later = store.reader();
    store.close().unwrap();
    assert_eq!(later.any_round(), Some(record(1, &["0123"])));
    assert_eq!(later.duel(None), Some(duel(2, Opponent::Friend)));
}

#[test]
fn a_released_round_that_is_never_written_is_told_at_the_end() {
    let disk = Disk::empty();
    let mut store = disk.blocked_window();
    store.save_round(record(1, &["0123"]));
    store.release(KEY);
    assert!(matches!(store.close(), Err(StoreError::Unsaved)));
}

#[test]
fn a_released_round_is_let_go_once_it_is_written() {
    let disk = Disk::empty();
    let mut store = disk.blocked_window();
    store.save_round(record(1, &["0123"]));
    store.release(KEY);
    disk.unblock();
    store.save_duel(duel(2, Opponent::Friend));
    assert_eq!(store.reader().any_round(), Some(record(1, &["0123"])));
}

#[test]
fn the_moves_in_memory_come_before_an_older_log() {
    // A folder in place of the lock makes the data folder read-only.
    let disk = Disk::with(&[(ROUND_FILE, ROUND_1), ("lock/file", "")]);
    let mut store = disk.window();
    let mut played = store.any_round().unwrap();
    played.round.guess(code("5431")).unwrap();
    store.save_round(played.clone());
    store.release(sample_round().key);
    assert_eq!(store.any_round(), Some(played));
    assert_eq!(store.any_round(), None);
}
