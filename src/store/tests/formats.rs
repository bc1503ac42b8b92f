//! The samples of each format are read whole, and written byte for byte.

use jiff::civil::date;

use super::{
    DUEL, DUEL_FILE, Disk, FIRST_ROUND_FILE, RECORDS_1, RECORDS_2, RECORDS_FILE, ROUND_1, ROUND_2,
    ROUND_FILE, in_this_format, record, sample_duel, sample_round, side_one,
};
use crate::{
    game::{Limit, Mark, Round, Rules, testing::code},
    record::{Help, Record},
    solver::Level,
    store::{error::StoreError, line::Line, log::BadLine},
};

/// The states that `ROUND_2` was saved in, oldest first.
fn states_of_round_2() -> Vec<Record> {
    let mut state = record(0xb2, &["0123"]);
    state.date = Some(date(2026, 12, 25));
    let mut states = vec![state.clone()];

    state.round.guess(code("9876")).unwrap();
    states.push(state.clone());

    for digit in 6..10 {
        state.notes.toggle(0, digit, Mark::Crossed);
    }
    state.notes.toggle(1, 5, Mark::Circled);
    states.push(state.clone());

    state.help = Help::Practice;
    state.round.rewind(1);
    state.round.guess(code("5346")).unwrap();
    states.push(state);
    states
}

#[test]
fn a_round_of_format_1_is_resumed() {
    let disk = Disk::with(&[(ROUND_FILE, ROUND_1)]);
    let mut store = disk.window();
    assert_eq!(store.any_round(), Some(sample_round()));
    assert!(store.take_errors().is_empty());
}

#[test]
fn the_records_of_format_1_are_read_whole() {
    let disk = Disk::with(&[(RECORDS_FILE, RECORDS_1)]);
    let mut store = disk.window();
    let history = store.history().unwrap();
    let rule_sets: Vec<Rules> = history.stats.rule_sets().collect();
    assert_eq!(rule_sets.len(), 2);

    let small = history.stats.of(rule_sets[0]);
    assert_eq!(small.all.played, 1);
    assert_eq!(small.all.won(), 1);
    assert_eq!(small.assisted.played, 0);
    assert_eq!(small.best_streak, 1);

    let classic = history.stats.of(rule_sets[1]);
    assert_eq!(classic.all.played, 3);
    assert_eq!(classic.all.won(), 2);
    assert_eq!(classic.assisted.played, 1);
    assert_eq!(classic.best_streak, 2);

    assert_eq!(history.get(4).unwrap().mistakes, Some(0.1417));
    assert!(store.take_errors().is_empty());
}

#[test]
fn a_round_of_format_2_is_resumed_whatever_its_file_is_called() {
    let disk = Disk::with(&[("rounds/b2.txt", ROUND_2)]);
    let mut store = disk.window();
    assert_eq!(store.any_round(), states_of_round_2().pop());
    assert!(store.take_errors().is_empty());
}

#[test]
fn the_records_of_format_2_are_read_whole() {
    let disk = Disk::with(&[(RECORDS_FILE, RECORDS_2)]);
    let mut store = disk.window();
    assert_eq!(store.played(), 3);
    assert_eq!(store.history().unwrap().puzzles.of(Level::Medium), 1);
    assert!(store.take_errors().is_empty());
}

#[test]
fn each_line_is_written_as_it_was_read() {
    for sample in [RECORDS_1, ROUND_1, RECORDS_2] {
        for text in sample.lines().skip(1) {
            assert_eq!(text.parse::<Line>().unwrap().to_string(), text);
        }
    }
}

#[test]
fn the_moves_of_a_round_are_written_as_in_the_sample() {
    let disk = Disk::empty();
    let mut store = disk.window();
    for state in states_of_round_2() {
        store.save_round(state);
    }
    drop(store);
    assert_eq!(
        disk.read("rounds/00000000000000b2.txt"),
        in_this_format(ROUND_2)
    );
}

#[test]
fn a_line_that_does_not_replay_is_refused() {
    let line = RECORDS_1.lines().nth(1).unwrap();
    for (right, wrong) in [
        ("5346:1A2B", "5346:1A1B"),
        ("won", "lost"),
        ("won", "open"),
        ("ZMA-CNZ", "YEM-KTC"),
        ("5431", "5346"),
        ("round", "game"),
    ] {
        assert_eq!(
            line.replace(right, wrong).parse::<Line>(),
            Err(BadLine),
            "{wrong}"
        );
    }
}

#[test]
fn a_round_of_format_1_becomes_format_3_by_one_byte() {
    let disk = Disk::with(&[(ROUND_FILE, ROUND_1)]);
    let mut store = disk.window();
    let mut resumed = store.any_round().unwrap();
    resumed.round.guess(code("5431")).unwrap();
    store.save_round(resumed);
    assert!(store.take_errors().is_empty());
    drop(store);
    assert_eq!(
        disk.read(ROUND_FILE),
        ROUND_1.replace("log 1", "log 4") + "guess 5431:2A1B\n"
    );
}

#[test]
fn records_of_format_1_become_format_3_by_one_byte_even_after_notepad() {
    let edited = format!("\u{FEFF}{}", RECORDS_1.trim_end());
    let disk = Disk::with(&[(RECORDS_FILE, &edited)]);
    let mut store = disk.window();
    store.save_round(record(1, &["5234"]));
    assert!(
        disk.read(RECORDS_FILE)
            .contains(&RECORDS_1.replace("log 1", "log 4"))
    );
    assert_eq!(store.played(), 5);
    assert!(store.take_errors().is_empty());
}

#[test]
fn files_from_a_newer_version_are_untouched_and_no_round_is_lost() {
    let newer = "bullcow log 5\nwho knows";
    let disk = Disk::with(&[(RECORDS_FILE, newer), (ROUND_FILE, newer)]);
    let mut store = disk.window();
    assert_eq!(store.any_round(), None);
    store.save_round(record(1, &["5234"]));
    assert_eq!(store.played(), 0);
    assert!(matches!(store.take_errors()[..], [StoreError::Newer(_)]));
    drop(store);
    assert_eq!(disk.read(RECORDS_FILE), newer);
    assert_eq!(disk.read(ROUND_FILE), newer);
    assert!(disk.read(FIRST_ROUND_FILE).ends_with("won\n"));
}

#[test]
fn a_newer_log_outlasts_a_finished_round_with_its_key() {
    let newer = "bullcow log 5\nwho knows";
    let disk = Disk::with(&[(FIRST_ROUND_FILE, newer)]);
    disk.window().save_round(record(1, &["5234"]));
    assert_eq!(disk.read(FIRST_ROUND_FILE), newer);
}

#[test]
fn a_long_round_takes_a_line_a_move() {
    const GUESSES: usize = 5000;
    let disk = Disk::empty();
    let mut long = record(1, &[]);
    long.round = Round::new(Rules::CLASSIC, Limit::UNLIMITED, code("9876")).unwrap();
    let mut store = disk.window();
    for guesses in Rules::CLASSIC.codes()[..GUESSES].chunks(100) {
        for &guess in guesses {
            long.round.guess(guess).unwrap();
        }
        store.save_round(long.clone());
    }
    drop(store);
    let move_length = "guess 0123:0A0B\n".len();
    assert!(disk.read(FIRST_ROUND_FILE).len() < GUESSES * (move_length + 1));
    assert_eq!(disk.window().any_round(), Some(long));
}

#[test]
fn a_duel_is_read_with_its_score_and_notes() {
    let mut duel = sample_duel();
    assert_eq!(duel.series.wins, [1, 0]);
    assert_eq!(side_one(&mut duel).notes.get(0, 9), Some(Mark::Crossed));
}

#[test]
fn a_duel_grows_by_its_moves() {
    let disk = Disk::with(&[(DUEL_FILE, DUEL)]);
    let mut store = disk.window();
    let mut duel = store.duel(None).unwrap();
    side_one(&mut duel).round.guess(code("5234")).unwrap();
    store.save_duel(duel.clone());
    store.close().unwrap();
    assert_eq!(
        disk.read(DUEL_FILE),
        in_this_format(DUEL) + "1 guess 5234:4A0B\n"
    );
    assert_eq!(disk.window().duel(None), Some(duel));
}

#[test]
fn hints_stay_with_a_round_in_its_log_and_in_the_records() {
    let disk = Disk::empty();
    let mut round = record(1, &["0123"]);
    let mut store = disk.window();
    store.save_round(round.clone());
    round.had_hint();
    store.save_round(round.clone());
    drop(store);

    let mut store = disk.window();
    assert_eq!(store.any_round(), Some(round.clone()));
    round.round.guess(code("5234")).unwrap();
    store.save_round(round.clone());
    assert!(
        disk.read(RECORDS_FILE)
            .contains(" assisted hint:2 0123:0A2B ")
    );
    assert_eq!(store.history().unwrap().last(), Some(round));
}
