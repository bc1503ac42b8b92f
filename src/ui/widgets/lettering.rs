//! A line in block digits, or in spaced text where none fit.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::Widget};

use super::font::Font;
use crate::ui::{
    cells::{middle_of, part_of},
    look::Look,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    Text,
    Blocks(Font),
}

impl Lettering {
    /// Returns every lettering of block digits, the largest first.
    pub fn all_blocks(look: Look) -> impl Iterator<Item = Self> {
        Font::all(look).into_iter().map(Self::Blocks)
    }

    /// Returns the largest lettering in which `text` fits `width` by `height` cells.
    pub fn fitting(look: Look, text: &str, width: u16, height: u16) -> Self {
        for font in Font::all(look) {
            let lettering = Self::Blocks(font);
            if font.height() <= height && font.can_draw(text) && lettering.width(text) <= width {
                return lettering;
            }
        }
        Self::Text
    }

    pub fn can_draw(self, text: &str) -> bool {
        match self {
            Self::Text => true,
            Self::Blocks(font) => font.can_draw(text),
        }
    }

    pub fn height(self) -> u16 {
        match self {
            Self::Text => 1,
            Self::Blocks(font) => font.height(),
        }
    }

    /// Returns the least rows from one line to the next that keep the two apart.
    pub fn least_pitch(self) -> u16 {
        match self {
            Self::Blocks(font) if !font.has_own_gap() => font.height() + 1,
            _ => self.height(),
        }
    }

    /// Returns the columns between two characters.
    pub fn gap(self) -> u16 {
        match self {
            Self::Text => 1,
            Self::Blocks(font) => font.gap(),
        }
    }

    pub fn width(self, text: &str) -> u16 {
        let with_gaps: u16 = text
            .chars()
            .map(|character| self.width_of(character) + self.gap())
            .sum();
        with_gaps.saturating_sub(self.gap())
    }

    pub fn digit_width(self) -> u16 {
        self.width_of('0')
    }

    /// Draws `line` from the top left corner of `area`.
    pub fn draw(self, line: &Line, area: Rect, buf: &mut Buffer) {
        let mut x = 0;
        for span in line {
            let style = line.style.patch(span.style);
            for character in span.content.chars() {
                let room = part_of(area, x, 0, self.width_of(character), self.height());
                self.draw_character(character, style, room, buf);
                x += self.width_of(character) + self.gap();
            }
        }
    }

    pub fn draw_centered(self, line: &Line, area: Rect, buf: &mut Buffer) {
        let room = middle_of(area, self.width(&line.to_string()), self.height());
        self.draw(line, room, buf);
    }

    fn width_of(self, character: char) -> u16 {
        match self {
            Self::Text => 1,
            Self::Blocks(font) => font.width_of(character),
        }
    }

    fn draw_character(self, character: char, style: Style, area: Rect, buf: &mut Buffer) {
        match self {
            Self::Blocks(font) => font.draw(character, style, area, buf),
            Self::Text => {
                for position in area.positions() {
                    buf[position]
                        .set_char(character.to_ascii_uppercase())
                        .set_style(style);
                }
            }
        }
    }
}

/// A line as large as its area allows.
pub struct BigLine<'a> {
    pub look: Look,
    pub line: Line<'a>,
}

impl BigLine<'_> {
    pub fn new(look: Look, text: impl ToString, style: Style) -> Self {
        Self {
            look,
            line: Line::styled(text.to_string(), style),
        }
    }
}

impl Widget for BigLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lettering =
            Lettering::fitting(self.look, &self.line.to_string(), area.width, area.height);
        lettering.draw_centered(&self.line, area, buf);
    }
}
