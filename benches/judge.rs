//! What judging costs beyond starting the program: `cargo bench --bench judge`. This benchmark is
//! its own guesser.

use std::{
    env, io,
    process::{Command, Stdio},
    time::Instant,
};

use bullcow::game::{Clue, Rules, Score};

const RULES: Rules = Rules::CLASSIC;

fn main() -> io::Result<()> {
    if env::args().any(|word| word == "guess") {
        return guess_the_smallest();
    }
    let guesser = env::current_exe()?;

    // With no input it ends after its first guess.
    let start = Instant::now();
    for _ in 0..RULES.code_count() {
        Command::new(&guesser)
            .arg("guess")
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .status()?;
    }
    let starting = start.elapsed().as_secs_f64();

    let start = Instant::now();
    let mut judge = Command::new(env!("CARGO_BIN_EXE_bullcow"));
    judge.args(["judge", "--all", "--json", "--config", "config.toml", "--"]);
    assert!(judge.arg(&guesser).arg("guess").status()?.success());
    let judging = start.elapsed().as_secs_f64();

    println!(
        "starting it 5040 times: {starting:.2} s; judge --all: {judging:.2} s, {:.2} times as long",
        judging / starting
    );
    Ok(())
}

fn guess_the_smallest() -> io::Result<()> {
    let mut secrets = RULES.codes();
    let mut replies = io::stdin().lines();
    loop {
        let guess = secrets[0];
        println!("{guess}");
        let Some(reply) = replies.next() else {
            return Ok(());
        };
        let score = Score::parse(RULES, &reply?).map_err(io::Error::other)?;
        if score.wins(RULES) {
            return Ok(());
        }
        secrets.retain(|&secret| Clue { guess, score }.fits(secret));
    }
}
