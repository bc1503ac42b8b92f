//! Which files are locked, and what becomes of a window of an earlier release.

use std::fs::{self, File};

use super::{Disk, FIRST_ROUND_FILE, ROUND_1, ROUND_FILE, daily, record, sample_round};
use crate::store::lock::Lock;

/// Locks a log as the releases of formats 1 and 2 do.
fn lock_as_an_earlier_release(disk: &Disk, name: &str) -> Lock {
    Lock::try_exclusive(&disk.path(name)).unwrap().unwrap()
}

#[test]
fn a_log_that_is_held_has_no_lock_that_would_keep_readers_out_on_windows() {
    let disk = Disk::empty();
    let mut store = disk.window();
    store.save_round(record(1, &["0123"]));
    assert_eq!(disk.window().any_round(), None);
    let log = File::open(disk.path(FIRST_ROUND_FILE)).unwrap();
    assert!(log.try_lock().is_ok());
}

#[test]
fn a_finished_round_leaves_no_lock_behind() {
    let disk = Disk::empty();
    let mut store = disk.window();
    store.save_round(record(1, &["0123"]));
    store.save_round(record(1, &["0123", "5234"]));
    store.close().unwrap();
    assert_eq!(fs::read_dir(disk.path("rounds")).unwrap().count(), 0);
}

#[test]
fn the_round_of_an_earlier_release_is_neither_taken_nor_repaired_while_that_is_open() {
    let half_written = format!("{ROUND_1}gue");
    let disk = Disk::with(&[(ROUND_FILE, &half_written)]);
    let earlier = lock_as_an_earlier_release(&disk, ROUND_FILE);
    let mut store = disk.window();
    assert_eq!(store.any_round(), None);
    assert!(store.take_errors().is_empty());

    drop(earlier);
    assert_eq!(disk.read(ROUND_FILE), half_written);
    assert_eq!(store.any_round(), Some(sample_round()));
}

#[test]
fn the_daily_round_that_an_earlier_release_has_just_opened_is_refused() {
    let name = "rounds/daily-2026-12-25.txt";
    let disk = Disk::with(&[(name, "")]);
    let _earlier = lock_as_an_earlier_release(&disk, name);
    assert_eq!(disk.window().open(daily()), None);
    assert!(disk.path(name).exists());
}

#[test]
fn a_resumed_round_is_at_once_in_a_format_that_earlier_releases_leave_alone() {
    let disk = Disk::with(&[(ROUND_FILE, ROUND_1)]);
    let mut store = disk.window();
    assert_eq!(store.any_round(), Some(sample_round()));
    assert_eq!(disk.read(ROUND_FILE), ROUND_1.replace("log 1", "log 4"));
}

#[test]
fn a_log_that_cannot_be_removed_is_recorded_once_and_is_not_called_unsaved() {
    let disk = Disk::empty();
    let mut store = disk.window();
    store.save_round(record(1, &["0123"]));
    let lock = disk.path(FIRST_ROUND_FILE).with_extension("lock");
    fs::rename(&lock, disk.path("moved")).unwrap();
    fs::create_dir(&lock).unwrap();
    store.save_round(record(1, &["0123", "5234"]));
    store.close().unwrap();
    assert_eq!(disk.read("records.txt").matches("round ").count(), 1);
}

#[cfg(unix)]
#[test]
fn a_log_that_cannot_be_read_is_not_told_as_a_failure_to_save() {
    use crate::store::StoreError;

    let disk = Disk::with(&[(ROUND_FILE, ROUND_1)]);
    // Permissions do not bind root, but nobody can open a link to itself.
    let lock = disk.path(ROUND_FILE).with_extension("lock");
    std::os::unix::fs::symlink(&lock, &lock).unwrap();
    let mut store = disk.window();
    assert_eq!(store.any_round(), None);
    let errors = store.take_errors();
    assert!(
        matches!(errors[..], [StoreError::Unreadable(..)]),
        "{errors:?}"
    );
}
