//! Trying one mark, and following it until it breaks a row.

use std::collections::BTreeSet;

use super::{
    clash,
    known::{Known, Row},
    ladder::{self, Reach},
    step::{Step, Technique, Trial},
    telling::tell,
};
use crate::game::{Fact, Notes};

/// Returns a trial for each mark that `certain` denies, as far as following it meets a clash.
pub fn all(rows: &[Row], known: &Known, certain: Notes) -> Vec<Step> {
    let mut steps = Vec::new();
    for supposed in certain.without(known.notes).denied().facts(known.rules) {
        // Nobody tries that a digit is not in some place.
        if supposed.is || supposed.place.is_none() {
            steps.extend(plainest(rows, known, supposed).map(|trial| step_of(trial, known)));
        }
    }
    steps
}

/// Follows `supposed` by one row at a time, unless only two at a time make the trial short.
fn plainest(rows: &[Row], before: &Known, supposed: Fact) -> Option<Trial> {
    let plain = follow(rows, before, supposed, Reach::OneRow);
    if plain.as_ref().is_some_and(Trial::is_short) {
        return plain;
    }
    follow(rows, before, supposed, Reach::TwoRows)
}

/// Takes all the steps that are at hand before any that they lead to, so that the nearest clash is met.
fn follow(rows: &[Row], before: &Known, supposed: Fact, reach: Reach) -> Option<Trial> {
    let start = before.with(supposed.into());
    let mut known = start;
    let mut found = Vec::new();
    loop {
        let trials = clash::all(rows, &known).into_iter().map(|clash| Trial {
            supposed,
            steps: tell(known.rules, start.notes, clash.given, &found),
            clash,
        });
        if let Some(trial) = trials.min_by_key(|trial| (trial.len(), trial.clash.row.is_none())) {
            return Some(trial);
        }
        let steps = ladder::all_steps(rows, &known, reach);
        if steps.is_empty() {
            return None;
        }
        for mut step in steps {
            step.facts = step.facts.without(known.notes.denied());
            if !known.notes.contains(step.facts) {
                known = known.with(step.facts);
                found.push(step);
            }
        }
    }
}

fn step_of(trial: Trial, before: &Known) -> Step {
    let mut rows = BTreeSet::from_iter(trial.clash.row);
    let mut given = trial.clash.given;
    for step in &trial.steps {
        rows.extend(&step.rows);
        given = given.and(step.given);
    }
    Step {
        rows: rows.into_iter().collect(),
        given: given.common(before.notes),
        facts: trial.supposed.denied().into(),
        technique: Technique::Trial(Box::new(trial)),
    }
}
