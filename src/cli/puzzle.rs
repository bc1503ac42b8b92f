//! `bullcow puzzle --json`, and the JSON of a step of reasoning.

use serde::Serialize;

use super::{Context, Failure, print_json};
use crate::{
    game::{Clue, Fact},
    solver::{Level, Puzzle, Step},
};

#[derive(Serialize)]
struct Report {
    level: &'static str,
    clues: Vec<ClueReport>,
    secret: String,
    steps: Vec<StepReport>,
}

#[derive(Serialize)]
struct ClueReport {
    guess: String,
    score: String,
}

#[derive(Serialize)]
pub struct StepReport {
    rows: Vec<usize>,
    facts: Vec<FactReport>,
    level: &'static str,
    pub text: String,
}

#[derive(Serialize)]
struct FactReport {
    digit: u8,
    place: Option<usize>,
    is: bool,
}

impl StepReport {
    pub fn new(Context { config, lang }: Context, step: Step) -> Self {
        let fact = |&Fact { digit, place, is }| FactReport {
            digit,
            place: place.map(|place| place + 1),
            is,
        };
        let (text, level) = (lang.step(config.notation, &step), step.level().name());
        Self {
            facts: step.facts.iter().map(fact).collect(),
            rows: step.rows,
            level,
            text,
        }
    }
}

pub fn print_one(context: Context, level: Level) -> Result<(), Failure> {
    let puzzle = Puzzle::new(context.config.rules, level, &mut rand::rng());
    let clue = |clue: &Clue| ClueReport {
        guess: clue.guess.to_string(),
        score: clue.score.to_string(),
    };
    Ok(print_json(&Report {
        level: puzzle.level().name(),
        clues: puzzle.clues.iter().map(clue).collect(),
        secret: puzzle.secret.to_string(),
        steps: puzzle
            .steps
            .into_iter()
            .map(|step| StepReport::new(context, step))
            .collect(),
    })?)
}
