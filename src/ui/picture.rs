//! The picture of all secrets, in which those ruled out go dark.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    widgets::Widget,
};

use super::{
    page::Page,
    view::{View, centered, take_rows},
};
use crate::solver::Survey;

/// How dots are packed into cells.
#[derive(Clone, Copy)]
enum Packing {
    /// One in so many cells of a row.
    Discs(usize),
    /// Two to a cell.
    HalfBlocks,
    /// Eight to a cell.
    Braille,
}

impl Packing {
    /// The dots that fit across and down `area`.
    fn capacity(self, area: Size) -> (usize, usize) {
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        match self {
            Self::Discs(step) => (width / step, height),
            Self::HalfBlocks => (width, 2 * height),
            Self::Braille => (2 * width, 4 * height),
        }
    }

    /// The cell at `(x, y)`, if any of its dots is lit.
    fn symbol(self, x: usize, y: usize, ascii: bool, lit: impl Fn(usize, usize) -> bool) -> Option<char> {
        match self {
            Self::Discs(step) => (x.is_multiple_of(step) && lit(x / step, y)).then_some('●'),
            Self::HalfBlocks => match [lit(x, 2 * y), lit(x, 2 * y + 1)] {
                [true, true] => Some('█'),
                [true, false] => Some('▀'),
                [false, true] => Some('▄'),
                [false, false] => None,
            },
            Self::Braille => {
                // Unicode's order of the eight dots.
                let dots = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
                let bits = (0..)
                    .zip(dots)
                    .fold(0u32, |bits, (bit, (dx, dy))| bits | u32::from(lit(2 * x + dx, 4 * y + dy)) << bit);
                let symbol = if ascii {
                    b" oooOOO##".get(bits.count_ones() as usize).copied().map(char::from)
                } else {
                    char::from_u32(0x2800 + bits)
                };
                symbol.filter(|_| bits > 0)
            }
        }
    }
}

pub fn draw(view: &View, survey: &Survey, mut area: Rect, buf: &mut Buffer) {
    let (say, all, left) = (view.say, survey.counts[0], survey.left());
    let mut caption = Page::new(area.width);
    caption.centered(say.picture_count(left, all), view.look.strong);
    if left > 0 && area.height > 5 {
        caption.centered(say.picture_bits(libm::log2(all as f64 / left as f64), libm::log2(left as f64)), Style::new());
    }
    // A whole picture comes before the caption's second line.
    let rows_needed = survey.dots.len().div_ceil(8 * usize::from(area.width.max(1))) as u16;
    let caption_rows = if area.height == rows_needed + 1 { 1 } else { caption.height() };
    let mut room = Size::new(area.width, area.height.saturating_sub(caption_rows));

    let holds = |packing: Packing, room| {
        let (across, down) = packing.capacity(room);
        across * down
    };
    let packing = [Packing::Discs(2), Packing::Discs(1), Packing::HalfBlocks]
        .into_iter()
        .find(|&packing| holds(packing, room) >= survey.dots.len())
        .unwrap_or(Packing::Braille);
    if survey.per_dot > 1 || holds(packing, room) < survey.dots.len() {
        room.height = room.height.saturating_sub(1);
    }
    let merged = survey.dots.len().div_ceil(holds(packing, room).max(1));
    if merged * survey.per_dot > 1 {
        caption.centered(say.picture_scale(merged * survey.per_dot), view.look.quiet);
    }
    let dots: Vec<bool> = survey.dots.chunks(merged).map(|group| group.contains(&true)).collect();
    let across = packing.capacity(room).0.max(1);
    let height =
        (0..room.height).find(|&height| holds(packing, Size { height, ..room }) >= dots.len()).unwrap_or(room.height);

    area = centered(area, area.width, height + caption.height() + 1);
    let canvas = take_rows(&mut area, height);
    let dot = |x: usize, y: usize| dots.get(y * across + x).filter(|_| x < across);
    for position in canvas.positions() {
        let (x, y) = (usize::from(position.x - canvas.x), usize::from(position.y - canvas.y));
        let lit = packing
            .symbol(x, y, view.look.ascii, |x, y| dot(x, y) == Some(&true))
            .map(|symbol| (symbol, view.look.accent));
        let dark = || packing.symbol(x, y, false, |x, y| dot(x, y).is_some()).map(|_| ('·', view.look.border));
        if let (Some((symbol, style)), Some(cell)) = (lit.or_else(dark), buf.cell_mut(position)) {
            cell.set_char(symbol).set_style(style);
        }
    }
    let gap = area.height > caption.height();
    take_rows(&mut area, gap.into());
    caption.render(area, buf);
}
