//! One person solving one puzzle. A wrong answer costs nothing, and is shown the row that it breaks.

use super::{
    aid::{Aid, audit},
    guesser::{Guesser, GuesserCommand, GuesserEvent},
    hints::Hints,
    panels::{Panels, Purpose},
};
use crate::{
    app::{
        entry::Entry,
        input::{Keymap, keys},
        pages::{Action, ActionResult, Confirm, Page, SolutionPage},
        session::{Notice, Session},
    },
    game::{Code, Limit, Outcome, Round},
    record::{Help, PuzzleRecord, Record},
    solver::{Puzzle, Verdict},
    text::Language,
};

pub struct Attempt {
    pub puzzle: Puzzle,
    pub guesser: Guesser,
    pub hints: Hints,
    /// No key opens them, and they show nothing.
    pub panels: Panels,
    pub wrong_answers: u32,
    /// The last wrong answer, and the row that it breaks.
    wrong: Option<(Code, Verdict)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttemptCommand {
    Guesser(GuesserCommand),
    /// Asks for help, which may bring a question first.
    AskFor(Aid),
    /// Gives help, since the player has agreed or need not be asked.
    Give(Aid),
    /// Puts the hint's step into the notes.
    NoteStep,
    AskToGiveUp,
    GiveUp,
    Solution,
}

impl Attempt {
    /// Takes `puzzle` up where `record` leaves it.
    pub fn new(puzzle: Puzzle, record: &PuzzleRecord) -> Self {
        let mut round = Round::unchecked(puzzle.rules, Limit::UNLIMITED, puzzle.secret);
        for clue in &puzzle.clues {
            round.replay(clue.guess);
        }
        match record.outcome {
            Some(Outcome::Won) => {
                round.replay(puzzle.secret);
            }
            Some(Outcome::Lost) => round.give_up(),
            None => {}
        }
        let mut guesser = Guesser::new(Record {
            notes: record.notes,
            ..Record::with_key(record.key(), round, record.help)
        });
        // The last row is given, so its score is no news.
        guesser.phase.enter(Entry::new(puzzle.rules));
        let hints = Hints::for_puzzle(puzzle.level());
        Self {
            puzzle,
            guesser,
            hints,
            panels: Panels::new(Purpose::Puzzle),
            wrong_answers: record.wrong_answers,
            wrong: None,
        }
    }

    /// Returns the row that the last wrong answer breaks, for as long as that stands in the entry.
    pub fn broken_row(&self) -> Option<&Verdict> {
        let (answer, verdict) = self.wrong.as_ref()?;
        if self.guesser.proposal() == Some(*answer) {
            Some(verdict)
        } else {
            None
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<AttemptCommand> {
        let is_open = !self.guesser.phase.is_over();
        let answer = keys::GUESS.named(Language::key_answer);
        let mut keymap = Keymap::new();
        if !is_open {
            keymap.bind(keys::SOLUTION, AttemptCommand::Solution);
        }
        if self.hints.step().is_some() {
            keymap.bind(keys::NOTE, AttemptCommand::NoteStep);
        }
        keymap.bind_if(
            self.hints.withheld().is_some(),
            keys::LAST_STEP,
            AttemptCommand::AskFor(Aid::LastStep),
            Language::when_last_step,
        );
        keymap.include(
            self.guesser.keymap(answer, session),
            AttemptCommand::Guesser,
        );
        keymap.include(self.guesser.history_keymap(), AttemptCommand::Guesser);
        let hint = keys::HINT.shown_if(self.hints.step().is_none());
        for (shortcut, aid) in [(hint, Aid::Step), (keys::AUDIT, Aid::Audit)] {
            keymap.bind_if(
                is_open,
                shortcut,
                AttemptCommand::AskFor(aid),
                Language::when_guessing,
            );
        }
        keymap.bind_if(
            is_open,
            keys::GIVE_UP,
            AttemptCommand::AskToGiveUp,
            Language::when_guessing,
        );
        keymap
    }

    pub fn run(
        &mut self,
        command: AttemptCommand,
        session: &Session,
    ) -> ActionResult<AttemptCommand> {
        match command {
            AttemptCommand::Guesser(command) => {
                let event = self.hints.watch(&mut self.guesser, command, session)?;
                if let GuesserEvent::Submitted(answer) = event {
                    self.answer(answer, session)?;
                }
            }
            AttemptCommand::AskFor(aid) => {
                return match aid.question(&self.guesser)? {
                    Some(question) => Ok(Action::confirm(question, AttemptCommand::Give(aid))),
                    None => self.give(aid),
                };
            }
            AttemptCommand::Give(aid) => return self.give(aid),
            AttemptCommand::NoteStep => {
                let notes = self.hints.note_step(self.guesser.record.notes);
                self.guesser.write_notes(notes);
            }
            AttemptCommand::AskToGiveUp => {
                let question = Confirm::new(Language::ask_give_up_puzzle);
                return Ok(Action::confirm(question, AttemptCommand::GiveUp));
            }
            AttemptCommand::GiveUp => {
                self.guesser.give_up();
                self.hints.clear();
            }
            AttemptCommand::Solution => {
                let page = SolutionPage::new(self.puzzle.clone());
                return Ok(Action::show(Page::Solution(page)));
            }
        }
        Ok(Action::None)
    }

    fn give(&mut self, aid: Aid) -> ActionResult<AttemptCommand> {
        self.guesser.record.helped(Help::Assisted);
        self.wrong = None;
        match aid {
            Aid::Step => self.hints.ask_for_step(self.guesser.record.notes),
            Aid::LastStep => {
                self.hints.show_last_step();
                let entry = Entry::suggesting(self.puzzle.rules, self.puzzle.secret);
                self.guesser.phase.enter(entry);
                self.guesser.pen = None;
            }
            Aid::Audit => return audit(&self.guesser),
            // Each of these would give the whole answer, so no key asks for them.
            Aid::BestGuess | Aid::Coach | Aid::Panel(_) | Aid::Comparison | Aid::WhyNot => {}
        }
        Ok(Action::None)
    }

    fn answer(&mut self, answer: Code, session: &Session) -> Result<(), Notice> {
        if let Some(verdict) = Verdict::against(answer, &self.puzzle.clues).next() {
            // A second Enter is not a second answer.
            if self.broken_row().is_none() {
                self.wrong_answers = self.wrong_answers.saturating_add(1);
            }
            self.wrong = Some((answer, verdict));
            // The next answer is typed over it.
            self.guesser
                .phase
                .enter(Entry::holding(self.puzzle.rules, answer));
            return Err(Notice::RuledOut(session.config.notation, answer, verdict));
        }
        self.guesser.guess(answer)?;
        self.hints.clear();
        Ok(())
    }
}
