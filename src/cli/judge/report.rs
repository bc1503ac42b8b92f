//! How the pupil's program did, in words or as JSON.

use std::{collections::BTreeMap, io, time::Duration};

use serde::Serialize;

use super::{
    game::{Game, Loss},
    program::PATIENCE,
};
use crate::{
    cli::{
        context::Context,
        output::{CHART_WIDTH, print, print_json},
    },
    solver::{Budget, Position, Solver},
    text::printable,
};

/// Perfect play's mean is known if it is in the book, or can be proven in this time.
const PROOF_TIME: Duration = Duration::from_millis(500);
/// So many of the last lines of a program's output are shown.
const MOST_LINES: usize = 12;

#[derive(Serialize)]
struct Report {
    games: usize,
    won: usize,
    mean: Option<f64>,
    worst: Option<usize>,
    failures: Vec<FailureReport>,
}

#[derive(Serialize)]
struct FailureReport {
    secret: String,
    kind: &'static str,
    cause: String,
    guesses: Vec<String>,
}

/// How many games were won in each number of guesses.
struct Wins(BTreeMap<usize, usize>);

impl Wins {
    fn of(games: &[Game]) -> Self {
        let mut counts = BTreeMap::new();
        for game in games.iter().filter(|game| game.loss.is_none()) {
            *counts.entry(game.clues.len()).or_default() += 1;
        }
        Self(counts)
    }

    fn count(&self) -> usize {
        self.0.values().sum()
    }

    fn total(&self) -> usize {
        self.0.iter().map(|(guesses, games)| guesses * games).sum()
    }

    fn mean(&self) -> Option<f64> {
        (self.count() > 0).then(|| self.total() as f64 / self.count() as f64)
    }

    fn worst(&self) -> Option<usize> {
        self.0.keys().last().copied()
    }
}

pub fn print_as_json(context: Context, games: &[Game]) -> io::Result<()> {
    let wins = Wins::of(games);
    let mut failures = Vec::new();
    for game in games {
        if let Some(loss) = &game.loss {
            failures.push(FailureReport {
                secret: game.secret.to_string(),
                kind: kind(loss),
                cause: cause(context, game, loss),
                guesses: game
                    .clues
                    .iter()
                    .map(|clue| clue.guess.to_string())
                    .collect(),
            });
        }
    }
    print_json(&Report {
        games: games.len(),
        won: wins.count(),
        mean: wins.mean(),
        worst: wins.worst(),
        failures,
    })
}

pub fn print_in_words(context: Context, games: &[Game]) -> io::Result<()> {
    let lang = context.lang;
    let wins = Wins::of(games);
    print(lang.judge_won(wins.count(), games.len()))?;
    if let (Some(mean), Some(worst)) = (wins.mean(), wins.worst()) {
        print(lang.judge_mean(mean, wins.total(), worst))?;
        let start = Position::start(context.config.rules);
        let best = Solver::new().best(&start, &Budget::unlimited().lasting(PROOF_TIME));
        if best.exact {
            print(lang.judge_perfect(start.mean(best.total), start.candidates().len()))?;
            if wins.count() < start.candidates().len() {
                print(lang.judge_compare())?;
            }
        }
        print(format!("\n{}", lang.judge_histogram()))?;
        let most = wins.0.values().copied().max().unwrap_or(0);
        for (guesses, &count) in &wins.0 {
            let bar = context.bar(count, most, CHART_WIDTH);
            print(format!("{guesses:>4} {count:>7} {bar}"))?;
        }
    }
    let first_lost = games
        .iter()
        .find_map(|game| Some((game, game.loss.as_ref()?)));
    if let Some((game, loss)) = first_lost {
        print(format!("\n{}", lang.judge_first_lost(game.secret)))?;
        for (number, &clue) in (1..).zip(&game.clues) {
            print(format!("{number:>4}. {}", context.clue(clue)))?;
        }
        print(cause(context, game, loss))?;
    }
    Ok(())
}

fn kind(loss: &Loss) -> &'static str {
    match loss {
        Loss::IllegalGuess(..) => "illegal",
        Loss::Exit(_) => "exit",
        Loss::Crash(..) => "crash",
        Loss::Limit => "limit",
        Loss::Timeout(_) => "timeout",
    }
}

/// Says why the game was lost, and what to do about it.
fn cause(context: Context, game: &Game, loss: &Loss) -> String {
    let lang = context.lang;
    let rules = context.config.rules;
    let mut sentences = Vec::new();
    match loss {
        Loss::IllegalGuess(digits, error) => {
            let guess: String = digits.iter().map(u8::to_string).collect();
            sentences.push(lang.judge_illegal(guess));
            sentences.push(lang.refusal(rules, *error));
        }
        Loss::Exit(_) => sentences.push(lang.judge_exit().into()),
        Loss::Crash(status, _) => sentences.push(lang.judge_crash(status)),
        Loss::Limit => sentences.push(lang.judge_limit(game.clues.len())),
        Loss::Timeout(_) => sentences.push(lang.judge_timeout(PATIENCE.as_secs(), rules.length())),
    }
    let is_repeat = |&row: &usize| game.clues[..row].contains(&game.clues[row]);
    let repeat = (0..game.clues.len()).find(is_repeat);
    if let Some(row) = repeat {
        sentences.push(lang.judge_repeat(game.clues[row].guess));
    }
    // Either may come of an echo or of a line for debugging.
    if repeat.is_some() || matches!(loss, Loss::IllegalGuess(..)) {
        sentences.push(lang.judge_any_number(rules.length()));
    }
    let words = lang.sentences(sentences);
    match loss {
        Loss::Exit(errors) | Loss::Crash(_, errors) => quoting(words, lang.judge_errors(), errors),
        Loss::Timeout(output) => quoting(words, lang.judge_output(), output),
        Loss::IllegalGuess(..) | Loss::Limit => words,
    }
}

/// Adds the last lines of `output` under `heading`, if it has any.
fn quoting(mut words: String, heading: &str, output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    if !lines.is_empty() {
        words += &format!("\n{heading}");
    }
    for line in &lines[lines.len().saturating_sub(MOST_LINES)..] {
        words += &format!("\n    {}", printable(line));
    }
    words
}
