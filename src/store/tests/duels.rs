//! Which series a window gets, and a series between two duels.

use super::{DUEL, DUEL_FILE, Disk, duel, finished_duel, in_this_format, sample_duel};
use crate::record::{Duel, Opponent, Side};

const RESET_LINE: &str = "duel 00000000000000d1 fair 0 0 0 before\n";

/// The series of `DUEL` with its score reset, before the next secrets are in.
fn reset() -> Duel {
    let mut duel = sample_duel();
    duel.series.wins = [0, 0];
    duel.sides = None;
    duel
}

/// Makes a disk that has these series, each last played on its day.
fn disk_with(series: &[(Duel, u64)]) -> Disk {
    let disk = Disk::empty();
    for (duel, day) in series {
        disk.window().save_duel(duel.clone());
        disk.set_played("duels", duel.series.key, *day);
    }
    disk
}

#[test]
fn a_duel_is_not_resumed_against_another_opponent() {
    let disk = Disk::with(&[(DUEL_FILE, DUEL)]);
    assert_eq!(disk.window().duel(Some(Opponent::Friend)), None);
}

#[test]
fn a_duel_is_resumed_against_its_own_opponent() {
    let disk = Disk::with(&[(DUEL_FILE, DUEL)]);
    let opponent = sample_duel().series.opponent;
    assert_eq!(disk.window().duel(Some(opponent)), Some(sample_duel()));
}

#[test]
fn a_duel_belongs_to_one_window_at_a_time() {
    let disk = Disk::with(&[(DUEL_FILE, DUEL)]);
    let mut first = disk.window();
    assert!(first.duel(None).is_some());
    assert_eq!(disk.window().duel(None), None);
}

#[test]
fn a_duel_under_way_comes_first_and_then_the_one_played_last() {
    let under_way = duel(1, Opponent::Friend);
    let later = finished_duel(2, Opponent::Friend);
    let earlier = finished_duel(3, Opponent::Friend);
    let disk = disk_with(&[
        (under_way.clone(), 1),
        (later.clone(), 4),
        (earlier.clone(), 3),
        (reset(), 2),
    ]);
    let mut store = disk.window();
    for expected in [under_way, later, earlier, reset()] {
        assert_eq!(store.duel(None), Some(expected));
    }
}

#[test]
fn a_reset_score_outlasts_a_quit_before_the_secrets_are_in() {
    let disk = Disk::with(&[(DUEL_FILE, DUEL)]);
    let mut store = disk.window();
    store.duel(None).unwrap();
    store.save_duel(reset());
    store.close().unwrap();
    assert_eq!(disk.read(DUEL_FILE), in_this_format(DUEL) + RESET_LINE);

    let mut later = disk.window();
    assert_eq!(later.duel(None), Some(reset()));
    assert!(later.take_errors().is_empty());
}

#[test]
fn the_same_score_is_not_written_twice() {
    let disk = Disk::empty();
    let mut store = disk.window();
    store.save_duel(reset());
    store.save_duel(reset());
    drop(store);
    assert_eq!(disk.read(DUEL_FILE), format!("bullcow log 4\n{RESET_LINE}"));
}

#[test]
fn the_duel_line_is_written_again_before_the_sides() {
    let disk = Disk::empty();
    let mut store = disk.window();
    store.save_duel(reset());
    let begun = Duel {
        series: reset().series,
        ..duel(0, Opponent::Friend)
    };
    store.save_duel(begun.clone());
    drop(store);
    let start = format!("bullcow log 4\n{RESET_LINE}{RESET_LINE}1 round ");
    assert!(disk.read(DUEL_FILE).starts_with(&start));
    assert_eq!(disk.window().duel(None), Some(begun));
}

#[test]
fn one_side_without_the_other_is_damage_that_keeps_the_score() {
    let text = format!("{DUEL}{RESET_LINE}1 round 00000000000000d4 ZMA-CNZ practice open\n");
    let disk = Disk::with(&[(DUEL_FILE, &text)]);
    let mut store = disk.window();
    assert_eq!(store.duel(None), Some(reset()));
    assert_eq!(store.take_errors().len(), 1);
}

#[test]
fn a_duel_is_under_way_from_its_secrets_to_its_end() {
    assert!(!reset().is_under_way());
    assert!(duel(1, Opponent::Friend).is_under_way());
    assert!(!finished_duel(1, Opponent::Friend).is_under_way());
}

#[test]
fn one_hidden_secret_is_written_and_read_as_in_the_sample() {
    let sample = include_str!("../../../tests/samples/format-4/duels/00000000000000d1.txt");
    let hiding = Duel {
        hidden: Some((Side::Two, "ZMA-CNZ".parse().unwrap())),
        ..reset()
    };
    let disk = Disk::empty();
    disk.window().save_duel(hiding.clone());
    assert_eq!(disk.read(DUEL_FILE), sample);
    assert_eq!(disk.window().duel(None), Some(hiding));
}
