//! A data folder that can be read and not written.

use std::fs;

use super::{DUEL, DUEL_FILE, Disk, ROUND_1, ROUND_FILE, daily, record, sample_duel, sample_round};
use crate::{
    game::testing::code,
    store::{Store, error::StoreError},
};

/// Permissions do not bind root, so a folder stands where the lock should be. Nobody can open that
/// for writing, and every change to the data folder starts with doing so.
fn make_read_only(disk: &Disk) {
    let lock = disk.path("lock");
    if lock.exists() {
        fs::remove_file(&lock).unwrap();
    }
    fs::create_dir(lock).unwrap();
}

fn make_writable(disk: &Disk) {
    fs::remove_dir(disk.path("lock")).unwrap();
}

fn read_only_disk() -> Disk {
    let disk = Disk::with(&[(ROUND_FILE, ROUND_1), (DUEL_FILE, DUEL)]);
    make_read_only(&disk);
    disk
}

#[track_caller]
fn assert_cannot_save(store: &mut Store) {
    let errors = store.take_errors();
    assert!(matches!(errors[..], [StoreError::Io(_)]), "{errors:?}");
}

#[test]
fn a_round_is_resumed_with_a_warning() {
    let disk = read_only_disk();
    let mut store = disk.window();
    assert_eq!(store.any_round(), Some(sample_round()));
    assert_cannot_save(&mut store);
}

#[test]
fn a_game_id_is_resumed_with_a_warning() {
    let disk = read_only_disk();
    let mut store = disk.window();
    assert_eq!(store.open(record(1, &[])), Some(sample_round()));
    assert_cannot_save(&mut store);
}

#[test]
fn the_daily_round_is_resumed_with_a_warning() {
    let disk = Disk::empty();
    let mut played = daily();
    played.round.guess(code("0123")).unwrap();
    disk.window().save_round(played.clone());
    make_read_only(&disk);

    let mut store = disk.window();
    assert_eq!(store.open(daily()), Some(played));
    assert_cannot_save(&mut store);
}

#[test]
fn a_duel_is_resumed_with_a_warning() {
    let disk = read_only_disk();
    let mut store = disk.window();
    assert_eq!(store.duel(None), Some(sample_duel()));
    assert_cannot_save(&mut store);
}

#[test]
fn a_damaged_round_is_resumed_and_not_repaired() {
    let disk = read_only_disk();
    let damaged = format!("{ROUND_1}guess 54");
    disk.write(ROUND_FILE, &damaged);
    assert_eq!(disk.window().any_round(), Some(sample_round()));
    assert_eq!(disk.read(ROUND_FILE), damaged);
}

#[test]
fn a_round_that_another_window_holds_is_not_resumed() {
    let disk = Disk::empty();
    let mut first = disk.window();
    first.save_round(record(1, &["0123"]));
    make_read_only(&disk);
    assert_eq!(disk.window().any_round(), None);
}

#[test]
fn nothing_is_unsaved_until_a_move_is_made() {
    let disk = read_only_disk();
    let mut store = disk.window();
    store.any_round().unwrap();
    assert!(store.close().is_ok());
}

#[test]
fn moves_are_saved_once_the_folder_can_be_written() {
    let disk = read_only_disk();
    let mut store = disk.window();
    let mut played = store.any_round().unwrap();
    played.round.guess(code("5431")).unwrap();
    store.save_round(played.clone());
    make_writable(&disk);
    store.close().unwrap();
    assert_eq!(disk.window().any_round(), Some(played));
}
