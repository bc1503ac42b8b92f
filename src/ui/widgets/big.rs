//! Characters in a big font, or in ordinary text where none fits.

use super::font::Font;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Lettering(Option<Font>);

impl Lettering {
    pub const TEXT: Self = Self(None);

    pub fn fitting(look: Look, characters: usize, width: u16, height: u16) -> Self {
        Self(Font::fitting(look, characters, Size::new(width, height)))
    }

    pub fn lettered(look: Look, characters: usize, width: u16, height: u16) -> Self {
        Self(Font::lettered(look, characters, Size::new(width, height)))
    }

    pub fn height(self) -> u16 {
        self.0.map_or(1, Font::height)
    }

    pub fn width(self, characters: usize) -> u16 {
        self.0
            .map_or((2 * characters as u16).saturating_sub(1), |font| {
                font.width(characters)
            })
    }

    /// The cells of character `index`, when `characters` of them are centred in `area`.
    pub fn place(self, index: usize, characters: usize, area: Rect) -> Rect {
        let line = centered(area, self.width(characters), self.height());
        let x = line.x + index as u16 * self.0.map_or(2, Font::advance);
        Rect {
            x,
            width: self.width(1),
            ..line
        }
        .intersection(area)
    }

    /// Of a [`Lettering::text`], without making it.
    pub fn text_width(self, characters: usize, spread: usize) -> u16 {
        self.0
            .map_or(characters as u16, |font| font.width(characters))
            + (spread * characters.saturating_sub(1)) as u16
    }

    /// With `spread` more cells between the characters.
    pub fn text(self, line: &Line, spread: usize) -> Text<'static> {
        let gap = self.0.map_or(0, |font| font.advance() - font.width(1)) as usize + spread;
        let mut rows = vec![Line::default(); self.height().into()];
        for (index, character) in line.styled_graphemes(Style::new()).enumerate() {
            for (y, row) in (0..).zip(&mut rows) {
                row.extend((index > 0).then(|| " ".repeat(gap).into()));
                match self.0 {
                    Some(font) => row.extend(font.row(character.symbol, y, character.style)),
                    None => {
                        row.push_span(Span::styled(character.symbol.to_owned(), character.style))
                    }
                }
            }
        }
        rows.into()
    }

    /// Ordinary text, level with the middle of the big characters.
    pub fn beside(self, line: Line<'static>) -> Text<'static> {
        vec![Line::default(); usize::from(self.height() - 1) / 2]
            .into_iter()
            .chain([line])
            .collect()
    }

    /// Centred in `area`.
    pub fn draw(self, line: &Line, area: Rect, buf: &mut Buffer) {
        let text = self.text(line, self.0.is_none().into());
        text.render(centered(area, self.width(line.width()), self.height()), buf);
    }
}

/// Words or codes in rows and columns, as large as their area allows.
pub struct BigGrid {
    pub look: Look,
    pub items: Vec<String>,
    pub style: Style,
    /// [`Lettering::fitting`] or [`Lettering::lettered`].
    pub fit: fn(Look, usize, u16, u16) -> Lettering,
}

impl Widget for BigGrid {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            look,
            items,
            style,
            fit,
        } = self;
        let length = items.iter().map(String::len).max().unwrap_or(0);
        let arrange = |columns: usize| {
            let rows = items.len().div_ceil(columns) as u16;
            let lettering = fit(
                look,
                columns * (length + 1) - 1,
                area.width,
                ((area.height + 1) / rows).saturating_sub(1),
            );
            (lettering, columns, rows)
        };
        let is_whole = |&(lettering, columns, rows): &(Lettering, usize, u16)| {
            lettering.width(columns * (length + 1) - 1) <= area.width && rows <= area.height
        };
        let best = (1..=items.len())
            .rev()
            .map(arrange)
            .max_by_key(|it| (is_whole(it), it.0.height()));
        let Some((lettering, columns, rows)) = best else {
            return;
        };
        let pitch = (lettering.height() + 1 + lettering.height() / 5)
            .min((area.height + 1) / rows)
            .max(1);
        let block = centered(
            area,
            lettering.width(columns * (length + 1) - 1),
            pitch * (rows - 1) + lettering.height(),
        );
        for (items, top) in items
            .chunks(columns)
            .zip(block.rows().step_by(pitch.into()))
        {
            lettering.draw(
                &Line::styled(items.join(" "), style),
                Rect {
                    height: lettering.height(),
                    ..top
                }
                .intersection(area),
                buf,
            );
        }
    }
}

/// A line as large as its area allows.
pub struct Big<'a>(pub Look, pub Line<'a>);

impl Widget for Big<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Lettering::fitting(self.0, self.1.width(), area.width, area.height)
            .draw(&self.1, area, buf);
    }
}
