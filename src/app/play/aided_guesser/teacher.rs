//! The teacher's keys in a round: explaining a score, taking a guess back, and showing the secret.

use super::{AidedCommand, AidedGuesser};
use crate::{
    app::{
        input::{Keymap, Words, keys},
        pages::{Action, Confirm, ExplainPage, Page, RevealPage},
        play::aid::Aid,
        session::Session,
    },
    game::Code,
    record::Help,
    text::Language,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeacherCommand {
    AskToUndo,
    Undo,
    AskToExplain,
    Explain,
    AskToReveal,
    Reveal,
}

impl AidedGuesser {
    pub(super) fn bind_teachers_keys(&self, keymap: &mut Keymap<AidedCommand>, session: &Session) {
        if !session.is_projected() {
            for shortcut in [
                keys::EXPLAIN,
                keys::WHY_NOT,
                keys::PIN,
                keys::UNDO,
                keys::REVEAL,
            ] {
                keymap.refuse(shortcut, Language::when_projected);
            }
            return;
        }
        let is_open = !self.is_over();
        let has_rows = self.guesser.has_rows();
        let can_pin = self.guesser.proposal().is_some() || self.panels.pinned.is_some();
        keymap.bind_if(
            has_rows,
            keys::EXPLAIN.shown_if(!is_open),
            AidedCommand::Teacher(TeacherCommand::AskToExplain),
            Language::when_explaining,
        );
        keymap.bind(keys::WHY_NOT, AidedCommand::AskFor(Aid::WhyNot));
        keymap.bind_if(
            can_pin,
            keys::PIN,
            AidedCommand::AskFor(Aid::Comparison),
            Language::when_pinning,
        );
        keymap.bind_if(
            has_rows,
            keys::UNDO.shown_if(is_open && self.guesser.is_at_rest()),
            AidedCommand::Teacher(TeacherCommand::AskToUndo),
            Language::when_undoing,
        );
        keymap.bind_if(
            is_open,
            keys::REVEAL,
            AidedCommand::Teacher(TeacherCommand::AskToReveal),
            Language::when_guessing,
        );
    }

    pub(super) fn run_teachers(
        &mut self,
        command: TeacherCommand,
        session: &mut Session,
    ) -> Action<AidedCommand> {
        match command {
            TeacherCommand::AskToUndo if self.is_undo_costly() => {
                self.ask_teacher(Language::ask_undo, TeacherCommand::Undo)
            }
            TeacherCommand::AskToUndo | TeacherCommand::Undo => {
                self.guesser.undo(&mut session.rng);
                self.after_move();
                Action::None
            }
            TeacherCommand::AskToExplain if !self.is_over() => {
                self.ask_teacher(Language::ask_explain, TeacherCommand::Explain)
            }
            TeacherCommand::AskToExplain | TeacherCommand::Explain => {
                let secret = self.disclose();
                match ExplainPage::new(secret, self.record().round.clues()) {
                    Some(page) => Action::show(Page::Explain(page)),
                    None => Action::None,
                }
            }
            TeacherCommand::AskToReveal => {
                self.ask_teacher(Language::ask_reveal, TeacherCommand::Reveal)
            }
            TeacherCommand::Reveal => {
                let secret = self.disclose();
                Action::show(Page::Reveal(RevealPage { secret }))
            }
        }
    }

    /// Asks before something that makes the round practice.
    fn ask_teacher(&self, question: Words, on_yes: TeacherCommand) -> Action<AidedCommand> {
        let question = Confirm::becoming_practice(question, self.record());
        Action::confirm(question, AidedCommand::Teacher(on_yes))
    }

    /// The daily cannot be played again, so a slip there would cost its streak.
    fn is_undo_costly(&self) -> bool {
        let record = self.record();
        record.is_daily() && !self.is_over() && record.help != Help::Practice
    }

    /// Returns the secret to be shown, which makes an unfinished round practice.
    fn disclose(&mut self) -> Code {
        self.guesser.helped(Help::Practice);
        self.record().round.secret()
    }
}
