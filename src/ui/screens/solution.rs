//! A puzzle's board, worked as far as some step of its solution.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Line,
};

use super::{
    board, entry_column, projector, puzzle,
    reasoning::{self, Sentence, trying},
};
use crate::{
    app::pages::SolutionPage,
    game::Notes,
    solver::{Puzzle, Walk},
    ui::{
        size::Size,
        view::View,
        widgets::{HistoryRows, NotesGrid, Spotlight, WrappedText},
    },
};

/// The rows that a compact window gives to the sentence.
const COMPACT_WORD_ROWS: u16 = 4;

pub fn draw(view: &mut View, page: &SolutionPage, area: Rect) {
    match page {
        SolutionPage::Making(search) => puzzle::draw_progress(view, search, area),
        SolutionPage::Ready(puzzle, walk) => draw_step(view, puzzle, walk, area),
        SolutionPage::NoSteps => {
            view.render(Line::raw(view.look.lang.puzzle_task()).centered(), area)
        }
    }
}

fn draw_step(view: &mut View, puzzle: &Puzzle, walk: &Walk, area: Rect) {
    let look = view.look;
    let lang = look.lang;
    let moment = walk.moment();
    let done = walk.step_index();
    let sentence = Sentence {
        title: lang.solution_title(done + 1, walk.step_count()),
        trying: trying(lang, moment),
        text: lang.moment(look.notation, moment),
    };
    let lit = Spotlight::of(moment);
    if view.size == Size::Compact {
        let mut text = WrappedText::new(area.width);
        text.add(&sentence.without_box(lang), look.strong);
        let word_rows = text.height().max(COMPACT_WORD_ROWS);
        let [top, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(word_rows)]).areas(area);
        draw_worked(view, puzzle, done, lit, top);
        return view.render(&text, bottom);
    }
    let (rows, grid) = worked(view, puzzle, done, lit);
    if view.size == Size::Projector {
        reasoning::draw_projected(view, &sentence, rows, grid, area);
    } else {
        let column = draw_rows_beside_column(view, rows, area);
        let [entry, _] = entry_column::entry_and_lower_box(view, column);
        reasoning::draw_column(view, &sentence, grid, entry.height, column);
    }
    view.drawn.cover(area);
}

/// Draws the rows and the notes after so many `steps`, for a sentence that stands elsewhere.
pub fn draw_worked(view: &mut View, puzzle: &Puzzle, steps: usize, lit: Spotlight, area: Rect) {
    let (rows, grid) = worked(view, puzzle, steps, lit);
    let notes = if view.size == Size::Projector {
        let [history, panel] = projector::split_for_panel(area);
        projector::draw_history(view, rows, puzzle.clues.len() as u16, history);
        panel
    } else {
        draw_rows_beside_column(view, rows, area)
    };
    reasoning::draw_notes(view, grid, notes);
    view.drawn.cover(area);
}

fn worked<'a>(
    view: &View,
    puzzle: &'a Puzzle,
    steps: usize,
    lit: Spotlight,
) -> (HistoryRows<'a>, NotesGrid) {
    let look = view.look;
    let rules = puzzle.rules;
    let own = puzzle.notes(steps);
    let mut rows = HistoryRows::of(look, rules, &puzzle.clues);
    rows.notes = own.and(lit.tentative).completed(rules);
    rows.lit = lit.clone();
    let grid = NotesGrid {
        unproven: Notes::default(),
        look,
        rules,
        own,
        known: own.completed(rules),
        lit,
        pen_row: None,
        may_grow: view.size == Size::Projector,
    };
    (rows, grid)
}

/// Draws the history where the board has it, and returns the room of the column beside it.
fn draw_rows_beside_column(view: &mut View, rows: HistoryRows, area: Rect) -> Rect {
    let column_width = view.size.entry_column(rows.rules, area.width);
    let [column, history] =
        Layout::horizontal([Constraint::Length(column_width), Constraint::Fill(1)]).areas(area);
    let inner = view.panel(view.look.lang.history(), history);
    board::draw_table(view, rows, inner);
    column
}
