//! The scrollable history table.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::view::{View, centered, take_columns, take_rows};
use crate::{app::Extent, game::Code};

pub struct History<'a> {
    pub view: &'a View<'a>,
    pub header: bool,
}

/// The rows in view.
pub struct Window {
    pub rows: std::ops::Range<usize>,
    extent: Extent,
}

impl Window {
    /// Scrolls over the rows played and the one being typed. Unused tries only fill spare room.
    pub fn new(view: &View, room: usize) -> Self {
        let board = view.app.board();
        let used = board.clues.len() + usize::from(board.awaits_a_guess);
        let extent = Extent { shown: room, hidden: used.saturating_sub(room) };
        let first = view.app.history_scroll.first_row(extent);
        view.report(|drawn| drawn.viewport.history = extent);
        Self { rows: first..board.limit.guesses().unwrap_or(used).min(first + room), extent }
    }

    pub fn scrollbar(&self, view: &View, beside: Rect, buf: &mut Buffer) {
        view.scrollbar(self.rows.start, self.extent, beside, buf);
    }
}

/// How much of a row fits. Each is tried in turn.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Spaced,
    Tight,
    Short,
}

impl History<'_> {
    fn headings(&self) -> Vec<Line<'static>> {
        let (say, quiet) = (self.view.say, self.view.look.quiet);
        vec![
            Line::styled("#", quiet).right_aligned(),
            Line::styled(say.column_guess(), quiet),
            Line::styled(say.column_result(), quiet),
            Line::styled(say.column_left(), quiet).right_aligned(),
        ]
    }

    fn cells(&self, row: usize, detail: Detail) -> Vec<Line<'static>> {
        let (view, board) = (self.view, self.view.app.board());
        let number = |style: Style| Line::styled(format!("{:>2}", row + 1), style).right_aligned();
        let code = |code: Code| if detail == Detail::Spaced { format!("{code:#}") } else { code.to_string() };
        match board.clues.get(row) {
            Some(clue) => {
                let mut result =
                    if detail == Detail::Short { view.short_score(clue.score) } else { view.score(clue.score) };
                let width = self.score_width(detail);
                result.push_span(
                    " ".repeat(width.saturating_sub(result.width()) + 1 + usize::from(detail == Detail::Spaced)),
                );
                result.extend(view.pegs(clue.score, board.rules.length()));
                let left = view.left_after(row).map(|left| left.to_string()).unwrap_or_default();
                vec![
                    number(Style::new()),
                    Line::styled(code(clue.guess), view.look.strong),
                    result,
                    Line::raw(left).right_aligned(),
                ]
            }
            None if row == board.clues.len() && board.awaits_a_guess => {
                let blanks = vec!["_"; board.rules.length()].join(if detail == Detail::Spaced { " " } else { "" });
                let asked = view.app.crack().and_then(|crack| crack.guess());
                vec![number(view.look.accent), Span::styled(asked.map_or(blanks, code), view.look.accent).into()]
            }
            None => vec![number(view.look.quiet)],
        }
    }

    /// Of the widest score, so that the columns never move.
    fn score_width(&self, detail: Detail) -> usize {
        let (view, rules) = (self.view, self.view.app.board().rules);
        crate::game::Score::new(rules, 0, 0).map_or(0, |score| {
            if detail == Detail::Short { view.short_score(score) } else { view.score(score) }.width()
        })
    }

    fn widths(&self, detail: Detail, last_row: usize) -> Vec<u16> {
        let (length, spaced) = (self.view.app.board().rules.length(), usize::from(detail == Detail::Spaced));
        let number = last_row.to_string().len().max(2);
        let guess = (length + spaced * (length - 1)).max(5);
        let left =
            self.view.app.shows_counts().then(|| self.view.app.board().rules.code_count().to_string().len().max(4));
        [number, guess, self.score_width(detail) + 1 + spaced + length]
            .into_iter()
            .chain(left)
            .map(|width| width as u16)
            .collect()
    }
}

impl Widget for History<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let rows_needed = self.view.app.board().limit.guesses().map_or(u16::MAX / 2, |limit| limit as u16);
        let header = take_rows(&mut area, self.header.into());
        if self.header && area.height > 11 {
            take_rows(&mut area, 1);
        }
        let pitch = 1 + u16::from(area.height + 1 >= 2 * rows_needed.max(10));
        let window = Window::new(self.view, area.height.div_ceil(pitch).into());

        let span = |widths: &[u16], gap: u16| widths.iter().sum::<u16>() + gap * (widths.len() as u16 - 1);
        let layouts =
            [(Detail::Spaced, 5), (Detail::Spaced, 3), (Detail::Spaced, 2), (Detail::Tight, 2), (Detail::Tight, 1)];
        let (detail, gap) = layouts
            .into_iter()
            .find(|&(detail, gap)| {
                span(&self.widths(detail, window.rows.end), gap) + 2 * gap.saturating_sub(2) <= area.width
            })
            .unwrap_or((Detail::Short, 1));
        let widths = self.widths(detail, window.rows.end);

        let mut draw = |cells: Vec<Line>, row: Rect| {
            let mut row = centered(row, span(&widths, gap), 1);
            for (cell, &width) in cells.into_iter().zip(&widths) {
                cell.render(take_columns(&mut row, width), buf);
                take_columns(&mut row, gap);
            }
        };
        draw(self.headings(), header);
        for (row, line) in window.rows.clone().zip(area.rows().step_by(pitch.into())) {
            draw(self.cells(row, detail), line);
        }
        window.scrollbar(self.view, area, buf);
    }
}
