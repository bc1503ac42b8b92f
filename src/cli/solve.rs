//! `bullcow solve`: the next guess after some clues, and how the game goes on from there.

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use serde::Serialize;
use signal_hook::{consts::SIGINT, flag};

use super::{
    args::Solve,
    clues,
    context::Context,
    failure::Failure,
    output::{CHART_WIDTH, print, print_json},
    progress::with_progress,
    puzzle::{StepReport, solution_lines},
};
use crate::{
    game::{Clue, Code, Rules},
    solver::{Budget, Plan, Position, Reasoner, Solver, Strategy},
    text::{Language, percent},
};

/// Without `--time`, a search that may never finish ends after this long, to be printed within 15 s.
const PATIENCE: Duration = Duration::from_millis(14_500);
/// More secrets than this are counted, and not listed.
const MOST_LISTED: usize = 24;

/// The JSON of a plan.
#[derive(Serialize)]
struct Report {
    candidates: usize,
    guess: String,
    total: usize,
    exact: bool,
    sampled: bool,
    spread: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepReport>>,
}

impl Report {
    fn new(position: &Position, plan: &Plan, within: Option<usize>) -> Self {
        // A game that is won takes no more guesses.
        let is_won = position.is_won();
        Self {
            candidates: position.candidates().len(),
            guess: plan.guess().to_string(),
            total: if is_won { 0 } else { plan.total() },
            exact: plan.is_exact(),
            sampled: plan.is_sampled(),
            spread: if is_won { Vec::new() } else { plan.spread() },
            within,
            wins: within.map(|tries| plan.wins_within(tries)),
            steps: None,
        }
    }
}

/// Plans the rest of the game, and prints the plan in the form that `request` asks for.
pub fn run(context: Context, request: &Solve) -> Result<(), Failure> {
    let Context { config, lang } = context;
    let clues = clues::read(context, &request.clues)?;
    let position = Position::new(config.rules, &clues).map_err(|found| {
        Failure::Refused(lang.clues_contradict(found.clues.len(), lang.list(&found.clues)))
    })?;
    let Some(plan) = search_in_view(context.lang, request, &position)? else {
        return Ok(());
    };

    let within = request.within.map(NonZeroUsize::get);
    if request.json {
        let mut report = Report::new(&position, &plan, within);
        if request.why {
            report.steps = Some(reasoning(context, &position, &clues));
        }
        print_json(&report)?;
        return Ok(());
    }
    if request.why {
        print_reasoning(context, &position, &clues)?;
    }
    if request.tree {
        print_tree(&plan)?;
    } else if position.is_won() {
        print(lang.solve_won(plan.guess()))?;
    } else {
        print_summary(context, &position, request.strategy.into(), within, &plan)?;
        print_spread(context, &plan)?;
    }
    Ok(())
}

/// Searches while a terminal shows the progress. Ctrl-C ends the search with the best so far.
fn search_in_view(
    lang: Language,
    request: &Solve,
    position: &Position,
) -> io::Result<Option<Plan>> {
    let budget = match request.time {
        Some(time) => Budget::unlimited().lasting(time),
        // The classic proof is known to end, so a slow machine may take its time over it.
        None if position.rules() == Rules::CLASSIC => Budget::unlimited(),
        None => Budget::unlimited().lasting(PATIENCE),
    };
    let time_is_called = budget.time_flag();
    // The other strategies have no answer until they finish.
    if Strategy::from(request.strategy) == Strategy::Optimal {
        // Ctrl-C sets the flag, unless it is set already: then it ends the process as usual.
        flag::register_conditional_default(SIGINT, Arc::clone(&time_is_called))?;
        flag::register(SIGINT, Arc::clone(&time_is_called))?;
    }
    let progress = |seconds| match budget.best_total() {
        _ if time_is_called.load(Ordering::Relaxed) => lang.solve_finishing().into(),
        Some(total) if request.within.is_none() => {
            lang.solve_progress_best(seconds, total, position.mean(total))
        }
        _ => lang.solve_progress(budget.searched(), seconds),
    };
    let plan = with_progress(progress, || search(request, position, &budget));
    time_is_called.store(true, Ordering::Relaxed);
    Ok(plan)
}

fn search(request: &Solve, position: &Position, budget: &Budget) -> Option<Plan> {
    let mut solver = Solver::new().on_all_cores();
    if request.fresh {
        solver = solver.without_book();
    }
    match (request.strategy.into(), request.within) {
        (Strategy::Optimal, Some(tries)) => solver.plan_within(position, tries.get(), budget),
        (strategy, _) => solver.plan(position, strategy, budget),
    }
}

/// Lists the steps by which a person could reason from `clues`.
fn reasoning(context: Context, position: &Position, clues: &[Clue]) -> Vec<StepReport> {
    let steps = Reasoner::new(position, clues).steps();
    steps
        .iter()
        .map(|step| StepReport::new(context, step))
        .collect()
}

fn print_reasoning(context: Context, position: &Position, clues: &[Clue]) -> io::Result<()> {
    for (row, &clue) in (1..).zip(clues) {
        print(context.lang.numbered_row(row, context.clue(clue)))?;
    }
    for line in solution_lines(context, &Reasoner::new(position, clues).steps()) {
        print(line)?;
    }
    if position.candidates().len() > 1 {
        print(context.lang.no_more_reasons())?;
    }
    print("")
}

/// Prints a line for each secret, with the guesses that find it.
fn print_tree(plan: &Plan) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for game in plan.games() {
        writeln!(out, "{}", spaced(&game))?;
    }
    out.flush()
}

fn print_summary(
    context: Context,
    position: &Position,
    strategy: Strategy,
    within: Option<usize>,
    plan: &Plan,
) -> io::Result<()> {
    let lang = context.lang;
    let secrets = position.candidates();
    print(lang.secrets_fit(secrets.len()))?;
    if secrets.len() <= MOST_LISTED {
        print(format!("  {}", spaced(secrets)))?;
    }
    let advice = match strategy {
        Strategy::Optimal if plan.is_exact() => lang.solve_best(plan.guess()),
        Strategy::Optimal => lang.solve_estimate(plan.guess()),
        _ => lang.solve_strategy(lang.strategy(strategy), plan.guess()),
    };
    print(advice)?;
    if plan.is_sampled() {
        print(lang.solve_sampled())?;
    }
    if let Some(tries) = within {
        let wins = plan.wins_within(tries);
        print(lang.solve_wins(tries, wins, secrets.len(), percent(wins, secrets.len())))?;
    }
    let mean = position.mean(plan.total());
    print(lang.solve_mean(mean, plan.total()))
}

/// Prints a chart of how many secrets take each number of guesses.
fn print_spread(context: Context, plan: &Plan) -> io::Result<()> {
    print(format!("\n{}", context.lang.solve_spread()))?;
    let spread = plan.spread();
    let most = spread.iter().copied().max().unwrap_or(0);
    for (guesses, secrets) in (1..).zip(spread) {
        let bar = context.bar(secrets, most, CHART_WIDTH);
        print(format!("{guesses:>4} {secrets:>7} {bar}"))?;
    }
    Ok(())
}

fn spaced(codes: &[Code]) -> String {
    let codes: Vec<String> = codes.iter().map(Code::to_string).collect();
    codes.join(" ")
}
