use std::fs;

use jiff::civil::date;
use proptest::{collection::vec, prelude::*, sample::Index};
use tempfile::TempDir;

use super::*;
use crate::game::{
    Limit, Mark, Round, Rules,
    testing::{code, seeded},
};
use crate::solver::Level;

const RECORDS: &str = include_str!("../../tests/samples/format-1/records.txt");
const ROUND: &str = include_str!("../../tests/samples/format-1/rounds/00000000000000b1.txt");
const ROUND_FILE: &str = "rounds/00000000000000b1.txt";
const RECORDS_2: &str = include_str!("../../tests/samples/format-2/records.txt");
const ROUND_2: &str = include_str!("../../tests/samples/format-2/rounds/00000000000000b2.txt");
const DUEL: &str = include_str!("../../tests/samples/format-2/duels/00000000000000d1.txt");
const DUEL_FILE: &str = "duels/00000000000000d1.txt";

struct Disk(TempDir);

impl Disk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        ["rounds", "duels"]
            .iter()
            .for_each(|name| fs::create_dir(folder.path().join(name)).unwrap());
        files
            .iter()
            .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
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
    guesses
        .iter()
        .try_for_each(|guess| round.guess(code(guess)).map(drop))
        .unwrap();
    Record::with_key(RoundKey::Random(key), round, Help::Unaided)
}

fn played(store: &mut Store) -> usize {
    let stats = store.attempt(Store::history).unwrap_or_default().stats;
    stats
        .rule_sets()
        .map(|rules| stats.of(rules).all.played)
        .sum()
}

/// Whether a file was cut at the end of a line, with or without its newline.
fn is_whole(cut: &str) -> bool {
    cut.is_empty()
        || ["\n", "log 1", " won", " lost", " open", " guesses"]
            .iter()
            .any(|end| cut.ends_with(end))
}

fn today() -> Record {
    Record::daily(date(2026, 12, 25))
}

#[test]
fn format_1_opens_whole_and_is_written_the_same() {
    let disk = Disk::with(&[("records.txt", RECORDS), (ROUND_FILE, ROUND)]);
    let mut store = disk.window();
    assert_eq!(
        store.resume(|_| true),
        Some(Record {
            help: Help::Assisted,
            ..record(0xb1, &["0123", "5346"])
        })
    );
    let history = store.history().unwrap();
    let sets = history
        .stats
        .rule_sets()
        .map(|rules| history.stats.of(rules));
    let figures: Vec<_> = sets
        .map(|set| {
            (
                set.all.played,
                set.all.won(),
                set.assisted.played,
                set.best_streak,
            )
        })
        .collect();
    assert_eq!(figures, [(1, 1, 0, 1), (3, 2, 1, 2)]);
    assert_eq!(history.get(4).unwrap().mistakes, Some(0.1417f32.into()));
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
            .filter(|line| {
                (line.ends_with(" won") || line.ends_with(" lost")) && !line.contains("practice")
            })
            .count();
        let mut store = disk.window();
        store.save(record(1, &["5234"]));
        assert_eq!(played(&mut store), whole + 1, "{cut}");
        match &store.take_errors()[..] {
            [StoreError::Damaged(original)] => {
                assert!(
                    fs::read_to_string(original)
                        .unwrap()
                        .contains(cut.get(13..).unwrap_or(cut))
                )
            }
            errors => assert!(errors.is_empty() && is_whole(cut), "{cut}: {errors:?}"),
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
                store
                    .resume(|_| true)
                    .map_or(0, |record| record.round.clues().len()),
                cut.matches(" open").count(),
                "{cut}"
            );
            assert_eq!(
                store.take_errors().len(),
                usize::from(is_first && !is_whole(cut)),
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
    let newer = "bullcow log 3\nwho knows";
    let disk = Disk::with(&[("records.txt", newer), (ROUND_FILE, newer)]);
    let mut store = disk.window();
    assert_eq!(store.resume(|_| true), None);
    store.save(record(1, &["5234"]));
    assert!(played(&mut store) == 0 && matches!(store.take_errors()[..], [StoreError::Newer(_)]));
    assert_eq!(
        [disk.read("records.txt"), disk.read(ROUND_FILE)],
        [newer; 2]
    );
    assert!(disk.read("rounds/0000000000000001.txt").ends_with("won\n"));
}

#[test]
fn a_round_belongs_to_one_window_at_a_time() {
    let disk = Disk::with(&[]);
    let mut first = disk.window();
    first.save(record(1, &["0123"]));
    assert_eq!(disk.window().resume(|_| true), None);
    drop(first);
    assert_eq!(disk.window().resume(|_| true), Some(record(1, &["0123"])));
}

#[test]
fn a_kill_between_recording_a_round_and_removing_it_counts_it_once() {
    let finished = format!("bullcow log 1\n{}\n", Line::Round(record(0xb1, &["5234"])));
    for records in [finished.as_str(), ""] {
        let disk = Disk::with(&[("records.txt", records), (ROUND_FILE, &finished)]);
        let mut store = disk.window();
        assert_eq!((store.resume(|_| true), played(&mut store)), (None, 1));
        assert!(!disk.0.path().join(ROUND_FILE).exists());
    }
}

#[test]
fn the_daily_round_is_in_one_window_resumes_and_then_shows_its_result() {
    let (disk, mut daily) = (Disk::with(&[]), today());
    let mut first = disk.window();
    assert_eq!(
        (first.open(today()), disk.window().open(today())),
        (Some(today()), None)
    );
    daily.round.guess(code("0123")).unwrap();
    first.save(daily.clone());
    drop(first);
    let mut store = disk.window();
    assert_eq!(store.open(today()), Some(daily.clone()));
    daily.round.give_up();
    store.save(daily.clone());
    assert_eq!(
        (played(&mut store), disk.window().open(today())),
        (1, Some(daily))
    );
}

#[test]
fn no_restart_washes_help_out() {
    for (fresh, help) in [today(), record(1, &[])]
        .into_iter()
        .flat_map(|fresh| [(fresh.clone(), Help::Assisted), (fresh, Help::Practice)])
    {
        for has_plain_start in [false, true] {
            let disk = Disk::with(&[]);
            disk.window().save(Record {
                help,
                ..fresh.clone()
            });
            assert!(!has_plain_start || disk.window().resume(|_| true).is_none());
            let again = if fresh.is_daily() {
                today()
            } else {
                record(2, &[])
            };
            assert_eq!(disk.window().open(again).unwrap().help, help);
        }
    }
}

#[test]
fn a_game_id_resumes_and_is_practice_once_finished() {
    let disk = Disk::with(&[]);
    disk.window().save(record(1, &["0123"]));
    let mut store = disk.window();
    assert_eq!(store.open(record(2, &[])), Some(record(1, &["0123"])));
    assert_eq!(disk.window().open(record(3, &[])), None);
    store.save(record(1, &["0123", "5234"]));
    assert_eq!(
        disk.window().open(record(3, &[])),
        Some(Record {
            help: Help::Practice,
            ..record(3, &[])
        })
    );
}

#[test]
fn the_daily_is_practice_after_its_id_but_not_after_meeting_its_secret_long_ago() {
    for (day, help) in [
        (1, Help::Unaided),
        (24, Help::Practice),
        (25, Help::Practice),
    ] {
        let (disk, mut earlier) = (
            Disk::with(&[]),
            Record {
                key: RoundKey::Random(1),
                date: Some(date(2026, 12, day)),
                ..today()
            },
        );
        earlier.round.give_up();
        disk.window().save(earlier);
        assert_eq!(disk.window().open(today()).unwrap().help, help);
    }
}

#[test]
fn format_2_opens_whole_and_is_written_the_same() {
    let disk = Disk::with(&[("records.txt", RECORDS_2), ("rounds/b2.txt", ROUND_2)]);
    let mut store = disk.window();
    let mut state = Record {
        date: Some(date(2026, 12, 25)),
        ..record(0xb2, &["0123"])
    };
    let again = Disk::with(&[]);
    let mut writer = again.window();
    let moves: [fn(&mut Record); 4] = [
        |_| {},
        |state| state.round = record(0, &["0123", "9876"]).round,
        |state| {
            (6..10).for_each(|digit| state.notes.toggle(0, digit, Mark::Crossed));
            state.notes.toggle(1, 5, Mark::Circled);
        },
        |state| (state.help, state.round) = (Help::Practice, record(0, &["0123", "5346"]).round),
    ];
    for change in moves {
        change(&mut state);
        writer.save(state.clone());
    }
    assert_eq!(
        (
            store.resume(|_| true),
            again.read("rounds/00000000000000b2.txt")
        ),
        (Some(state), ROUND_2.into())
    );
    assert_eq!((played(&mut store), store.take_errors().len()), (3, 0));
    assert_eq!(store.history().unwrap().puzzles.of(Level::Medium), 1);
    RECORDS_2
        .lines()
        .skip(1)
        .for_each(|line| assert_eq!(Line::read(line).unwrap().to_string(), line));

    for cut in (0..ROUND_2.len()).map(|length| &ROUND_2[..length]) {
        let resumed = Disk::with(&[(ROUND_FILE, cut)]).window().resume(|_| true);
        assert_eq!(resumed.is_some(), cut.contains(" open"), "{cut}");
        assert_eq!(
            resumed.is_some_and(|record| record.help == Help::Practice),
            cut.contains("practice"),
            "{cut}"
        );
    }
}

#[test]
fn format_1_becomes_format_2_by_one_byte_and_either_side_of_it_reads_the_same() {
    let disk = Disk::with(&[
        ("records.txt", &format!("\u{FEFF}{}", RECORDS.trim_end())),
        (ROUND_FILE, ROUND),
    ]);
    let mut store = disk.window();
    let mut resumed = store.resume(|_| true).unwrap();
    resumed.round.guess(code("5431")).unwrap();
    store.save(resumed);
    store.save(record(1, &["5234"]));
    assert_eq!(
        disk.read(ROUND_FILE),
        ROUND.replace("log 1", "log 2") + "guess 5431:2A1B\n"
    );
    assert!(
        disk.read("records.txt")
            .contains(&RECORDS.replace("log 1", "log 2"))
    );
    assert_eq!((played(&mut store), store.take_errors().len()), (5, 0));
}

#[test]
fn a_long_round_takes_a_line_a_move() {
    let (disk, codes) = (Disk::with(&[]), Rules::CLASSIC.codes());
    let mut long = Record {
        round: Round::new(Rules::CLASSIC, Limit::UNLIMITED, code("9876")).unwrap(),
        ..record(1, &[])
    };
    let mut store = disk.window();
    for guesses in codes[..5000].chunks(100) {
        guesses
            .iter()
            .try_for_each(|&guess| long.round.guess(guess).map(drop))
            .unwrap();
        store.save(long.clone());
    }
    drop(store);
    assert!(disk.read("rounds/0000000000000001.txt").len() < 5000 * 17);
    assert_eq!(disk.window().resume(|_| true), Some(long));
}

#[test]
fn a_file_that_is_no_round_is_set_aside_whole() {
    for stray in [RECORDS, &"junk\n".repeat(1000)] {
        let disk = Disk::with(&[("rounds/records.txt", stray)]);
        let mut store = disk.window();
        assert_eq!((store.resume(|_| true), played(&mut store)), (None, 0));
        assert!(
            matches!(&store.take_errors()[..], [StoreError::Damaged(kept)] if fs::read_to_string(kept).unwrap() == stray)
        );
    }
}

#[test]
fn what_could_not_be_saved_is_tried_again_at_the_end_or_told() {
    for is_mended in [false, true] {
        let disk = Disk::with(&[("file", "")]);
        let mut store = Store::new(Some(Folder(disk.0.path().join("file"))));
        store.save(record(1, &["5234"]));
        if is_mended {
            fs::remove_file(disk.0.path().join("file")).unwrap();
        }
        assert_eq!(store.close().is_ok(), is_mended);
        assert_eq!(disk.0.path().join("file/records.txt").exists(), is_mended);
    }
}

#[test]
fn nowhere_to_write_is_told_once() {
    let disk = Disk::with(&[("file", "")]);
    for mut store in [
        Store::new(Some(Folder(disk.0.path().join("file")))),
        Store::new(None),
    ] {
        store.save(record(1, &["0123"]));
        store.save(record(1, &["0123", "5234"]));
        assert_eq!(store.take_errors().len(), 1);
    }
}

#[test]
fn a_duel_is_resumed_by_one_window_and_grows_by_its_moves() {
    let disk = Disk::with(&[(DUEL_FILE, DUEL)]);
    let mut store = disk.window();
    assert_eq!(store.resume_duel(Some(Opponent::Friend)), None);
    let mut duel = store.resume_duel(None).unwrap();
    assert_eq!(
        (duel.series.wins, duel.sides[0].notes.get(0, 9)),
        ([1, 0], Some(Mark::Crossed))
    );
    assert_eq!(disk.window().resume_duel(None), None);

    duel.sides[0].round.guess(code("5234")).unwrap();
    store.save_duel(duel.clone());
    store.close().unwrap();
    assert_eq!(
        (disk.read(DUEL_FILE), disk.window().resume_duel(None)),
        (format!("{DUEL}1 guess 5234:4A0B\n"), Some(duel))
    );
}

#[test]
fn a_duel_that_is_cut_or_has_lost_a_line_opens_with_its_turns_in_step() {
    let cuts = (0..DUEL.len()).map(|end| DUEL[..end].to_owned());
    for text in cuts.chain(DUEL.lines().map(|line| DUEL.replace(line, "?"))) {
        let disk = Disk::with(&[(DUEL_FILE, &text)]);
        let duel = disk.window().resume_duel(None);
        let rows = duel.as_ref().map_or([0; 2], |duel| {
            duel.sides.each_ref().map(|side| side.round.clues().len())
        });
        assert!(rows[1] == rows[0] || rows[1] == rows[0] + 1, "{text}");
        let mut again = disk.window();
        assert!(
            again.resume_duel(None) == duel && again.take_errors().is_empty(),
            "{text}"
        );
    }
}

/// `text` with some words swapped for others of its own, and some bytes for any.
fn spoilt(text: &str, words: &[(Index, Index)], bytes: &[(Index, u8)]) -> Vec<u8> {
    let mut all: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
    words
        .iter()
        .for_each(|(to, from)| *to.get_mut(&mut all) = *from.get(&all));
    let mut all = all.concat().into_bytes();
    bytes
        .iter()
        .for_each(|(index, byte)| *index.get_mut(&mut all) = *byte);
    all
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_damage_is_repaired_once(words in vec(any::<(Index, Index)>(), 0..4), bytes in vec(any::<(Index, u8)>(), 0..3)) {
        let disk = Disk::with(&[]);
        for (name, text) in [("records.txt", RECORDS_2), ("rounds/b2.txt", ROUND_2), (DUEL_FILE, DUEL)] {
            fs::write(disk.0.path().join(name), spoilt(text, &words, &bytes)).unwrap();
        }
        let open = || {
            let mut store = disk.window();
            ((store.resume(|_| true), store.resume_duel(None), played(&mut store)), store.take_errors())
        };
        let ((first, _), (second, errors)) = (open(), open());
        prop_assert_eq!(first, second);
        prop_assert!(errors.iter().all(|error| matches!(error, StoreError::Newer(_))), "{:?}", errors);
    }
}
