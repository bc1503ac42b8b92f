//! What every page is, and the commands and results that pages share.

use jiff::civil::Date;

use super::menu_items::MenuItem;
use crate::{
    app::{
        entry::Edit,
        input::{Direction, Keymap, Motion, Spot, keys},
        session::{Answers, Finished, Notice, Question, Session},
        start::AnyId,
    },
    game::Code,
    record::Record,
    solver::PuzzleId,
    text::Language,
};

/// How a page behaves. It opens over a mode, and has the keys until it is closed.
pub trait PageLogic {
    fn keymap(&self, session: &Session) -> Keymap<PageCommand>;

    /// Carries out a command. The app deals with [`PageCommand::Close`] itself.
    fn run(&mut self, _command: PageCommand, _session: &mut Session) -> Result<PageAction, Notice> {
        Ok(PageAction::None)
    }

    /// Returns the command for a click. A click may come late, so its row may be gone.
    fn click(&self, _spot: Spot) -> Option<PageCommand> {
        None
    }

    /// Returns the finished game that it shows, which can be shared.
    fn result(&self, _session: &Session) -> Option<Finished> {
        None
    }

    /// Returns what it wants from the solver, the most urgent first.
    fn questions(&self, _session: &Session) -> Vec<Question> {
        Vec::new()
    }

    /// Moves on whatever was waiting for an answer.
    fn update(&mut self, _answers: &Answers, _session: &mut Session) {}
}

/// The commands of lists, questions and entries, which is what pages are made of.
#[derive(Clone, Debug, PartialEq)]
pub enum PageCommand {
    Close,
    /// Takes what is selected or typed, or answers yes.
    Accept,
    /// Selects this row and takes it.
    AcceptRow(usize),
    /// Selects this day of a calendar and takes it.
    AcceptDay(Date),
    SelectRow(usize),
    Move(Motion),
    /// Goes to the previous or the next of something that is not a row.
    Step(Direction),
    /// Selects this row and steps its value.
    StepRow(usize, Direction),
    /// Shows another section of the page.
    Section(Direction),
    Edit(Edit),
    Write(char),
}

/// What a page wants done after a command.
#[derive(Debug)]
pub enum PageAction {
    None,
    Close,
    /// Close the page, and hand this result to whoever opened it.
    Finish(PageResult),
    /// Hand this result to whoever opened the page, which stays open under whatever that leads to.
    Report(PageResult),
}

/// What a page found out for whoever opened it.
#[derive(Debug)]
pub enum PageResult {
    Yes,
    Chosen(MenuItem),
    /// The row of a list was chosen, counted from 0.
    Row(usize),
    Secret(Code),
    Id(AnyId),
    Day(Date),
    Round(Box<Record>),
    Puzzle(PuzzleId),
}

/// Returns the keys of a page that is only scrolled and closed.
pub fn keymap_for_reading() -> Keymap<PageCommand> {
    let mut keymap = Keymap::new();
    keymap.bind(keys::BACK, PageCommand::Close);
    keymap.bind_each(keys::CHOOSE.named(Language::key_scroll), PageCommand::Move);
    keymap.bind_each(keys::SCROLL, PageCommand::Move);
    keymap.bind(keys::START.unlisted(), PageCommand::Close);
    keymap
}

/// Says what a click means on a page whose rows have values to step through.
pub fn click_on_form(spot: Spot) -> Option<PageCommand> {
    match spot {
        Spot::Row(row) => Some(PageCommand::SelectRow(row)),
        Spot::Arrow { row, direction } => Some(PageCommand::StepRow(row, direction)),
        _ => None,
    }
}
