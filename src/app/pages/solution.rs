//! A puzzle's solution, a step at a time.

use crate::{app::layer::*, solver::Puzzle};

#[derive(Debug)]
pub struct Solution {
    pub puzzle: Puzzle,
    /// Counted from 0.
    pub step: usize,
}

impl Layer for Solution {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let next = keys::NEXT.shown_if(self.step + 1 < self.puzzle.steps.len());
        vec![
            next,
            keys::PREVIOUS.shown_if(self.step > 0),
            keys::BACK,
            keys::SOLUTION.closing(),
        ]
    }

    fn run(&mut self, command: Command, _: Key, _: &mut Context) -> Response {
        let step = if command == Command::Next {
            self.step + 1
        } else {
            self.step.saturating_sub(1)
        };
        self.step = step.min(self.puzzle.steps.len() - 1);
        Ok(None)
    }
}
