//! A puzzle's solution, a step at a time.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Span,
};

use super::{board, projector};
use crate::{
    app::pages::SolutionPage,
    solver::Puzzle,
    ui::{
        size::Size,
        view::View,
        widgets::{HistoryRows, NotesGrid, WrappedText},
    },
};

/// So many rows are kept for a step's words, so that the board stands still from step to step.
/// A long step may take half of the window, and then scrolls.
const WORD_ROWS: u16 = 4;

pub fn draw(view: &mut View, page: &SolutionPage, area: Rect) {
    let look = view.look;
    let steps = &page.puzzle.steps;
    let step = &steps[page.step];
    let number = Span::styled(format!("{}/{}  ", page.step + 1, steps.len()), look.accent);
    let mut text = WrappedText::new(area.width);
    text.add_item(number, &look.lang.step(look.notation, step), look.strong);
    let most_rows = (area.height / 2).max(WORD_ROWS);
    let word_rows = text.height().clamp(WORD_ROWS, most_rows);
    let [top, bottom] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(word_rows)]).areas(area);
    draw_worked(view, &page.puzzle, page.step + 1, &step.rows(), top);
    view.scrolled(&text, page.scroll, bottom);
}

/// Draws the notes after so many `steps`, beside the rows, of which those in `lit` stand out.
pub fn draw_worked(view: &mut View, puzzle: &Puzzle, steps: usize, lit: &[usize], area: Rect) {
    let look = view.look;
    let rules = puzzle.rules;
    let own = puzzle.notes(steps);
    let known = own.completed(rules);
    let grid = NotesGrid {
        look,
        rules,
        own,
        known,
        pen_row: None,
        may_grow: view.size == Size::Projector,
    };
    let mut rows = HistoryRows::of(look, rules, &puzzle.clues);
    rows.notes = known;
    rows.lit = lit.to_vec();
    if view.size == Size::Projector {
        let [history, panel] = projector::split_for_panel(area);
        let inner = view.frame(look.lang.notes(), panel);
        view.render_tracked(grid, inner);
        projector::draw_history(view, rows, puzzle.clues.len() as u16, history);
    } else {
        let column_width = view.size.entry_column(rules, area.width);
        let [left, right] =
            Layout::horizontal([Constraint::Length(column_width), Constraint::Fill(1)]).areas(area);
        let inner = view.panel(look.lang.notes(), left);
        view.render_tracked(grid, inner);
        let inner = view.panel(look.lang.history(), right);
        board::draw_table(view, rows, inner);
    }
    view.drawn.cover(area);
}
