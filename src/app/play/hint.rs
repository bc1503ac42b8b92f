//! What `h` and `a` give: a step of reasoning, and the best guess or the last step.
//!
//! `h` never gives the answer, however often it is pressed. That is asked for by name, with `a`.

use super::board::Board;
use crate::{
    app::session::{Answer, Question},
    game::Notes,
    solver::{BestGuess, Level, NextStep, Step},
    text::{Language, Notation},
};

/// The advice that is on show or on its way. It stays until the next guess.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    /// The solver is looking for the next step that these notes do not show.
    AwaitingStep(Notes),
    AwaitingBestGuess,
    Step(Step),
    /// The step that was on show is in the notes.
    Noted,
    /// This step would give the secret away, so it is not shown.
    Withheld(Step),
    /// The notes show all that follows from the rows.
    NothingMore,
    /// The best guess, which is placed in the entry.
    BestGuess(BestGuess),
}

impl Hint {
    /// Asks for the next step, unless one is on show or other advice is on its way.
    pub fn ask_for_step(&mut self, notes: Notes) {
        if !matches!(
            self,
            Self::Step(_) | Self::AwaitingStep(_) | Self::AwaitingBestGuess
        ) {
            *self = Self::AwaitingStep(notes);
        }
    }

    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) => Some(step),
            _ => None,
        }
    }

    pub fn withheld(&self) -> Option<&Step> {
        match self {
            Self::Withheld(step) => Some(step),
            _ => None,
        }
    }

    /// Shows the step that was withheld.
    pub fn show_last_step(&mut self) {
        if let Self::Withheld(step) = self {
            *self = Self::Step(step.clone());
        }
    }

    /// Returns the rows that the step on show uses, counted from 1.
    pub fn rows(&self) -> Vec<usize> {
        self.step().map(Step::rows).unwrap_or_default()
    }

    /// Returns `notes` with the step on show, which that takes off the screen.
    pub fn note_step(&mut self, notes: Notes) -> Notes {
        let Some(step) = self.step() else {
            return notes;
        };
        let noted = notes.with(step.facts().iter());
        *self = Self::Noted;
        noted
    }

    /// Returns what the solver is to be asked. In a puzzle, a step is no harder than its `level`.
    pub fn question(&self, board: Board, level: Option<Level>) -> Option<Question> {
        match *self {
            Self::AwaitingStep(notes) => Some(Question::Step(board.situation(), notes, level)),
            Self::AwaitingBestGuess => {
                Some(Question::BestGuess(board.situation(), board.tries_left()))
            }
            _ => None,
        }
    }

    pub fn of_answer(answer: &Answer) -> Self {
        match answer {
            Answer::Step(NextStep::Ordinary(step)) => Self::Step(step.clone()),
            Answer::Step(NextStep::Last(step)) => Self::Withheld(step.clone()),
            Answer::BestGuess(hint) => Self::BestGuess(hint.clone()),
            _ => Self::NothingMore,
        }
    }

    /// Returns the hint, and what the next key will give.
    pub fn describe_with_keys(&self, lang: Language, notation: Notation) -> Option<String> {
        let text = self.describe(lang, notation)?;
        // The other kinds name their keys themselves.
        if self.step().is_some() {
            return Some(lang.sentences([text.as_str(), lang.space_notes_it()]));
        }
        Some(text)
    }

    /// Returns what the step on show comes to, for a window with no room for its reasons.
    pub fn describe_briefly(&self, lang: Language) -> Option<String> {
        let facts = lang.hint_without_room(lang.facts(self.step()?.facts()));
        Some(lang.sentences([facts.as_str(), lang.space_notes_it()]))
    }

    pub fn describe(&self, lang: Language, notation: Notation) -> Option<String> {
        let text = match self {
            Self::None => return None,
            Self::AwaitingStep(_) | Self::AwaitingBestGuess => lang.thinking().into(),
            Self::Step(step) => lang.step(notation, step),
            Self::Noted => lang.hint_noted().into(),
            Self::Withheld(_) => lang.hint_withheld().into(),
            Self::NothingMore => lang.hint_nothing_more().into(),
            Self::BestGuess(hint) => lang.hint(hint),
        };
        Some(text)
    }
}
