//! The turns of a duel, the computer's among them.

use super::{DuelMode, DuelStage};
use crate::{
    app::{
        play::{Guesser, GuesserCommand, GuesserEvent},
        session::{Notice, Question, Session},
    },
    record::{Opponent, Side, Standing},
    text::Language,
};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

impl DuelMode {
    /// Returns the side that has the keyboard, while the race is on.
    fn racing_typist(&mut self) -> Option<&mut Guesser> {
        let typist = self.typist();
        let is_racing = self.is_racing();
        match &mut self.stage {
            DuelStage::Racing(sides) if is_racing => Some(&mut sides[typist]),
            _ => None,
        }
    }

    pub(super) fn run_guesser(
        &mut self,
        command: GuesserCommand,
        session: &Session,
    ) -> Result<(), Notice> {
        let is_computers_turn = self.computers_move().is_some();
        let Some(guesser) = self.racing_typist() else {
            return Ok(());
        };
        if let GuesserEvent::Submitted(guess) = guesser.run(command, session)? {
            if is_computers_turn {
                return Err(Notice::Plain(Language::not_your_turn));
            }
            guesser.guess(guess)?;
        }
        self.is_turned = false;
        Ok(())
    }

    pub(super) fn give_up(&mut self) {
        if let Some(guesser) = self.racing_typist() {
            guesser.give_up();
        }
    }

    /// Returns the question for the computer's guess, when it is the computer's turn.
    pub(super) fn computers_move(&self) -> Option<Question> {
        let Opponent::Computer(skill) = self.series.opponent else {
            return None;
        };
        if self.standing()? != Standing::Turn(Side::Two) {
            return None;
        }
        let computer = &self.sides()?[Side::Two];
        let board = computer.board();
        // The key is saved, so a guess that a kill has kept off the disk is made again.
        let seed = FxBuildHasher.hash_one(computer.record().key);
        Some(Question::Rival {
            situation: board.situation(),
            skill,
            tries: board.tries_left(),
            seed: seed.wrapping_add(board.clues.len() as u64),
        })
    }
}
