//! `bullcow solve`.

use bullcow::game::{Code, Rules, Score};
use serde_json::json;

use crate::common::Home;

/// Returns the secrets in the tree that `solve` prints for `clues`, smallest first.
fn secrets_in_tree(home: &Home, clues: &[&str]) -> Vec<String> {
    let output = home.command("solve --tree").args(clues).output().unwrap();
    let games = String::from_utf8(output.stdout).unwrap();
    let mut secrets: Vec<String> = games
        .lines()
        .map(|game| game.rsplit(' ').next().unwrap().to_owned())
        .collect();
    secrets.sort_unstable();
    secrets
}

/// Whether `guess` gets `score` against `secret`.
fn fits(secret: Code, guess: &str, score: &str) -> bool {
    let guess = Rules::CLASSIC.parse(guess).unwrap();
    Score::of(secret, guess).to_string() == score
}

#[test]
fn gives_totals() {
    let home = Home::new();
    for (args, candidates, total, exact) in [
        ("", 5040, 26274, true),
        ("--fresh 9876:x=1,y=1", 720, 2992, true),
        ("0123:4a0b", 1, 0, true),
        ("--strategy consistent", 5040, 28024, false),
    ] {
        let report = home.json(&format!("solve {args}"));
        assert_eq!(report["candidates"], candidates, "{args}");
        assert_eq!(report["total"], total, "{args}");
        assert_eq!(report["exact"], exact, "{args}");
    }
}

#[test]
fn a_tree_has_a_line_of_guesses_for_each_secret() {
    let tree = Home::new().run("solve 0123:2A1B --tree").out;
    assert_eq!(tree.lines().count(), 72);
    assert_eq!(tree.split_whitespace().count(), 240);
}

#[test]
fn an_estimate_is_labelled() {
    let home = Home::new();
    home.write("config.toml", "code_length = 6");
    let out = home.run("solve 012345:1A3B --time 0").out;
    assert!(out.contains("an estimate"), "{out}");
    assert!(out.contains("only some of the possible guesses"), "{out}");
}

#[test]
fn the_total_of_an_estimate_is_that_of_its_tree() {
    let home = Home::new();
    home.write("config.toml", "code_length = 5");
    let tree = home.run("solve --time 0 --tree").out;
    assert_eq!(tree.lines().count(), 30240);
    let total = format!(" {} in total", tree.split_whitespace().count());
    let out = home.run("solve --time 0").out;
    assert!(out.contains(&total), "{out}");
}

#[test]
fn a_time_is_a_number_of_seconds() {
    let home = Home::new();
    assert!(home.run("solve --time 0.5").out.contains("(exact)"));
    for time in ["-1", "5s", "nan", "inf", "1e30"] {
        let err = home.run(&format!("solve --time {time}")).err;
        assert!(err.contains("Give a number of seconds"), "{err}");
    }
}

#[test]
fn within_wins_most_often() {
    let out = Home::new().run("solve --within 5").out;
    assert!(
        out.contains("Won within 5 tries: 3289 of 5040 (65.3%)"),
        "{out}"
    );
}

#[test]
fn json_has_the_wins_only_with_within() {
    let home = Home::new();
    let json = home.run("solve 0123:1A1B --within 4 --fresh --json").out;
    assert!(json.contains(r#""exact":true"#), "{json}");
    assert!(json.contains(r#""within":4,"wins":511"#), "{json}");
    assert!(!home.run("solve --json").out.contains("wins"));
}

#[test]
fn the_tree_for_within_has_as_many_wins_as_are_claimed() {
    let tree = Home::new().run("solve 0123:1A1B --within 4 --tree").out;
    assert_eq!(tree.lines().count(), 720);
    let wins = tree.lines().filter(|game| game.split(' ').count() <= 4);
    assert_eq!(wins.count(), 511);
}

#[test]
fn within_needs_a_positive_number() {
    let home = Home::new();
    for tries in ["0", "-1", "x"] {
        let ran = home.run(&format!("solve --within {tries}"));
        assert_eq!(ran.status, 2, "{tries}: {ran:?}");
    }
}

#[test]
fn reads_clues_as_people_write_them() {
    let home = Home::new();
    let expected: Vec<String> = Rules::CLASSIC
        .codes()
        .into_iter()
        .filter(|&secret| fits(secret, "0123", "1A2B") && fits(secret, "0245", "0A1B"))
        .map(|secret| secret.to_string())
        .collect();
    assert!(!expected.is_empty());
    let spellings: &[&[&str]] = &[
        &["0123:1A2B", "0245:0A1B"],
        &["0123 1A2B", "0245 0A1B"],
        &["0123", "1A2B", "0245", "0A1B"],
        &["0123 1A2B\n0245 0A1B\n"],
        &["0123=1A2B", "0245", "=", "0A1B"],
        &["0123:1A2B,0245:0A1B"],
        &["0123:x=1,y=2,0245:x=0,y=1;"],
        &["0123", "X=1", "Y=2", "0245", "0", "bulls,", "1", "cow"],
        &["0 1 2 3: 1 2", "0,2,4,5:01"],
        &["０１２３：１Ａ２Ｂ，０２４５＝０ａ１ｂ"],
    ];
    for clues in spellings {
        assert_eq!(secrets_in_tree(&home, clues), expected, "{clues:?}");
    }
}

#[test]
fn why_gives_the_same_step_in_json_and_in_words() {
    let home = Home::new();
    let report = home.json("solve 0123:0A0B --why");
    let step = &report["steps"][0];
    assert_eq!(step["rows"], json!([1]));
    assert_eq!(
        step["facts"][3],
        json!({"digit": 3, "place": null, "is": false})
    );
    let out = home.run("solve 0123:0A0B --why").out;
    assert!(out.contains(step["text"].as_str().unwrap()), "{out}");
}

#[test]
fn a_dash_reads_a_clue_from_each_line_however_the_file_was_saved() {
    let text = "\u{FEFF}1234 2 2\r\n\r\n1 2 5 6 0 2\r";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        assert_eq!(Home::new().feed("solve - --tree", input).out, "2134\n");
    }
    assert!(Home::new().feed("solve", text).out.starts_with("5040"));
    let ran = Home::new().feed("solve -", "1234 2 2\n\n1256 0 z\n");
    assert!(
        ran.status == 2 && ran.err.contains("line 3: `1256 0 z`: \"z\""),
        "{ran:?}"
    );
}

#[test]
fn clues_of_other_games_are_told_apart_without_quotes() {
    let home = Home::new();
    let expected = home.json("solve 5072:1A2B 1234:0A1B");
    for clues in [
        "5 0 7 2 1A2B 1 2 3 4 0A1B",
        "5072 -2 +1 1234 -1",
        "5072 fermi pico pico 1234 pico",
        "5072 (1,2) 1234 - 0/1",
    ] {
        assert_eq!(home.json(&format!("solve {clues}")), expected, "{clues}");
    }
}

#[test]
fn a_clue_of_other_rules_names_the_flag_that_it_needs() {
    for (clue, flag) in [
        ("682:1A0B", "--code-length 3"),
        ("1123:1A0B", "--allow-repeats"),
        ("--digits 1-6 1237:1A0B", "--digits 1-7"),
    ] {
        let ran = Home::new().run(&format!("solve {clue}"));
        assert!(ran.status == 2 && ran.err.contains(flag), "{ran:?}");
    }
}

/// Runs `solve` with each of `clues` as one argument. Returns the status, the number of secrets and
/// what was said on standard error.
fn solve_quoted(clues: &[&str]) -> (i32, Option<u64>, String) {
    let home = Home::new();
    let mut command = home.command("solve --json --strategy consistent");
    let output = command.args(clues).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let said = String::from_utf8(output.stderr).unwrap();
    (
        output.status.code().unwrap(),
        report["candidates"].as_u64(),
        said,
    )
}

#[test]
fn the_notation_is_decided_once_for_all_the_arguments() {
    let (_, secrets, said) = solve_quoted(&["3921 1B", "5834 1C", "2765 2C"]);
    assert_eq!(secrets, Some(38));
    assert!(
        said.starts_with("`3921 1B` was read as 3921 1A0B.\n"),
        "{said}"
    );
    assert_eq!(solve_quoted(&["1234 1B", "5678 2W"]).1, Some(168));
    for (clues, cause) in [
        (&["2467 *", "1284 ++"][..], "`2467 *`: Another score"),
        (&["1234 —"], "`1234 —`: \"—\" does not belong"),
        (&["1234 -"], "0A1B or 0A0B"),
    ] {
        let (status, secrets, said) = solve_quoted(clues);
        assert_eq!((status, secrets), (2, None), "{said}");
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_clue_in_xayb_gets_no_remark_even_after_a_bullet() {
    assert_eq!(
        solve_quoted(&["- 1960 1a2b"]),
        (0, Some(216), String::new())
    );
}

#[test]
fn a_table_is_followed_or_refused_by_its_header() {
    let home = Home::new();
    let table = "My game;;;\r\nNo.;Guess;Cows;Bulls\r\n1;1234;2;2\r\n;;;\r\n2;1256;2;0\r\n";
    let ran = home.feed("solve - --tree", table);
    assert_eq!(ran.out, "2134\n", "{ran:?}");
    assert!(
        ran.err
            .contains("line 5: `2;1256;2;0` was read as 1256 0A2B."),
        "{ran:?}"
    );
    let ran = home.feed("solve -", "Guess,Digits right,Places right\n1234,2,1\n");
    assert!(
        ran.status == 2 && ran.err.contains("line 2: `1234,2,1`: Under"),
        "{ran:?}"
    );
}

#[test]
fn a_guess_that_lost_its_zero_in_a_spreadsheet_is_named() {
    let ran = Home::new().feed("solve -", "Guess,A,B\n123,1,1\n");
    assert!(ran.status == 2 && ran.err.contains("write 0123"), "{ran:?}");
}
