//! A puzzle's solution, stepped through on its board.

use super::logic::{PageAction, PageCommand, PageLogic};
use crate::{
    app::{
        input::{Direction, Keymap, keys},
        session::{Answer, Answers, Notice, Question, Session},
    },
    solver::{Puzzle, PuzzleSearch, Walk},
};

#[derive(Debug)]
pub enum SolutionPage {
    /// Only the id of a past puzzle is kept, so it is made again first.
    Making(PuzzleSearch),
    Ready(Puzzle, Walk),
    /// The rules alone leave one secret.
    NoSteps,
}

impl SolutionPage {
    pub fn new(puzzle: Puzzle) -> Self {
        match Walk::without_nudges(puzzle.steps.clone()) {
            Some(walk) => Self::Ready(puzzle, walk),
            None => Self::NoSteps,
        }
    }
}

impl PageLogic for SolutionPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        if let Self::Ready(_, walk) = self {
            if !walk.is_at_end() {
                keymap.bind(keys::NEXT, PageCommand::Step(Direction::Forward));
                keymap.bind(keys::HINT.unlisted(), PageCommand::Step(Direction::Forward));
            }
            if !walk.is_at_start() {
                keymap.bind(keys::PREVIOUS, PageCommand::Step(Direction::Backward));
            }
        }
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind(keys::CLICKER_DOWN, PageCommand::Close);
        keymap.bind(keys::SOLUTION.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, _: &mut Session) -> Result<PageAction, Notice> {
        match (self, command) {
            (Self::Ready(_, walk), PageCommand::Step(Direction::Forward)) => walk.go_forward(),
            (Self::Ready(_, walk), PageCommand::Step(Direction::Backward)) => walk.go_back(),
            _ => {}
        }
        Ok(PageAction::None)
    }

    fn questions(&self, _: &Session) -> Vec<Question> {
        match self {
            Self::Making(search) => vec![Question::Puzzle(search.clone())],
            Self::Ready(..) | Self::NoSteps => Vec::new(),
        }
    }

    fn update(&mut self, answers: &Answers, _: &mut Session) {
        let Self::Making(search) = self else {
            return;
        };
        match answers.get(&Question::Puzzle(search.clone())) {
            Some(Answer::Searching(further)) => search.clone_from(further),
            Some(Answer::Puzzle(_, puzzle)) => *self = Self::new(puzzle.clone()),
            _ => {}
        }
    }
}
