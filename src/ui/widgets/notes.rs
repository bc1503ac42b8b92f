//! The notes: which digits are in the secret, and which can stand in each place.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use super::{
    lettering::Lettering, scroll_window::ScrollWindow, spotlight::Spotlight, wrapped_text::padded,
};
use crate::{
    app::input::Spot,
    game::{Mark, Notes, Rules, WHOLE_SECRET},
    ui::{
        cells::{columns_from, middle_of, part_of, row_of},
        drawn::Drawn,
        look::Look,
    },
};

/// The columns of the longest label, such as "second".
const WORD_WIDTH: usize = 6;
/// The label has a pointer before it, and a rule after it that sets it apart from the digits.
const LABEL_WIDTH: u16 = WORD_WIDTH as u16 + 3;
/// Digits in text that are any further apart would not read as a row.
const WIDEST_TEXT_CELL: u16 = 3;

pub struct NotesGrid {
    pub look: Look,
    pub rules: Rules,
    /// The player's own marks.
    pub own: Notes,
    /// Those, what follows from them, and the coach's.
    pub known: Notes,
    /// A person's marks that stand among the proven ones without being proven. They are drawn as a trial's.
    pub unproven: Notes,
    pub lit: Spotlight,
    /// The row that is being marked.
    pub pen_row: Option<usize>,
    /// Whether the digits grow into block digits where there is room.
    pub may_grow: bool,
}

impl NotesGrid {
    /// Returns its rows: one for the secret as a whole, and one for each place.
    pub fn rows(&self) -> u16 {
        self.rules.length() as u16 + 1
    }

    /// Returns the label of `row`. It is a word, so that it cannot be read as a digit of the notes.
    fn label(&self, row: usize) -> Line<'static> {
        let look = self.look;
        let word = padded(look.lang.notes_row(row), WORD_WIDTH);
        let word = if self.pen_row == Some(row) {
            Span::styled(format!("▶{word}"), look.accent)
        } else {
            Span::styled(format!(" {word}"), look.quiet)
        };
        Line::from(vec![word, Span::styled(" │", look.border)])
    }

    /// Returns a trial's marks, with the circles that they lead to, which are no more certain.
    fn tentative(&self) -> Notes {
        let tried = self.lit.tentative;
        let circles = tried.completed(self.rules).iter().filter(|fact| fact.is);
        tried.with(circles).without(self.known).and(self.unproven)
    }

    /// Draws a mark that a hint arrives at or tries. The digit stays, so that it can be read, and a
    /// sign beside or under it tells the mark from the written ones without colour.
    fn draw_lit_cell(
        &self,
        mark: Mark,
        (row, digit): (usize, u8),
        lettering: Lettering,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let look = self.look;
        let is_tentative = self.tentative().get(row, digit).is_some();
        let (mut style, mut sign) = match mark {
            Mark::Crossed => (look.refusal, "×"),
            Mark::Circled if row == WHOLE_SECRET => (look.accent, "▲"),
            Mark::Circled => (look.bull, "▲"),
        };
        if is_tentative {
            sign = if mark == Mark::Crossed { "×?" } else { "▲?" };
        }
        let room = part_of(area, 0, 0, area.width, lettering.height());
        if lettering != Lettering::Text {
            lettering.draw_centered(&Line::styled(digit.to_string(), style), room, buf);
            let under = row_of(area, lettering.height());
            return Line::styled(sign, style).centered().render(under, buf);
        }
        let middle = part_of(room, room.width / 2, 0, 1, 1);
        let is_news = self.lit.news.get(row, digit).is_some();
        // A tentative cross is half a cross.
        let (before, symbol) = match (mark, is_tentative) {
            (Mark::Crossed, false) => ("×", digit.to_string()),
            (Mark::Crossed, true) if is_news => ("/", digit.to_string()),
            (Mark::Crossed, true) => ("", "/".into()),
            (Mark::Circled, false) => ("▶", digit.to_string()),
            (Mark::Circled, true) => ("?", digit.to_string()),
        };
        if is_tentative {
            style = style.italic();
        }
        if is_news {
            style = style.reversed();
        }
        Span::styled(symbol, style).render(middle, buf);
        // A cell of one column has no air for the sign.
        if area.width > 1 {
            Span::styled(before, style).render(part_of(area, area.width / 2 - 1, 0, 1, 1), buf);
        }
    }

    /// Draws a digit in `area`, which for block digits has a row under them.
    fn draw_cell(
        &self,
        known: Notes,
        row: usize,
        digit: u8,
        lettering: Lettering,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let look = self.look;
        let room = part_of(area, 0, 0, area.width, lettering.height());
        let is_about_the_secret = row == WHOLE_SECRET;
        match (known.get(row, digit), lettering) {
            (None, _) => lettering.draw_centered(&Line::raw(digit.to_string()), room, buf),
            (Some(Mark::Crossed), _)
                if !is_about_the_secret && self.own.get(row, digit).is_none() =>
            {
                Span::styled("·", look.border).render(middle_of(room, 1, 1), buf);
            }
            (Some(Mark::Crossed), _) => {
                Span::styled("×", look.refusal).render(middle_of(room, 1, 1), buf)
            }
            (Some(Mark::Circled), Lettering::Text) => {
                let tile = if is_about_the_secret {
                    look.accent_tile
                } else {
                    look.bull_tile
                };
                lettering.draw_centered(&Line::styled(digit.to_string(), tile), room, buf);
            }
            // Inverted, a block digit would be the hardest to read, so it is underlined.
            (Some(Mark::Circled), Lettering::Blocks(_)) => {
                let style = if is_about_the_secret {
                    look.accent
                } else {
                    look.bull
                };
                lettering.draw_centered(&Line::styled(digit.to_string(), style), room, buf);
                let underline =
                    middle_of(row_of(area, lettering.height()), lettering.digit_width(), 1);
                Span::styled("━".repeat(underline.width.into()), style).render(underline, buf);
            }
        }
    }
}

impl StatefulWidget for NotesGrid {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let columns = self.rules.digits().len() as u16;
        let most_width = (area.width.saturating_sub(LABEL_WIDTH) / columns).max(1);
        let mut lettering = Lettering::Text;
        if self.may_grow {
            let most_height = area.height / self.rows();
            lettering = Lettering::fitting(
                self.look,
                "0",
                most_width - 1,
                most_height.saturating_sub(1),
            );
        }
        let (width, pitch, height) = match lettering {
            Lettering::Text if area.height >= 2 * self.rows() - 1 => {
                (most_width.min(WIDEST_TEXT_CELL), 2, 2 * self.rows() - 1)
            }
            Lettering::Text => (most_width.min(WIDEST_TEXT_CELL), 1, self.rows()),
            Lettering::Blocks(_) => {
                let pitch = lettering.height() + 1;
                (
                    most_width.min(lettering.digit_width() + 2 * lettering.gap()),
                    pitch,
                    pitch * self.rows(),
                )
            }
        };
        let grid = middle_of(area, LABEL_WIDTH + width * columns, height);

        // What a trial's marks mean for their rows and columns is shown too.
        let known = self.known.and(self.lit.tentative).completed(self.rules);
        let lit_marks = self.lit.news.and(self.tentative());
        // In a window that is too low for all the rows, the one being marked stays in view.
        let shown = grid.height.div_ceil(pitch).into();
        let window = ScrollWindow::around(self.pen_row.unwrap_or(0), self.rows().into(), shown);
        for (place, row) in (0..).zip(window.visible()) {
            let band = part_of(grid, 0, place * pitch, grid.width, pitch);
            let label = part_of(band, 0, 0, LABEL_WIDTH, pitch);
            let cells = columns_from(band, LABEL_WIDTH);
            if self.pen_row == Some(row) {
                drawn.cursor = Some(label.as_position());
            }
            self.label(row)
                .render(row_of(label, (lettering.height() - 1) / 2), buf);
            for (column, digit) in (0..).zip(self.rules.digits()) {
                let cell = part_of(cells, column * width, 0, width, pitch);
                // With one column of air, that goes between the digit and the rule.
                let room = if width == 2 {
                    columns_from(cell, 1)
                } else {
                    cell
                };
                match lit_marks.get(row, digit) {
                    Some(mark) => self.draw_lit_cell(mark, (row, digit), lettering, cell, buf),
                    None => self.draw_cell(known, row, digit, lettering, room, buf),
                }
                drawn.add_spot(cell, Spot::Note { row, digit });
            }
        }
    }
}
