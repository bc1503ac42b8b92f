//! Going through some steps on the board, a moment at a time.

use super::{digits::Digits, step::Step};
use crate::game::Notes;

/// One thing to look at: a sentence, and what it lights.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub step: &'a Step,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// It only says where to look.
    Nudge,
    Reason,
    /// It says which mark is tried.
    Supposing,
    /// This small step of the trial, counted from 0.
    Following(usize),
    Clash,
}

/// The moments of some steps, and the one that is on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    steps: Vec<Step>,
    /// Each is the index of a step, and a moment of that.
    moments: Vec<(usize, MomentKind)>,
    position: usize,
}

impl Walk {
    /// Makes a walk with a nudge before each step. There is none without a step.
    pub fn with_nudges(steps: Vec<Step>) -> Option<Self> {
        Self::new(steps, true)
    }

    pub fn without_nudges(steps: Vec<Step>) -> Option<Self> {
        Self::new(steps, false)
    }

    fn new(steps: Vec<Step>, has_nudges: bool) -> Option<Self> {
        let mut moments = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            if has_nudges {
                moments.push((index, MomentKind::Nudge));
            }
            moments.extend(step.moments().map(|moment| (index, moment.kind)));
        }
        if moments.is_empty() {
            return None;
        }
        Some(Self {
            steps,
            moments,
            position: 0,
        })
    }

    pub fn moment(&self) -> Moment<'_> {
        let (index, kind) = self.moments[self.position];
        Moment {
            step: &self.steps[index],
            kind,
        }
    }

    /// Returns the index of the step on show, which is also how many are done.
    pub fn step_index(&self) -> usize {
        self.moments[self.position].0
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn is_at_start(&self) -> bool {
        self.position == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.position + 1 == self.moments.len()
    }

    pub fn go_forward(&mut self) {
        if !self.is_at_end() {
            self.position += 1;
        }
    }

    pub fn go_back(&mut self) {
        self.position = self.position.saturating_sub(1);
    }
}

impl Step {
    /// Lists the moments in which it is told: its reason, or all of its trial.
    pub fn moments(&self) -> impl Iterator<Item = Moment<'_>> {
        let mut kinds = Vec::new();
        match self.trial() {
            None => kinds.push(MomentKind::Reason),
            Some(trial) => {
                kinds.push(MomentKind::Supposing);
                kinds.extend((0..trial.steps.len()).map(MomentKind::Following));
                kinds.push(MomentKind::Clash);
            }
        }
        kinds.into_iter().map(|kind| Moment { step: self, kind })
    }
}

impl Moment<'_> {
    /// Returns the rows to look at, counted from 1.
    pub fn rows(self) -> Vec<usize> {
        match (self.kind, self.step.trial()) {
            (MomentKind::Nudge | MomentKind::Supposing, Some(_)) => Vec::new(),
            (MomentKind::Following(index), Some(trial)) => trial.steps[index].rows.clone(),
            (MomentKind::Clash, Some(trial)) => Vec::from_iter(trial.clash.row),
            _ => self.step.rows_in_words(),
        }
    }

    /// Returns the digits that it speaks of.
    pub fn digits(self) -> Digits {
        match (self.kind, self.step.trial()) {
            (MomentKind::Reason | MomentKind::Supposing, _) => self.step.digits(),
            (MomentKind::Following(index), Some(trial)) => trial.steps[index].digits(),
            (MomentKind::Clash, Some(trial)) => trial.clash.digits(),
            _ => Digits::default(),
        }
    }

    /// Whether the step is told to its end, so that its facts are proven.
    pub fn concludes(self) -> bool {
        matches!(self.kind, MomentKind::Reason | MomentKind::Clash)
    }

    /// Returns the marks that are only being tried.
    pub fn tentative(self) -> Notes {
        let Some(trial) = self.step.trial() else {
            return Notes::default();
        };
        let followed = match self.kind {
            MomentKind::Nudge | MomentKind::Reason => return Notes::default(),
            MomentKind::Supposing => 0,
            MomentKind::Following(index) => index + 1,
            MomentKind::Clash => trial.steps.len(),
        };
        let mut marks = Notes::from(trial.supposed);
        for step in &trial.steps[..followed] {
            marks = marks.and(step.facts);
        }
        marks
    }

    /// Returns the marks that its sentence arrives at, whether proven or tentative.
    pub fn news(self) -> Notes {
        match (self.kind, self.step.trial()) {
            (MomentKind::Reason, _) => self.step.facts,
            (MomentKind::Supposing, Some(trial)) => trial.supposed.into(),
            (MomentKind::Following(index), Some(trial)) => trial.steps[index].facts,
            _ => Notes::default(),
        }
    }
}
