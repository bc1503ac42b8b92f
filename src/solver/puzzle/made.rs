//! A puzzle that has been made, with its solution.

use super::{depth, draft::Draft};
use crate::{
    game::{Clue, Code, Notes, Rules},
    solver::{Level, Reasoner, Step, Technique},
};

/// A new hard puzzle needs at most so many trials.
const MOST_TRIALS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub secret: Code,
    /// How many rows must be looked at together to solve it with pencil marks.
    pub depth: usize,
    pub steps: Vec<Step>,
}

impl Puzzle {
    /// Makes the puzzle of `clues`, which no secret but this one may fit.
    pub fn of(rules: Rules, secret: Code, clues: Vec<Clue>) -> Self {
        let depth = depth::Rivals::of(&rules.codes(), secret, &clues).depth();
        Self::solved(
            rules,
            Draft {
                secret,
                clues,
                depth,
            },
        )
    }

    pub fn level(&self) -> Level {
        Level::of_depth(self.depth)
    }

    /// Returns the notes after so many `steps`.
    pub fn notes(&self, steps: usize) -> Notes {
        let mut notes = Notes::default();
        for step in self.steps.iter().take(steps) {
            notes = notes.and(step.facts);
        }
        notes
    }

    /// Whether its solution is as plain as a new puzzle of its level promises.
    pub fn is_plain(&self) -> bool {
        let hard: Vec<&Step> = self
            .steps
            .iter()
            .filter(|step| step.level() == Level::Hard)
            .collect();
        let is_short_trial =
            |step: &&Step| matches!(&step.technique, Technique::Trial(trial) if trial.is_short());
        match self.level() {
            Level::Easy => self.steps.iter().all(|step| step.level() == Level::Easy),
            Level::Medium => hard.is_empty(),
            Level::Hard => hard.len() <= MOST_TRIALS && hard.iter().all(is_short_trial),
        }
    }

    pub(super) fn solved(rules: Rules, draft: Draft) -> Self {
        let Draft {
            secret,
            clues,
            depth,
        } = draft;
        Self {
            steps: Reasoner::among(rules, &clues, &[secret]).steps(),
            rules,
            clues,
            secret,
            depth,
        }
    }
}
