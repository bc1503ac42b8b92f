//! Folders that cannot be written.

use std::fs;

use super::{Disk, record};
use crate::store::{Store, folder::Folder};

/// Opens a window whose data folder cannot be made, because a file is in the way.
fn blocked_window(disk: &Disk) -> Store {
    disk.write("data", "");
    Store::new(Folder::at(disk.path("data")))
}

fn unblock(disk: &Disk) {
    fs::remove_file(disk.path("data")).unwrap();
}

#[test]
fn what_could_not_be_saved_is_tried_again_at_the_end_or_told() {
    for is_mended in [false, true] {
        let disk = Disk::empty();
        let mut store = blocked_window(&disk);
        store.save_round(record(1, &["5234"]));
        if is_mended {
            unblock(&disk);
        }
        assert_eq!(store.close().is_ok(), is_mended);
        assert_eq!(disk.path("data/records.txt").exists(), is_mended);
    }
}

#[test]
fn nowhere_to_write_is_told_once() {
    let disk = Disk::empty();
    for mut store in [blocked_window(&disk), Store::new(Folder::nowhere())] {
        store.save_round(record(1, &["0123"]));
        store.save_round(record(1, &["0123", "5234"]));
        assert_eq!(store.take_errors().len(), 1);
    }
}
