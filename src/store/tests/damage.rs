//! Files that a kill, a full disk or an editor has spoilt.

use std::fs;

use proptest::{
    arbitrary::any, collection::vec, prop_assert, prop_assert_eq, proptest, sample::Index,
};

use super::{
    DUEL, DUEL_FILE, Disk, RECORDS_1, RECORDS_2, RECORDS_FILE, ROUND_1, ROUND_2, ROUND_FILE, cuts,
    record, side_one,
};
use crate::{
    game::testing::{code, seeded},
    record::{Help, Side},
    store::{error::StoreError, line::Line},
};

/// Whether a file was cut at the end of a line, with or without its newline.
fn is_whole(cut: &str) -> bool {
    let ends = ["\n", "log 1", " won", " lost", " open", " guesses"];
    cut.is_empty() || ends.iter().any(|end| cut.ends_with(end))
}

/// Whether a line of the records is a whole round that counts in the statistics.
fn counts(line: &str) -> bool {
    (line.ends_with(" won") || line.ends_with(" lost")) && !line.contains("practice")
}

/// Swaps some words of `text` for others of its own, and some bytes for any.
fn spoilt(text: &str, word_swaps: &[(Index, Index)], byte_swaps: &[(Index, u8)]) -> Vec<u8> {
    let mut words: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
    for (to, from) in word_swaps {
        *to.get_mut(&mut words) = *from.get(&words);
    }
    let mut bytes = words.concat().into_bytes();
    for (index, byte) in byte_swaps {
        *index.get_mut(&mut bytes) = *byte;
    }
    bytes
}

#[test]
fn records_cut_at_any_length_keep_their_whole_lines_and_are_told_once() {
    for cut in cuts(RECORDS_1) {
        let disk = Disk::with(&[(RECORDS_FILE, cut)]);
        let whole = cut.lines().filter(|line| counts(line)).count();
        let mut store = disk.window();
        store.save_round(record(1, &["5234"]));
        assert_eq!(store.played(), whole + 1, "{cut}");
        match &store.take_errors()[..] {
            [StoreError::Damaged(original)] => {
                // The save has changed the header's digit.
                let kept = cut.strip_prefix("bullcow log 1").unwrap_or(cut);
                assert!(fs::read_to_string(original).unwrap().contains(kept));
            }
            [] => assert!(is_whole(cut), "{cut}"),
            errors => panic!("{cut}: {errors:?}"),
        }
        let mut later = disk.window();
        assert_eq!(later.played(), whole + 1, "{cut}");
        assert!(later.take_errors().is_empty(), "{cut}");
    }
}

#[test]
fn a_round_cut_at_any_length_resumes_from_its_last_whole_line() {
    for cut in cuts(ROUND_1) {
        let disk = Disk::with(&[(ROUND_FILE, cut)]);
        for is_first in [true, false] {
            let mut store = disk.window();
            let guesses = store
                .any_round()
                .map_or(0, |record| record.round.clues().len());
            assert_eq!(guesses, cut.matches(" open").count(), "{cut}");
            let is_told = is_first && !is_whole(cut);
            assert_eq!(store.take_errors().len(), usize::from(is_told), "{cut}");
        }
    }
}

#[test]
fn moves_cut_at_any_length_keep_their_help() {
    for cut in cuts(ROUND_2) {
        let resumed = Disk::with(&[(ROUND_FILE, cut)]).window().any_round();
        assert_eq!(resumed.is_some(), cut.contains(" open"), "{cut}");
        let is_practice = resumed.is_some_and(|record| record.help == Help::Practice);
        assert_eq!(is_practice, cut.contains("practice"), "{cut}");
    }
}

#[test]
fn damage_in_the_middle_costs_only_its_own_line() {
    let disk = Disk::with(&[(RECORDS_FILE, &RECORDS_1.replace("assisted", "\0\u{FFFD}"))]);
    let mut store = disk.window();
    assert_eq!(store.played(), 3);
    assert_eq!(store.take_errors().len(), 1);
}

#[test]
fn a_kill_between_recording_a_round_and_removing_it_counts_it_once() {
    let finished = format!("bullcow log 1\n{}\n", Line::Round(record(0xb1, &["5234"])));
    for records in [finished.as_str(), ""] {
        let disk = Disk::with(&[(RECORDS_FILE, records), (ROUND_FILE, &finished)]);
        let mut store = disk.window();
        assert_eq!(store.any_round(), None);
        assert_eq!(store.played(), 1);
        assert!(!disk.path(ROUND_FILE).exists());
    }
}

#[test]
fn a_file_that_is_no_round_is_set_aside_whole() {
    for stray in [RECORDS_1, &"junk\n".repeat(1000)] {
        let disk = Disk::with(&[("rounds/records.txt", stray)]);
        let mut store = disk.window();
        assert_eq!(store.any_round(), None);
        assert_eq!(store.played(), 0);
        let errors = store.take_errors();
        let [StoreError::Damaged(original)] = &errors[..] else {
            panic!("{errors:?}");
        };
        assert_eq!(fs::read_to_string(original).unwrap(), stray);
    }
}

#[test]
fn a_duel_that_is_cut_or_has_lost_a_line_opens_with_its_turns_in_step() {
    let mut texts: Vec<String> = cuts(DUEL).map(str::to_owned).collect();
    for line in DUEL.lines() {
        texts.push(DUEL.replace(line, "?"));
    }
    for text in texts {
        let disk = Disk::with(&[(DUEL_FILE, &text)]);
        let duel = disk.window().duel(None);
        if let Some(sides) = duel.as_ref().and_then(|duel| duel.sides.as_ref()) {
            // In the sample, side two moves first.
            let one = sides[Side::One].round.clues().len();
            let two = sides[Side::Two].round.clues().len();
            assert!((one..=one + 1).contains(&two), "{text}");
        }
        let mut again = disk.window();
        assert_eq!(again.duel(None), duel, "{text}");
        assert!(again.take_errors().is_empty(), "{text}");
    }
}

#[test]
fn a_duel_that_was_put_in_step_keeps_the_moves_made_after() {
    let disk = Disk::with(&[(DUEL_FILE, &DUEL.replace("1 guess 0123:0A2B\n", ""))]);
    let mut store = disk.window();
    let mut duel = store.duel(None).unwrap();
    side_one(&mut duel).round.guess(code("6789")).unwrap();
    store.save_duel(duel.clone());
    drop(store);
    assert_eq!(disk.window().duel(None), Some(duel));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_damage_is_repaired_once(
        words in vec(any::<(Index, Index)>(), 0..4),
        bytes in vec(any::<(Index, u8)>(), 0..3),
    ) {
        let disk = Disk::empty();
        disk.write(RECORDS_FILE, spoilt(RECORDS_2, &words, &bytes));
        disk.write("rounds/b2.txt", spoilt(ROUND_2, &words, &bytes));
        disk.write(DUEL_FILE, spoilt(DUEL, &words, &bytes));

        let mut first = disk.window();
        let round = first.any_round();
        let duel = first.duel(None);
        let played = first.played();
        drop(first);

        let mut second = disk.window();
        prop_assert_eq!(second.any_round(), round);
        prop_assert_eq!(second.duel(None), duel);
        prop_assert_eq!(second.played(), played);
        for error in second.take_errors() {
            prop_assert!(matches!(error, StoreError::Newer(_)), "{:?}", error);
        }
    }
}
