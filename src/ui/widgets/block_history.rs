//! The history in block digits of one size, for the back of a room.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use super::{
    history_rows::{HistoryRows, dimmed},
    history_table::HistoryTable,
    lettering::Lettering,
};
use crate::{
    app::input::Spot,
    ui::{
        cells::{columns_from, middle_of, part_of, row_of},
        drawn::Drawn,
    },
};

/// The rows that the digits are sized for: all of a classic round's.
pub const ROWS_IN_VIEW: u16 = 10;

/// With fewer rows in view than this, the history is better read as text.
const FEWEST_ROWS: u16 = 5;

pub struct BlockHistory<'a> {
    pub rows: HistoryRows<'a>,
    /// The digits are as large as keeps so many rows in view, however many have been played.
    pub rows_in_view: u16,
}

/// Where the rows go.
#[derive(Clone, Copy)]
struct Grid {
    lettering: Lettering,
    columns: u16,
    rows_per_column: u16,
}

impl BlockHistory<'_> {
    /// Returns the grid with the largest digits that fit, in one column or else in two.
    fn grid(&self, area: Rect, rows_in_view: u16) -> Option<Grid> {
        for lettering in Lettering::all_blocks(self.rows.look) {
            for columns in [1, 2] {
                let rows_per_column = rows_in_view.div_ceil(columns).max(1);
                let height = lettering.least_pitch() * (rows_per_column - 1) + lettering.height();
                if height <= area.height && self.row_width(lettering) * columns <= area.width {
                    return Some(Grid {
                        lettering,
                        columns,
                        rows_per_column,
                    });
                }
            }
        }
        None
    }

    /// Returns the largest lettering in which the counts fit beside a row in a column of `width`.
    fn counts_lettering(&self, row: Lettering, width: u16) -> Option<Lettering> {
        self.rows.counts?;
        let room = width.saturating_sub(self.row_width(row));
        let mut letterings = Lettering::all_blocks(self.rows.look).chain([Lettering::Text]);
        letterings
            .find(|&counts| counts.height() <= row.height() && self.counts_width(counts) <= room)
    }

    /// Returns the columns of a row's pointer and number, with a gap after them.
    fn number_width(&self, lettering: Lettering) -> u16 {
        1 + self.rows.number_width() + lettering.gap()
    }

    /// Returns the columns of a guess, with the gap that sets it apart from its score.
    fn guess_width(&self, lettering: Lettering) -> u16 {
        let digits = lettering.width(&"0".repeat(self.rows.rules.length()));
        digits + lettering.digit_width() - lettering.gap()
    }

    fn score_width(&self, lettering: Lettering) -> u16 {
        lettering.width(&self.rows.look.block_score(0, 0).to_string())
    }

    fn row_width(&self, lettering: Lettering) -> u16 {
        self.number_width(lettering) + self.guess_width(lettering) + self.score_width(lettering)
    }

    /// Returns the columns of a count, with the gap that sets it apart from the score.
    fn counts_width(&self, lettering: Lettering) -> u16 {
        let digits = self.rows.count_width();
        match lettering {
            Lettering::Text => {
                let label = Line::raw(self.rows.look.lang.secrets_left_label());
                1 + digits.max(label.width() as u16)
            }
            Lettering::Blocks(_) => {
                lettering.digit_width() + lettering.width(&"0".repeat(digits.into()))
            }
        }
    }

    fn draw_row(&self, row: usize, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        let look = self.rows.look;

        let middle = (lettering.height() - 1) / 2;
        let number_width = self.number_width(lettering);
        let guess_width = self.guess_width(lettering);
        let number = part_of(area, 0, 0, number_width, area.height);
        let guess = part_of(area, number_width, 0, guess_width, area.height);
        let score = columns_from(area, number_width + guess_width);

        let pointer = if self.rows.pointed_row() == Some(row) {
            "▶"
        } else {
            " "
        };
        let label = Line::from(vec![
            Span::styled(pointer, look.accent),
            self.rows.number(row),
        ]);
        label.render(row_of(number, middle), buf);
        self.draw_guess(row, lettering, guess, buf);
        if let Some(clue) = self.rows.clues.get(row) {
            let mut halves = look.block_score(clue.score.bulls(), clue.score.cows());
            if self.rows.is_dimmed(row) {
                halves = dimmed(halves, look);
            }
            lettering.draw(&halves, score, buf);
        } else if let Some(typed) = self.rows.typed_score(row) {
            lettering.draw(&typed, score, buf);
        }
    }

    fn draw_guess(&self, row: usize, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        let look = self.rows.look;
        let mut digits = self.rows.digits(row);
        let Some(clue) = self.rows.clues.get(row) else {
            return lettering.draw(&Line::from(digits), area, buf);
        };
        for ((place, &digit), span) in (0..).zip(clue.guess.digits()).zip(&mut digits) {
            if clue.score.wins(self.rows.rules) {
                // In the green of its score, a winning guess would run on into that.
                span.style = look.strong;
            } else if self.rows.is_lit_digit(row, digit) {
                // Inverted, a block digit would be the hardest to read, so it is underlined.
                span.style = if self.rows.lit.rules_out(digit) {
                    look.refusal
                } else {
                    look.accent
                };
                let x = place * (lettering.digit_width() + lettering.gap());
                let foot = part_of(area, x, lettering.height() - 1, lettering.digit_width(), 1);
                buf.set_style(foot, span.style.underlined());
            }
        }
        lettering.draw(&Line::from(digits), area, buf);
    }

    fn draw_count(&self, row: usize, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        let look = self.rows.look;
        match self.rows.clues.get(row) {
            Some(clue) if !clue.score.wins(self.rows.rules) => {}
            _ => return,
        }
        // A count that is held back is a question for the class.
        let left = self
            .rows
            .count(row)
            .map_or("?".into(), |left| left.to_string());
        let width = lettering.width(&left);
        let count = Line::styled(left, look.accent);
        if lettering == Lettering::Text {
            let middle = (area.height - 1) / 2;
            count.right_aligned().render(row_of(area, middle), buf);
            let label = Line::raw(look.lang.secrets_left_label());
            label.right_aligned().render(row_of(area, middle + 1), buf);
        } else {
            let x = area.width.saturating_sub(width);
            let y = area.height.saturating_sub(lettering.height());
            let corner = part_of(area, x, y, width, lettering.height());
            lettering.draw(&count, corner, buf);
        }
    }
}

impl StatefulWidget for BlockHistory<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        // Where all the rows cannot be in view, block digits that scroll still beat text.
        // Rows that are lit must all be in view, however far apart they are.
        let mut fewest_rows = FEWEST_ROWS;
        if !self.rows.lit.rows.is_empty() {
            fewest_rows = fewest_rows.max(self.rows.clues.len().try_into().unwrap_or(u16::MAX));
        }
        let scrolling = || self.grid(area, self.rows_in_view.min(fewest_rows));
        let Some(mut grid) = self.grid(area, self.rows_in_view).or_else(scrolling) else {
            HistoryTable {
                rows: self.rows,
                pitch: 1,
            }
            .render(area, buf, drawn);
            return;
        };
        let height = grid.lettering.height();
        let column_width = area.width / grid.columns;
        let mut counts = self.counts_lettering(grid.lettering, column_width);
        let row_width = self.row_width(grid.lettering);
        let counts_width =
            |counts: Option<Lettering>| counts.map_or(0, |counts| self.counts_width(counts));
        let margin = (column_width - row_width - counts_width(counts)) / 2;
        // Counts that have no room of their own borrow the second column, until a row needs it.
        if counts.is_none() && self.rows.used() <= grid.rows_per_column.into() {
            counts = self.counts_lettering(grid.lettering, area.width - margin);
            if counts.is_some() {
                grid.columns = 1;
            }
        }

        // Spare lines go between the rows, up to the height of a pixel or two.
        let roomy_pitch = height + grid.lettering.gap();
        let pitch = roomy_pitch.min((area.height - height) / (grid.rows_per_column - 1).max(1));
        let block = middle_of(
            area,
            area.width,
            pitch * (grid.rows_per_column - 1) + height,
        );

        let window = self
            .rows
            .window((grid.columns * grid.rows_per_column).into());
        for (place, row) in (0..).zip(self.rows.drawn_rows(window)) {
            let x = margin + place / grid.rows_per_column * column_width;
            let y = place % grid.rows_per_column * pitch;
            let room = part_of(block, x, y, row_width + counts_width(counts), height);
            let clue = part_of(room, 0, 0, row_width, height);
            let count = columns_from(room, row_width);
            self.draw_row(row, grid.lettering, clue, buf);
            if let Some(counts) = counts {
                self.draw_count(row, counts, count, buf);
            }
            drawn.add_spot(room, Spot::Row(row));
            if self.rows.pointed_row() == Some(row) {
                drawn.cursor = Some(room.as_position());
            }
        }
        window.render_scrollbar(self.rows.look, area, buf);
        drawn.viewport.history = window.extent;
    }
}
