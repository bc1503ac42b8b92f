//! The notes: which digits are in the secret, and which can stand in each place.

use super::{Drawn, Lettering};
use crate::{
    app::input::{Click, Spot},
    game::{Mark, Notes, Rules},
    ui::prelude::*,
};

pub struct NotesGrid {
    pub look: Look,
    pub rules: Rules,
    /// The player's own marks.
    pub own: Notes,
    /// Those, what follows from them, and the coach's.
    pub known: Notes,
    /// The row that is being marked.
    pub marking: Option<usize>,
    /// The most rows that a digit may take.
    pub tallest: u16,
}

impl NotesGrid {
    pub fn rows(&self) -> u16 {
        self.rules.length() as u16 + 1
    }

    fn label(&self, row: usize, width: u16) -> Line<'static> {
        let (look, is_marking) = (self.look, self.marking == Some(row));
        let text = match (row, width > 3) {
            (0, true) => look.lang.notes_digit().into(),
            (_, true) => look.lang.grid_place(row),
            (0, false) => String::new(),
            (_, false) => row.to_string(),
        };
        if is_marking {
            Line::styled(format!("▶{text}"), look.accent)
        } else {
            Line::styled(format!(" {text}"), look.quiet)
        }
    }

    fn draw_cell(&self, row: usize, digit: u8, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        let (look, text) = (self.look, digit.to_string());
        let tile = if row == 0 {
            look.accent_tile
        } else {
            look.bull_tile
        };
        match self.known.get(row, digit) {
            None => lettering.draw(&Line::raw(text), area, buf),
            Some(Mark::Crossed) => {
                let is_stated = row == 0 || self.own.get(row, digit) == Some(Mark::Crossed);
                if is_stated && look.is_projected && lettering.height() > 1 {
                    return lettering.draw(&Line::styled("*", look.refusal), area, buf);
                }
                let sign = if is_stated {
                    Span::styled("×", look.refusal)
                } else {
                    Span::styled("·", look.border)
                };
                sign.render(centered(area, 1, 1), buf);
            }
            Some(Mark::Circled) if lettering.height() == 1 => {
                Line::styled(text, tile)
                    .centered()
                    .render(centered(area, if area.width >= 3 { 3 } else { 1 }, 1), buf);
            }
            Some(Mark::Circled) => {
                let (style, ring) = (
                    if row == 0 { look.accent } else { look.bull },
                    centered(area, lettering.width(1) + 2, area.height),
                );
                if look.is_projected || look.ascii {
                    // Inverted, it would be the hardest digit to read, so it is underlined.
                    let under = Rect {
                        y: area.bottom(),
                        height: 1,
                        ..area
                    }
                    .intersection(buf.area);
                    Line::styled("━".repeat(lettering.width(1).into()), style)
                        .centered()
                        .render(under, buf);
                    lettering.draw(&Line::styled(text, style), area, buf);
                } else {
                    lettering.draw(&Line::raw(text), area, buf);
                    buf.set_style(ring, tile);
                }
            }
        }
    }
}

impl StatefulWidget for NotesGrid {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let (columns, rows) = (self.rules.digits().len() as u16, self.rows());
        let label_width = if area.width >= 2 * columns + 9 { 9 } else { 3 };
        // The row of digits stands a little apart from the places.
        let apart = u16::from(area.height > rows && !(2 * rows..3 * rows).contains(&area.height));
        let (width, height) = (
            area.width.saturating_sub(label_width) / columns,
            ((area.height - apart) / rows).max(1),
        );
        let lettering = Lettering::fitting(
            self.look,
            1,
            width.saturating_sub(2 - u16::from(self.look.is_projected)),
            height.saturating_sub(1).min(self.tallest),
        );
        let (width, height) = (
            width.min(lettering.width(1) + 3),
            height.min(lettering.height() + 1 + lettering.height() / 4),
        );
        let area = centered(
            area,
            label_width + width * columns,
            height * (rows - 1) + lettering.height() + apart,
        );
        for row in 0..rows {
            let y = area.y + row * height + apart * row.min(1);
            let cell =
                |x, width| Rect::new(area.x + x, y, width, lettering.height()).intersection(area);
            self.label(row.into(), label_width)
                .render(centered(cell(0, label_width), label_width, 1), buf);
            for (column, digit) in (0..).zip(self.rules.digits()) {
                let cell = cell(label_width + column * width, width);
                self.draw_cell(row.into(), digit, lettering, cell, buf);
                drawn.target(
                    cell,
                    Click::Spot(Spot::Note {
                        row: row.into(),
                        digit,
                    }),
                );
            }
        }
    }
}

impl Look {
    /// How `digit` looks in `place`, counted from 0, in the light of `notes`.
    pub fn noted(self, notes: &Notes, place: usize, digit: u8) -> Style {
        match (notes.get(0, digit), notes.get(place + 1, digit)) {
            (Some(Mark::Crossed), _) => self.border.crossed_out(),
            (_, Some(Mark::Circled)) => self.bull.underlined(),
            (Some(Mark::Circled), Some(Mark::Crossed)) => self.cow.underlined().italic(),
            (Some(Mark::Circled), None) => self.accent.underlined(),
            (None, Some(Mark::Crossed)) => Style::new().italic(),
            (None, None) => self.strong,
        }
    }
}
