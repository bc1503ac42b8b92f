//! A round in which the computer guesses, and a person scores.

use super::logic::{ModeLogic, Progress};
use crate::{
    app::{
        input::{Keymap, Spot, Text, keys},
        pages::{Action, ActionResult},
        play::{Advice, Board, Cracker, CrackerCommand, Purpose},
        session::{Answers, Question, Session},
    },
    game::Rules,
    record::GameRef,
};

pub struct CrackMode {
    pub cracker: Cracker,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CrackCommand {
    Cracker(CrackerCommand),
    NextRound,
}

impl CrackMode {
    pub fn new(session: &Session) -> Self {
        Self {
            cracker: Cracker::new(session.config.rules, Purpose::Play),
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<CrackCommand> {
        let mut keymap = Keymap::new();
        if self.cracker.is_found() {
            keymap.bind(keys::NEXT_ROUND, CrackCommand::NextRound);
        }
        keymap.include(self.cracker.keymap(session), CrackCommand::Cracker);
        keymap
    }

    pub fn click(spot: Spot) -> Option<CrackCommand> {
        Cracker::click(spot).map(CrackCommand::Cracker)
    }

    pub fn take_text(text: Text) -> CrackCommand {
        CrackCommand::Cracker(Cracker::take_text(text))
    }

    pub fn run(
        &mut self,
        command: CrackCommand,
        session: &mut Session,
    ) -> ActionResult<CrackCommand> {
        match command {
            CrackCommand::Cracker(command) => {
                let action = self.cracker.run(command, session)?;
                Ok(action.map(CrackCommand::Cracker))
            }
            CrackCommand::NextRound => Ok(Action::StartAfresh),
        }
    }
}

impl ModeLogic for CrackMode {
    fn game(&self) -> GameRef {
        GameRef::Crack
    }

    fn progress(&self) -> Progress {
        if self.cracker.is_found() {
            Progress::Over
        } else if self.cracker.clues.is_empty() {
            Progress::NoMoves
        } else {
            Progress::Unsaved
        }
    }

    fn board(&self) -> Option<Board<'_>> {
        Some(self.cracker.board())
    }

    fn advice(&self) -> Option<&Advice> {
        Some(&self.cracker.advice)
    }

    fn questions(&self, session: &Session) -> Vec<Question> {
        self.cracker.questions(session)
    }

    fn update(&mut self, answers: &Answers, _: &mut Session) {
        self.cracker.update(answers);
    }

    fn rules(&self) -> Rules {
        self.cracker.rules
    }

    fn start_afresh(&mut self, session: &mut Session) {
        *self = Self::new(session);
    }

    fn close(&self, _: &mut Session) {}
}
