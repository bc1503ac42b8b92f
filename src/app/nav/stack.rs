//! The stack of games. The top one is in front, and the others wait as they were left.

use std::mem;

use crate::{
    app::{
        modes::{Mode, Progress},
        start::Start,
    },
    record::GameRef,
};

/// A stack that is never empty.
pub struct ModeStack {
    front: Mode,
    /// The latest is last.
    beneath: Vec<Mode>,
}

impl ModeStack {
    pub fn new(front: Mode) -> Self {
        Self {
            front,
            beneath: Vec::new(),
        }
    }

    pub fn front(&self) -> &Mode {
        &self.front
    }

    pub fn front_mut(&mut self) -> &mut Mode {
        &mut self.front
    }

    pub fn has_game_beneath(&self) -> bool {
        !self.beneath.is_empty()
    }

    /// Returns every game, from the top down.
    pub fn all(&self) -> impl Iterator<Item = &Mode> {
        std::iter::once(&self.front).chain(self.beneath.iter().rev())
    }

    /// Returns the games beneath that the player may want to go back to, from the top down.
    pub fn waiting(&self) -> Vec<GameRef> {
        let modes = self.beneath.iter().rev().map(Mode::logic);
        modes
            .filter(|mode| !matches!(mode.progress(), Progress::Blank | Progress::Over))
            .map(|mode| mode.game())
            .collect()
    }

    pub fn push(&mut self, mode: Mode) {
        let old = self.replace(mode);
        self.beneath.push(old);
    }

    /// Takes the game in front off, unless it is the only one.
    pub fn pop(&mut self) -> Option<Mode> {
        let next = self.beneath.pop()?;
        Some(self.replace(next))
    }

    /// Puts `mode` in place of the game in front, and returns that.
    pub fn replace(&mut self, mode: Mode) -> Mode {
        mem::replace(&mut self.front, mode)
    }

    /// Takes the game that `start` asks for out from beneath, if it waits there.
    pub fn take(&mut self, start: &Start) -> Option<Mode> {
        let index = self
            .beneath
            .iter()
            .rposition(|mode| mode.logic().is_asked_for(start))?;
        Some(self.beneath.remove(index))
    }
}
