//! `bullcow solve`.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Context, Failure, args::Solve, print, print_json, puzzle::StepReport};
use crate::{
    game::{Clue, Rules, fold_width},
    solver::{Budget, Plan, Position, Reasoner, Solver, Strategy},
    text::{Language, bar, percent},
};

/// After this long, a search that may never finish gives way to an estimate, which is printed within 15 s.
const PATIENCE: Duration = Duration::from_millis(14_500);
const MOST_LISTED: usize = 24;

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

pub fn run(context: Context, request: &Solve) -> Result<(), Failure> {
    let Context { config, lang } = context;
    let clues = separate_clues(config.rules, &request.clues);
    let clues = clues
        .iter()
        .map(|text| read_clue(context, text))
        .collect::<Result<Vec<_>, _>>()?;
    let position = Position::new(config.rules, &clues).map_err(|found| {
        Failure::Refused(lang.clues_contradict(found.clues.len(), lang.list(&found.clues)))
    })?;
    let (strategy, within) = (request.strategy.into(), request.within.map(usize::from));
    let solver = if request.fresh {
        Solver::new().without_book()
    } else {
        Solver::new()
    }
    .on_all_cores();
    // The classic proof is known to end, so a slow machine may take its time over it.
    let budget = if config.rules == Rules::CLASSIC {
        Budget::unlimited()
    } else {
        Budget::unlimited().lasting(PATIENCE)
    };
    let plan = || match (strategy, within) {
        (Strategy::Optimal, Some(tries)) => solver.plan_within(&position, tries, &budget),
        _ => solver.plan(&position, strategy, &budget),
    };
    let Some(plan) = with_progress(lang, &budget, plan) else {
        return Ok(());
    };

    let candidates = position.candidates().len();
    let steps: Option<Vec<StepReport>> = request.why.then(|| {
        Reasoner::new(config.rules, &clues)
            .map(|step| StepReport::new(context, step))
            .collect()
    });
    if let Some(steps) = steps.as_ref().filter(|_| !request.json) {
        print_reasoning(context, &clues, steps)?;
    }
    if request.tree {
        Ok(print_tree(&plan)?)
    } else if request.json {
        let (total, spread) = if position.is_won() {
            (0, Vec::new())
        } else {
            (plan.total(), plan.spread())
        };
        let (guess, exact, sampled) =
            (plan.guess().to_string(), plan.is_exact(), plan.is_sampled());
        let wins = within.map(|tries| plan.wins_within(tries));
        Ok(print_json(&Report {
            candidates,
            guess,
            total,
            exact,
            sampled,
            spread,
            within,
            wins,
            steps,
        })?)
    } else if position.is_won() {
        Ok(print(lang.solve_won(plan.guess()))?)
    } else {
        Ok(print_summary(context, &position, strategy, within, &plan)?)
    }
}

/// The text of each clue. An argument may hold several clues, or only a part of one.
fn separate_clues(rules: Rules, arguments: &[String]) -> Vec<String> {
    let mut clues = Vec::<String>::new();
    for argument in arguments {
        let argument: String = argument.chars().map(fold_width).chain([' ']).collect();
        for (index, word) in argument.split_inclusive(is_gap).enumerate() {
            // No score has three digits in a row. A spaced guess is known by its colon.
            let starts_a_guess = word.chars().take_while(char::is_ascii_digit).count() >= 3
                || (index == 0 && argument.find(':').is_some_and(|colon| colon > 0));
            let has_its_guess =
                |clue: &str| clue.chars().filter(char::is_ascii_digit).count() >= rules.length();
            match clues.last_mut() {
                Some(clue) if !(starts_a_guess && has_its_guess(clue)) => clue.push_str(word),
                _ => clues.push(word.into()),
            }
        }
    }
    clues
        .iter()
        .map(|clue| clue.trim_matches(is_gap).into())
        .collect()
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

fn read_clue(context: Context, text: &str) -> Result<Clue, Failure> {
    let Context { config, lang } = context;
    let is_joint = |c| c == '=' || is_gap(c);
    let halves = text.split_once(':').or_else(|| text.split_once(is_joint));
    let (guess, score) = halves.ok_or_else(|| context.refuse(text, lang.clue_form()))?;
    let score = score.trim_start_matches(is_joint);
    Ok(Clue {
        guess: config
            .rules
            .parse(guess)
            .map_err(|error| context.refuse(text, lang.refusal(config.rules, error)))?,
        score: config
            .notation
            .read(config.rules, score)
            .map_err(|error| context.refuse(text, lang.bad_reply(config.rules, error)))?,
    })
}

/// Shows how the work is going once it has taken long enough to wonder. Ctrl-C needs no handler.
fn with_progress<T>(lang: Language, budget: &Budget, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (done, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let (start, mut width) = (Instant::now(), 0);
            while finished.recv_timeout(Duration::from_millis(250))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                let line = lang.solve_progress(budget.searched(), start.elapsed().as_secs());
                width = line.width();
                let _ = write!(io::stderr(), "\r{line}");
            }
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        });
        let result = work();
        drop(done);
        result
    })
}

fn print_reasoning(context: Context, clues: &[Clue], steps: &[StepReport]) -> io::Result<()> {
    (1..)
        .zip(clues)
        .try_for_each(|(row, &clue)| print(context.lang.numbered_row(row, context.clue(clue))))?;
    (1..)
        .zip(steps)
        .try_for_each(|(number, step)| print(format!("{number:>3}. {}", step.text)))?;
    print(format!("{}\n", context.lang.nothing_more()))
}

fn print_tree(plan: &Plan) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for game in plan.games() {
        writeln!(
            out,
            "{}",
            game.iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        )?;
    }
    out.flush()
}

fn print_summary(
    Context { config, lang }: Context,
    position: &Position,
    strategy: Strategy,
    within: Option<usize>,
    plan: &Plan,
) -> io::Result<()> {
    let secrets = position.candidates();
    print(lang.secrets_fit(secrets.len()))?;
    if secrets.len() <= MOST_LISTED {
        print(format!(
            "  {}",
            secrets
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        ))?;
    }
    print(match strategy {
        Strategy::Optimal if plan.is_exact() => lang.solve_best(plan.guess()),
        Strategy::Optimal => lang.solve_estimate(plan.guess()),
        _ => lang.solve_strategy(lang.strategy(strategy), plan.guess()),
    })?;
    if plan.is_sampled() {
        print(lang.solve_sampled())?;
    }
    if let Some(tries) = within {
        let wins = plan.wins_within(tries);
        print(lang.solve_wins(tries, wins, secrets.len(), percent(wins, secrets.len())))?;
    }
    print(lang.solve_mean(plan.total() as f64 / secrets.len() as f64, plan.total()))?;
    print(format!("\n{}", lang.solve_spread()))?;
    let spread = plan.spread();
    let most = spread.iter().copied().max().unwrap_or(0);
    for (guesses, &secrets) in (1..).zip(&spread) {
        print(format!(
            "{guesses:>4} {secrets:>7} {}",
            bar(secrets, most, 40, config.ascii)
        ))?;
    }
    Ok(())
}
