//! The reasoner's speed, and the length of its solutions: `cargo bench --bench reasoning`.
//! It is private, so the binary is timed, start included.

#[allow(dead_code, reason = "memory is not measured here")]
mod common;

use std::{process::Command, time::Instant};

use bullcow::game::{Clue, Rules};
use common::Times;
use rand::{SeedableRng, rngs::StdRng};
use serde_json::Value;

const POSITIONS: usize = 1000;
const PUZZLES: usize = 500;

fn main() {
    let mut rng = StdRng::seed_from_u64(1);
    let row_counts = (1..=10).cycle().take(POSITIONS);
    let commands = row_counts.map(|rows| random_position(rows, &mut rng));
    let (times, _) = run_all(commands);
    println!("all the steps of 1 to 10 random rows: {times}");

    for level in ["easy", "medium", "hard"] {
        let commands = (0..PUZZLES).map(|_| format!("puzzle --json --level {level}"));
        let (times, puzzles) = run_all(commands);
        let steps = median(puzzles.iter().map(|puzzle| steps(puzzle).len()));
        let words: Vec<usize> = puzzles.iter().flat_map(words_of_each_step).collect();
        let most_words = words.iter().max().unwrap();
        let words = median(words.iter().copied());
        println!("{level} puzzle: {times}; median {steps} steps");
        println!("  words in a step: median {words}, at most {most_words}");
    }
}

/// Returns the command that reasons from so many `rows` of random guesses.
fn random_position(rows: usize, rng: &mut StdRng) -> String {
    let secret = Rules::CLASSIC.random_code(rng);
    let mut command = String::from("solve --why --json --strategy consistent");
    for _ in 0..rows {
        let guess = Rules::CLASSIC.random_code(rng);
        command += &format!(" {}", Clue::of(secret, guess));
    }
    command
}

/// Runs each command, and returns the times that they took and the JSON that they printed.
fn run_all(commands: impl Iterator<Item = String>) -> (Times, Vec<Value>) {
    let home = tempfile::tempdir().unwrap();
    let mut times = Times::default();
    let mut reports = Vec::new();
    for line in commands {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bullcow"));
        command
            .args(line.split(' '))
            .env_clear()
            .env("HOME", home.path())
            .current_dir(home.path());
        let start = Instant::now();
        let output = command.output().unwrap();
        times.0.push(start.elapsed());
        reports.push(serde_json::from_slice(&output.stdout).unwrap());
    }
    (times, reports)
}

fn steps(puzzle: &Value) -> &[Value] {
    puzzle["steps"].as_array().unwrap()
}

/// The small steps of a trial are counted too.
fn words_of_each_step(puzzle: &Value) -> Vec<usize> {
    let mut counts = Vec::new();
    for step in steps(puzzle) {
        let small_steps = step["trial"].as_array().into_iter().flatten();
        for told in small_steps.chain([step]) {
            counts.push(told["text"].as_str().unwrap().split_whitespace().count());
        }
    }
    counts
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut sorted: Vec<usize> = values.collect();
    sorted.sort_unstable();
    sorted[sorted.len() / 2]
}
