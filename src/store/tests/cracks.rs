//! Saved rounds in which the computer guesses.

use super::{Disk, cuts};
use crate::store::{Found, Query};

const CRACK: &str = include_str!("../../../tests/samples/format-4/cracks/00000000000000c1.txt");
const CRACK_FILE: &str = "cracks/00000000000000c1.txt";

fn rows_of(log: &str) -> Vec<String> {
    match Disk::with(&[(CRACK_FILE, log)]).window().find(Query::Crack) {
        Found::Crack(crack) => crack
            .rows
            .iter()
            .map(|row| format!("{} {}", row.clue, row.written))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_sample_is_read_whole() {
    assert_eq!(rows_of(CRACK), ["0123:0A1B 1 cow", "1456:0A2B "]);
}

#[test]
fn a_log_cut_anywhere_gives_only_rows_that_were_played() {
    let played = ["0123:0A1B 1 cow", "1456:1A1B 11", "1456:0A2B "];
    for log in cuts(CRACK) {
        assert!(
            rows_of(log)
                .iter()
                .all(|row| played.contains(&row.as_str())),
            "{log}"
        );
    }
}
