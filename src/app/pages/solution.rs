//! A puzzle's solution, stepped through on its board.

use super::logic::{PageAction, PageCommand, PageLogic};
use crate::{
    app::{
        input::{Direction, Keymap, keys},
        session::{Notice, Session},
    },
    solver::{Puzzle, Walk},
};

#[derive(Debug)]
pub struct SolutionPage {
    pub puzzle: Puzzle,
    pub walk: Walk,
}

impl SolutionPage {
    /// Makes the page, unless the puzzle needs no step.
    pub fn new(puzzle: Puzzle) -> Option<Self> {
        let walk = Walk::without_nudges(puzzle.steps.clone())?;
        Some(Self { puzzle, walk })
    }
}

impl PageLogic for SolutionPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        if !self.walk.is_at_end() {
            keymap.bind(keys::NEXT, PageCommand::Step(Direction::Forward));
            keymap.bind(keys::HINT.unlisted(), PageCommand::Step(Direction::Forward));
        }
        if !self.walk.is_at_start() {
            keymap.bind(keys::PREVIOUS, PageCommand::Step(Direction::Backward));
        }
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind(keys::SOLUTION.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, _: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Step(Direction::Forward) => self.walk.go_forward(),
            PageCommand::Step(Direction::Backward) => self.walk.go_back(),
            _ => {}
        }
        Ok(PageAction::None)
    }
}
