//! `bullcow stats`.

use std::{collections::BTreeMap, io, time::Duration};

use serde::Serialize;

use super::{Context, print, print_json, tell};
use crate::{
    game::Rules,
    record::RuleSet,
    solver::{Budget, Hint, Position},
    store::Store,
    text::{StatsLine, bar},
};

/// The figures for the rules in force, and beside them those for any others.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    in_force: Figures,
    other_rules: Vec<Figures>,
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

pub fn run(Context { config, lang }: Context, json: bool) -> io::Result<()> {
    let mut store = Store::of_user();
    let stats = store.stats();
    store.take_errors().iter().for_each(|error| tell(error.describe(lang)));
    if json {
        let mut sets = stats.starting_with(config.rules).into_iter().map(Figures::from);
        return sets.next().map_or(Ok(()), |in_force| print_json(&Report { in_force, other_rules: sets.collect() }));
    }
    let opening =
        Hint::new(&Position::start(config.rules), None, &Budget::unlimited().lasting(Duration::from_millis(50)));
    for line in lang.stats(&stats, config.rules, Some(&opening)) {
        print(match line {
            StatsLine::Heading(text) => text,
            StatsLine::Text(text) => format!("  {text}"),
            StatsLine::Bar { label, count, unaided, assisted, most } => {
                format!("{label}{} {count}", bar(unaided + assisted, most, 40, config.ascii))
            }
        })?;
    }
    Ok(())
}
