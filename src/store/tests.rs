use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::game::{Limit, Round, Rules, testing::code};

const RECORDS: &str = include_str!("../../tests/samples/format-1/records.txt");
const ROUND: &str = include_str!("../../tests/samples/format-1/rounds/00000000000000b1.txt");
const ROUND_FILE: &str = "rounds/00000000000000b1.txt";

struct Disk(TempDir);

impl Disk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("rounds")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    fn window(&self) -> Store {
        Store::new(Some(Folder(self.0.path().into())))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn record(key: u64, guesses: &[&str]) -> Record {
    let mut round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code("5234")).unwrap();
    guesses.iter().try_for_each(|guess| round.guess(code(guess)).map(drop)).unwrap();
    Record { key: RoundKey::Random(key), help: Help::Unaided, round }
}

fn played(store: &mut Store) -> usize {
    store.stats().starting_with(Rules::CLASSIC).iter().map(|(_, set)| set.all.played).sum()
}

#[test]
fn format_1_opens_whole_and_is_written_the_same() {
    let disk = Disk::with(&[("records.txt", RECORDS), (ROUND_FILE, ROUND)]);
    let mut store = disk.window();
    assert_eq!(store.resume(), Some(Record { help: Help::Assisted, ..record(0xb1, &["0123", "5346"]) }));
    let sets = store.stats().starting_with(Rules::CLASSIC);
    assert_eq!(
        sets.iter().map(|(_, set)| (set.all.played, set.all.won(), set.assisted.played)).collect::<Vec<_>>(),
        [(3, 2, 1), (1, 1, 0)]
    );
    assert!(store.take_errors().is_empty());
    for line in RECORDS.lines().skip(1).chain(ROUND.lines().skip(1)) {
        assert_eq!(Line::read(line).unwrap().to_string(), line);
    }
}

#[test]
fn a_line_that_does_not_replay_is_refused() {
    let line = RECORDS.lines().nth(1).unwrap();
    for (right, wrong) in [
        ("5346:1A2B", "5346:1A1B"),
        ("won", "lost"),
        ("won", "open"),
        ("ZMA-CNZ", "YEM-KTC"),
        ("5431", "5346"),
        ("round", "game"),
    ] {
        assert_eq!(Line::read(&line.replace(right, wrong)), None, "{wrong}");
    }
}

#[test]
fn records_cut_at_any_length_keep_their_whole_lines_and_are_told_once() {
    for cut in (0..RECORDS.len()).map(|length| &RECORDS[..length]) {
        let disk = Disk::with(&[("records.txt", cut)]);
        let whole = cut
            .lines()
            .filter(|line| (line.ends_with(" won") || line.ends_with(" lost")) && !line.contains("practice"))
            .count();
        let mut store = disk.window();
        store.save(&record(1, &["5234"]));
        assert_eq!(played(&mut store), whole + 1, "{cut}");
        match &store.take_errors()[..] {
            [StoreError::Damaged(original)] => assert_eq!(fs::read_to_string(original).unwrap(), cut),
            errors => assert!(errors.is_empty() && (cut.is_empty() || cut.ends_with('\n')), "{cut}: {errors:?}"),
        }
        let mut later = disk.window();
        assert!(played(&mut later) == whole + 1 && later.take_errors().is_empty());
    }
}

#[test]
fn a_round_cut_at_any_length_resumes_from_its_last_whole_line() {
    for cut in (0..ROUND.len()).map(|length| &ROUND[..length]) {
        let disk = Disk::with(&[(ROUND_FILE, cut)]);
        for is_first in [true, false] {
            let mut store = disk.window();
            assert_eq!(
                store.resume().map_or(0, |record| record.round.clues().len()),
                cut.matches(" open").count(),
                "{cut}"
            );
            assert_eq!(
                store.take_errors().len(),
                usize::from(is_first && !cut.is_empty() && !cut.ends_with('\n')),
                "{cut}"
            );
        }
    }
}

#[test]
fn damage_in_the_middle_costs_only_its_own_line() {
    let disk = Disk::with(&[("records.txt", &RECORDS.replace("assisted", "\0\u{FFFD}"))]);
    let mut store = disk.window();
    assert_eq!((played(&mut store), store.take_errors().len()), (3, 1));
}

#[test]
fn files_from_a_newer_version_are_untouched_and_no_round_is_lost() {
    let newer = "bullcow log 2\nwho knows";
    let disk = Disk::with(&[("records.txt", newer), (ROUND_FILE, newer)]);
    let mut store = disk.window();
    assert_eq!(store.resume(), None);
    store.save(&record(1, &["5234"]));
    assert!(played(&mut store) == 0 && matches!(store.take_errors()[..], [StoreError::Newer(_)]));
    assert_eq!([disk.read("records.txt"), disk.read(ROUND_FILE)], [newer; 2]);
    assert!(disk.read("rounds/0000000000000001.txt").ends_with("won\n"));
}

#[test]
fn a_round_belongs_to_one_window_at_a_time() {
    let disk = Disk::with(&[]);
    let mut first = disk.window();
    first.save(&record(1, &["0123"]));
    assert_eq!(disk.window().resume(), None);
    drop(first);
    assert_eq!(disk.window().resume(), Some(record(1, &["0123"])));
}

#[test]
fn a_kill_between_recording_a_round_and_removing_it_counts_it_once() {
    let finished = format!("bullcow log 1\n{}\n", Line::Round(record(0xb1, &["5234"])));
    for records in [finished.as_str(), ""] {
        let disk = Disk::with(&[("records.txt", records), (ROUND_FILE, &finished)]);
        let mut store = disk.window();
        assert_eq!((store.resume(), played(&mut store)), (None, 1));
        assert!(!disk.0.path().join(ROUND_FILE).exists());
    }
}

#[test]
fn the_daily_round_resumes_and_counts_once() {
    let (disk, today) = (Disk::with(&[]), date(2026, 12, 25));
    let mut daily = disk.window().daily(today);
    daily.round.guess(code("0123")).unwrap();
    disk.window().save(&daily);
    let (mut store, mut other) = (disk.window(), disk.window());
    assert_eq!((store.daily(today), other.daily(today).help), (daily.clone(), Help::Unaided));
    daily.round.give_up();
    other.save(&daily);
    store.save(&daily);
    assert_eq!((played(&mut store), store.daily(today).help), (1, Help::Practice));
    assert_eq!(store.daily(today.tomorrow().unwrap()).help, Help::Unaided);
}

#[test]
fn nowhere_to_write_is_told_once() {
    let disk = Disk::with(&[("file", "")]);
    for mut store in [Store::new(Some(Folder(disk.0.path().join("file")))), Store::new(None)] {
        store.save(&record(1, &["0123"]));
        store.save(&record(1, &["0123", "5234"]));
        assert_eq!(store.take_errors().len(), 1);
    }
}
