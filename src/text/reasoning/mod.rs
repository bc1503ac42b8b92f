//! The reasoner's steps, in words. Each technique has its own sentences, in `sentences`, and so has
//! each way in which a trial ends, in `trial`. All use the clauses of `facts` and the lists of `numbers`.

mod facts;
mod numbers;
mod sentences;
mod trial;

use super::{language::Language, notation::Notation};
use crate::solver::{Level, Moment, MomentKind};

impl Language {
    /// Says what is on the board at one moment of a hint or a solution.
    pub fn moment(self, notation: Notation, moment: Moment) -> String {
        let step = moment.step;
        match (moment.kind, step.trial()) {
            (MomentKind::Nudge, Some(_)) => self.time_to_try().into(),
            (MomentKind::Nudge, None) => match &moment.rows()[..] {
                [] => self.look_at_notes().into(),
                rows => self.look_at_rows(rows.len(), self.numbered(rows)),
            },
            (MomentKind::Supposing, Some(trial)) => {
                self.try_mark(self.facts(trial.supposed.into()))
            }
            (MomentKind::Following(index), Some(trial)) => self.step(notation, &trial.steps[index]),
            (MomentKind::Clash, Some(trial)) => {
                self.clash(self.broken(notation, &trial.clash), self.facts(step.facts))
            }
            _ => self.step(notation, step),
        }
    }

    /// Names a puzzle's level.
    pub fn level(self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.level_easy(),
            Level::Medium => self.level_medium(),
            Level::Hard => self.level_hard(),
        }
    }
}
