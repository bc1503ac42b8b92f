//! A round in which the computer guesses, and a person scores.

use rand::RngExt;

use super::logic::{ModeLogic, Progress};
use crate::{
    app::{
        input::{Keymap, Spot, Text, keys},
        pages::{Action, ActionResult},
        play::{Board, Cracker, CrackerCommand, Hint, Purpose},
        session::{Answers, Question, Session},
        start::CrackChoice,
    },
    game::Rules,
    record::{Crack, GameKey, GameRef},
    store::{Found, Query, Request, SavedKind},
    text::Language,
};

pub struct CrackMode {
    pub cracker: Cracker,
    /// The round as it was when it opened, or when it was last saved.
    saved: Crack,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CrackCommand {
    Cracker(CrackerCommand),
    NextRound,
}

impl CrackMode {
    /// Returns what the store must be asked before the round can open, if anything.
    pub fn query(choice: CrackChoice) -> Option<Query> {
        match choice {
            CrackChoice::Latest => Some(Query::Crack),
            CrackChoice::New => None,
        }
    }

    pub fn open(found: Found, session: &mut Session) -> Self {
        let saved = match found {
            Found::Crack(crack) => {
                session.notices.say(Language::resumed);
                crack
            }
            _ => Crack::new(GameKey::Random(session.rng.random()), session.config.rules),
        };
        let mut cracker = Cracker::new(saved.rules, Purpose::Play);
        cracker.restore(&saved.rows);
        Self { cracker, saved }
    }

    fn save(&mut self, is_over: bool, session: &mut Session) {
        let crack = Crack {
            key: self.saved.key,
            rules: self.saved.rules,
            rows: self.cracker.rows_to_save(),
            is_over,
        };
        if crack != self.saved {
            session.tell_store(Request::SaveCrack(crack.clone()));
            self.saved = crack;
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<CrackCommand> {
        let mut keymap = Keymap::new();
        if self.cracker.is_found() {
            keymap.bind(
                keys::next_round(session.is_projected()),
                CrackCommand::NextRound,
            );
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
            Progress::Saved
        }
    }

    fn board(&self) -> Option<Board<'_>> {
        Some(self.cracker.board())
    }

    fn hint(&self) -> Option<&Hint> {
        Some(&self.cracker.hint)
    }

    fn questions(&self, session: &Session) -> Vec<Question> {
        self.cracker.questions(session)
    }

    fn update(&mut self, answers: &Answers, session: &mut Session) {
        self.cracker.update(answers);
        self.save(self.cracker.is_found(), session);
    }

    fn rules(&self) -> Rules {
        self.cracker.rules
    }

    fn start_afresh(&mut self, session: &mut Session) {
        if self.saved.is_under_way() {
            self.save(true, session);
        }
        self.close(session);
        *self = Self::open(Found::Nothing, session);
    }

    fn close(&self, session: &mut Session) {
        session.tell_store(Request::Release(SavedKind::Crack, self.saved.key));
    }
}
