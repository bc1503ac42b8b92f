//! `bullcow score`, with a pair in its arguments or many on standard input.

use std::collections::BTreeSet;

use crate::common::Home;

#[test]
fn prints_the_score_in_the_notation_in_force() {
    let home = Home::new();
    assert_eq!(home.run("score 5234 5346").out, "1A2B\n");
    home.write("config.toml", "notation = 'XY'\nallow_repeats = true");
    assert_eq!(home.run("score 1123 0111").out, "X=1 Y=1\n");
}

#[test]
fn takes_a_pair_a_line_as_programs_and_people_write_them() {
    let text = "\u{FEFF}5234 5346\r\n\n\"0123\",\"3210\"\r５２３４\t5234";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        assert_eq!(Home::new().feed("score", input).out, "1A2B\n0A4B\n4A0B\n");
    }
}

#[test]
fn names_a_bad_line_and_scores_the_others() {
    let ran = Home::new().feed("score", "5234 5346\r5234 5546\r\n5234 5234\n");
    assert_eq!(ran.status, 2, "{ran:?}");
    assert_eq!(ran.out, "1A2B\n?\n4A0B\n");
    assert!(ran.err.contains("line 2: `5546`: 5 is repeated"), "{ran:?}");
}

#[test]
fn reads_the_pairs_from_a_file_and_names_one_that_is_missing() {
    let home = Home::new();
    home.write("pairs.txt", "5234 5346\r\n0123 3210");
    assert_eq!(home.run("score --input pairs.txt").out, "1A2B\n0A4B\n");
    let ran = home.run("score --input none.txt");
    assert!(ran.status == 2 && ran.err.contains("none.txt"), "{ran:?}");
}

#[test]
fn takes_a_table_as_a_spreadsheet_saves_it() {
    for table in [
        "Class 3A,,\n,,\nNo.,Secret,Guess\n1,5234,5346\n,,\n2,0123,3210\n3,,\n",
        "Guess;Secret;Pupil\n5346;5234;Ann\n3210;0123;\"Lee; Bo\"\n",
        "1\t5234\t5346\n2\t0123\t3210\n",
    ] {
        let ran = Home::new().feed("score", table);
        assert_eq!(
            (ran.status, ran.out.as_str()),
            (0, "1A2B\n0A4B\n"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_bad_first_line_is_no_title_and_a_title_alone_is_no_table() {
    for first in ["5234", "52x4 5346", "secret 5234", "0123 5234 5346"] {
        let ran = Home::new().feed("score", format!("{first}\n5234 5346\n"));
        assert_eq!((ran.status, ran.out.as_str()), (2, "?\n1A2B\n"), "{ran:?}");
    }
    assert_eq!(Home::new().feed("score", "hello\n").status, 2);
}

#[test]
fn a_scorer_that_printed_nothing_does_not_pass() {
    for input in ["", "\r\n\r\n"] {
        let ran = Home::new().feed("score", input);
        assert!(ran.status == 2 && ran.err.contains("No line"), "{ran:?}");
    }
}

#[test]
fn a_score_at_the_end_of_a_line_is_checked() {
    for (input, status) in [
        ("5234 5346 1A2B\n0123 3210 0 4\n", 0),
        ("1. (5234, 5346) -> 1 bull, 2 cows\n2. (0123, 3210)\n", 0),
        ("Score,Secret,Guess\n1A2B,5234,5346\n,0123,3210\n", 0),
        ("Secret,Guess,B,A\n5234,5346,2,1\n0123,3210,4,0\n", 0),
        ("5234 5346 1A2B\n0123 3210 1A3B\n", 1),
        ("5234 5346 1A2B\n0123 3210 3A1B\n", 1),
    ] {
        let ran = Home::new().feed("score", input);
        assert_eq!(
            (ran.status, ran.out.as_str()),
            (status, "1A2B\n0A4B\n"),
            "{input}: {ran:?}"
        );
        let names_it = ran
            .err
            .contains("line 2: against 0123, the guess 3210 scores 0A4B");
        assert_eq!(names_it, status == 1, "{ran:?}");
    }
    assert_eq!(Home::new().feed("score", "5234 5346 Ann\n").status, 2);
    assert_eq!(Home::new().feed("score", "0123 4567 None\n").status, 1);
    let ran = Home::new().feed("score", "5234 5346 1A2B\n0123 3210\n");
    assert!(ran.err.contains("One line has no score"), "{ran:?}");
}

#[test]
fn the_pairs_cover_every_score_with_leading_zeros_and_repeats() {
    let home = Home::new();
    let pairs = home.run("score --pairs 14 --allow-repeats").out;
    let scores = home.feed("score --allow-repeats", &pairs).out;
    assert_eq!(BTreeSet::from_iter(scores.lines()).len(), 14);
    for column in [0, 1] {
        let codes = Vec::from_iter(pairs.split_whitespace().skip(column).step_by(2));
        assert_eq!(codes.len(), 14);
        assert!(codes.iter().any(|code| code.starts_with('0')));
        assert!(
            codes
                .iter()
                .any(|code| BTreeSet::from_iter(code.chars()).len() < 4)
        );
    }
}
