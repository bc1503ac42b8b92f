//! Making a worksheet: the teacher chooses, the puzzles are made, and the file is saved.

use std::{collections::VecDeque, path::PathBuf};

use super::logic::{PageAction, PageCommand, PageLogic, click_on_form};
use crate::{
    app::{
        input::{Direction, Keymap, Spot, keys},
        session::{Answer, Answers, Effect, Notice, Question, Session},
    },
    solver::{Puzzle, PuzzleId, PuzzleSearch},
    text::Language,
    worksheet::{Difficulty, Request, Sheet},
};

/// The numbers of puzzles on offer. Six fill a page.
const COUNTS: [usize; 7] = [3, 6, 12, 18, 24, 30, 60];

#[derive(Debug)]
pub struct WorksheetPage {
    pub difficulty: Difficulty,
    pub count: usize,
    pub lang: Language,
    pub selected: usize,
    pub stage: WorksheetStage,
}

#[derive(Clone, Copy, Debug)]
pub enum WorksheetRow {
    Difficulty,
    Count,
    Language,
}

#[derive(Debug)]
pub enum WorksheetStage {
    Choosing,
    Making {
        /// The searches for the puzzles that are still to be made, the next first.
        searches: VecDeque<PuzzleSearch>,
        puzzles: Vec<(PuzzleId, Puzzle)>,
    },
    Saving,
    Saved(PathBuf),
}

impl WorksheetRow {
    pub const ALL: [Self; 3] = [Self::Difficulty, Self::Count, Self::Language];
}

impl WorksheetPage {
    pub fn new(lang: Language) -> Self {
        Self {
            difficulty: Difficulty::Rising,
            count: 6,
            lang,
            selected: 0,
            stage: WorksheetStage::Choosing,
        }
    }

    /// Takes the news that the sheet is in `file`, or that it could not be saved.
    pub fn finish_saving(&mut self, file: Option<PathBuf>) {
        if matches!(self.stage, WorksheetStage::Saving) {
            self.stage = file.map_or(WorksheetStage::Choosing, WorksheetStage::Saved);
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(WorksheetRow::ALL.len() - 1);
    }

    fn step(&mut self, direction: Direction) {
        match WorksheetRow::ALL[self.selected] {
            WorksheetRow::Difficulty => {
                self.difficulty = direction.next_among(&Difficulty::ALL, self.difficulty)
            }
            WorksheetRow::Count => self.count = direction.next_among(&COUNTS, self.count),
            WorksheetRow::Language => self.lang = direction.next_among(&Language::ALL, self.lang),
        }
    }

    fn start_making(&mut self, session: &mut Session) {
        let searches = self
            .difficulty
            .draw(session.config.rules, self.count, &mut session.rng);
        self.stage = WorksheetStage::Making {
            searches: searches.into(),
            puzzles: Vec::new(),
        };
    }
}

impl PageLogic for WorksheetPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        match self.stage {
            WorksheetStage::Choosing => {
                keymap.bind(
                    keys::START.named(Language::key_make_sheet),
                    PageCommand::Accept,
                );
                keymap.bind_each(keys::ADJUST, PageCommand::Step);
                keymap.bind_each(keys::CHOOSE, PageCommand::Move);
                keymap.bind(keys::BACK, PageCommand::Close);
            }
            WorksheetStage::Making { .. } => keymap.bind(keys::BACK, PageCommand::Close),
            WorksheetStage::Saving => {}
            WorksheetStage::Saved(_) => {
                keymap.bind(keys::YES, PageCommand::Accept);
                keymap.bind(keys::NO, PageCommand::Close);
                keymap.refuse(keys::START, Language::answer_yes_or_no);
            }
        }
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match (command, &self.stage) {
            (PageCommand::Accept, WorksheetStage::Saved(file)) => {
                session.emit(Effect::Worksheet(Request::Open(file.clone())));
                session.notices.add(Notice::WorksheetSaved(file.clone()));
                return Ok(PageAction::Close);
            }
            (PageCommand::Accept, WorksheetStage::Choosing) => self.start_making(session),
            (PageCommand::Step(direction), WorksheetStage::Choosing) => self.step(direction),
            (PageCommand::StepRow(row, direction), WorksheetStage::Choosing) => {
                self.select(row);
                self.step(direction);
            }
            (PageCommand::SelectRow(row), _) => self.select(row),
            (PageCommand::Move(motion), _) => {
                let rows = WorksheetRow::ALL.len();
                self.select(motion.apply(self.selected, rows, session.viewport.page));
            }
            _ => {}
        }
        Ok(PageAction::None)
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        click_on_form(spot)
    }

    fn questions(&self, _: &Session) -> Vec<Question> {
        match &self.stage {
            WorksheetStage::Making { searches, .. } => {
                Vec::from_iter(searches.front().cloned().map(Question::Puzzle))
            }
            _ => Vec::new(),
        }
    }

    fn update(&mut self, answers: &Answers, session: &mut Session) {
        let WorksheetStage::Making { searches, puzzles } = &mut self.stage else {
            return;
        };
        let Some(search) = searches.front_mut() else {
            return;
        };
        match answers.get(&Question::Puzzle(search.clone())) {
            Some(Answer::Searching(further)) => search.clone_from(further),
            Some(Answer::Puzzle(id, puzzle)) => {
                puzzles.push((*id, puzzle.clone()));
                searches.pop_front();
                if !searches.is_empty() {
                    return;
                }
                let sheet = Sheet {
                    rules: puzzle.rules,
                    notation: session.config.notation,
                    lang: self.lang,
                };
                session.emit(Effect::Worksheet(Request::Save(sheet.html(puzzles))));
                self.stage = WorksheetStage::Saving;
            }
            _ => {}
        }
    }
}
