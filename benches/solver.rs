//! The solver's speed: `cargo bench --bench solver`.
//!
//! `BASELINE` may name another exact solver, to be raced and checked against. It gets clues such as
//! `0123:1A1B` as arguments, and prints the number of secrets and the least total. `WITHIN_BASELINE` may
//! name one that gets a number of tries, and prints the number of secrets and the most wins.

mod common;

use std::{
    env,
    hint::black_box,
    process::Command,
    time::{Duration, Instant},
};

use bullcow::{
    game::{Clue, Code, Rules},
    solver::{Budget, Position, Solver, Strategy},
};
use common::{Times, peak_memory};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

const RULES: Rules = Rules::CLASSIC;

fn main() {
    let mut rng = StdRng::seed_from_u64(1);
    let games: Vec<Vec<Clue>> = (0..1000)
        .map(|_| random_game(&mut rng, |_, rng| RULES.random_code(rng)))
        .collect();
    let keen: Vec<Vec<Clue>> = (0..1000)
        .map(|_| {
            random_game(&mut rng, |position, rng| {
                *position.candidates().choose(rng).unwrap()
            })
        })
        .collect();
    best_guess("after 0, 1 or 2 guesses", &games, 0..3);
    best_guess("after 3 or more random guesses", &games, 3..99);
    best_guess("after 3 or more guesses that fit", &keen, 3..99);

    best_against_a_limit(&games[..300]);

    let (solver, start) = (
        Solver::new().without_book().on_all_cores(),
        Position::start(RULES),
    );
    let budget = Budget::unlimited();
    race("full proof", "BASELINE", &[], || {
        solver
            .plan(&start, Strategy::Optimal, &budget)
            .unwrap()
            .total()
    });
    race("within 6", "WITHIN_BASELINE", &["6".into()], || {
        solver
            .plan_within(&start, 6, &budget)
            .unwrap()
            .wins_within(6)
    });
    if env::var_os("BASELINE").is_some() {
        let positions = games
            .iter()
            .zip([2, 3].into_iter().cycle())
            .filter_map(|(clues, rows)| clues.get(..rows))
            .take(300);
        for clues in positions {
            let total = solver
                .best(&Position::new(RULES, clues).unwrap(), &budget)
                .total;
            assert_eq!(
                Some(total),
                baseline(
                    "BASELINE",
                    &clues.iter().map(Clue::to_string).collect::<Vec<_>>()
                )
            );
        }
        println!("baseline: agrees on 300 random positions");
    }
    for (name, rules) in [
        ("5 of 0-9", Rules::new(5, 0..=9, false)),
        ("5 of 1-8, repeats", Rules::new(5, 1..=8, true)),
    ] {
        let (start, budget) = (
            Instant::now(),
            budget.lasting(Duration::from_millis(14_500)),
        );
        let plan = solver
            .plan(&Position::start(rules.unwrap()), Strategy::Optimal, &budget)
            .unwrap();
        println!(
            "{name}: total {} in {:.1} s",
            plan.total(),
            start.elapsed().as_secs_f64()
        );
    }
}

/// Times `ours`, and then the program that `variable` names, which must find the same figure.
fn race(name: &str, variable: &str, arguments: &[String], ours: impl Fn() -> usize) {
    let start = Instant::now();
    let (figure, time) = (ours(), start.elapsed().as_secs_f64());
    println!(
        "{name}: {figure}, {time:.2} s, {:.1} MiB",
        peak_memory(std::process::id())
    );
    let start = Instant::now();
    if let Some(theirs) = baseline(variable, arguments) {
        let their_time = start.elapsed().as_secs_f64();
        assert_eq!(theirs, figure);
        println!(
            "  baseline: {their_time:.1} s, {:.1} times as long",
            their_time / time
        );
    }
}

fn baseline(variable: &str, arguments: &[String]) -> Option<usize> {
    let output = Command::new(env::var_os(variable)?)
        .args(arguments)
        .output()
        .unwrap();
    Some(
        String::from_utf8(output.stdout)
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .parse()
            .unwrap(),
    )
}

/// Every position of `games` under the limits 4 to 8, with the deadline that a hint has.
fn best_against_a_limit(games: &[Vec<Clue>]) {
    let (mut times, mut estimates) = (Times::default(), 0);
    for (clues, limit) in games
        .iter()
        .flat_map(|clues| (4..=8).map(move |limit| (clues, limit)))
    {
        for rows in 0..clues.len().min(limit) {
            let (start, budget) = (
                Instant::now(),
                Budget::unlimited().lasting(Duration::from_millis(800)),
            );
            let chance = Solver::new().within(
                &Position::new(RULES, &clues[..rows]).unwrap(),
                limit - rows,
                &budget,
            );
            times.0.push(start.elapsed());
            estimates += usize::from(!chance.exact);
        }
    }
    println!("best guess under limits 4 to 8: {times}, {estimates} not proven");
}

/// The clues up to where one secret is left, without a winning one.
fn random_game(rng: &mut StdRng, choose: impl Fn(&Position, &mut StdRng) -> Code) -> Vec<Clue> {
    let (secret, mut position, mut clues) =
        (RULES.random_code(rng), Position::start(RULES), Vec::new());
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
        assert!(
            black_box(
                Solver::new().best(&Position::new(RULES, clues).unwrap(), &Budget::unlimited())
            )
            .exact
        );
        start.elapsed()
    };
    let positions = games.iter().flat_map(|clues| {
        rows.clone()
            .filter(|&rows| rows < clues.len())
            .map(|rows| &clues[..rows])
    });
    println!(
        "best guess {when}: {}, {:.1} MiB",
        Times(positions.map(time).collect()),
        peak_memory(std::process::id())
    );
}
