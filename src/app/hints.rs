//! What `h` gives: a warning, then a step of reasoning, then the best guess.

use super::{Answer, Answers, Question, Situation};
use crate::{
    game::Notes,
    solver::{Hint, Step},
    text::{Language, Notation},
};

#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// Asked for, and on its way.
    pub wanted: Option<Wanted>,
    /// The latest, which stays on the screen until the next guess.
    pub tip: Option<Tip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The easiest that these notes do not show.
    Step(Notes),
    Guess,
    Move,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    /// That a hint counts as help. It gives none yet.
    Warning,
    Step(Step),
    /// Placed in the entry.
    Guess(Hint),
    /// Played by the computer.
    Move(Hint),
}

impl Hints {
    /// `would_count` is whether this would be the first help of a round that is counted.
    pub fn ask(&mut self, notes: Notes, would_count: bool) {
        match self.tip {
            _ if self.wanted.is_some() => self.wanted = Some(Wanted::Guess),
            None if would_count => self.tip = Some(Tip::Warning),
            Some(Tip::Step(_) | Tip::Guess(_)) => self.wanted = Some(Wanted::Guess),
            _ => self.wanted = Some(Wanted::Step(notes)),
        }
    }

    pub fn step(&self) -> Option<&Step> {
        if let Some(Tip::Step(step)) = &self.tip {
            Some(step)
        } else {
            None
        }
    }

    /// For the notes.
    pub fn take_step(&mut self) -> Option<Step> {
        let step = self.step()?.clone();
        self.tip = None;
        Some(step)
    }

    /// The rows that the step on show uses, counted from 1.
    pub fn rows(&self) -> &[usize] {
        self.step().map_or(&[], |step| &step.rows)
    }

    /// A step goes once the notes show it, so that the next can be asked for.
    pub fn forget_what_is_in(&mut self, notes: Notes) {
        if self
            .step()
            .is_some_and(|step| step.facts.iter().all(|&fact| notes.shows(fact)))
        {
            self.tip = None;
        }
    }

    pub fn question(&self, situation: Situation, tries: Option<usize>) -> Option<Question> {
        Some(match self.wanted? {
            Wanted::Step(notes) => Question::Step(situation, notes),
            Wanted::Guess | Wanted::Move => Question::Hint(situation, tries),
        })
    }

    /// The tip that was wanted, once it has come.
    pub fn take(
        &mut self,
        answers: &Answers,
        situation: Situation,
        tries: Option<usize>,
    ) -> Option<Tip> {
        let tip = match answers.get(&self.question(situation.clone(), tries)?)? {
            Answer::Step(Some(step)) => Tip::Step(step.clone()),
            Answer::Step(None) => {
                self.wanted = Some(Wanted::Guess);
                return self.take(answers, situation, tries);
            }
            Answer::Hint(hint) if self.wanted == Some(Wanted::Move) => Tip::Move(hint.clone()),
            Answer::Hint(hint) => Tip::Guess(hint.clone()),
            _ => return None,
        };
        self.wanted = None;
        Some(tip)
    }

    pub fn describe(&self, lang: Language, notation: Notation) -> Option<String> {
        if self.wanted.is_some() {
            return Some(lang.thinking().into());
        }
        Some(match self.tip.as_ref()? {
            Tip::Warning => lang.hint_warning().into(),
            Tip::Step(step) => lang.step(notation, step),
            Tip::Guess(hint) => lang.hint(hint),
            Tip::Move(hint) => lang.sentences([lang.computer_plays(hint.guess), lang.reason(hint)]),
        })
    }
}
