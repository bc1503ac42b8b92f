//! `bullcow puzzle`: which puzzle the flags ask for, and the JSON of it and of a step of reasoning.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use serde::Serialize;

use super::{
    args::{self, PlayFlags},
    context::Context,
    failure::Failure,
    output::{print_json, tell},
    progress::with_progress,
};
use crate::{
    app::start::{AnyId, PuzzleChoice},
    game::{Clue, Fact},
    solver::{Level, Puzzle, PuzzleId, PuzzleSearch, Step},
    text::Language,
};

/// The JSON of a puzzle, with its answer and the steps that reach it.
#[derive(Serialize)]
struct Report {
    id: String,
    level: &'static str,
    depth: usize,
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
    technique: &'static str,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    trial: Option<Vec<TrialStepReport>>,
}

/// The JSON of a small step of a trial. The last is the clash.
#[derive(Serialize)]
struct TrialStepReport {
    rows: Vec<usize>,
    text: String,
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
        let Context { config, lang } = context;
        // The step's own text says what is supposed.
        let small_steps = step.moments().skip(1).map(|moment| TrialStepReport {
            rows: moment.rows(),
            text: lang.moment(config.notation, moment),
        });
        Self {
            rows: step.rows.clone(),
            facts: step.facts.iter().map(FactReport::new).collect(),
            level: step.level().name(),
            technique: step.technique.name(),
            text: lang.step(config.notation, step),
            trial: step.trial().map(|_| small_steps.collect()),
        }
    }
}

impl FactReport {
    fn new(fact: Fact) -> Self {
        Self {
            digit: fact.digit,
            place: fact.place.map(|place| place + 1),
            is: fact.is,
        }
    }
}

/// Returns the puzzle that the flags ask for.
pub fn choice(
    context: Context,
    request: &args::Puzzle,
    start: &PlayFlags,
) -> Result<PuzzleChoice, Failure> {
    let lang = context.lang;
    if start.sets_rules {
        if request.daily_puzzle {
            return Err(Failure::Refused(lang.args_own_rules("--daily")));
        }
        if request.puzzle_id.is_some() {
            return Err(Failure::Refused(lang.args_own_rules("--game")));
        }
        // A puzzle on the command line's own terms leaves any saved one alone.
        return Ok(PuzzleChoice::New(request.level.unwrap_or(Level::USUAL)));
    }
    if request.daily_puzzle {
        let date = context.day(request.date.as_deref())?;
        return Ok(PuzzleChoice::Id(PuzzleId::daily(date)));
    }
    if let Some(text) = &request.puzzle_id {
        return match context.id(text)? {
            AnyId::Puzzle(id) => Ok(PuzzleChoice::Id(id)),
            AnyId::Round(id) => Err(context.refuse(text, lang.id_of_round(id))),
        };
    }
    Ok(request
        .level
        .map_or(PuzzleChoice::Latest, PuzzleChoice::OfLevel))
}

/// Makes a puzzle, and prints it as JSON. No saved one is looked for.
pub fn print_one(context: Context, choice: PuzzleChoice) -> Result<(), Failure> {
    let new = |level| {
        PuzzleSearch::starting_at(PuzzleId::random(
            context.config.rules,
            level,
            &mut rand::rng(),
        ))
    };
    let search = match choice {
        PuzzleChoice::Latest => new(Level::USUAL),
        PuzzleChoice::OfLevel(level) | PuzzleChoice::New(level) => new(level),
        PuzzleChoice::Id(id) => PuzzleSearch::of(id),
    };
    for (id, puzzle) in make(context.lang, &[search]) {
        let steps = puzzle.steps.iter();
        print_json(&Report {
            id: id.to_string(),
            level: puzzle.level().name(),
            depth: puzzle.depth,
            clues: puzzle.clues.iter().map(ClueReport::new).collect(),
            secret: puzzle.secret.to_string(),
            steps: steps.map(|step| StepReport::new(context, step)).collect(),
        })?;
    }
    Ok(())
}

/// Finishes `searches` on all cores, and says so if a puzzle lacks the level that it asks for.
pub fn make(lang: Language, searches: &[PuzzleSearch]) -> Vec<(PuzzleId, Puzzle)> {
    let done = AtomicUsize::new(0);
    let make_one = |search: &PuzzleSearch| {
        let found = search.clone().finish();
        done.fetch_add(1, Ordering::Relaxed);
        found
    };
    let progress =
        |seconds| lang.making_puzzles(done.load(Ordering::Relaxed), searches.len(), seconds);
    let puzzles: Vec<_> = with_progress(progress, || searches.par_iter().map(make_one).collect());
    for (id, puzzle) in &puzzles {
        if puzzle.level() != id.level() {
            tell(lang.nearest_level(lang.level(id.level()), lang.level(puzzle.level())));
            break;
        }
    }
    puzzles
}

/// Returns the lines of a whole solution: its steps by number, and a trial's small steps under it.
pub fn solution_lines(context: Context, steps: &[Step]) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let mut label = format!("{number:>3}.");
        for moment in step.moments() {
            let text = context.lang.moment(context.config.notation, moment);
            lines.push(format!("{label} {text}"));
            label = "     -".into();
        }
    }
    lines
}
