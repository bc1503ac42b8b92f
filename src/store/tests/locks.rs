//! Which files are locked, and logs that cannot be read or removed.

use std::fs::{self, File};

use super::{Disk, FIRST_ROUND_FILE, record};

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
    use super::{ROUND_1, ROUND_FILE};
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
