//! The solver's speed: `cargo bench --bench solver`.
//!
//! `BASELINE` may name another exact solver, to be raced and checked against. It gets clues such as
//! `0123:1A1B` as arguments, and prints the number of secrets and the least total.

mod common;

use std::{env, hint::black_box, process::Command, time::Instant};

use bullcow::{
    game::{Clue, Code, Rules},
    solver::{Budget, Position, Solver, Strategy},
};
use common::{Times, peak_memory};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

const RULES: Rules = Rules::CLASSIC;

fn main() {
    let mut rng = StdRng::seed_from_u64(1);
    let games: Vec<Vec<Clue>> = (0..1000).map(|_| random_game(&mut rng, |_, rng| RULES.random_code(rng))).collect();
    let keen: Vec<Vec<Clue>> =
        (0..1000).map(|_| random_game(&mut rng, |position, rng| *position.candidates().choose(rng).unwrap())).collect();
    best_guess("after 0, 1 or 2 guesses", &games, 0..3);
    best_guess("after 3 or more random guesses", &games, 3..99);
    best_guess("after 3 or more guesses that fit", &keen, 3..99);

    let start = Instant::now();
    let plan = Solver::new()
        .without_book()
        .on_all_cores()
        .plan(&Position::start(RULES), Strategy::Optimal, &Budget::unlimited())
        .unwrap();
    let ours = start.elapsed().as_secs_f64();
    println!("full proof: total {}, {ours:.2} s, {:.1} MiB", plan.total(), peak_memory(std::process::id()));
    if let Some(program) = env::var_os("BASELINE") {
        let baseline = |clues: &[Clue]| {
            let output = Command::new(&program).args(clues.iter().map(Clue::to_string)).output().unwrap();
            String::from_utf8(output.stdout).unwrap().split(' ').nth(1).unwrap().parse::<usize>().unwrap()
        };
        let start = Instant::now();
        assert_eq!(baseline(&[]), plan.total());
        println!(
            "baseline: {:.1} s, {:.1} times as long",
            start.elapsed().as_secs_f64(),
            start.elapsed().as_secs_f64() / ours
        );
        let positions =
            games.iter().zip([2, 3].into_iter().cycle()).filter_map(|(clues, rows)| clues.get(..rows)).take(300);
        for clues in positions {
            let total =
                Solver::new().without_book().best(&Position::new(RULES, clues).unwrap(), &Budget::unlimited()).total;
            assert_eq!(total, baseline(clues), "{clues:?}");
        }
        println!("baseline: agrees on 300 random positions");
    }
}

/// The clues up to where one secret is left, without a winning one.
fn random_game(rng: &mut StdRng, choose: impl Fn(&Position, &mut StdRng) -> Code) -> Vec<Clue> {
    let (secret, mut position, mut clues) = (RULES.random_code(rng), Position::start(RULES), Vec::new());
    while position.candidates().len() > 1 {
        let clue = Clue::of(secret, choose(&position, rng));
        if clue.guess != secret {
            position = position.after(clue).unwrap();
            clues.push(clue);
        }
    }
    clues
}

/// From the bare clues each time, on one core.
fn best_guess(when: &str, games: &[Vec<Clue>], rows: std::ops::Range<usize>) {
    let time = |clues: &[Clue]| {
        let start = Instant::now();
        assert!(black_box(Solver::new().best(&Position::new(RULES, clues).unwrap(), &Budget::unlimited())).exact);
        start.elapsed()
    };
    let positions =
        games.iter().flat_map(|clues| rows.clone().filter(|&rows| rows < clues.len()).map(|rows| &clues[..rows]));
    println!("best guess {when}: {}, {:.1} MiB", Times(positions.map(time).collect()), peak_memory(std::process::id()));
}
