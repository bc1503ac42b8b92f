//! Folders that cannot be written.

use std::fs;

use super::{Disk, daily_puzzle, record, sample_duel};
use crate::{
    game::Outcome,
    record::{GameKey, PuzzleRecord},
    store::{Request, Response, Saving, Store, error::StoreError, folder::Folder},
};

/// Something to save, and the line that it leaves in a file.
struct Save {
    request: Request,
    file: &'static str,
    line: &'static str,
}

impl Save {
    fn is_on(&self, disk: &Disk) -> bool {
        fs::read_to_string(disk.path(self.file)).is_ok_and(|text| text.contains(self.line))
    }
}

fn every_kind_of_save() -> [Save; 5] {
    let solved = PuzzleRecord {
        outcome: Some(Outcome::Won),
        ..daily_puzzle()
    };
    [
        Save {
            request: Request::SaveRound(record(1, &["0123"])),
            file: "data/rounds/0000000000000001.txt",
            line: "0123:0A2B open",
        },
        Save {
            request: Request::SaveRound(record(1, &["5234"])),
            file: "data/records.txt",
            line: "5234:4A0B won",
        },
        Save {
            request: Request::SaveMistakes(GameKey::Random(1), 0.5),
            file: "data/records.txt",
            line: "0.5000 guesses",
        },
        Save {
            request: Request::SavePuzzle(solved),
            file: "data/records.txt",
            line: " solved",
        },
        Save {
            request: Request::SaveDuel(Box::new(sample_duel())),
            file: "data/duels/00000000000000d1.txt",
            line: "fair 1 0 0 before",
        },
    ]
}

#[test]
fn every_kind_of_failed_save_is_told_once() {
    for save in every_kind_of_save() {
        let disk = Disk::empty();
        let mut store = disk.blocked_window();
        let first = store.serve(save.request.clone());
        assert!(
            matches!(first[..], [.., Response::Error(StoreError::Io(_))]),
            "{}",
            save.line
        );
        assert!(store.serve(save.request).is_empty(), "{}", save.line);
    }
}

#[test]
fn every_kind_of_failed_save_is_tried_again_at_the_next_save() {
    for save in every_kind_of_save() {
        let disk = Disk::empty();
        let mut store = disk.blocked_window();
        store.serve(save.request.clone());
        disk.unblock();
        store.save_round(record(2, &["6789"]));
        drop(store);
        assert!(save.is_on(&disk), "{}", save.line);
    }
}

#[test]
fn every_kind_of_failed_save_is_tried_again_at_the_end() {
    for save in every_kind_of_save() {
        let disk = Disk::empty();
        let mut store = disk.blocked_window();
        store.serve(save.request.clone());
        disk.unblock();
        assert!(store.close().is_ok(), "{}", save.line);
        assert!(save.is_on(&disk), "{}", save.line);
    }
}

#[test]
fn every_kind_of_save_that_still_fails_at_the_end_is_told() {
    for save in every_kind_of_save() {
        let disk = Disk::empty();
        let mut store = disk.blocked_window();
        store.serve(save.request.clone());
        assert!(
            matches!(store.close(), Err(StoreError::Unsaved)),
            "{}",
            save.line
        );
        assert!(!save.is_on(&disk), "{}", save.line);
    }
}

#[test]
fn mistakes_that_had_to_wait_still_belong_to_their_round() {
    let disk = Disk::empty();
    let mut store = disk.blocked_window();
    store.save_round(record(1, &["5234"]));
    store.serve(Request::SaveMistakes(GameKey::Random(1), 0.5));
    disk.unblock();
    let mut reader = store.reader();
    store.close().unwrap();
    assert_eq!(
        reader.history().unwrap().last().unwrap().mistakes,
        Some(0.5)
    );
}

#[test]
fn nowhere_to_write_is_told_once() {
    let disk = Disk::empty();
    for mut store in [disk.blocked_window(), Store::new(Folder::nowhere())] {
        store.save_round(record(1, &["0123"]));
        store.save_round(record(1, &["0123", "5234"]));
        assert_eq!(store.take_errors().len(), 1);
    }
}

#[test]
fn the_app_is_told_when_all_is_on_the_disk_again() {
    let disk = Disk::empty();
    let mut store = disk.blocked_window();
    store.serve(Request::SaveRound(record(1, &["0123"])));
    disk.unblock();
    let responses = store.serve(Request::SaveRound(record(1, &["0123", "5346"])));
    assert!(matches!(responses[..], [Response::Saving(Saving::Works)]));
}
