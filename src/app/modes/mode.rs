//! A mode of any kind. This file only passes things on to the right one.

use super::{
    crack::{CrackCommand, CrackMode},
    duel::{DuelCommand, DuelMode},
    lesson::{LessonCommand, LessonMode},
    logic::ModeLogic,
    puzzle::{PuzzleCommand, PuzzleMode},
    round::{RoundCommand, RoundMode},
    warm_up::{WarmUpCommand, WarmUpMode},
};
use crate::{
    app::{
        input::{Keymap, Spot, Text},
        pages::{Action, ActionResult},
        session::Session,
        start::Start,
    },
    store::{Found, Query},
};

pub enum Mode {
    Round(Box<RoundMode>),
    Crack(Box<CrackMode>),
    Duel(Box<DuelMode>),
    Puzzle(Box<PuzzleMode>),
    WarmUp(Box<WarmUpMode>),
    Lesson(Box<LessonMode>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ModeCommand {
    Round(RoundCommand),
    Crack(CrackCommand),
    Duel(DuelCommand),
    Puzzle(PuzzleCommand),
    WarmUp(WarmUpCommand),
    Lesson(LessonCommand),
}

impl Mode {
    /// Returns what the store must be asked before `game` can open, if anything.
    pub fn query(game: &Start, session: &mut Session) -> Option<Query> {
        match game {
            Start::Round(choice) => RoundMode::query(choice, session),
            Start::Duel(choice) => DuelMode::query(*choice),
            Start::Puzzle(choice) => PuzzleMode::query(*choice, session),
            Start::Crack(choice) => CrackMode::query(*choice),
            Start::WarmUp | Start::Lesson(_) => None,
        }
    }

    /// Opens `game`, with whatever the store has `found` for it.
    pub fn open(game: Start, found: Found, session: &mut Session) -> Self {
        match game {
            Start::Round(choice) => Self::Round(Box::new(RoundMode::open(choice, found, session))),
            Start::Crack(_) => Self::Crack(Box::new(CrackMode::open(found, session))),
            Start::Duel(choice) => Self::Duel(Box::new(DuelMode::open(choice, found, session))),
            Start::Puzzle(choice) => {
                Self::Puzzle(Box::new(PuzzleMode::open(choice, found, session)))
            }
            Start::WarmUp => Self::WarmUp(Box::new(WarmUpMode::new(session))),
            Start::Lesson(part) => Self::Lesson(Box::new(LessonMode::new(part, session))),
        }
    }

    pub fn logic(&self) -> &dyn ModeLogic {
        match self {
            Self::Round(mode) => mode.as_ref(),
            Self::Crack(mode) => mode.as_ref(),
            Self::Duel(mode) => mode.as_ref(),
            Self::Puzzle(mode) => mode.as_ref(),
            Self::WarmUp(mode) => mode.as_ref(),
            Self::Lesson(mode) => mode.as_ref(),
        }
    }

    pub fn logic_mut(&mut self) -> &mut dyn ModeLogic {
        match self {
            Self::Round(mode) => mode.as_mut(),
            Self::Crack(mode) => mode.as_mut(),
            Self::Duel(mode) => mode.as_mut(),
            Self::Puzzle(mode) => mode.as_mut(),
            Self::WarmUp(mode) => mode.as_mut(),
            Self::Lesson(mode) => mode.as_mut(),
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<ModeCommand> {
        match self {
            Self::Round(mode) => mode.keymap(session).map(ModeCommand::Round),
            Self::Crack(mode) => mode.keymap(session).map(ModeCommand::Crack),
            Self::Duel(mode) => mode.keymap(session).map(ModeCommand::Duel),
            Self::Puzzle(mode) => mode.keymap(session).map(ModeCommand::Puzzle),
            Self::WarmUp(mode) => mode.keymap(session).map(ModeCommand::WarmUp),
            Self::Lesson(mode) => mode.keymap(session).map(ModeCommand::Lesson),
        }
    }

    pub fn click(&self, spot: Spot) -> Option<ModeCommand> {
        match self {
            Self::Round(_) => RoundMode::click(spot).map(ModeCommand::Round),
            Self::Crack(_) => CrackMode::click(spot).map(ModeCommand::Crack),
            Self::Duel(mode) => mode.click(spot).map(ModeCommand::Duel),
            Self::Puzzle(_) => PuzzleMode::click(spot).map(ModeCommand::Puzzle),
            Self::WarmUp(_) => WarmUpMode::click(spot).map(ModeCommand::WarmUp),
            Self::Lesson(mode) => mode.click(spot).map(ModeCommand::Lesson),
        }
    }

    pub fn take_text(&self, text: Text) -> Option<ModeCommand> {
        match self {
            Self::Round(_) => Some(ModeCommand::Round(RoundMode::take_text(text))),
            Self::Crack(_) => Some(ModeCommand::Crack(CrackMode::take_text(text))),
            Self::Duel(mode) => Some(ModeCommand::Duel(mode.take_text(text))),
            Self::Puzzle(_) => Some(ModeCommand::Puzzle(PuzzleMode::take_text(text))),
            Self::WarmUp(_) => Some(ModeCommand::WarmUp(WarmUpMode::take_text(text))),
            Self::Lesson(mode) => mode.take_text(text).map(ModeCommand::Lesson),
        }
    }

    /// Carries out `command`. One that is meant for another mode does nothing.
    pub fn run(
        &mut self,
        command: ModeCommand,
        session: &mut Session,
    ) -> ActionResult<ModeCommand> {
        let action = match (self, command) {
            (Self::Round(mode), ModeCommand::Round(command)) => {
                mode.run(command, session)?.map(ModeCommand::Round)
            }
            (Self::Crack(mode), ModeCommand::Crack(command)) => {
                mode.run(command, session)?.map(ModeCommand::Crack)
            }
            (Self::Duel(mode), ModeCommand::Duel(command)) => {
                mode.run(command, session)?.map(ModeCommand::Duel)
            }
            (Self::Puzzle(mode), ModeCommand::Puzzle(command)) => {
                mode.run(command, session)?.map(ModeCommand::Puzzle)
            }
            (Self::WarmUp(mode), ModeCommand::WarmUp(command)) => {
                mode.run(command, session)?.map(ModeCommand::WarmUp)
            }
            (Self::Lesson(mode), ModeCommand::Lesson(command)) => {
                mode.run(command, session)?.map(ModeCommand::Lesson)
            }
            // Naming each mode makes the compiler ask for the arm of a new one.
            (
                Self::Round(_)
                | Self::Crack(_)
                | Self::Duel(_)
                | Self::Puzzle(_)
                | Self::WarmUp(_)
                | Self::Lesson(_),
                _,
            ) => Action::None,
        };
        Ok(action)
    }
}
