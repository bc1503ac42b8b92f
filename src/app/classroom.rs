//! The projector view's state: its side panels and the pinned proposal.

use super::{App, Situation};
use crate::game::Code;

#[derive(Clone, Debug, Default)]
pub struct Classroom {
    pub is_on: bool,
    /// Hidden until the teacher steps to one, so that the class can answer first.
    pub panel: Option<Panel>,
    pinned: Option<(Situation, Code)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Secrets,
    Replies,
    Grid,
}

impl Classroom {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }

    pub fn step(&mut self, forwards: bool) {
        let mut order = [None, Some(Panel::Secrets), Some(Panel::Replies), Some(Panel::Grid)];
        if !forwards {
            order.reverse();
        }
        self.panel = order.into_iter().cycle().skip_while(|&panel| panel != self.panel).nth(1).flatten();
    }
}

impl App {
    pub fn is_classroom(&self) -> bool {
        self.classroom.is_on || self.lesson().is_some()
    }

    /// A pin lasts until the next guess.
    pub fn pinned(&self) -> Option<Code> {
        let (situation, guess) = self.classroom.pinned.as_ref()?;
        (*situation == self.board().situation()).then_some(*guess)
    }

    /// The guesses whose replies are charted: those proposed, or else the one last played.
    pub fn charted(&self) -> Vec<(Situation, Code)> {
        let board = self.board();
        let mut proposals: Vec<Code> = self.pinned().into_iter().chain(board.proposal).collect();
        proposals.dedup();
        match board.clues.split_last() {
            Some((last, before)) if proposals.is_empty() => {
                vec![(Situation { rules: board.rules, clues: before.to_vec() }, last.guess)]
            }
            _ => proposals.into_iter().map(|guess| (board.situation(), guess)).collect(),
        }
    }

    /// Pins the typed guess and makes room for a second; with none typed, drops the pin.
    pub(super) fn pin(&mut self) {
        let board = self.board();
        self.classroom.pinned = board.proposal.map(|guess| (board.situation(), guess));
        self.classroom.panel = Some(Panel::Replies);
        self.play.entry.clear();
    }
}
