//! The reasoning of a good human player: clues become a few steps, each of which convinces.
//!
//! | Module | Job |
//! |---|---|
//! | `route` | the shortest way through the inferences to the answer |
//! | `supposing` | the inferences of last resort: suppose the opposite, and see it fail |
//! | `telling` | a route as sentences, and sentences as steps |
//! | `direct` | all the inferences that the rows offer without supposing |
//! | `inference` | one way to learn something: so many of these claims are true |
//! | `step` | what comes out |
//!
//! A step's facts follow from the rows that it names and the facts before it, and from nothing else.

mod direct;
mod inference;
mod route;
mod step;
mod supposing;
mod telling;
#[cfg(test)]
mod tests;

pub use step::{Argument, Bound, Count, Ending, Link, Refutation, Step};

use super::{Level, Position};
use crate::game::{Clue, Code, Fact, Notes, Rules};
use direct::Row;
use inference::{Inference, closure};
use supposing::Supposer;

/// What a hint has to give.
#[derive(Clone, Debug, PartialEq)]
pub enum NextStep {
    Ordinary(Step),
    /// After this step the notes allow only the secret.
    Last(Step),
    /// The notes show all that follows from the rows.
    None,
}

/// Reasons from some clues, which at least one secret fits.
pub struct Reasoner {
    rules: Rules,
    rows: Vec<Row>,
    /// All that the rows offer without supposing, the easiest first.
    direct: Vec<Inference>,
    /// What is true of every secret that fits.
    certain: Notes,
    /// Whether one row at a time is known to be enough, so that no step should take two.
    is_easy: bool,
}

impl Reasoner {
    pub fn new(position: &Position, clues: &[Clue]) -> Self {
        let truths = position.candidates().iter().map(|&code| Notes::of(code));
        let certain = truths.reduce(Notes::common).unwrap_or_default();
        Self::with_certain(position.rules(), clues, certain)
    }

    /// Makes a reasoner for a puzzle of this `level`, whose clues only `secret` fits.
    pub(super) fn of_puzzle(rules: Rules, clues: &[Clue], secret: Code, level: Level) -> Self {
        Self::with_certain(rules, clues, Notes::of(secret)).at_level(level)
    }

    /// Returns this reasoner for clues that are known to be a puzzle of this `level`.
    pub fn at_level(mut self, level: Level) -> Self {
        self.is_easy = level == Level::Easy;
        self
    }

    /// Makes a reasoner for clues that are known to prove `certain`, and no more.
    fn with_certain(rules: Rules, clues: &[Clue], certain: Notes) -> Self {
        let rows = Row::all(rules, clues);
        Self {
            rules,
            direct: direct::all(rules, &rows),
            rows,
            certain: certain.facts(rules).collect(),
            is_easy: false,
        }
    }

    /// Returns the steps to the secret, or else to all that can be said of any digit or place.
    pub fn steps(&self) -> Vec<Step> {
        let goal = self.answer().unwrap_or(self.certain);
        self.steps_between(self.start(Notes::default()), goal)
    }

    /// Returns the next step for a player with these `notes`. A mark that the clues do not prove is
    /// not relied on.
    pub fn hint(&self, notes: Notes) -> NextStep {
        let start = self.start(notes);
        let goal = self.answer().unwrap_or_else(|| self.nearest_goal(start));
        // A step that only states a count would leave the player nothing to note.
        let mut hint = Step::default();
        for step in self.steps_between(start, goal) {
            hint.links.extend(step.links);
            if !hint.facts().is_empty() {
                break;
            }
        }
        if hint.links.is_empty() {
            return NextStep::None;
        }
        let known = start.and(hint.facts()).completed(self.rules);
        let mut allowed = self.rules.codes();
        allowed.retain(|&code| known.allows(code));
        if allowed.len() == 1 {
            NextStep::Last(hint)
        } else {
            NextStep::Ordinary(hint)
        }
    }

    /// Returns those of `notes` that are proven, with what the rules say.
    fn start(&self, notes: Notes) -> Notes {
        let mut known = notes.completed(self.rules).common(self.certain);
        if !self.rules.allows_leading_zero() {
            known = known.with([Fact::at(0, 0).denied()]);
        }
        known.completed(self.rules)
    }

    /// Returns the digit of each place, if one secret is left.
    fn answer(&self) -> Option<Notes> {
        let telling = self.certain.telling();
        let placed = telling.without(telling.about_digits());
        if placed.len() == self.rules.length() {
            Some(placed)
        } else {
            None
        }
    }

    /// Returns what is worth a hint while several secrets are left: what comes without supposing
    /// if anything does, and of that what tells most.
    fn nearest_goal(&self, start: Notes) -> Notes {
        let reached = closure(self.rules, start, &self.direct);
        let mut news = reached.without(start);
        if news.is_empty() {
            let suppositions = self.supposer().best(start, start, self.certain);
            news = suppositions.first().map_or(news, |best| best.claims);
        }
        if news.telling().is_empty() {
            news
        } else {
            news.telling()
        }
    }

    fn steps_between(&self, start: Notes, goal: Notes) -> Vec<Step> {
        let inferences = self.enough_for(start, goal);
        telling::steps(route::shortest(self.rules, start, goal, &inferences))
    }

    /// Returns inferences that lead from `start` to `goal`, and are of no harder kinds than need be.
    fn enough_for(&self, start: Notes, goal: Notes) -> Vec<Inference> {
        let rules = self.rules;
        if let Some(inferences) = self.one_row_at_a_time(start, goal) {
            return inferences;
        }

        let mut inferences = self.direct.clone();
        let mut known = closure(rules, start, &inferences);
        let mut noted = start;
        while !known.contains(goal) {
            // A supposition finds slight facts where it needs them, so that no solution opens on one.
            noted = noted.and(known.telling()).completed(rules);
            let suppositions = self.supposer().best(noted, known, self.certain);
            let Some(best) = suppositions.first() else {
                break;
            };
            noted = noted.and(best.claims);
            known = closure(rules, known.and(best.claims), &self.direct);
            inferences.extend(suppositions);
        }
        inferences
    }

    /// Returns inferences that each look at one row at most, if such lead from `start` to `goal`.
    fn one_row_at_a_time(&self, start: Notes, goal: Notes) -> Option<Vec<Inference>> {
        let mut inferences = self.direct.clone();
        inferences.retain(|inference| inference.reason.rows.len() <= 1);
        loop {
            let known = closure(self.rules, start, &inferences);
            if known.contains(goal) {
                return Some(inferences);
            }
            if !self.is_easy {
                return None;
            }
            let suppositions = self
                .rows
                .iter()
                .filter_map(|&row| self.supposition_in(row, known));
            inferences.push(suppositions.min_by_key(|inference| inference.reason.effort)?);
        }
    }

    /// Returns a supposition that adds to `known`, and looks at no row but this.
    fn supposition_in(&self, row: Row, known: Notes) -> Option<Inference> {
        let supposer = Supposer {
            rules: self.rules,
            rows: &[row],
            direct: &direct::all(self.rules, &[row]),
        };
        supposer.shortest_plain(known, self.certain)
    }

    fn supposer(&self) -> Supposer<'_> {
        Supposer {
            rules: self.rules,
            rows: &self.rows,
            direct: &self.direct,
        }
    }
}
