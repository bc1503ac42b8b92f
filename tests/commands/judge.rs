//! `bullcow judge`, with real child processes. This test program plays the pupil's too.

use std::{
    env,
    io::{self, Write},
    process::Command,
};

use bullcow::game::{Clue, Rules, Score};
use serde_json::Value;

use crate::common::{Home, Ran};

/// The variable that says how the pupil's program behaves.
const HABIT: &str = "PUPILS_HABIT";

#[test]
#[ignore = "the other tests run it as the program to be judged"]
fn pupil() {
    match env::var(HABIT).unwrap_or_default().as_str() {
        "lines" => guess_the_smallest("", "\n"),
        "prompts" => guess_the_smallest("Try 12, of 123456: is it ", "? Score: "),
        "bare" => guess_the_smallest("", ""),
        "illegal" => println!("0123\n1123"),
        "quits" => println!("0123"),
        "crashes" => panic!("no such \x1b[31mindex"),
        "repeats" => loop {
            println!("9876");
        },
        "chatters" => loop {
            println!("123");
            eprintln!("thinking");
        },
        _ => {}
    }
}

fn guess_the_smallest(before: &str, after: &str) {
    let rules = Rules::CLASSIC;
    let mut secrets = rules.codes();
    loop {
        let guess = secrets[0];
        print!("{before}{guess}{after}");
        io::stdout().flush().unwrap();
        let reply = io::stdin().lines().next().unwrap().unwrap();
        let score = Score::parse(rules, &reply).unwrap();
        assert_eq!(reply, score.to_string());
        if score.wins(rules) {
            return;
        }
        secrets.retain(|&secret| Clue { guess, score }.fits(secret));
    }
}

fn command(home: &Home, flags: &str, habit: &str) -> Command {
    let mut command = home.command(&format!("judge {flags} --"));
    command.arg(env::current_exe().unwrap());
    command.args(["judge::pupil", "--exact", "--ignored", "--nocapture"]);
    command.env(HABIT, habit);
    command
}

fn judge(flags: &str, habit: &str) -> Ran {
    Ran::of(command(&Home::new(), flags, habit).output().unwrap())
}

fn json(flags: &str, habit: &str) -> Value {
    serde_json::from_str(&judge(&format!("{flags} --json"), habit).out).unwrap()
}

/// Wine starts a process too slowly for this.
#[cfg(unix)]
#[test]
fn the_smallest_secret_that_fits_costs_28024_in_all_and_9_at_worst() {
    let ran = judge("--all", "lines");
    assert_eq!(ran.status, 0, "{ran:?}");
    for words in [
        "won 5040 of 5040",
        "(28024 in all), and 9 at worst",
        "takes 5.213",
    ] {
        assert!(ran.out.contains(words), "{ran:?}");
    }
}

#[test]
fn a_guess_counts_however_it_is_printed_and_the_secrets_never_change() {
    let report = json("--games 5", "lines");
    assert_eq!((&report["games"], &report["won"]), (&5.into(), &5.into()));
    assert_eq!(json("--games 5", "prompts"), report);
    assert_eq!(json("--games 5", "bare"), report);
}

#[test]
fn each_way_to_lose_is_named_and_ends_the_judging_early() {
    for (habit, kind, words, guesses) in [
        ("illegal", "illegal", "printed 1123", 1),
        ("quits", "exit", "ended before", 1),
        ("crashes", "crash", "no such <U+001B>[31mindex", 0),
        ("repeats", "limit", "9876 more than once", 10),
    ] {
        let report = json("", habit);
        assert_eq!(
            (&report["games"], &report["mean"]),
            (&4.into(), &Value::Null)
        );
        let failure = &report["failures"][0];
        assert_eq!(failure["kind"], kind);
        assert!(
            failure["cause"].as_str().unwrap().contains(words),
            "{failure}"
        );
        assert_eq!(failure["guesses"].as_array().unwrap().len(), guesses);
    }
}

#[test]
fn a_game_without_a_limit_still_ends() {
    let ran = judge("--games 1 --guess-limit 0", "repeats");
    assert_eq!(ran.status, 1);
    assert!(ran.out.contains("all 1000 guesses"), "{ran:?}");
}

#[test]
fn endless_output_without_a_guess_runs_out_of_time() {
    let ran = judge("--games 1", "chatters");
    assert!(
        ran.out.contains("Flush") && ran.out.contains("    123\n"),
        "{ran:?}"
    );
    assert!(ran.out.len() < 1000);
}

#[test]
fn a_program_that_cannot_be_started_gets_status_2() {
    let ran = Home::new().run("judge -- no-such-program");
    assert_eq!(ran.status, 2);
    assert!(
        ran.err.contains("`no-such-program` could not be started"),
        "{ran:?}"
    );
}

#[cfg(unix)]
#[test]
fn the_programs_own_arguments_reach_it_as_they_are() {
    let home = Home::new();
    let mut command = home.command("judge --games 1 -- /bin/sh -c");
    command.args(["echo $1 $2 $PYTHONUNBUFFERED >&2", "sh", "--ascii", "false"]);
    assert!(
        Ran::of(command.output().unwrap())
            .out
            .contains("--ascii false 1")
    );
}

#[cfg(unix)]
#[test]
fn no_child_or_grandchild_outlives_an_interruption() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::{fs::File, io::Read};

    let home = Home::new();
    let pipe = home.path("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let mut command = home.command("judge --games 1 -- /bin/sh -c");
    command.arg("exec 3>pipe; while :; do sleep 1; done & wait");
    let mut judge = command.spawn().unwrap();
    // The pipe opens once the child has it, and ends only when all who have it are gone.
    let mut pipe = File::open(pipe).unwrap();
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(pipe.read(&mut [0]).unwrap(), 0);
    assert_eq!(judge.wait().unwrap().code(), Some(1));
}

#[cfg(unix)]
#[test]
fn the_manuals_guesser_wins_every_game() {
    let manual = include_str!("../../docs/classroom.md");
    let (_, rest) = manual.split_once("```python\n").unwrap();
    let (source, _) = rest.split_once("```").unwrap();
    let Ok(python) = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output()
    else {
        return eprintln!("Python is not installed, so the manual's guesser was not run.");
    };
    let home = Home::new();
    home.write("guess.py", source);
    let mut command = home.command("judge --games 6 --");
    command.args([String::from_utf8_lossy(&python.stdout).trim(), "guess.py"]);
    let ran = Ran::of(command.output().unwrap());
    assert!(ran.out.contains("won 6 of 6"), "{ran:?}");
}

#[test]
fn a_program_without_flags_needs_no_dashes_before_it() {
    let home = Home::new();
    let mut command = home.command("judge");
    command.arg(env!("CARGO_BIN_EXE_bullcow"));
    command.args(["score", "5234", "5346", "--games", "1", "--json"]);
    let ran = Ran::of(command.output().unwrap());
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report["games"], 1);
    assert_eq!(report["failures"][0]["kind"], "exit");
}
