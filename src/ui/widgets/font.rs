//! Big digits, drawn with half blocks from the bitmaps in `assets/`.

use crate::ui::prelude::*;

/// A line of the characters, each over its own bitmap, and then the rows of pixels.
#[derive(Clone, Copy)]
struct Face {
    sheet: &'static str,
    width: u16,
    height: u16,
}

const SMALL: Face = Face { sheet: include_str!("../../../assets/font-3x5.txt"), width: 3, height: 5 };
const FINE: Face = Face { sheet: include_str!("../../../assets/font-5x7.txt"), width: 5, height: 7 };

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
    pub fn fitting(characters: usize, room: Size, ascii: bool) -> Option<Self> {
        [(FINE, 6), (FINE, 5), (FINE, 4), (FINE, 3), (FINE, 2), (SMALL, 2), (FINE, 1), (SMALL, 1)]
            .into_iter()
            // ASCII has no half blocks, so there a pixel is a whole number of cells high.
            .map(|(face, scale): (Face, u16)| Self {
                face,
                across: scale,
                down: scale + u16::from(ascii) * (scale % 2),
                ascii,
            })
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

    /// Draws `line` at the top of `area`, centred, in the styles of its spans.
    pub fn draw(self, line: &Line, area: Rect, buf: &mut Buffer) {
        let left = area.x + area.width.saturating_sub(self.width(line.width())) / 2;
        let characters = line.iter().flat_map(|span| span.content.chars().map(|c| (c, line.style.patch(span.style))));
        for (index, (character, style)) in (0..).zip(characters) {
            let glyph = Rect::new(left + index * self.advance(), area.y, self.width(1), self.height());
            let pixels = self.bitmap(character);
            let lit = |x: u16, half: u16| {
                let row = pixels.get(usize::from(half / self.down));
                row.and_then(|row| row.get(usize::from(x / self.across))) == Some(&b'#')
            };
            for Position { x, y } in glyph.intersection(area).positions() {
                let (column, upper) = (x - glyph.x, 2 * (y - glyph.y));
                let block = match (lit(column, upper), lit(column, upper + 1)) {
                    (true, true) => '█',
                    (true, false) => '▀',
                    (false, true) => '▄',
                    (false, false) => continue,
                };
                if let Some(cell) = buf.cell_mut((x, y)) {
                    // Its stand-in `#` is faint, and reads from afar only in reverse video.
                    cell.set_char(block).set_style(if self.ascii { style.reversed() } else { style });
                }
            }
        }
    }

    /// Empty for a space, and for any other character that the sheet lacks.
    fn bitmap(self, character: char) -> Vec<&'static [u8]> {
        let mut rows = self.face.sheet.lines();
        match rows.next().and_then(|index| index.find(character)) {
            Some(start) if character != ' ' => rows.map(|row| &row.as_bytes()[start..]).collect(),
            _ => Vec::new(),
        }
    }
}
