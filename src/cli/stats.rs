//! `bullcow stats`.

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;

use super::{Context, Failure, print, print_json, tell};
use crate::{
    game::Rules,
    record::{History, RuleSet},
    solver::{Budget, Hint, Level, Position},
    store::Store,
    text::{Language, bar},
};

/// The figures for the rules in force, and beside them those for any others.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    in_force: Figures,
    other_rules: Vec<Figures>,
    /// Those solved at each level, and how many of them had help.
    puzzles: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct Figures {
    played: usize,
    won: usize,
    assisted_played: usize,
    assisted_won: usize,
    streak: usize,
    best_streak: usize,
    mean: Option<f64>,
    histogram: BTreeMap<usize, usize>,
    code_length: usize,
    digits: String,
    allow_repeats: bool,
    allow_leading_zero: bool,
}

impl From<(Rules, RuleSet)> for Figures {
    fn from((rules, set): (Rules, RuleSet)) -> Self {
        Self {
            played: set.all.played,
            won: set.all.won(),
            assisted_played: set.assisted.played,
            assisted_won: set.assisted.won(),
            streak: set.streak,
            best_streak: set.best_streak,
            mean: set.all.mean(),
            histogram: set.all.wins,
            code_length: rules.length(),
            digits: format!("{}-{}", rules.digits().start(), rules.digits().end()),
            allow_repeats: rules.allows_repeats(),
            allow_leading_zero: rules.allows_leading_zero(),
        }
    }
}

pub fn run(Context { config, lang }: Context, json: bool) -> Result<(), Failure> {
    let history = history(lang)?;
    let others = history
        .stats
        .rule_sets()
        .filter(|&rules| rules != config.rules);
    if json {
        let figures = |rules| Figures::from((rules, history.stats.of(rules)));
        let solved = Level::ALL.map(|level| (level.name(), history.puzzles.of(level)));
        return Ok(print_json(&Report {
            in_force: figures(config.rules),
            other_rules: others.map(figures).collect(),
            puzzles: solved
                .into_iter()
                .chain([("assisted", history.puzzles.assisted())])
                .collect(),
        })?);
    }
    let quickly = Budget::unlimited().lasting(Duration::from_millis(50));
    let opening = Hint::new(&Position::start(config.rules), None, &quickly);
    for (rules, opening) in [(config.rules, Some(&opening))]
        .into_iter()
        .chain(others.map(|rules| (rules, None)))
    {
        print(lang.rules(rules))?;
        lang.stats(&history, rules, opening)
            .iter()
            .try_for_each(|sentence| print(format!("  {sentence}")))?;
        let wins = history.stats.of(rules).all.histogram(12);
        if let Some(most) = wins
            .iter()
            .map(|(_, rounds)| *rounds)
            .max()
            .filter(|&most| most > 0)
        {
            print(format!("  {}", lang.stats_histogram()))?;
            for (label, rounds) in wins {
                print(format!(
                    "{label:>5} {} {rounds}",
                    bar(rounds, most, 40, config.ascii)
                ))?;
            }
        }
    }
    lang.puzzles(&history.puzzles).iter().try_for_each(print)?;
    let days = history.daily_streak(Store::today());
    Ok(if days > 0 {
        print(lang.stats_daily(days))
    } else {
        Ok(())
    }?)
}

/// The player's finished rounds. Any repair is told.
pub fn history(lang: Language) -> Result<History, Failure> {
    let mut store = Store::of_user();
    let history = store
        .history()
        .map_err(|error| Failure::Failed(error.describe(lang)));
    store
        .take_errors()
        .iter()
        .for_each(|error| tell(error.describe(lang)));
    history
}
