//! Big digits, from the sheets in `assets/`.

use crate::ui::prelude::*;

/// A sheet is a line of the characters, each over its own picture, and then the rows of those.
#[derive(Clone, Copy)]
struct Face {
    sheet: &'static str,
    width: u16,
    /// In half cells.
    height: u16,
    /// Whether its pictures are pixels, drawn with half blocks, or else the very characters to show.
    has_pixels: bool,
}

const FINE: Face = Face {
    sheet: include_str!("../../../assets/font-5x7.txt"),
    width: 5,
    height: 7,
    has_pixels: true,
};
const BOLD: Face = Face {
    sheet: include_str!("../../../assets/font-3x5.txt"),
    width: 3,
    height: 5,
    has_pixels: true,
};
const LINES: Face = Face {
    sheet: include_str!("../../../assets/font-lines.txt"),
    width: 3,
    height: 6,
    has_pixels: false,
};

#[derive(Clone, Copy)]
pub struct Font {
    face: Face,
    /// A pixel's width in cells.
    across: u16,
    /// A pixel's height in half cells.
    down: u16,
    ascii: bool,
}

impl Font {
    /// The largest font in which `characters` of them fit `room`.
    pub fn fitting(look: Look, characters: usize, room: Size) -> Option<Self> {
        // Thin lines are calm at arm's length, and cannot be seen from the back of a room.
        let small: &[_] = if look.is_projected || look.ascii {
            &[(BOLD, 2), (FINE, 1), (BOLD, 1)]
        } else {
            &[(FINE, 1), (LINES, 1)]
        };
        Self::largest(look.ascii, small, characters, room)
    }

    /// The same among the fonts that have the letters of a game id.
    pub fn lettered(look: Look, characters: usize, room: Size) -> Option<Self> {
        Self::largest(look.ascii, &[(FINE, 1)], characters, room)
    }

    fn largest(ascii: bool, small: &[(Face, u16)], characters: usize, room: Size) -> Option<Self> {
        let large = (2..=12).rev().map(|scale| (FINE, scale));
        // ASCII has no half blocks, so there a pixel is a whole number of cells high.
        let font = |(face, scale): (Face, u16)| Self {
            face,
            across: scale,
            down: scale + u16::from(ascii) * (scale % 2),
            ascii,
        };
        large
            .chain(small.iter().copied())
            .map(font)
            .find(|font| font.width(characters) <= room.width && font.height() <= room.height)
    }

    /// The step from one character to the next.
    pub fn advance(self) -> u16 {
        (self.face.width + 1) * self.across
    }

    pub fn width(self, characters: usize) -> u16 {
        (self.advance() * characters as u16).saturating_sub(self.across)
    }

    pub fn height(self) -> u16 {
        (self.face.height * self.down).div_ceil(2)
    }

    /// Row `y` of a character. It is blank for a space, and for any other that the sheet lacks.
    pub fn row(self, character: &str, y: u16, style: Style) -> impl Iterator<Item = Span<'static>> {
        let mut sheet = self.face.sheet.lines();
        let start = sheet
            .next()
            .and_then(|index| index.find(character))
            .filter(|_| character != " ");
        let [upper, lower] = if self.face.has_pixels {
            [2 * y, 2 * y + 1].map(|half| half / self.down)
        } else {
            [y; 2]
        };
        let [upper, lower] = [upper, lower].map(|row| {
            let picture = sheet
                .clone()
                .nth(row.into())
                .zip(start)
                .map(|(row, start)| row.chars().skip(start));
            picture
                .into_iter()
                .flatten()
                .take(self.face.width.into())
                .collect::<Vec<char>>()
        });
        // Lines under and through a character would cut it apart.
        let style = style.not_underlined().not_crossed_out().not_italic();
        // A block's stand-in `#` is faint, and reads from afar only in reverse video.
        let style = if self.ascii { style.reversed() } else { style };
        (0..self.width(1)).map(move |x| {
            match [&upper, &lower].map(|row| row.get(usize::from(x / self.across))) {
                [Some(line), _] if !self.face.has_pixels => Span::styled(line.to_string(), style),
                [Some('#'), Some('#')] => Span::styled("█", style),
                [Some('#'), _] => Span::styled("▀", style),
                [_, Some('#')] => Span::styled("▄", style),
                _ => Span::raw(" "),
            }
        })
    }
}
