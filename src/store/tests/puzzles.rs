//! Saved puzzles, and the samples of format 3.

use jiff::civil::date;

use super::{Disk, RECORDS_FILE, daily_puzzle};
use crate::{
    game::{Fact, Outcome},
    record::{DailyResult, GameRef, Help, PuzzleRecord},
    solver::Level,
    store::{Found, Query, line::Line},
};

const RECORDS_3: &str = include_str!("../../../tests/samples/format-3/records.txt");
const PUZZLE: &str = include_str!("../../../tests/samples/format-3/puzzles/daily-2026-12-25.txt");
const PUZZLE_FILE: &str = "puzzles/daily-2026-12-25.txt";

/// The states that `PUZZLE` was saved in, oldest first.
fn states() -> [PuzzleRecord; 3] {
    let fresh = daily_puzzle();
    let noted = PuzzleRecord {
        notes: Fact::has(7).denied().into(),
        ..fresh
    };
    let helped = PuzzleRecord {
        help: Help::Assisted,
        notes: noted.notes.with([Fact::at(1, 0)]),
        ..fresh
    };
    [fresh, noted, helped]
}

#[test]
fn a_puzzle_is_written_as_in_the_sample() {
    let disk = Disk::empty();
    let mut store = disk.window();
    for state in states() {
        store.save_puzzle(state);
    }
    drop(store);
    assert_eq!(disk.read(PUZZLE_FILE), PUZZLE.replace("log 3", "log 4"));
}

#[test]
fn a_puzzle_is_resumed_by_one_window_at_a_time() {
    let disk = Disk::with(&[(PUZZLE_FILE, PUZZLE)]);
    let [fresh, _, helped] = states();
    let mut store = disk.window();
    assert_eq!(store.waiting(), [GameRef::Puzzle(fresh.id)]);
    assert_eq!(store.find(Query::UnfinishedPuzzle(None)), Found::Nothing);
    assert_eq!(store.find(Query::Puzzle(fresh)), Found::Puzzle(helped));
    assert_eq!(
        disk.window().find(Query::Puzzle(fresh)),
        Found::OpenElsewhere
    );
    assert!(store.take_errors().is_empty());
}

#[test]
fn a_log_cut_anywhere_gives_a_state_with_no_less_help_than_its_notes_had() {
    let [fresh, _, helped] = states();
    for length in 0..PUZZLE.len() {
        let disk = Disk::with(&[(PUZZLE_FILE, &PUZZLE[..length])]);
        let Found::Puzzle(record) = disk.window().find(Query::Puzzle(fresh)) else {
            panic!("cut at {length}");
        };
        assert!(helped.notes.contains(record.notes));
        assert!(record.notes != helped.notes || record.help == Help::Assisted);
    }
}

#[test]
fn a_finished_puzzle_moves_to_the_records_and_is_found_there() {
    let disk = Disk::empty();
    let lost = PuzzleRecord {
        outcome: Some(Outcome::Lost),
        ..daily_puzzle()
    };
    disk.window().save_puzzle(lost);
    assert!(!disk.path(PUZZLE_FILE).exists());
    assert_eq!(
        disk.window().find(Query::Puzzle(daily_puzzle())),
        Found::Puzzle(lost)
    );
}

#[test]
fn the_records_of_format_3_are_read_whole_and_written_as_they_were() {
    let disk = Disk::with(&[(RECORDS_FILE, RECORDS_3)]);
    let mut store = disk.window();
    let history = store.history().unwrap();
    assert!(store.take_errors().is_empty());
    assert_eq!(
        history.dailies.result(date(2026, 12, 25)),
        Some(DailyResult::WonLate)
    );
    assert_eq!(Vec::from_iter(history.get(0).unwrap().hinted), [2]);
    assert_eq!(
        [21, 25, 27].map(|day| history.puzzles.dailies.result(date(2026, 12, day))),
        [DailyResult::WonLate, DailyResult::Lost, DailyResult::Won].map(Some)
    );
    assert_eq!(Level::ALL.map(|level| history.puzzles.of(level)), [1, 0, 1]);
    for text in RECORDS_3.lines().skip(1) {
        assert_eq!(text.parse::<Line>().unwrap().to_string(), text);
    }
}

#[test]
fn wrong_answers_are_written_and_read_as_in_the_sample() {
    let sample = include_str!("../../../tests/samples/format-4/puzzles/daily-2026-12-25.txt");
    let answered = PuzzleRecord {
        is_late: true,
        wrong_answers: 2,
        hints: 3,
        ..daily_puzzle()
    };
    let disk = Disk::empty();
    disk.window().save_puzzle(answered);
    assert_eq!(disk.read(PUZZLE_FILE), sample);
    let found = disk.window().find(Query::Puzzle(daily_puzzle()));
    assert_eq!(found, Found::Puzzle(answered));
}
