//! The command line and line mode, end to end.

mod common;

use std::io::{BufRead, BufReader, Write};

use bullcow::game::{Rules, Score};
use common::Home;

#[test]
fn score_prints_the_score_in_the_notation_in_force() {
    let home = Home::new();
    assert_eq!(home.run("score 5234 5346").out, "1A2B\n");
    assert_eq!(
        home.write("config.toml", "notation = 'XY'\nallow_repeats = true")
            .run("score 1123 0111")
            .out,
        "X=1 Y=1\n"
    );
}

#[test]
fn bad_arguments_get_status_2_and_their_cause() {
    for (args, cause) in [
        ("score 5234 5546", "`5546`: 5 is repeated"),
        ("score 5234", "missing <GUESS>"),
        ("--secret 12\x1b4", "`12<U+001B>4`"),
        ("--guess-limit 1000", "from 1 to 999"),
        ("--guess-limit -1", "cannot be `-1`"),
        ("--guess-limit", "needs a value"),
        ("--language fr", "\"zh\""),
        ("--code-length 7", "from 3 to 6"),
        ("--ascii=maybe", "true or false"),
        (
            "--theme false",
            "cannot be `false`. Allowed: \"auto\", \"dark\"",
        ),
        ("--digits 1-3", "no secret has"),
        (
            "--daily --guess-limit 5",
            "cannot be used with --guess-limit",
        ),
        (
            "--allow-repeats --game ZMA-CNN",
            "cannot be used with --game",
        ),
        ("--plian", "Did you mean `--plain`?"),
        ("slove", "Did you mean `solve`?"),
        ("--language zh --\x07", "无法识别参数 `--<U+0007>`"),
        ("--daily --secret 1234", "cannot be used with"),
        ("--secret 1234 crack", "--secret starts a round"),
        ("--game ZMA-CNN", "is wrong"),
        ("--config missing.toml", "missing.toml: no such file"),
        ("solve 0123:3A1B", "`0123:3A1B`: Impossible"),
        ("solve 0123", "like 0123:1A1B"),
        ("solve 0123 0245:0A1B", "`0123`: Write a clue"),
        ("solve 0123:1A1B,0244=0A1B", "`0244=0A1B`: 4 is repeated"),
        (
            "solve 0123:0A0B 4567:1A1B 0189:0a3b",
            "contradict each other: 0123:0A0B, 0189:0A3B",
        ),
        ("solve --strategy luck", "entropy"),
        ("review 5234 5234 0123", "no guess can follow"),
    ] {
        let ran = Home::new().run(args);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn help_and_completions_are_printed() {
    let home = Home::new();
    for (args, expected) in [
        ("--help", "Examples:"),
        ("solve --help --language zh", "从头证明"),
        ("--version", "bullcow 0."),
        ("completions bash", "--guess-limit"),
    ] {
        let ran = home.run(args);
        assert!(
            ran.status == 0 && ran.out.contains(expected),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn the_first_config_found_is_used_and_flags_override_it() {
    let home = Home::new();
    let limit = |args| home.run(args).out.lines().nth(1).unwrap().to_owned();
    assert_eq!(limit("config"), "guess_limit = 10");
    for (file, args, expected) in [
        ("user/bullcow/config.toml", "config", 1),
        ("config.toml", "config", 2),
        ("given.toml", "config --config given.toml", 3),
    ] {
        home.write(file, format!("guess_limit = {expected}"));
        assert_eq!(limit(args), format!("guess_limit = {expected}"));
    }
    assert_eq!(limit("config --guess-limit 4"), "guess_limit = 4");

    let ran = home
        .write(
            "config.toml",
            "baseURL = '/'\ntitle = 'Site'\ntheme = 'ananke'",
        )
        .run("config");
    assert!(
        ran.out.contains("guess_limit = 1\n") && ran.err.contains("another program"),
        "{ran:?}"
    );
}

#[test]
fn every_setting_has_a_flag() {
    let flags = "--guess-limit 0 --code-length 5 --digits 0-5 --allow-repeats --allow-leading-zero false --classroom \
        config --notation xy --language zh-CN --theme dark --ascii=false --coach off";
    let out = Home::new()
        .write("config.toml", "ascii = true\ntheme = 'mono'")
        .run(flags)
        .out;
    let expected = "guess_limit = 0\ncode_length = 5\ndigits = \"0-5\"\nallow_repeats = true\nallow_leading_zero = false\n\
        notation = \"XY\"\nlanguage = \"zh\"\ntheme = \"dark\"\nascii = false\ncoach = \"off\"\nclassroom = true\n";
    assert!(out.ends_with(expected), "{out}");
}

#[test]
fn a_flag_changes_only_its_own_setting_and_takes_only_its_own_value() {
    let home = Home::new();
    assert_eq!(home.run("score --allow-repeats 1123 0111").out, "1A1B\n");
    assert_eq!(home.run("crack --classroom").status, 0);
    home.write("config.toml", "digits = '1-9'\nallow_leading_zero = false");
    assert!(
        home.run("config --digits 0-9")
            .out
            .contains("allow_leading_zero = false")
    );
}

#[test]
fn a_faulty_config_names_its_file_and_line() {
    for (text, cause) in [
        (
            "\nguess_limt = 8".into(),
            "config.toml, line 2: there is no setting `guess_limt`",
        ),
        ("#".repeat((1 << 20) + 1), "1 MiB"),
    ] {
        let ran = Home::new().write("config.toml", text).run("");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
    assert!(
        Home::new()
            .write("config.toml.txt", "")
            .run("config")
            .err
            .contains("rename it")
    );
}

#[test]
fn init_writes_a_config_once() {
    let home = Home::new();
    assert_eq!(home.run("config --init").status, 0);
    assert!(
        home.run("config")
            .out
            .contains("config.toml\nguess_limit = 10")
    );
    assert_eq!(
        home.write("user/bullcow/config.toml", "mine")
            .run("config --init")
            .status,
        1
    );
    assert_eq!(
        std::fs::read_to_string(home.path("user/bullcow/config.toml")).unwrap(),
        "mine"
    );
}

#[test]
fn line_mode_plays_a_round_and_shrugs_off_bad_lines() {
    let input = [
        &b"\xEF\xBB\xBF0 1 2 3\r\n\n1123\n\xFF\xFE\n"[..],
        &vec![b'7'; 3 << 20],
        b"\n0123\n5346\n5234",
    ]
    .concat();
    let ran = Home::new().feed("--secret 5234", input);
    assert_eq!(
        ran.out,
        "0123 0A2B  1260 secrets still fit\n5346 1A2B  49 secrets still fit\n5234 4A0B\nYou won in 3 guesses!\n"
    );
    for refusal in ["1 is repeated", "not UTF-8", "too long", "in row 1"] {
        assert_eq!(
            ran.err.matches(refusal).count(),
            1,
            "{refusal}: {}",
            ran.err
        );
    }
}

#[test]
fn line_mode_ends_cleanly_when_lost_or_cut_short() {
    for (input, last) in [
        ("0123\n4567\n", "The secret was 5234.\n"),
        ("g\n", "The secret was 5234.\n"),
        ("0123\n", "fit\n"),
    ] {
        let ran = Home::new().feed("--secret 5234 --guess-limit 2", input);
        assert!(ran.status == 0 && ran.out.ends_with(last), "{ran:?}");
    }
}

#[test]
fn line_mode_gives_hints_and_a_review() {
    let out = Home::new()
        .feed("--secret 5234", "0123\n5346\nh\nh\n5431\n5234\n\nr\n")
        .out;
    for expected in [
        "Row 1 (0A2B) has no digit in the right place, so",
        "Best guess: ",
        "par 5.21 + mistakes 0.14 - luck 1.35 = 4 guesses",
    ] {
        assert!(out.contains(expected), "{out}");
    }
}

#[test]
fn crack_finds_a_secret_from_replies_in_any_form() {
    let home = Home::new();
    let (mut child, rules) = (
        home.command("crack --plain").spawn().unwrap(),
        Rules::CLASSIC,
    );
    let (mut replies, mut lines) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for turn in 0..7 {
        let score = Score::of(
            rules.parse("9071").unwrap(),
            rules.parse(&lines.next().unwrap().unwrap()).unwrap(),
        );
        let (a, b) = (score.bulls(), score.cows());
        writeln!(
            replies,
            "3A1B\n{}",
            [
                format!("{a}A{b}B"),
                format!("{a}a{b}b"),
                format!("{a} {b}"),
                format!("{a}{b}")
            ][turn % 4]
        )
        .unwrap();
        if score.wins(rules) {
            break;
        }
    }
    assert!(
        lines
            .next()
            .unwrap()
            .unwrap()
            .starts_with("Your secret is 9071")
            && child.wait().unwrap().success()
    );
}

#[test]
fn crack_names_the_wrong_rows_and_goes_on() {
    let out = Home::new().feed("crack", "11\nu\n00\n00\n0189\ny\n").out;
    assert!(
        out.contains("Row 1: 0123 scores 2A0B, not 0A0B.\n") && !out.contains("Row 2"),
        "{out}"
    );
    assert!(Rules::CLASSIC.parse(out.lines().last().unwrap()).is_ok());
}

#[test]
fn solve_gives_totals_trees_and_labelled_estimates() {
    let home = Home::new();
    for (args, candidates, total, exact) in [
        ("", 5040, 26274, true),
        ("--fresh 9876:x=1,y=1", 720, 2992, true),
        ("0123:4a0b", 1, 0, true),
        ("--strategy consistent", 5040, 28024, false),
    ] {
        let report = home.json(&format!("solve {args}"));
        assert_eq!(
            (&report["candidates"], &report["total"], &report["exact"]),
            (&candidates.into(), &total.into(), &exact.into())
        );
    }
    let tree = home.run("solve 0123:2A1B --tree").out;
    assert_eq!(
        (tree.lines().count(), tree.split_whitespace().count()),
        (72, 240)
    );
    let huge = home
        .write("config.toml", "code_length = 6")
        .run("solve 012345:1A3B")
        .out;
    assert!(
        huge.contains("an estimate") && huge.contains("from a sample"),
        "{huge}"
    );
}

#[test]
fn solve_within_wins_most_often() {
    let home = Home::new();
    assert!(
        home.run("solve --within 5")
            .out
            .contains("Won within 5 tries: 3289 of 5040 (65.3%)")
    );
    let json = home.run("solve 0123:1A1B --within 4 --fresh --json").out;
    assert!(
        json.contains(r#""exact":true"#) && json.contains(r#""within":4,"wins":511"#),
        "{json}"
    );
    let tree = home.run("solve 0123:1A1B --within 4 --tree").out;
    assert_eq!(
        (
            tree.lines().count(),
            tree.lines()
                .filter(|game| game.split(' ').count() <= 4)
                .count()
        ),
        (720, 511)
    );
    assert!(!home.run("solve --json").out.contains("wins"));
    assert_eq!(
        ["0", "-1", "x"].map(|tries| home.run(&format!("solve --within {tries}")).status),
        [2; 3]
    );
}

#[test]
fn solve_reads_clues_as_people_write_them() {
    let home = Home::new();
    let secrets = |clues: &[&str]| {
        let output = home.command("solve --tree").args(clues).output().unwrap();
        let games = String::from_utf8(output.stdout).unwrap();
        let mut secrets: Vec<_> = games
            .lines()
            .map(|game| game.rsplit(' ').next().unwrap().to_owned())
            .collect();
        secrets.sort_unstable();
        secrets
    };
    let code = |text: &str| Rules::CLASSIC.parse(text).unwrap();
    let scores = |secret, guess, score| Score::of(secret, code(guess)).to_string() == score;
    let fitting = Rules::CLASSIC
        .codes()
        .into_iter()
        .filter(|&c| scores(c, "0123", "1A2B") && scores(c, "0245", "0A1B"));
    let expected: Vec<String> = fitting.map(|code| code.to_string()).collect();
    assert!(!expected.is_empty());
    for clues in [
        &["0123:1A2B", "0245:0A1B"][..],
        &["0123 1A2B", "0245 0A1B"],
        &["0123", "1A2B", "0245", "0A1B"],
        &["0123 1A2B\n0245 0A1B\n"],
        &["0123=1A2B", "0245", "=", "0A1B"],
        &["0123:1A2B,0245:0A1B"],
        &["0123:x=1,y=2,0245:x=0,y=1;"],
        &["0123", "X=1", "Y=2", "0245", "0", "bulls,", "1", "cow"],
        &["0 1 2 3: 1 2", "0,2,4,5:01"],
        &["０１２３：１Ａ２Ｂ，０２４５＝０ａ１ｂ"],
    ] {
        assert_eq!(secrets(clues), expected, "{clues:?}");
    }
}

#[test]
fn review_gives_the_worked_figures() {
    let report = Home::new().json("review 5234 0123 5346 5431 5234");
    let (turn, near) = (
        &report["turns"][1],
        |value: &serde_json::Value, expected: f64| {
            (value.as_f64().unwrap() - expected).abs() < 5e-5
        },
    );
    assert!(
        near(&report["par"], 5.2131)
            && near(&turn["mistake"], 0.0397)
            && near(&turn["luck"], 0.6469),
        "{report}"
    );
    assert_eq!(
        (&turn["guess"], &turn["left"], &turn["best"], &turn["exact"]),
        (&"5346".into(), &49.into(), &"1245".into(), &true.into())
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    for args in [
        "solve --tree --strategy consistent",
        "--help",
        "completions zsh",
        "config",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(args).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args}: {output:?}"
        );
    }
}

#[test]
fn solve_says_why_and_a_puzzle_has_the_answer_that_its_steps_reach() {
    let home = Home::new();
    let json =
        |line: &str| serde_json::from_str::<serde_json::Value>(&home.feed(line, "").out).unwrap();
    let step = &json("solve 0123:0A0B --why --json")["steps"][0];
    assert_eq!(
        (&step["rows"], &step["facts"][3]),
        (
            &[1].into(),
            &serde_json::json!({"digit": 3, "place": null, "is": false})
        )
    );
    assert!(
        home.feed("solve 0123:0A0B --why", "")
            .out
            .contains(step["text"].as_str().unwrap())
    );

    let puzzle = json("puzzle --level hard --json");
    let clue = |clue: &serde_json::Value| {
        format!(
            " {}:{}",
            clue["guess"].as_str().unwrap(),
            clue["score"].as_str().unwrap()
        )
    };
    let solved = json(&format!(
        "solve --why --json{}",
        puzzle["clues"]
            .as_array()
            .unwrap()
            .iter()
            .map(clue)
            .collect::<String>()
    ));
    assert_eq!(
        [&solved["candidates"], &solved["guess"], &solved["steps"]],
        [&1.into(), &puzzle["secret"], &puzzle["steps"]]
    );
}

#[test]
fn a_puzzle_is_played_in_lines_and_printed_as_a_sheet() {
    let ran = Home::new().feed("puzzle --level easy", "h\ng\nr\n");
    let lines: Vec<&str> = ran.out.lines().collect();
    let end = lines
        .iter()
        .position(|line| line.starts_with("You gave up. The secret was"))
        .unwrap();
    assert!(
        lines[0].starts_with("Row 1: ") && lines[end - 1] == lines[end + 1],
        "{ran:?}"
    );

    let sheet = Home::new().feed("puzzle --sheet 3 --language zh", "").out;
    assert_eq!(
        ["<section>", "<article>", "第 3 题", "http"].map(|part| sheet.matches(part).count()),
        [3, 3, 2, 0]
    );
    assert_eq!(
        ["0", "201"].map(|count| Home::new()
            .feed(&format!("puzzle --sheet {count}"), "")
            .status),
        [2, 2]
    );
}

#[test]
fn score_takes_a_pair_a_line_as_programs_and_people_write_them() {
    let text = "\u{FEFF}5234 5346\r\n\n\"0123\",\"3210\"\r５２３４\t5234";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        assert_eq!(Home::new().feed("score", input).out, "1A2B\n0A4B\n4A0B\n");
    }
    let ran = Home::new().feed("score", "5234 5346\r5234 5546\r\n5234 5234\n");
    assert!(
        (ran.status, &ran.out[..]) == (2, "1A2B\n?\n4A0B\n")
            && ran.err.contains("line 2: `5546`: 5 is repeated"),
        "{ran:?}"
    );
}

#[test]
fn a_duel_prints_two_lines_a_turn_and_crack_takes_a_guess_of_ones_own() {
    let out = Home::new()
        .feed(
            "duel --level perfect --secret 5234 --guess-limit 2",
            "9876\n5346\n5234\nn\nd\n0123\n",
        )
        .out;
    let starts: Vec<&str> = out
        .lines()
        .map(|line| line.split(' ').next().unwrap())
        .collect();
    assert!(
        out.starts_with("You: 5346 1A2B\nComputer: ")
            && out.contains("Your secret: 9876. Computer's secret: 5234."),
        "{out}"
    );
    assert_eq!(
        (&starts[2..4], &starts[6..8]),
        (&["You:", "Computer:"][..], &["You:", "Computer:"][..])
    );

    let out = Home::new().feed("crack", "5678 1A1B\n1234\n0a0b\n").out;
    assert!(
        out.starts_with("0123\n5678 1A1B\n") && out.contains("\n1234 0A0B\n"),
        "{out}"
    );
}

#[test]
fn the_file_beside_the_program_comes_after_the_users_and_init_says_that_it_hides_it() {
    let home = Home::new();
    let program = home
        .write("game/config.toml", "guess_limit = 7")
        .path("game")
        .join(format!("bullcow{}", std::env::consts::EXE_SUFFIX));
    // A file that has just been written cannot be run while another test's fork holds it open.
    std::fs::hard_link(common::BULLCOW, &program)
        .or_else(|_| std::fs::copy(common::BULLCOW, &program).map(drop))
        .unwrap();
    let run = |args: &str| {
        let output = home.command_of(&program, args).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(run("config").contains("guess_limit = 7"));
    assert!(
        run("config --init").contains("in place of") && run("config").contains("guess_limit = 7")
    );
    home.write("game/config.toml", "guess_limit = 6");
    assert!(run("config").contains("guess_limit = 7"));
}
