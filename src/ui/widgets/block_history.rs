//! The history in block digits of one size, for the back of a room.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use super::{history_rows::HistoryRows, history_table::HistoryTable, lettering::Lettering};
use crate::{
    app::input::Spot,
    ui::{
        drawn::Drawn,
        layout::{centered, part_of, row_of, split_left},
    },
};

/// The least room between two columns of rows.
const COLUMN_GAP: u16 = 2;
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
    has_counts: bool,
}

impl BlockHistory<'_> {
    /// Returns the grid with the largest digits that fit, in one column or else in two.
    fn grid(&self, area: Rect, rows_in_view: u16) -> Option<Grid> {
        for lettering in Lettering::all_blocks(self.rows.look) {
            for columns in [1, 2] {
                let rows_per_column = rows_in_view.div_ceil(columns).max(1);
                let height = lettering.least_pitch() * (rows_per_column - 1) + lettering.height();
                if height > area.height {
                    continue;
                }
                // The counts give way before the digits shrink.
                for has_counts in [self.rows.counts.is_some(), false] {
                    let width =
                        (self.row_width(lettering, has_counts) + COLUMN_GAP) * columns - COLUMN_GAP;
                    if width <= area.width {
                        return Some(Grid {
                            lettering,
                            columns,
                            rows_per_column,
                            has_counts,
                        });
                    }
                }
            }
        }
        None
    }

    /// Returns the columns of a row's pointer and number, with a gap after them.
    fn number_width(&self, lettering: Lettering) -> u16 {
        1 + self.rows.number_width() + lettering.gap()
    }

    /// Returns the columns of a guess, with the gap that sets it apart from its score.
    fn guess_width(&self, lettering: Lettering) -> u16 {
        lettering.width(&"0".repeat(self.rows.rules.length())) + lettering.digit_width()
    }

    fn score_width(&self, lettering: Lettering) -> u16 {
        lettering.width(&self.rows.look.block_score(0, 0).to_string())
    }

    fn row_width(&self, lettering: Lettering, has_counts: bool) -> u16 {
        let count = if has_counts {
            self.count_width(lettering)
        } else {
            0
        };
        self.number_width(lettering)
            + self.guess_width(lettering)
            + self.score_width(lettering)
            + count
    }

    fn count_width(&self, lettering: Lettering) -> u16 {
        let label = Line::raw(self.rows.look.lang.secrets_left_label()).width() as u16;
        lettering.gap() + self.rows.count_width().max(label)
    }

    fn draw_row(&self, row: usize, grid: Grid, area: Rect, buf: &mut Buffer) {
        let look = self.rows.look;
        let lettering = grid.lettering;
        let middle = (lettering.height() - 1) / 2;
        let (number, rest) = split_left(area, self.number_width(lettering));
        let (guess, rest) = split_left(rest, self.guess_width(lettering));
        let (score, count) = split_left(rest, self.score_width(lettering));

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
        lettering.draw(&Line::from(self.rows.digits(row)), guess, buf);
        if let Some(clue) = self.rows.clues.get(row) {
            lettering.draw(
                &look.block_score(clue.score.bulls(), clue.score.cows()),
                score,
                buf,
            );
        } else if let Some(typed) = self.rows.typed_score(row) {
            lettering.draw(&typed, score, buf);
        }
        let is_counted = self
            .rows
            .clues
            .get(row)
            .is_some_and(|clue| !clue.score.wins(self.rows.rules));
        if grid.has_counts && is_counted {
            // A count that is held back is a question for the class.
            let left = self
                .rows
                .count(row)
                .map_or("?".into(), |left| left.to_string());
            Line::styled(left, look.accent)
                .right_aligned()
                .render(row_of(count, middle), buf);
            Line::raw(look.lang.secrets_left_label())
                .right_aligned()
                .render(row_of(count, middle + 1), buf);
        }
    }
}

impl StatefulWidget for BlockHistory<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        // Where all the rows cannot be in view, block digits that scroll still beat text.
        let scrolling = || self.grid(area, self.rows_in_view.min(FEWEST_ROWS));
        let Some(grid) = self.grid(area, self.rows_in_view).or_else(scrolling) else {
            HistoryTable {
                rows: self.rows,
                pitch: 1,
            }
            .render(area, buf, drawn);
            return;
        };
        let height = grid.lettering.height();
        let width = self.row_width(grid.lettering, grid.has_counts);
        // Spare lines go between the rows, up to the height of a pixel or two.
        let roomy_pitch = height + grid.lettering.gap();
        let pitch = roomy_pitch.min((area.height - height) / (grid.rows_per_column - 1).max(1));
        let block = centered(
            area,
            area.width,
            pitch * (grid.rows_per_column - 1) + height,
        );
        let column_width = (area.width + COLUMN_GAP) / grid.columns;

        let window = self
            .rows
            .window((grid.columns * grid.rows_per_column).into());
        for (place, row) in (0..).zip(self.rows.drawn_rows(window)) {
            let x = place / grid.rows_per_column * column_width;
            let y = place % grid.rows_per_column * pitch;
            let room = centered(
                part_of(block, x, y, column_width - COLUMN_GAP, height),
                width,
                height,
            );
            self.draw_row(row, grid, room, buf);
            drawn.add_spot(room, Spot::Row(row));
        }
        window.render_scrollbar(self.rows.look, area, buf);
        drawn.viewport.history = window.extent;
    }
}
