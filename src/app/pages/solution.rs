//! A puzzle's solution, a step at a time.

use super::page::{PageAction, PageCommand, PageLogic};
use crate::{
    app::{input::Direction, keymap::Keymap, keys, notice::Notice, session::Session},
    solver::Puzzle,
};

#[derive(Debug)]
pub struct SolutionPage {
    pub puzzle: Puzzle,
    /// The step on show, counted from 0.
    pub step: usize,
}

impl SolutionPage {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, step: 0 }
    }

    fn has_next(&self) -> bool {
        self.step + 1 < self.puzzle.steps.len()
    }
}

impl PageLogic for SolutionPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        if self.has_next() {
            keymap.bind(keys::NEXT, PageCommand::Step(Direction::Forward));
        }
        if self.step > 0 {
            keymap.bind(keys::PREVIOUS, PageCommand::Step(Direction::Backward));
        }
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind(keys::SOLUTION.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, _: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Step(Direction::Forward) if self.has_next() => self.step += 1,
            PageCommand::Step(Direction::Backward) => self.step = self.step.saturating_sub(1),
            _ => {}
        }
        Ok(PageAction::None)
    }
}
