//! Making a worksheet or blank boards: the teacher chooses, any puzzles are made, and the file is saved.

use std::{collections::VecDeque, path::PathBuf};

use super::logic::{PageAction, PageCommand, PageLogic, click_on_form};
use crate::{
    app::{
        input::{Direction, Keymap, Spot, keys},
        session::{Answer, Answers, Effect, Notice, Question, Session},
    },
    game::Rules,
    solver::{Level, Puzzle, PuzzleId, PuzzleSearch},
    text::Language,
    worksheet::{Difficulty, Paper, Request, Sheet},
};

/// The numbers on offer. Six puzzles fill a page, as do two boards.
const PUZZLE_COUNTS: [usize; 7] = [3, 6, 12, 18, 24, 30, 60];
const BOARD_COUNTS: [usize; 5] = [2, 10, 20, 30, 40];

#[derive(Debug)]
pub struct WorksheetPage {
    pub paper: Paper,
    pub difficulty: Difficulty,
    pub count: usize,
    /// The rules and the language are those of this sheet alone.
    pub sheet: Sheet,
    pub selected: usize,
    pub stage: WorksheetStage,
}

#[derive(Clone, Copy, Debug)]
pub enum WorksheetRow {
    Difficulty,
    Count,
    Length,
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

impl WorksheetPage {
    pub fn new(paper: Paper, session: &Session) -> Self {
        Self {
            paper,
            difficulty: Difficulty::All(Level::Easy),
            count: match paper {
                Paper::Puzzles => 6,
                Paper::Boards => 2,
            },
            sheet: Sheet {
                rules: session.config.rules,
                notation: session.config.notation,
                lang: session.lang,
            },
            selected: 0,
            stage: WorksheetStage::Choosing,
        }
    }

    pub fn rows(&self) -> &'static [WorksheetRow] {
        use WorksheetRow::{Count, Difficulty, Language, Length};
        match self.paper {
            Paper::Puzzles => &[Difficulty, Count, Length, Language],
            Paper::Boards => &[Count, Length, Language],
        }
    }

    /// Takes the news that the sheet is in `file`, or that it could not be saved.
    pub fn finish_saving(&mut self, file: Option<PathBuf>) {
        if matches!(self.stage, WorksheetStage::Saving) {
            self.stage = file.map_or(WorksheetStage::Choosing, WorksheetStage::Saved);
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows().len() - 1);
    }

    fn step(&mut self, direction: Direction) {
        match self.rows()[self.selected] {
            WorksheetRow::Difficulty => {
                self.difficulty = direction.next_among(&Difficulty::ALL, self.difficulty)
            }
            WorksheetRow::Count => {
                let counts: &[usize] = match self.paper {
                    Paper::Puzzles => &PUZZLE_COUNTS,
                    Paper::Boards => &BOARD_COUNTS,
                };
                self.count = direction.next_among(counts, self.count);
            }
            WorksheetRow::Length => {
                let rules = self.sheet.rules;
                self.sheet.rules = direction.next_among(&of_each_length(rules), rules);
            }
            WorksheetRow::Language => {
                self.sheet.lang = direction.next_among(&Language::ALL, self.sheet.lang)
            }
        }
    }

    fn save(&mut self, html: String, session: &mut Session) {
        session.emit(Effect::Worksheet(Request::Save(self.paper, html)));
        self.stage = WorksheetStage::Saving;
    }

    fn start_making(&mut self, session: &mut Session) {
        if self.paper == Paper::Boards {
            return self.save(self.sheet.boards(self.count), session);
        }
        let searches = self
            .difficulty
            .draw(self.sheet.rules, self.count, &mut session.rng);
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
                keymap.bind(keys::CLICKER_UP, PageCommand::Accept);
                keymap.bind(keys::CLICKER_DOWN, PageCommand::Close);
                keymap.bind_each(keys::ADJUST, PageCommand::Step);
                keymap.bind_each(keys::CHOOSE, PageCommand::Move);
                keymap.bind(keys::BACK, PageCommand::Close);
            }
            WorksheetStage::Making { .. } => keymap.bind(keys::BACK, PageCommand::Close),
            WorksheetStage::Saving => {}
            WorksheetStage::Saved(_) => {
                keymap.bind(keys::YES, PageCommand::Accept);
                keymap.bind(keys::NO, PageCommand::Close);
                keymap.bind(keys::CLICKER_UP, PageCommand::Accept);
                keymap.bind(keys::CLICKER_DOWN, PageCommand::Close);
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
                let rows = self.rows().len();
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
                let html = self.sheet.puzzles(puzzles);
                self.save(html, session);
            }
            _ => {}
        }
    }
}

/// Returns `rules` with each length that their digits allow.
fn of_each_length(rules: Rules) -> Vec<Rules> {
    let mut all = Vec::new();
    for length in Rules::LENGTHS {
        if let Ok(other) = Rules::new(length, rules.digits(), rules.allows_repeats()) {
            all.push(other.with_leading_zero(rules.allows_leading_zero()));
        }
    }
    all
}
