//! The block digits, from the sheets in `assets/`.
//!
//! They come in two cuts. In neither can the letter of a score be taken for a digit: the regular
//! cut has small capitals, written here in lower case, and the small cut leaves letters as text.

use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use crate::ui::{cells::part_of, look::Look};

/// A sheet is a line of characters, each over the left edge of its picture, and then the rows of
/// those. A `#` is a pixel, and a space ends a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cut {
    sheet: &'static str,
    digit_width: u16,
    height: u16,
}

const REGULAR: Cut = Cut {
    sheet: include_str!("../../../assets/font-regular.txt"),
    digit_width: 4,
    height: 7,
};
const SMALL: Cut = Cut {
    sheet: include_str!("../../../assets/font-small.txt"),
    digit_width: 3,
    height: 5,
};
/// The sheets draw this character as a winner's cup.
pub const CUP: char = '!';

/// At this scale one digit fills the tallest window that is drawn on well enough.
const LARGEST_SCALE: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    cut: Cut,
    /// A pixel's width, in cells.
    scale: u16,
    is_ascii: bool,
    has_half_blocks: bool,
}

impl Font {
    /// Returns every font, the largest first.
    pub fn all(look: Look) -> Vec<Self> {
        let font = |cut, scale| Self {
            cut,
            scale,
            is_ascii: look.ascii,
            has_half_blocks: look.has_half_blocks(),
        };
        let mut fonts = Vec::new();
        for scale in (1..=LARGEST_SCALE).rev() {
            fonts.push(font(REGULAR, scale));
        }
        fonts.push(font(SMALL, 1));
        fonts
    }

    /// Whether it can draw `text`. Only the regular cut has the capitals of a game id.
    pub fn can_draw(self, text: &str) -> bool {
        self.cut == REGULAR || !text.contains(|character: char| character.is_ascii_uppercase())
    }

    pub fn height(self) -> u16 {
        (self.cut.height * self.pixel_height()).div_ceil(2)
    }

    /// Whether its last row is half empty, so that lines of it need no blank row between them.
    pub fn has_own_gap(self) -> bool {
        self.cut.height * self.pixel_height() % 2 == 1
    }

    /// Returns the columns between two characters.
    pub fn gap(self) -> u16 {
        self.scale
    }

    pub fn width_of(self, character: char) -> u16 {
        match self.picture(character) {
            Some(picture) => picture[0].len() as u16 * self.scale,
            None if character == ' ' => self.cut.digit_width * self.scale,
            None => 1,
        }
    }

    /// Draws `character` in the top left corner of `area`.
    pub fn draw(self, character: char, style: Style, area: Rect, buf: &mut Buffer) {
        // Lines under and through a character would cut it apart.
        let style = style.not_underlined().not_crossed_out().not_italic();
        let Some(picture) = self.picture(character) else {
            for position in part_of(area, 0, self.height() / 2, 1, 1).positions() {
                buf[position]
                    .set_char(character.to_ascii_uppercase())
                    .set_style(style);
            }
            return;
        };
        // A block's stand-in `#` is faint, and reads from afar only in reverse video.
        let style = if self.is_ascii {
            style.reversed()
        } else {
            style
        };
        for position in part_of(area, 0, 0, self.width_of(character), self.height()).positions() {
            let column = usize::from((position.x - area.x) / self.scale);
            let is_lit = |half_row: u16| {
                let row = picture.get(usize::from(half_row / self.pixel_height()));
                row.is_some_and(|row| row.as_bytes()[column] == b'#')
            };
            let upper_half = 2 * (position.y - area.y);
            let block = match (is_lit(upper_half), is_lit(upper_half + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            buf[position].set_char(block).set_style(style);
        }
    }

    /// Returns a pixel's height in half cells. Without half blocks it is even.
    fn pixel_height(self) -> u16 {
        if self.has_half_blocks {
            self.scale
        } else {
            self.scale.next_multiple_of(2)
        }
    }

    /// Returns the rows of the picture of `character`, if the sheet has one.
    fn picture(self, character: char) -> Option<Vec<&'static str>> {
        if character == ' ' {
            return None;
        }
        let mut lines = self.cut.sheet.lines();
        let start = lines.next()?.find(character)?;
        lines.map(|line| line[start..].split(' ').next()).collect()
    }
}
