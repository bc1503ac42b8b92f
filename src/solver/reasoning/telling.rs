//! From all the steps that were found to those that are told: only what the goal needs, and a mark
//! that merely keeps a digit from a place just before it is used.

use super::step::{Step, Technique};
use crate::{
    game::{Notes, Rules},
    solver::Level,
};

/// Returns the steps to tell someone who knows `start`, so that they know `goal`.
pub fn tell(rules: Rules, start: Notes, goal: Notes, found: &[Step]) -> Vec<Step> {
    let (slight, weighty): (Vec<&Step>, Vec<&Step>) = needed(rules, start, goal, found)
        .into_iter()
        .partition(|step| can_wait(step));
    let mut teller = Teller {
        rules,
        slight,
        known: start,
        told: Vec::new(),
    };
    for step in weighty {
        teller.tell(step, step.facts);
    }
    teller.prepare(goal);
    teller.told
}

/// Whether `step` only keeps digits from places. A trial cannot wait, since its small steps would be
/// out of date later.
fn can_wait(step: &Step) -> bool {
    step.facts.telling().is_empty() && step.level() < Level::Hard
}

/// Goes back from the goal, and keeps each step that is the first to show something that is wanted.
fn needed(rules: Rules, start: Notes, goal: Notes, found: &[Step]) -> Vec<&Step> {
    let mut kept = Vec::new();
    let mut wanted = goal.without(start);
    // What is known before each step, if every step before it is taken.
    let mut known_before = vec![start];
    for step in found {
        let known = known_before[known_before.len() - 1];
        known_before.push(known.and(step.facts).completed(rules));
    }
    for (step, before) in found.iter().zip(known_before).rev() {
        let shown = step.facts.completed(rules);
        if !wanted.without(before).common(shown).is_empty() {
            wanted = wanted.without(shown).and(step.given.without(start));
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

struct Teller<'a> {
    rules: Rules,
    /// The steps that only keep digits from places, in the order in which they were found.
    slight: Vec<&'a Step>,
    known: Notes,
    told: Vec<Step>,
}

impl Teller<'_> {
    /// Tells `step`, with those of `facts` that are news.
    fn tell(&mut self, step: &Step, facts: Notes) {
        self.prepare(step.given);
        if let Some(group) = step.technique.group() {
            self.told.push(Step {
                technique: Technique::Group(group.clone()),
                rows: group.rows.clone(),
                given: group.given,
                facts: Notes::default(),
            });
        }
        self.told.push(Step {
            facts: facts.without(self.known),
            ..step.clone()
        });
        self.known = self.known.and(facts).completed(self.rules);
    }

    /// Tells the slight steps that `wanted` lacks, and of each only the marks that it lacks.
    fn prepare(&mut self, wanted: Notes) {
        for step in self.slight.clone() {
            let facts = step.facts.common(wanted).without(self.known);
            if !facts.is_empty() {
                self.tell(step, facts);
            }
        }
    }
}
