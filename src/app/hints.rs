//! What `h` gives: a warning, then a step of reasoning, then the best guess.

use super::{
    board::Board,
    entry::Entry,
    guesser::{Guesser, GuesserCommand, GuesserEvent},
    notice::Notice,
    questions::{Answer, Answers, Question},
    session::Session,
};
use crate::{
    game::Notes,
    record::Help,
    solver::{Hint, Step},
    text::{Language, Notation},
};

#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// What has been asked for, and is on its way.
    pub wanted: Option<Wanted>,
    /// The latest tip, which stays on the screen until the next guess.
    pub tip: Option<Tip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The easiest step that these notes do not show.
    Step(Notes),
    Guess,
    Move,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    /// The warning that a hint counts as help. It gives none yet.
    Warning,
    Step(Step),
    /// The best guess, which is placed in the entry.
    Guess(Hint),
    /// The best guess, which the computer has played.
    Move(Hint),
}

impl Hints {
    /// Asks for the next tip. `is_first_help` says that it would make an unaided round a helped one.
    pub fn ask(&mut self, notes: Notes, is_first_help: bool) {
        let has_had_a_step = matches!(self.tip, Some(Tip::Step(_) | Tip::Guess(_)));
        if self.wanted.is_some() || has_had_a_step {
            self.wanted = Some(Wanted::Guess);
        } else if self.tip.is_none() && is_first_help {
            self.tip = Some(Tip::Warning);
        } else {
            self.wanted = Some(Wanted::Step(notes));
        }
    }

    /// Puts the step on show into `notes`, so that a further hint is a further step and never the
    /// best guess. Returns whether one can be asked for, which it cannot while one is on its way.
    pub fn make_way_for_a_step(&mut self, notes: &mut Notes) -> bool {
        self.note_step(notes);
        self.wanted.is_none()
    }

    pub fn step(&self) -> Option<&Step> {
        match &self.tip {
            Some(Tip::Step(step)) => Some(step),
            _ => None,
        }
    }

    /// Returns the rows that the step on show uses, counted from 1.
    pub fn rows(&self) -> &[usize] {
        match self.step() {
            Some(step) => &step.rows,
            None => &[],
        }
    }

    /// Moves the step on show into `notes`.
    pub fn note_step(&mut self, notes: &mut Notes) {
        if let Some(step) = self.step() {
            *notes = notes.with(step.facts.iter().copied());
            self.tip = None;
        }
    }

    pub fn question(&self, board: Board) -> Option<Question> {
        let question = match self.wanted? {
            Wanted::Step(notes) => Question::Step(board.situation(), notes),
            Wanted::Guess | Wanted::Move => Question::Hint(board.situation(), board.tries_left()),
        };
        Some(question)
    }

    /// Returns the tip that was wanted, once its answer has come.
    pub fn receive(&mut self, answers: &Answers, board: Board) -> Option<Tip> {
        let question = self.question(board)?;
        let tip = match answers.get(&question)? {
            Answer::Step(Some(step)) => Tip::Step(step.clone()),
            // Nothing more follows from the rows, so the best guess is all that is left to give.
            Answer::Step(None) => {
                self.wanted = Some(Wanted::Guess);
                return self.receive(answers, board);
            }
            Answer::Hint(hint) if self.wanted == Some(Wanted::Move) => Tip::Move(hint.clone()),
            Answer::Hint(hint) => Tip::Guess(hint.clone()),
            _ => return None,
        };
        self.wanted = None;
        self.tip = Some(tip.clone());
        Some(tip)
    }

    pub fn describe(&self, lang: Language, notation: Notation) -> Option<String> {
        if self.wanted.is_some() {
            return Some(lang.thinking().into());
        }
        let text = match self.tip.as_ref()? {
            Tip::Warning => lang.hint_warning().into(),
            Tip::Step(step) => lang.step(notation, step),
            Tip::Guess(hint) => lang.hint(hint),
            Tip::Move(hint) => lang.sentences([lang.computer_plays(hint.guess), lang.reason(hint)]),
        };
        Some(text)
    }
}

/// Hints for a person who is guessing, which count as help and may fill the entry.
impl Hints {
    pub fn ask_for(&mut self, guesser: &mut Guesser) {
        if guesser.phase.is_over() {
            return;
        }
        guesser.pen = None;
        self.ask(guesser.record.notes, guesser.record.help == Help::Unaided);
    }

    /// Gives `guesser` the tip that was wanted, once it has come, and returns it.
    pub fn deliver_to(&mut self, guesser: &mut Guesser, answers: &Answers) -> Option<Tip> {
        // A step goes once the notes show it, so that the next can be asked for.
        let notes = guesser.completed_notes();
        if let Some(step) = self.step()
            && step.facts.iter().all(|&fact| notes.shows(fact))
        {
            self.tip = None;
        }
        let tip = self.receive(answers, guesser.board())?;
        guesser.record.helped(Help::Assisted);
        if let Tip::Guess(hint) = &tip {
            guesser
                .phase
                .enter(Entry::suggesting(guesser.rules(), hint.guess));
        }
        Some(tip)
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
            if matches!(self.wanted, Some(Wanted::Guess | Wanted::Move)) {
                self.wanted = None;
            }
            if matches!(self.tip, Some(Tip::Guess(_))) {
                self.tip = None;
            }
        }
        result
    }
}

fn typed_digits(guesser: &Guesser) -> Option<Vec<Option<u8>>> {
    Some(guesser.phase.entry()?.slots().to_vec())
}
