//! `bullcow puzzle --json`, and the JSON of a step of reasoning.

use serde::Serialize;

use super::{context::Context, failure::Failure, output::print_json};
use crate::{
    game::{Clue, Fact},
    solver::{Level, Puzzle, Step},
};

/// The JSON of a puzzle, with its answer and the steps that reach it.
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

/// The JSON of a step: the rows that it looks at, the facts that it finds, and the same in words.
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
    /// The place, counted from 1. Without one, the fact is about the whole secret.
    place: Option<usize>,
    is: bool,
}

impl ClueReport {
    fn new(clue: &Clue) -> Self {
        Self {
            guess: clue.guess.to_string(),
            score: clue.score.to_string(),
        }
    }
}

impl StepReport {
    pub fn new(context: Context, step: &Step) -> Self {
        Self {
            rows: step.rows.clone(),
            facts: step.facts.iter().map(FactReport::new).collect(),
            level: step.level().name(),
            text: context.lang.step(context.config.notation, step),
        }
    }
}

impl FactReport {
    fn new(fact: &Fact) -> Self {
        Self {
            digit: fact.digit,
            place: fact.place.map(|place| place + 1),
            is: fact.is,
        }
    }
}

/// Makes a puzzle, and prints it as JSON.
pub fn print_one(context: Context, level: Level) -> Result<(), Failure> {
    let puzzle = Puzzle::new(context.config.rules, level, &mut rand::rng());
    let steps = puzzle.steps.iter();
    print_json(&Report {
        level: puzzle.level().name(),
        clues: puzzle.clues.iter().map(ClueReport::new).collect(),
        secret: puzzle.secret.to_string(),
        steps: steps.map(|step| StepReport::new(context, step)).collect(),
    })?;
    Ok(())
}
