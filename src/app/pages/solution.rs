//! A puzzle's solution, a step at a time.

use super::logic::{PageAction, PageCommand, PageLogic};
use crate::{
    app::{
        input::{Direction, Keymap, Motion, Scroll, keys},
        session::{Notice, Session},
    },
    solver::Puzzle,
};

#[derive(Debug)]
pub struct SolutionPage {
    pub puzzle: Puzzle,
    /// The step on show, counted from 0.
    pub step: usize,
    /// How far its words are scrolled, if they are too many for the window.
    pub scroll: Scroll,
}

impl SolutionPage {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            step: 0,
            scroll: Scroll::TOP,
        }
    }

    fn has_hidden_words(&self, session: &Session) -> bool {
        let extent = session.viewport.page;
        self.scroll.first_row(extent) < extent.hidden
    }

    fn go_to(&mut self, step: usize) {
        self.step = step;
        self.scroll = Scroll::TOP;
    }

    fn has_next(&self) -> bool {
        self.step + 1 < self.puzzle.steps.len()
    }
}

impl PageLogic for SolutionPage {
    fn keymap(&self, session: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        if self.has_next() || self.has_hidden_words(session) {
            keymap.bind(keys::NEXT, PageCommand::Step(Direction::Forward));
        }
        if self.step > 0 || self.scroll != Scroll::TOP {
            keymap.bind(keys::PREVIOUS, PageCommand::Step(Direction::Backward));
        }
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind(keys::SOLUTION.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Step(Direction::Forward) if self.has_hidden_words(session) => {
                self.scroll.apply(Motion::PageDown, session.viewport.page);
            }
            PageCommand::Step(Direction::Forward) if self.has_next() => self.go_to(self.step + 1),
            PageCommand::Step(Direction::Backward) => self.go_to(self.step.saturating_sub(1)),
            _ => {}
        }
        Ok(PageAction::None)
    }
}
