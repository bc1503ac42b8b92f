//! A round is one window's from the moment that it is on the board.

use std::{sync::Barrier, thread};

use jiff::civil::date;

use super::{Disk, FIRST_ROUND_FILE, RECORDS_FILE, daily, record};
use crate::{
    game::{Mark, testing::code},
    record::{GameKey, Help, Record},
    store::{Request, Response, SavedKind, Saving, Store, error::StoreError, folder::Folder},
};

/// Opens a window that has claimed the round whose key is 1.
fn claimant(disk: &Disk) -> Store {
    let mut store = disk.window();
    assert!(store.serve(Request::Claim(record(1, &[]))).is_empty());
    store
}

fn round_files(disk: &Disk) -> usize {
    Folder::at(disk.path("")).logs("rounds").len()
}

#[test]
fn a_claim_writes_the_round_line() {
    let disk = Disk::empty();
    drop(claimant(&disk));
    assert_eq!(
        disk.read(FIRST_ROUND_FILE),
        "bullcow log 4\nround 0000000000000001 ZMA-CNZ unaided open\n"
    );
}

#[test]
fn a_claimed_game_id_is_refused_to_a_second_window() {
    let disk = Disk::empty();
    let _first = claimant(&disk);
    assert_eq!(disk.window().open(record(2, &[])), None);
}

#[test]
fn a_plain_start_leaves_another_window_its_claim() {
    let disk = Disk::empty();
    let _first = claimant(&disk);
    assert_eq!(disk.window().any_round(), None);
    assert_eq!(round_files(&disk), 1);
}

#[test]
fn a_failed_claim_is_silent_and_loses_nothing() {
    let disk = Disk::empty();
    for mut store in disk.windows_that_cannot_write() {
        assert!(store.serve(Request::Claim(record(1, &[]))).is_empty());
        assert_eq!(store.open(daily()), Some(daily()));
        assert!(store.take_errors().is_empty());
        assert!(store.close().is_ok());
    }
}

#[test]
fn a_failed_claim_is_told_at_the_first_move() {
    let disk = Disk::empty();
    let mut store = disk.blocked_window();
    store.claim(&record(1, &[]));
    let responses = store.serve(Request::SaveRound(record(1, &["0123"])));
    assert!(matches!(
        responses[..],
        [
            Response::Saving(Saving::IsBehind),
            Response::Error(StoreError::Io(_))
        ]
    ));
}

#[test]
fn claiming_a_held_round_does_nothing() {
    let disk = Disk::empty();
    let mut store = claimant(&disk);
    store.save_round(record(1, &["0123"]));
    store.claim(&record(1, &[]));
    store.close().unwrap();
    assert_eq!(disk.window().any_round(), Some(record(1, &["0123"])));
}

#[test]
fn claiming_a_saved_round_does_not_lose_it() {
    let disk = Disk::empty();
    disk.window().save_round(record(1, &["0123"]));
    claimant(&disk).close().unwrap();
    assert_eq!(disk.window().any_round(), Some(record(1, &["0123"])));
}

#[test]
fn an_unused_claim_leaves_no_file_after_a_release() {
    let disk = Disk::empty();
    let mut store = claimant(&disk);
    store.serve(Request::Release(SavedKind::Round, GameKey::Random(1)));
    assert_eq!(round_files(&disk), 0);
}

#[test]
fn saving_a_claimed_round_with_no_move_leaves_no_file() {
    let disk = Disk::empty();
    let mut store = claimant(&disk);
    store.save_round(record(1, &[]));
    store.close().unwrap();
    assert_eq!(round_files(&disk), 0);
}

#[test]
fn an_unused_claim_leaves_no_file_at_the_end() {
    for help in [Help::Unaided, Help::Practice] {
        let disk = Disk::empty();
        let mut store = disk.window();
        store.claim(&Record {
            help,
            ..record(1, &[])
        });
        store.close().unwrap();
        assert_eq!(round_files(&disk), 0);
        assert!(!disk.path(RECORDS_FILE).exists());
    }
}

#[test]
fn a_claim_left_by_a_kill_is_cleared_away_at_the_next_start() {
    let disk = Disk::empty();
    drop(claimant(&disk));
    assert_eq!(disk.window().any_round(), None);
    assert_eq!(round_files(&disk), 0);
    assert!(!disk.path(RECORDS_FILE).exists());
}

#[test]
fn a_claim_left_by_a_kill_leaves_no_file_after_it_is_opened_and_left() {
    let disk = Disk::empty();
    drop(claimant(&disk));
    let mut store = disk.window();
    store.open(record(2, &[])).unwrap();
    store.close().unwrap();
    assert_eq!(round_files(&disk), 0);
}

#[test]
fn help_or_a_note_after_a_claim_is_kept() {
    let helped = Record {
        help: Help::Assisted,
        ..record(1, &[])
    };
    let mut noted = record(1, &[]);
    noted.notes.toggle(0, 9, Mark::Crossed);
    for changed in [helped, noted] {
        let disk = Disk::empty();
        let mut store = claimant(&disk);
        store.save_round(changed.clone());
        store.close().unwrap();
        assert_eq!(disk.window().open(record(2, &[])), Some(changed));
    }
}

#[test]
fn the_first_move_gives_a_claimed_round_its_date() {
    let disk = Disk::empty();
    let played = Record {
        date: Some(date(2026, 12, 25)),
        ..record(1, &["0123"])
    };
    claimant(&disk).save_round(played.clone());
    assert_eq!(disk.window().any_round(), Some(played));
}

#[cfg(unix)]
#[test]
fn a_claimed_log_that_was_removed_is_made_again() {
    let disk = Disk::empty();
    let mut store = claimant(&disk);
    std::fs::remove_file(disk.path(FIRST_ROUND_FILE)).unwrap();
    store.save_round(record(1, &["0123"]));
    drop(store);
    assert_eq!(disk.window().any_round(), Some(record(1, &["0123"])));
}

#[test]
fn opening_a_game_id_claims_it() {
    let disk = Disk::empty();
    let mut first = disk.window();
    assert_eq!(first.open(record(1, &[])), Some(record(1, &[])));
    assert_eq!(disk.window().open(record(2, &[])), None);
}

#[test]
fn opening_a_finished_daily_claims_nothing() {
    let disk = Disk::empty();
    let mut finished = daily();
    finished.round.give_up();
    disk.window().save_round(finished.clone());
    let mut store = disk.window();
    assert_eq!(store.open(daily()), Some(finished));
    assert_eq!(round_files(&disk), 0);
}

#[test]
fn opening_a_game_that_this_window_holds_gives_that_round() {
    let disk = Disk::empty();
    let mut store = disk.window();
    store.save_round(record(1, &["0123"]));
    assert_eq!(store.open(record(2, &[])), Some(record(1, &["0123"])));
}

#[test]
fn the_daily_and_another_round_of_its_id_are_never_open_together() {
    let by_id = Record {
        key: GameKey::Random(1),
        ..daily()
    };
    for (held, wanted) in [(daily(), by_id.clone()), (by_id, daily())] {
        let disk = Disk::empty();
        let mut first = disk.window();
        first.claim(&held);
        assert_eq!(disk.window().open(wanted), None);
    }
}

#[test]
fn a_free_round_is_refused_while_another_of_its_id_is_open() {
    let disk = Disk::empty();
    disk.window().save_round(record(2, &["0123"]));
    let _first = claimant(&disk);
    assert_eq!(disk.window().open(record(3, &[])), None);
}

#[test]
fn another_game_id_is_not_refused() {
    let disk = Disk::empty();
    let _first = claimant(&disk);
    assert_ne!(daily().round.secret(), code("5234"));
    assert_eq!(disk.window().open(daily()), Some(daily()));
}

#[test]
fn of_windows_that_open_one_id_at_once_only_one_gets_it() {
    const WINDOWS: usize = 8;
    let disk = Disk::empty();
    let barrier = Barrier::new(WINDOWS);
    let gets_it = |key| {
        let mut store = disk.window();
        barrier.wait();
        let opened = store.open(record(key, &[]));
        // Every window stays open until all have asked.
        barrier.wait();
        opened.is_some()
    };
    let mut winners = 0;
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for key in 0..WINDOWS as u64 {
            threads.push(scope.spawn(move || gets_it(key)));
        }
        for thread in threads {
            winners += usize::from(thread.join().unwrap());
        }
    });
    assert_eq!(winners, 1);
}
