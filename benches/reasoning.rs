//! The reasoner's speed: `cargo bench --bench reasoning`. It is private, so the binary is timed, start included.

#[allow(dead_code, reason = "memory is not measured here")]
mod common;

use std::{process::Command, time::Instant};

use bullcow::game::{Clue, Rules};
use common::Times;
use rand::{SeedableRng, rngs::StdRng};

fn main() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut code = || Rules::CLASSIC.random_code(&mut rng);
    let position = |rows| {
        let secret = code();
        let clues: String = (0..rows)
            .map(|_| format!(" {}", Clue::of(secret, code())))
            .collect();
        format!("solve --why --json --strategy consistent{clues}")
    };
    println!(
        "all the steps of 1 to 10 random rows: {}",
        time((1..=10).cycle().take(1000).map(position))
    );
    for level in ["easy", "medium", "hard"] {
        println!(
            "{level} puzzle: {}",
            time((0..500).map(|_| format!("puzzle --json --level {level}")))
        );
    }
}

fn time(commands: impl Iterator<Item = String>) -> Times {
    let home = tempfile::tempdir().unwrap();
    let run = |line: String| {
        let (mut command, start) = (Command::new(env!("CARGO_BIN_EXE_bullcow")), Instant::now());
        command
            .args(line.split(' '))
            .env_clear()
            .env("HOME", home.path())
            .current_dir(home.path());
        assert!(command.output().unwrap().status.success());
        start.elapsed()
    };
    Times(commands.map(run).collect())
}
