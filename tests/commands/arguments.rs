//! The arguments that every command shares: mistakes in them, help, and a closed output.

use std::io;

use crate::common::Home;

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
        (
            "lesson --code-length 3",
            "--code-length would have no effect",
        ),
        (
            "crack --guess-limit 5",
            "--guess-limit would have no effect",
        ),
        ("--plain --theme dark", "--theme would have no effect"),
        ("--plain stats", "--plain would have no effect"),
        (
            "puzzle --boards 2 --coach off",
            "--coach would have no effect",
        ),
        (
            "review --allow-repeats",
            "--allow-repeats would have no effect",
        ),
        (
            "config --init --guess-limit 5",
            "--guess-limit would have no effect",
        ),
        ("puzzle --boards 2 --sheet 2", "cannot be used with"),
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
        assert_eq!(ran.status, 2, "{args}: {ran:?}");
        assert_eq!(ran.out, "", "{args}");
        assert!(ran.err.contains(cause), "{args}: {ran:?}");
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
        assert_eq!(ran.status, 0, "{args}: {ran:?}");
        assert!(ran.out.contains(expected), "{args}: {ran:?}");
    }
}

#[test]
fn a_switch_does_not_take_the_next_argument_as_its_value() {
    let home = Home::new();
    assert_eq!(home.run("score --allow-repeats 1123 0111").out, "1A1B\n");
    assert_eq!(home.run("crack --classroom").status, 0);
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
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = home.command(args).stdout(writer).output().unwrap();
        assert!(output.status.success(), "{args}: {output:?}");
        assert!(output.stderr.is_empty(), "{args}: {output:?}");
    }
}
