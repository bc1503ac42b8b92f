//! The scrollable history table, in text. It is drawn as a `List` of padded lines, because `Table`
//! runs a constraint solver for its columns, which shows in the time to the first frame.

use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect},
    text::{Line, Span},
    widgets::{HighlightSpacing, List, ListItem, ListState, StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::history_rows::HistoryRows;
use crate::{
    game::Score,
    ui::{
        drawn::Drawn,
        layout::{centered, split_left, split_top},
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

    fn cells(&self, row: usize, spacing: Spacing) -> [Line<'static>; 4] {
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
        [
            Line::from(self.rows.number(row)),
            guess,
            score,
            Line::raw(count).right_aligned(),
        ]
    }

    fn heading(&self, widths: &[u16], spacing: Spacing) -> Line<'static> {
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
            joined(headings, widths, spacing).style(self.rows.look.quiet)
        } else {
            Line::default()
        }
    }
}

impl StatefulWidget for HistoryTable<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let look = self.rows.look;
        let lines_of_ten_rows = self.pitch * (ROWS_BEFORE_HEADING - 1) + 1;
        let heading_lines = area.height.saturating_sub(lines_of_ten_rows).min(2);
        let (_, body) = split_top(area, heading_lines);
        let window = self.rows.window(body.height.div_ceil(self.pitch).into());
        let (spacing, widths) = self.columns(area.width);
        let room = centered(area, total_width(spacing, &widths), area.height);

        let (heading, list_area) = split_top(room, heading_lines);
        let (_, heading) = split_left(heading, POINTER.width() as u16);
        self.heading(&widths, spacing).render(heading, buf);

        let mut items = Vec::new();
        for row in self.rows.drawn_rows(window) {
            items.push(ListItem::new(joined(
                self.cells(row, spacing),
                &widths,
                spacing,
            )));
            for _ in 1..self.pitch {
                items.push(ListItem::new(""));
            }
        }
        let list = List::new(items)
            .highlight_symbol(Span::styled(POINTER, look.accent))
            .highlight_spacing(HighlightSpacing::Always);
        let pointed = self.rows.pointed_row().and_then(|row| window.place_of(row));
        let mut state = ListState::default()
            .with_selected(pointed.map(|place| place * usize::from(self.pitch)));
        StatefulWidget::render(list, list_area, buf, &mut state);

        window.render_scrollbar(look, body, buf);
        window.add_spots(self.pitch, body, drawn);
        drawn.viewport.history = window.extent;
    }
}

fn total_width(spacing: Spacing, widths: &[u16]) -> u16 {
    let gaps = spacing.between_columns * (widths.len() as u16 - 1);
    POINTER.width() as u16 + widths.iter().sum::<u16>() + gaps
}

/// Makes one line of as many `cells` as there are `widths`, each padded to its width.
fn joined(cells: [Line<'static>; 4], widths: &[u16], spacing: Spacing) -> Line<'static> {
    let mut line = Line::default();
    for (cell, &width) in cells.into_iter().zip(widths) {
        let padding = " ".repeat(usize::from(width).saturating_sub(cell.width()));
        if cell.alignment == Some(Alignment::Right) {
            line.push_span(padding);
            line.extend(cell.spans);
        } else {
            line.extend(cell.spans);
            line.push_span(padding);
        }
        line.push_span(" ".repeat(spacing.between_columns.into()));
    }
    line
}
