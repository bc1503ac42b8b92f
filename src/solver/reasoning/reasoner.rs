//! From some clues to a whole solution, or to the steps of a hint.

use std::cmp::Reverse;

use super::{
    known::{Known, Row},
    ladder::{self, Reach},
    step::{Step, Technique, Trial},
    telling::tell,
    trial,
};
use crate::{
    game::{Clue, Code, Fact, Notes, Rules},
    solver::{
        Level, Position,
        evidence::{NumberedClue, rows_against, telling_rows},
    },
};

/// Reasons from some clues, which at least one secret fits.
pub struct Reasoner {
    rules: Rules,
    rows: Vec<Row>,
    /// What is true of every secret that fits.
    certain: Notes,
    /// How many secrets fit.
    secrets: usize,
}

/// How far to go for a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Only short trials are made, since another guess is the easier way on.
    Short,
    /// Whatever it takes, as in a puzzle.
    Any,
}

/// What a hint has to give.
#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    /// There are none if the notes show all that has a reason.
    pub steps: Vec<Step>,
    /// The player's marks that the steps prove wrong.
    pub wrong_marks: Notes,
    /// The index of the step after which the notes allow only the secret.
    pub gives_away_at: Option<usize>,
    /// Whether the notes have the whole secret already.
    pub is_solved: bool,
    /// How many secrets fit the rows.
    pub secrets: usize,
}

impl Reasoner {
    pub fn new(position: &Position, clues: &[Clue]) -> Self {
        Self::among(position.rules(), clues, position.candidates())
    }

    /// Makes a reasoner for clues that just these `secrets` fit.
    pub fn among(rules: Rules, clues: &[Clue], secrets: &[Code]) -> Self {
        let truths = secrets.iter().map(|&code| Notes::of(code));
        let certain = truths.reduce(Notes::common).unwrap_or_default();
        let rows = telling_rows(rules, clues).into_iter();
        Self {
            rules,
            rows: rows.map(|(number, clue)| Row::new(number, clue)).collect(),
            certain: certain.facts(rules).collect(),
            secrets: secrets.len(),
        }
    }

    /// Returns the steps to the secret if only one fits, and else all that have a short reason.
    pub fn steps(&self) -> Vec<Step> {
        let start = self.start(Notes::default());
        match self.answer() {
            Some(answer) => self.route(start, answer, Effort::Any),
            None => self.route(start, self.certain, Effort::Short),
        }
    }

    /// Returns the next steps for a player with these `notes`: those against a wrong mark if there
    /// is one. A mark that the clues do not prove is not relied on.
    pub fn hint(&self, notes: Notes, effort: Effort) -> Lead {
        let start = self.start(notes);
        let steps = self
            .against_a_wrong_mark(start, notes)
            .unwrap_or_else(|| self.onward(start, effort));
        let mut shown = start;
        for step in &steps {
            shown = shown.with(step.facts);
        }
        Lead {
            wrong_marks: notes.common(shown.notes.denied()),
            gives_away_at: self.gives_away_at(start, &steps),
            is_solved: self
                .answer()
                .is_some_and(|answer| start.notes.contains(answer)),
            secrets: self.secrets,
            steps,
        }
    }

    /// Returns those of `notes` that are proven, with what the rules say.
    fn start(&self, notes: Notes) -> Known {
        let mut proven = notes.common(self.certain);
        if !self.rules.allows_leading_zero() && self.rules.digits().contains(&0) {
            proven = proven.with([Fact::at(0, 0).denied()]);
        }
        Known::new(self.rules, proven)
    }

    /// Returns the digit of each place, if one secret is left.
    fn answer(&self) -> Option<Notes> {
        let telling = self.certain.telling();
        (self.secrets == 1).then(|| telling.without(telling.about_digits()))
    }

    /// Returns the steps against the wrong mark that is easiest to disprove.
    fn against_a_wrong_mark(&self, start: Known, notes: Notes) -> Option<Vec<Step>> {
        let truths = notes.denied().common(self.certain).without(start.notes);
        if truths.is_empty() {
            return None;
        }
        let (found, _) = self.search(start, truths, Effort::Any);
        let routes = truths
            .iter()
            .map(|truth| tell(self.rules, start.notes, truth.into(), &found));
        routes.min_by_key(Vec::len)
    }

    /// Returns the steps towards the secret. Marks that only keep digits from places come last,
    /// when there is nothing else to say.
    fn onward(&self, start: Known, effort: Effort) -> Vec<Step> {
        if let Some(answer) = self.answer()
            && effort == Effort::Any
        {
            return self.route(start, answer, effort);
        }
        let mut found = Vec::new();
        let known = ladder::climb(&self.rows, start, Reach::Groups, &mut found);
        let mut goal = known.notes.without(start.notes).telling();
        if let Some(answer) = self.answer()
            && known.notes.contains(answer)
        {
            goal = answer;
        } else if goal.is_empty() {
            let mut trials = trial::all(&self.rows, &known, self.certain.telling());
            trials.retain(is_short);
            goal = known.notes;
            if let Some(trial) = trials.into_iter().min_by_key(length) {
                goal = trial.facts;
                found.push(trial);
            }
        }
        tell(self.rules, start.notes, goal, &found)
    }

    /// Returns the steps that are told on the way to as much of `goal` as `effort` reaches.
    fn route(&self, start: Known, goal: Notes, effort: Effort) -> Vec<Step> {
        let (found, known) = self.search(start, goal, effort);
        tell(self.rules, start.notes, goal.common(known.notes), &found)
    }

    /// Finds steps until `goal` is known, or `effort` is spent. Returns them, and what they show.
    fn search(&self, start: Known, goal: Notes, effort: Effort) -> (Vec<Step>, Known) {
        let mut found = Vec::new();
        let known = ladder::climb(&self.rows, start, Reach::OneRow, &mut found);
        if known.notes.contains(goal) {
            return (found, known);
        }
        found.clear();
        let mut known = ladder::climb(&self.rows, start, Reach::Groups, &mut found);
        while !known.notes.contains(goal)
            && let Some(step) = self.way_out(&known, goal, effort)
        {
            known = known.with(step.facts);
            found.push(step);
            known = ladder::climb(&self.rows, known, Reach::Groups, &mut found);
        }
        (found, known)
    }

    /// Returns a step for when the ladder has none: the plain, short trial that leads furthest, or
    /// else the shortest, or else a check of every code.
    fn way_out(&self, known: &Known, goal: Notes, effort: Effort) -> Option<Step> {
        // In a round, a trial is worth its trouble only if it settles a digit or a place.
        let worth_trying = match effort {
            Effort::Short => self.certain.telling(),
            Effort::Any => self.certain,
        };
        let trials = trial::all(&self.rows, known, worth_trying).into_iter();
        let (short, long): (Vec<Step>, Vec<Step>) = trials.partition(is_short);
        let best = short.into_iter().min_by_key(|step| {
            let after = ladder::climb(
                &self.rows,
                known.with(step.facts),
                Reach::Groups,
                &mut Vec::new(),
            );
            let is_slight = step.facts.telling().is_empty();
            let reached = after.notes.common(goal).len() + after.notes.telling().len();
            (adds_rows(step), Reverse(reached), is_slight, length(step))
        });
        if effort == Effort::Short {
            return best;
        }
        best.or_else(|| long.into_iter().min_by_key(length))
            .or_else(|| self.check(known, goal))
    }

    /// Returns a step that states one more mark of `goal`, with rows that leave no code without it.
    fn check(&self, known: &Known, goal: Notes) -> Option<Step> {
        let fact = goal.without(known.notes).iter().next()?;
        let supposed = known.notes.with([fact.denied()]);
        let mut rivals = self.rules.codes();
        rivals.retain(|&code| supposed.allows(code));
        let rows: Vec<NumberedClue> = self.rows.iter().map(|row| (row.number, row.clue)).collect();
        Some(Step {
            technique: Technique::Check,
            rows: rows_against(&rivals, &rows),
            given: known.notes,
            facts: fact.into(),
        })
    }

    fn gives_away_at(&self, start: Known, steps: &[Step]) -> Option<usize> {
        self.answer()?;
        let mut allowed = self.rules.codes();
        allowed.retain(|&code| start.notes.allows(code));
        // Notes that allow one code have given it away already.
        if allowed.len() == 1 {
            return None;
        }
        steps.iter().position(|step| {
            allowed.retain(|&code| step.facts.allows(code));
            allowed.len() == 1
        })
    }
}

fn is_short(step: &Step) -> bool {
    step.trial().is_some_and(Trial::is_short)
}

/// Whether it is a trial with a small step that takes two rows together, which is harder to follow.
fn adds_rows(step: &Step) -> bool {
    let small_steps = step.trial().into_iter().flat_map(|trial| &trial.steps);
    small_steps
        .map(Step::level)
        .any(|level| level > Level::Easy)
}

fn length(step: &Step) -> usize {
    step.trial().map_or(0, Trial::len)
}
