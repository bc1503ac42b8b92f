//! A line of big characters whose places can be pointed at.

use super::font::Font;
use crate::ui::prelude::*;

/// A big font, or ordinary spaced-out text where none fits.
#[derive(Clone, Copy)]
pub struct Lettering(Option<Font>);

impl Lettering {
    pub fn fitting(look: Look, characters: usize, width: u16, height: u16) -> Self {
        Self(Font::fitting(characters, Size::new(width, height), look.ascii))
    }

    pub fn height(self) -> u16 {
        self.0.map_or(1, Font::height)
    }

    pub fn width(self, characters: usize) -> u16 {
        self.0.map_or((2 * characters as u16).saturating_sub(1), |font| font.width(characters))
    }

    /// The cells of character `index`, when `characters` of them are centred in `area`.
    pub fn place(self, index: usize, characters: usize, area: Rect) -> Rect {
        let line = centered(area, self.width(characters), self.height());
        let x = line.x + index as u16 * self.0.map_or(2, Font::advance);
        Rect { x, width: self.width(1), ..line }.intersection(area)
    }

    /// Centred in `area`.
    pub fn draw(self, line: &Line, area: Rect, buf: &mut Buffer) {
        let area = centered(area, area.width, self.height());
        match self.0 {
            Some(font) => font.draw(line, area, buf),
            None => {
                for (index, glyph) in line.styled_graphemes(line.style).enumerate() {
                    Span::styled(glyph.symbol, glyph.style).render(self.place(index, line.width(), area), buf);
                }
            }
        }
    }
}

/// A line as large as its area allows.
pub struct Big<'a>(pub Look, pub Line<'a>);

impl Widget for Big<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Lettering::fitting(self.0, self.1.width(), area.width, area.height).draw(&self.1, area, buf);
    }
}
