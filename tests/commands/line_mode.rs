//! Rounds, cracks and duels, played in lines through pipes.

use std::io::{BufRead, BufReader, Write};

use bullcow::game::{Rules, Score};

use crate::common::Home;

/// Writes `score` in one of four forms, a different one from turn to turn.
fn reply(score: Score, turn: usize) -> String {
    let a = score.bulls();
    let b = score.cows();
    match turn % 4 {
        0 => format!("{a}A{b}B"),
        1 => format!("{a}a{b}b"),
        2 => format!("{a} {b}"),
        _ => format!("{a}{b}"),
    }
}

#[test]
fn a_round_is_played_and_bad_lines_are_shrugged_off() {
    let mut input = Vec::new();
    // The first guess has a byte order mark, spaces and a Windows line ending.
    input.extend(b"\xEF\xBB\xBF0 1 2 3\r\n");
    input.extend(b"\n");
    input.extend(b"1123\n");
    input.extend(b"\xFF\xFE\n");
    input.extend(vec![b'7'; 3 * 1024 * 1024]);
    input.extend(b"\n0123\n5346\n5234");
    let ran = Home::new().feed("--secret 5234", input);
    let expected = "0123 0A2B  1260 secrets still fit\n\
        5346 1A2B  49 secrets still fit\n\
        5234 4A0B\n\
        You won in 3 guesses!\n";
    assert_eq!(ran.out, expected);
    for refusal in ["1 is repeated", "cannot be read", "too long", "in row 1"] {
        let times = ran.err.matches(refusal).count();
        assert_eq!(times, 1, "{refusal}: {}", ran.err);
    }
}

#[test]
fn a_round_takes_the_encodings_and_line_ends_that_score_takes() {
    let text = "\u{FEFF}0123\r5346\r\n5234\r";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        let ran = Home::new().feed("--secret 5234", input);
        assert!(ran.out.ends_with("You won in 3 guesses!\n"), "{ran:?}");
    }
}

#[test]
fn a_round_ends_cleanly_when_lost_or_cut_short() {
    for (input, last) in [
        ("0123\n4567\n", "The secret was 5234.\n"),
        ("g\n", "The secret was 5234.\n"),
        ("0123\n", "fit\n"),
    ] {
        let ran = Home::new().feed("--secret 5234 --guess-limit 2", input);
        assert_eq!(ran.status, 0, "{ran:?}");
        assert!(ran.out.ends_with(last), "{ran:?}");
    }
}

#[test]
fn a_round_gives_hints_and_a_review() {
    let input = "0123\n5346\nh\na\n5431\n5234\n\nr\n";
    let out = Home::new().feed("--secret 5234", input).out;
    for expected in [
        "So they share one: 3 is in.",
        "Best guess: ",
        "perfect play averages: 5.21 guesses.",
        "missing the best: 0.14.",
        "by chance: +1.35.",
    ] {
        assert!(out.contains(expected), "{out}");
    }
}

#[test]
fn crack_finds_a_secret_from_replies_in_any_form() {
    /// Perfect play never needs more guesses than this.
    const MOST_GUESSES: usize = 7;
    let rules = Rules::CLASSIC;
    let secret = rules.parse("9071").unwrap();
    let home = Home::new();
    let mut child = home.command("crack --plain").spawn().unwrap();
    let mut replies = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for turn in 0..MOST_GUESSES {
        let line = lines.next().unwrap().unwrap();
        let score = Score::of(secret, rules.parse(&line).unwrap());
        // An impossible reply comes first, and must be refused.
        writeln!(replies, "3A1B").unwrap();
        writeln!(replies, "{}", reply(score, turn)).unwrap();
        if score.wins(rules) {
            break;
        }
    }
    let last = lines.next().unwrap().unwrap();
    assert!(last.starts_with("Your secret is 9071"), "{last}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn crack_names_the_wrong_rows_and_goes_on() {
    let out = Home::new().feed("crack", "11\nu\n00\n00\n0189\ny\n").out;
    assert!(
        out.contains("Row 1: 0123 scores 2A0B, not 0A0B.\n"),
        "{out}"
    );
    assert!(!out.contains("Row 2"), "{out}");
    let next_guess = out.lines().last().unwrap();
    assert!(Rules::CLASSIC.parse(next_guess).is_ok(), "{out}");
}

#[test]
fn crack_takes_a_guess_of_ones_own() {
    let out = Home::new().feed("crack", "5678 1A1B\n1234\n0a0b\n").out;
    assert!(out.starts_with("0123\n5678 1A1B\n"), "{out}");
    assert!(out.contains("\n1234 0A0B\n"), "{out}");
}

#[test]
fn crack_says_how_it_read_a_score_and_when_a_later_one_changes_that() {
    let err = Home::new().feed("crack", "3921 1B\n5834 1C\n").err;
    assert!(err.contains("`3921 1B` was read as 3921 0A1B."), "{err}");
    assert!(err.contains("the \"1B\" of row 1 is 1A0B"), "{err}");
}

#[test]
fn a_duel_prints_two_lines_a_turn() {
    let args = "duel --level perfect --secret 5234 --guess-limit 2";
    let out = Home::new().feed(args, "9876\n5346\n5234\nn\nd\n0123\n").out;
    assert!(out.starts_with("You: 5346 1A2B\nComputer: "), "{out}");
    assert!(
        out.contains("Your secret: 9876. Computer's secret: 5234."),
        "{out}"
    );
    let first_words: Vec<&str> = out
        .lines()
        .map(|line| line.split(' ').next().unwrap())
        .collect();
    assert_eq!(first_words[2..4], ["You:", "Computer:"]);
    assert_eq!(first_words[6..8], ["You:", "Computer:"]);
}
