//! `bullcow stats`: the player's record, for each set of rules that they have played.

use std::{collections::BTreeMap, io, time::Duration};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{
    context::Context,
    failure::Failure,
    output::{CHART_WIDTH, print, print_json, tell},
};
use crate::{
    game::Rules,
    record::{History, RuleSet},
    solver::{BestGuess, Budget, Level, Position},
    store::Store,
    text::Language,
};

const LABEL_WIDTH: usize = 5;
/// The time allowed for finding the average of good play, so that the figures come at once.
const PATIENCE: Duration = Duration::from_millis(50);
/// The most rows in a chart of wins. The last stands for all longer wins too.
const MOST_CHART_ROWS: usize = 12;

/// The figures for the rules in force, and beside them those for any others.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    in_force: Figures,
    other_rules: Vec<Figures>,
    /// The number solved at each level, and how many of them had help.
    puzzles: BTreeMap<&'static str, usize>,
}

/// The figures for one set of rules.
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

impl Report {
    fn new(history: &History, in_force: Rules) -> Self {
        let mut puzzles = BTreeMap::new();
        for level in Level::ALL {
            puzzles.insert(level.name(), history.puzzles.of(level));
        }
        puzzles.insert("assisted", history.puzzles.assisted());
        let figures = |rules| Figures::new(rules, history.stats.of(rules));
        Self {
            in_force: figures(in_force),
            other_rules: other_rules(history, in_force).map(figures).collect(),
            puzzles,
        }
    }
}

impl Figures {
    fn new(rules: Rules, set: RuleSet) -> Self {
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

/// Prints the player's record, in words or as JSON.
pub fn run(context: Context, json: bool) -> Result<(), Failure> {
    let history = history(context.lang)?;
    if json {
        print_json(&Report::new(&history, context.config.rules))?;
    } else {
        print_in_words(context, &history)?;
    }
    Ok(())
}

fn other_rules(history: &History, in_force: Rules) -> impl Iterator<Item = Rules> {
    history
        .stats
        .rule_sets()
        .filter(move |&rules| rules != in_force)
}

fn print_in_words(context: Context, history: &History) -> io::Result<()> {
    let Context { config, lang } = context;
    let budget = Budget::unlimited().lasting(PATIENCE);
    let opening = BestGuess::new(&Position::start(config.rules), None, &budget);
    print_rule_set(context, history, config.rules, Some(&opening))?;
    for rules in other_rules(history, config.rules) {
        print_rule_set(context, history, rules, None)?;
    }
    if let Some(sentence) = lang.puzzles(&history.puzzles) {
        print(sentence)?;
    }
    for streak in lang.daily_streaks(history, Store::today()) {
        print(streak)?;
    }
    Ok(())
}

/// Prints the record under `rules`. `opening` gives the average to compare the player's with.
fn print_rule_set(
    context: Context,
    history: &History,
    rules: Rules,
    opening: Option<&BestGuess>,
) -> io::Result<()> {
    let lang = context.lang;
    print(lang.rules(rules))?;
    for sentence in lang.stats(history, rules, opening) {
        print(format!("  {sentence}"))?;
    }
    let tally = history.stats.of(rules).all;
    let mut bars = tally.histogram(MOST_CHART_ROWS);
    bars.push((lang.histogram_lost().into(), tally.lost()));
    let most = bars.iter().map(|&(_, rounds)| rounds).max().unwrap_or(0);
    if most > 0 {
        print(format!("  {}", lang.stats_histogram()))?;
        for (label, rounds) in bars {
            let bar = context.bar(rounds, most, CHART_WIDTH);
            let indent = " ".repeat(LABEL_WIDTH.saturating_sub(label.width()));
            print(format!("{indent}{label} {bar} {rounds}"))?;
        }
    }
    Ok(())
}

/// Reads the player's finished rounds, and tells of any repair.
pub fn history(lang: Language) -> Result<History, Failure> {
    let mut store = Store::of_user();
    let history = store.history();
    for error in store.take_errors() {
        tell(error.describe(lang));
    }
    history.map_err(|error| Failure::Failed(error.describe(lang)))
}
