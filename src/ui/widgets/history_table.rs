//! The scrollable history table, in text.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    text::{Line, Span},
    widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState},
};
use unicode_width::UnicodeWidthStr;

use super::{
    history_rows::{HistoryRows, dimmed},
    scroll_window::ScrollWindow,
};
use crate::{
    game::Score,
    ui::{
        cells::{middle_of, part_of},
        drawn::Drawn,
    },
};

const POINTER: &str = "▶";
/// The table has a heading, and a blank line under that, only if so many rows of history still fit.
const ROWS_BEFORE_HEADING: u16 = 10;
/// A heading such as "Score" may be wider than what stands under it.
const HEADING_WIDTH: u16 = 5;

pub struct HistoryTable<'a> {
    pub rows: HistoryRows<'a>,
    /// The lines from one row to the next.
    pub pitch: u16,
}

/// How much air a row has. It follows from the table's width and the rules alone.
#[derive(Clone, Copy)]
struct Spacing {
    between_digits: usize,
    between_columns: u16,
    has_short_score: bool,
}

const ROOMY: Spacing = Spacing {
    between_digits: 2,
    between_columns: 4,
    has_short_score: false,
};
const CLOSE: Spacing = Spacing {
    between_digits: 1,
    between_columns: 2,
    has_short_score: true,
};
const TIGHT: Spacing = Spacing {
    between_digits: 0,
    between_columns: 1,
    has_short_score: true,
};

impl HistoryTable<'_> {
    /// Returns the spacing and the widths of the columns. The counts go before the rows get tight,
    /// since without a heading they would pass for another guess.
    fn columns(&self, width: u16) -> (Spacing, Vec<u16>) {
        let has_counts = self.rows.counts.is_some();
        for (spacing, has_counts) in [(ROOMY, has_counts), (CLOSE, has_counts), (CLOSE, false)] {
            let widths = self.widths(spacing, has_counts);
            if total_width(spacing, &widths) <= width {
                return (spacing, widths);
            }
        }
        (TIGHT, self.widths(TIGHT, false))
    }

    fn widths(&self, spacing: Spacing, has_counts: bool) -> Vec<u16> {
        let length = self.rows.rules.length();
        let guess = (length + spacing.between_digits * (length - 1)) as u16;
        // No score is wider than one with two plurals.
        let mut score = Score::new(self.rows.rules, 0, 0)
            .map_or(0, |none| self.score(none, spacing).width() as u16);
        if spacing.between_digits > 0 {
            score = score.max(HEADING_WIDTH);
        }
        let mut widths = vec![self.rows.number_width(), guess, score];
        if has_counts {
            widths.push(
                self.rows
                    .count_width()
                    .max(self.rows.look.lang.column_left().width() as u16),
            );
        }
        widths
    }

    fn score(&self, score: Score, spacing: Spacing) -> Line<'static> {
        if spacing.has_short_score {
            self.rows.look.short_score(score)
        } else {
            self.rows.look.score(score)
        }
    }

    fn row(&self, row: usize, spacing: Spacing) -> Row<'static> {
        let mut guess = Line::default();
        for (place, digit) in self.rows.digits(row).into_iter().enumerate() {
            if place > 0 {
                guess.push_span(" ".repeat(spacing.between_digits));
            }
            guess.push_span(digit);
        }
        let score = match self.rows.clues.get(row) {
            Some(clue) => self.score(clue.score, spacing),
            None => Line::default(),
        };
        let count = self
            .rows
            .count(row)
            .map(|count| count.to_string())
            .unwrap_or_default();
        let mut cells = [
            Line::from(self.rows.number(row)),
            guess,
            score,
            Line::raw(count).right_aligned(),
        ];
        if self.rows.is_dimmed(row) {
            cells = cells.map(|cell| dimmed(cell, self.rows.look));
        }
        Row::new(cells).bottom_margin(self.pitch - 1)
    }

    fn header(&self, widths: &[u16]) -> Row<'static> {
        let lang = self.rows.look.lang;
        let headings = [
            Line::raw("#").right_aligned(),
            Line::raw(lang.column_guess()),
            Line::raw(lang.column_score()),
            Line::raw(lang.column_left()).right_aligned(),
        ];
        // Half a word is worse than none.
        let are_whole = headings
            .iter()
            .zip(widths)
            .all(|(heading, &width)| heading.width() <= width.into());
        if are_whole {
            Row::new(headings).style(self.rows.look.quiet)
        } else {
            Row::default().height(1)
        }
    }

    /// Returns the table as far down as `window` shows it.
    fn table(&self, window: ScrollWindow, spacing: Spacing, widths: &[u16]) -> Table<'static> {
        // The rows above the window stay empty, so that a long round is quick to draw.
        let mut rows = vec![Row::default(); window.first];
        for row in self.rows.drawn_rows(window) {
            rows.push(self.row(row, spacing));
        }
        let mut constraints: Vec<Constraint> =
            widths.iter().copied().map(Constraint::Length).collect();
        // Where the room is too narrow, only the last column is cut.
        constraints.pop();
        constraints.push(Constraint::Fill(1));
        Table::new(rows, constraints)
            .column_spacing(spacing.between_columns)
            .highlight_symbol(Span::styled(POINTER, self.rows.look.accent))
            .highlight_spacing(HighlightSpacing::Always)
    }

    fn state(&self, window: ScrollWindow) -> TableState {
        // A table scrolls to its selection, which would undo the player's own scrolling.
        let selected = self
            .rows
            .pointed_row()
            .filter(|row| window.visible().contains(row));
        TableState::new()
            .with_offset(window.first)
            .with_selected(selected)
    }
}

impl StatefulWidget for HistoryTable<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let look = self.rows.look;
        let lines_of_ten_rows = self.pitch * (ROWS_BEFORE_HEADING - 1) + 1;
        let heading_lines = area.height.saturating_sub(lines_of_ten_rows).min(2);
        let body = part_of(area, 0, heading_lines, area.width, area.height);
        let window = self.rows.window(body.height.div_ceil(self.pitch).into());
        let (spacing, widths) = self.columns(area.width);

        let mut table = self.table(window, spacing, &widths);
        if heading_lines > 0 {
            let header = self.header(&widths).bottom_margin(heading_lines - 1);
            table = table.header(header);
        }
        let room = middle_of(area, total_width(spacing, &widths), area.height);
        table.render(room, buf, &mut self.state(window));

        window.render_scrollbar(look, body, buf);
        window.add_spots(self.pitch, body, drawn);
        if let Some(selected) = self.rows.cursor.selected {
            window.point_at(selected, self.pitch, body, drawn);
        }
        drawn.viewport.history = window.extent;
    }
}

fn total_width(spacing: Spacing, widths: &[u16]) -> u16 {
    let gaps = spacing.between_columns * (widths.len() as u16 - 1);
    POINTER.width() as u16 + widths.iter().sum::<u16>() + gaps
}
