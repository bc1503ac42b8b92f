//! The solver's speed and strength: `cargo bench --bench solver`. It takes about a quarter of an hour.
//!
//! Words after `--` choose among its parts: `hints`, `proofs`, `more`, `big` and `long`.
//!
//! `BASELINE` may name another exact solver, to be raced and checked against. It gets clues such as
//! `0123:1A1B` as arguments, and prints the number of secrets and the least total. `WITHIN_BASELINE` may
//! name one that gets a number of tries, and prints the number of secrets and the most wins.

mod common;

use std::{
    env,
    ops::{Range, RangeInclusive},
    process::{self, Command},
    time::{Duration, Instant},
};

use bullcow::{
    game::{Clue, Code, Rules},
    solver::{Budget, Position, Solver, Strategy},
};
use common::{Times, peak_memory};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

const RULES: Rules = Rules::CLASSIC;

/// The time that `solve` takes by default, and that of `solve --time 300`.
const USUAL_TIME: Duration = Duration::from_millis(14_500);
const LONG_TIME: Duration = Duration::from_secs(300);
/// The deadline of a classic hint against the guess limit.
const TIME_FOR_A_LIMIT: Duration = Duration::from_millis(800);

fn main() {
    let parts: Vec<String> = env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let is_chosen = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    if is_chosen("hints") {
        hints();
    }
    if is_chosen("proofs") {
        proofs();
    }
    if is_chosen("more") {
        fresh_proof(Rules::new(4, 1..=9, true).unwrap());
        fresh_proof(Rules::new(5, 1..=8, false).unwrap());
    }
    if is_chosen("big") {
        best_plan(5, 0..=9, false, USUAL_TIME);
        best_plan(5, 1..=8, true, USUAL_TIME);
        for digits in [1..=6, 1..=7, 1..=8, 1..=9, 0..=9] {
            best_plan(6, digits, true, USUAL_TIME);
        }
    }
    if is_chosen("long") {
        best_plan(6, 1..=9, true, LONG_TIME);
        best_plan(6, 0..=9, true, LONG_TIME);
    }
}

fn hints() {
    let careless = games(|_, rng| RULES.random_code(rng));
    let keen = games(|position, rng| *position.candidates().choose(rng).unwrap());
    best_guess("after 0, 1 or 2 guesses", &careless, 0..3);
    best_guess("after 3 or more random guesses", &careless, 3..usize::MAX);
    best_guess("after 3 or more guesses that fit", &keen, 3..usize::MAX);
    best_against_a_limit(&careless[..300]);

    let rules = Rules::new(4, 0..=9, true).unwrap();
    let mut times = Times::default();
    follow_the_coach(&Position::start(rules), &mut times);
    println!("best guess with repeats, on the coach's line: {times}");
}

fn follow_the_coach(position: &Position, times: &mut Times) {
    let start = Instant::now();
    let guess = Solver::new().best(position, &Budget::unlimited()).guess;
    times.0.push(start.elapsed());
    for (score, size) in position.split(guess).groups() {
        if size > 2 {
            follow_the_coach(&position.after(Clue { guess, score }).unwrap(), times);
        }
    }
}

/// Proves the least total as `solve --fresh --time 3600` does, and returns the seconds that it took.
fn fresh_proof(rules: Rules) -> f64 {
    let start = Instant::now();
    let budget = Budget::unlimited().lasting(Duration::from_secs(3600));
    let solver = Solver::new().without_book().on_all_cores();
    let plan = solver
        .plan(&Position::start(rules), Strategy::Optimal, &budget)
        .unwrap();
    assert!(plan.is_exact());
    let time = start.elapsed().as_secs_f64();
    println!(
        "{rules:?}: {}, {time:.1} s, {:.0} MiB",
        plan.total(),
        peak_memory(process::id())
    );
    time
}

fn proofs() {
    let solver = Solver::new().without_book().on_all_cores();
    let start = Position::start(RULES);
    let budget = Budget::unlimited();
    let baseline_time = race("full proof", "BASELINE", &[], || {
        let plan = solver.plan(&start, Strategy::Optimal, &budget);
        plan.unwrap().total()
    });
    race("within 6", "WITHIN_BASELINE", &["6".into()], || {
        let plan = solver.plan_within(&start, 6, &budget);
        plan.unwrap().wins_within(6)
    });

    let time = fresh_proof(Rules::new(4, 0..=9, true).unwrap());
    let Some(baseline_time) = baseline_time else {
        return;
    };
    println!(
        "  {:.2} times the classic baseline's time",
        time / baseline_time
    );

    let mut games = games(|_, rng| RULES.random_code(rng));
    games.retain(|clues| clues.len() >= 3);
    for (index, clues) in games[..300].iter().enumerate() {
        let clues = &clues[..2 + index % 2];
        let best = solver.best(&Position::new(RULES, clues).unwrap(), &budget);
        let arguments: Vec<String> = clues.iter().map(Clue::to_string).collect();
        assert_eq!(Some(best.total), baseline("BASELINE", &arguments));
    }
    println!("baseline: agrees on 300 random positions");
}

/// Prints the best plan that is found in `time`. The memory is the peak of the whole run so far.
fn best_plan(length: usize, digits: RangeInclusive<u8>, repeats: bool, time: Duration) {
    let name = format!("{length} of {digits:?}, repeats {repeats}");
    let position = Position::start(Rules::new(length, digits, repeats).unwrap());
    let start = Instant::now();
    let budget = Budget::unlimited().lasting(time);
    let solver = Solver::new().on_all_cores();
    let total = solver
        .plan(&position, Strategy::Optimal, &budget)
        .unwrap()
        .total();
    println!(
        "{name}: total {total}, mean {:.4}, {:.1} s, {:.0} MiB",
        total as f64 / position.candidates().len() as f64,
        start.elapsed().as_secs_f64(),
        peak_memory(process::id())
    );
}

/// Times `ours`, and then the program that `variable` names, which must find the same figure.
/// Returns that program's seconds.
fn race(name: &str, variable: &str, arguments: &[String], ours: impl Fn() -> usize) -> Option<f64> {
    let start = Instant::now();
    let figure = ours();
    let time = start.elapsed().as_secs_f64();
    println!(
        "{name}: {figure}, {time:.2} s, {:.1} MiB",
        peak_memory(process::id())
    );

    let start = Instant::now();
    let theirs = baseline(variable, arguments)?;
    let their_time = start.elapsed().as_secs_f64();
    assert_eq!(theirs, figure);
    println!(
        "  baseline: {their_time:.1} s, {:.1} times as long",
        their_time / time
    );
    Some(their_time)
}

/// Returns the second number that the program named by `variable` prints, if one is named.
fn baseline(variable: &str, arguments: &[String]) -> Option<usize> {
    let output = Command::new(env::var_os(variable)?)
        .args(arguments)
        .output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    let figure = text.split(' ').nth(1).unwrap();
    Some(figure.parse().unwrap())
}

/// Times every position of `games` under the limits 4 to 8.
fn best_against_a_limit(games: &[Vec<Clue>]) {
    let mut times = Times::default();
    let mut estimates = 0;
    for clues in games {
        for limit in 4..=8 {
            for rows in 0..clues.len().min(limit) {
                let start = Instant::now();
                let budget = Budget::unlimited().lasting(TIME_FOR_A_LIMIT);
                let position = Position::new(RULES, &clues[..rows]).unwrap();
                let chance = Solver::new().within(&position, limit - rows, &budget);
                times.0.push(start.elapsed());
                if !chance.exact {
                    estimates += 1;
                }
            }
        }
    }
    println!("best guess under limits 4 to 8: {times}, {estimates} not proven");
}

/// Times the positions of `games` after so many `rows`, from the bare clues and on one core.
fn best_guess(when: &str, games: &[Vec<Clue>], rows: Range<usize>) {
    let mut times = Times::default();
    for clues in games {
        for rows in rows.start..rows.end.min(clues.len()) {
            let start = Instant::now();
            let position = Position::new(RULES, &clues[..rows]).unwrap();
            assert!(Solver::new().best(&position, &Budget::unlimited()).exact);
            times.0.push(start.elapsed());
        }
    }
    println!(
        "best guess {when}: {times}, {:.1} MiB",
        peak_memory(process::id())
    );
}

/// Returns the clues of 1000 games, each up to where one secret is left and without a winning one.
fn games(choose: impl Fn(&Position, &mut StdRng) -> Code) -> Vec<Vec<Clue>> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut games = Vec::new();
    for _ in 0..1000 {
        let secret = RULES.random_code(&mut rng);
        let mut position = Position::start(RULES);
        let mut clues = Vec::new();
        while position.candidates().len() > 1 {
            let clue = Clue::of(secret, choose(&position, &mut rng));
            if clue.guess != secret {
                position = position.after(clue).unwrap();
                clues.push(clue);
            }
        }
        games.push(clues);
    }
    games
}
