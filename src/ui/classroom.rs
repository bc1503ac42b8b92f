//! The projector view: the same round in big digits, with a side panel.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    big::Lettering,
    grid::Grid,
    headline::Headline,
    history::{History, Window},
    page::Page,
    picture,
    replies::Replies,
    view::{View, centered, take_columns, take_rows},
};
use crate::app::{Panel, Scene};

/// A narrower window shows the panel in place of the board.
const SIDE_BY_SIDE: u16 = 70;

pub fn draw(view: &View, area: Rect, buf: &mut Buffer) {
    match view.app.classroom.panel {
        None if area.width >= SIDE_BY_SIDE => draw_alone(view, area, buf),
        None => draw_board(view, area, buf),
        Some(panel) => {
            let beside = draw_board_beside(view, area, buf);
            draw_panel(view, panel, beside, buf);
        }
    }
}

/// Draws the board on the left, if there is room for that, and returns the rest.
pub fn draw_board_beside(view: &View, mut area: Rect, buf: &mut Buffer) -> Rect {
    if area.width >= SIDE_BY_SIDE {
        let width = if area.width < 120 { area.width * 9 / 20 } else { area.width / 2 };
        draw_board(view, take_columns(&mut area, width), buf);
    }
    area
}

/// With no panel, the guess stands over its score, as large as can be, beside the history.
fn draw_alone(view: &View, mut area: Rect, buf: &mut Buffer) {
    let headline = Headline::new(view);
    let width = if area.width < 120 { area.width * 5 / 8 } else { area.width * 21 / 40 };
    let mut inner = view.frame(headline.title, take_columns(&mut area, width), buf);
    let lettering =
        Lettering::fitting(view, headline.guess.width().max(4), inner.width, inner.height.saturating_sub(3) / 2);
    let score_rows = if headline.has_score() { lettering.height() + 1 } else { 0 };
    inner = centered(inner, inner.width, lettering.height() + score_rows + 2 + lettering.height() / 5);
    headline.draw_guess(lettering, take_rows(&mut inner, lettering.height() + 1), buf);
    take_rows(&mut inner, lettering.height() / 5);
    headline.draw_score(lettering, take_rows(&mut inner, score_rows), buf);
    headline.caption.render(inner, buf);
    draw_history(view, view.frame(view.say.history(), area, buf), buf);
    view.game_id(area, buf);
}

/// The guess and its score on one line, over the history.
fn draw_board(view: &View, area: Rect, buf: &mut Buffer) {
    let headline = Headline::new(view);
    let rows = rows_in_view(view);
    let mut inner = if area.height < 10 { area } else { view.frame(headline.title, area, buf) };
    let length = headline.guess.width();
    // The history keeps its rows, in big digits too if that leaves the guess enough.
    let row_height = if inner.height >= 3 * rows + 6 { (inner.height * 4 / 5 / rows).max(3) } else { 1 };
    let room = inner.height.saturating_sub(rows * row_height + 2);
    let lettering = Lettering::fitting(view, length + 4, inner.width, room);
    take_rows(&mut inner, (room > lettering.height() && lettering.height() > 1).into());
    // The frame's padding is borrowed, to keep the guess and the score apart.
    let top = take_rows(&mut inner, lettering.height() + 1).outer(Margin::new(1, 0)).intersection(area);
    let mut top = centered(top, lettering.width(length + 5), top.height);
    headline.draw_guess(lettering, take_columns(&mut top, lettering.width(length)), buf);
    let gap = top.width.saturating_sub(lettering.width(4));
    take_columns(&mut top, gap);
    headline.draw_score(lettering, top, buf);
    headline.caption.render(take_rows(&mut inner, 1), buf);
    draw_history(view, inner, buf);
}

fn draw_panel(view: &View, panel: Panel, area: Rect, buf: &mut Buffer) {
    let (say, survey) = (view.say, view.app.findings.survey(view.app.board().situation()));
    match panel {
        Panel::Secrets => {
            let inner = view.frame(say.picture_title(), area, buf);
            survey.into_iter().for_each(|survey| picture::draw(view, survey, inner, buf));
        }
        Panel::Replies => Replies::of_proposals(view).render_framed(area, buf),
        Panel::Grid => {
            let mut inner = view.frame(say.grid_title(), area, buf);
            let Some(survey) = survey else { return };
            let (grid, mut page) = (Grid { view, survey }, Page::new(inner.width));
            page.line(grid.legend());
            if !survey.few.is_empty() {
                page.gap().centered(say.few_fit(say.list(&survey.few)), view.look.strong);
            }
            let rows = inner.height.saturating_sub(page.height() + 1).max(grid.rows());
            grid.render(take_rows(&mut inner, rows), buf);
            page.render(inner, buf);
        }
    }
}

/// The rows of history that stay in view. The lesson's own round needs fewer than ten.
fn rows_in_view(view: &View) -> u16 {
    if let Scene::Slide(lesson) = view.app.scene() { lesson.clues.len().max(6) as u16 } else { 10 }
}

/// In big digits where those rows fit so.
fn draw_history(view: &View, area: Rect, buf: &mut Buffer) {
    let (board, look) = (view.app.board(), view.look);
    let rows = rows_in_view(view);
    let cells = |row: usize| -> [Line; 4] {
        let number = Line::styled(
            (row + 1).to_string(),
            if row == board.clues.len() && board.awaits_a_guess { look.accent } else { look.border },
        );
        let Some(clue) = board.clues.get(row) else {
            return [number, Line::default(), Line::default(), Line::default()];
        };
        let left = view.left_after(row).map(|left| left.to_string()).unwrap_or_default();
        [
            number,
            Line::styled(clue.guess.to_string(), look.strong),
            view.big_score(clue.score.bulls(), clue.score.cows()),
            Line::styled(left, look.accent),
        ]
    };
    let left_width = if view.app.shows_counts() { (board.rules.code_count() / 3).to_string().len() } else { 0 };
    let widths = [
        board.clues.len().saturating_add(1).to_string().len().max(2),
        board.rules.length(),
        view.big_score(0, 0).width(),
        left_width,
    ];
    let lettering = Lettering::fitting(view, widths.iter().sum::<usize>() + 3, area.width, area.height / rows);
    if lettering.height() == 1 {
        return History { view, header: area.height > rows }.render(area, buf);
    }
    let pitch = (area.height / rows).min(lettering.height() + 2);
    let window = Window::new(view, (area.height / pitch).into());
    let mut room = centered(area, area.width, pitch * rows.max(window.rows.len() as u16));
    for row in window.rows.clone() {
        let mut line = Line::default();
        for (cell, width) in cells(row).into_iter().zip(widths).filter(|&(_, width)| width > 0) {
            line.push_span(" ".repeat(width.saturating_sub(cell.width()) + usize::from(line.width() > 0)));
            line.extend(cell.spans.into_iter().map(|span| Span { style: cell.style.patch(span.style), ..span }));
        }
        lettering.draw(&line, take_rows(&mut room, pitch), buf);
    }
    window.scrollbar(view, area, buf);
}
