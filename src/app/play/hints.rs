//! What `h` and `a` give: a step of reasoning, and the best guess or the last step.
//!
//! `h` never gives the answer, however often it is pressed. That is asked for by name, with `a`.

use super::{
    board::Board,
    guesser::{Guesser, GuesserCommand, GuesserEvent},
};
use crate::{
    app::{
        entry::Entry,
        session::{Answer, Answers, Notice, Question, Session},
    },
    game::Notes,
    record::Help,
    solver::{Hint, Level, NextStep, Step},
    text::{Language, Notation},
};

#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// What has been asked for, and is on its way.
    pub wanted: Option<Wanted>,
    /// The latest tip, which stays on the screen until the next guess.
    pub tip: Option<Tip>,
    /// In a puzzle, its level. A hint is then no harder than the steps of the solution.
    level: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The next step that these notes do not show.
    Step(Notes),
    Guess,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    Step(Step),
    /// The step that was on show is in the notes.
    Noted,
    /// This step would give the secret away, so it is not shown.
    Withheld(Step),
    /// The notes show all that follows from the rows.
    NothingMore,
    /// The best guess, which is placed in the entry.
    Guess(Hint),
}

impl Hints {
    pub fn for_puzzle(level: Level) -> Self {
        Self {
            level: Some(level),
            ..Self::default()
        }
    }

    /// Forgets the tip, and any that is on its way.
    pub fn clear(&mut self) {
        self.wanted = None;
        self.tip = None;
    }

    /// Asks for the next step, unless one is on show or on its way.
    pub fn ask_for_step(&mut self, notes: Notes) {
        if self.step().is_none() && self.wanted.is_none() {
            self.wanted = Some(Wanted::Step(notes));
        }
    }

    pub fn step(&self) -> Option<&Step> {
        match &self.tip {
            Some(Tip::Step(step)) => Some(step),
            _ => None,
        }
    }

    pub fn withheld(&self) -> Option<&Step> {
        match &self.tip {
            Some(Tip::Withheld(step)) => Some(step),
            _ => None,
        }
    }

    /// Shows the step that was withheld.
    pub fn show_last_step(&mut self) {
        if let Some(Tip::Withheld(step)) = &self.tip {
            self.tip = Some(Tip::Step(step.clone()));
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
        self.tip = Some(Tip::Noted);
        noted
    }

    pub fn question(&self, board: Board) -> Option<Question> {
        let question = match self.wanted? {
            Wanted::Step(notes) => Question::Step(board.situation(), notes, self.level),
            Wanted::Guess => Question::Hint(board.situation(), board.tries_left()),
        };
        Some(question)
    }

    /// Returns the tip that was wanted, once its answer has come.
    pub fn receive(&mut self, answers: &Answers, board: Board) -> Option<Tip> {
        let question = self.question(board)?;
        let tip = match answers.get(&question)? {
            Answer::Step(NextStep::Ordinary(step)) => Tip::Step(step.clone()),
            Answer::Step(NextStep::Last(step)) => Tip::Withheld(step.clone()),
            Answer::Step(NextStep::None) => Tip::NothingMore,
            Answer::Hint(hint) => Tip::Guess(hint.clone()),
            _ => return None,
        };
        self.wanted = None;
        self.tip = Some(tip.clone());
        Some(tip)
    }

    /// Returns the tip, and what the next key will give.
    pub fn describe_with_keys(&self, lang: Language, notation: Notation) -> Option<String> {
        let tip = self.describe(lang, notation)?;
        // The other tips name their keys themselves.
        if self.step().is_some() && self.wanted.is_none() {
            return Some(lang.sentences([tip.as_str(), lang.space_notes_it()]));
        }
        Some(tip)
    }

    /// Returns what the step on show comes to, for a window with no room for its reasons.
    pub fn describe_briefly(&self, lang: Language) -> Option<String> {
        let facts = lang.hint_without_room(lang.facts(self.step()?.facts()));
        Some(lang.sentences([facts.as_str(), lang.space_notes_it()]))
    }

    pub fn describe(&self, lang: Language, notation: Notation) -> Option<String> {
        if self.wanted.is_some() {
            return Some(lang.thinking().into());
        }
        let text = match self.tip.as_ref()? {
            Tip::Step(step) => lang.step(notation, step),
            Tip::Noted => lang.hint_noted().into(),
            Tip::Withheld(_) => lang.hint_withheld().into(),
            Tip::NothingMore => lang.hint_nothing_more().into(),
            Tip::Guess(hint) => lang.hint(hint),
        };
        Some(text)
    }
}

/// Hints for a person who is guessing, which count as help and may fill the entry.
impl Hints {
    /// Gives `guesser` the tip that was wanted, once it has come.
    pub fn deliver_to(&mut self, guesser: &mut Guesser, answers: &Answers) {
        // A step goes once the notes show it, so that the next can be asked for.
        let notes = guesser.completed_notes();
        if let Some(step) = self.step()
            && notes.contains(step.facts())
        {
            self.tip = Some(Tip::Noted);
        }
        let Some(tip) = self.receive(answers, guesser.board()) else {
            return;
        };
        match tip {
            Tip::Step(_) | Tip::Guess(_) => guesser.record.had_hint(),
            // With no notes to vouch for, this tells the player nothing.
            Tip::NothingMore if notes == Notes::default() => {}
            _ => guesser.record.helped(Help::Assisted),
        }
        guesser.pen = None;
        if let Tip::Guess(hint) = tip {
            let entry = Entry::suggesting(guesser.rules(), hint.guess);
            guesser.phase.enter(entry);
            guesser.rows.selected = None;
        }
    }

    /// Runs a command of `guesser`'s. If that changes the entry, any suggested guess is called off,
    /// since it would overwrite what the player is typing.
    pub fn watch(
        &mut self,
        guesser: &mut Guesser,
        command: GuesserCommand,
        session: &Session,
    ) -> Result<GuesserEvent, Notice> {
        let before = typed_digits(guesser);
        let result = guesser.run(command, session);
        if typed_digits(guesser) != before {
            if self.wanted == Some(Wanted::Guess) {
                self.wanted = None;
            }
            if matches!(
                self.tip,
                Some(Tip::Guess(_) | Tip::Noted | Tip::NothingMore)
            ) {
                self.tip = None;
            }
        }
        result
    }
}

fn typed_digits(guesser: &Guesser) -> Option<Vec<Option<u8>>> {
    Some(guesser.phase.entry()?.slots().to_vec())
}
