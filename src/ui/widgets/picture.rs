//! The picture of all secrets, in which those ruled out go dark.

use ratatui::{
    symbols::Marker,
    widgets::canvas::{Canvas, Painter, Shape},
};

use super::Lines;
use crate::{solver::Survey, ui::prelude::*};

pub struct Picture<'a>(pub Look, pub &'a Survey);

/// How dots are packed into cells.
#[derive(Clone, Copy)]
struct Packing {
    marker: Marker,
    /// The marker's pixels across and down a cell.
    pixels: (usize, usize),
    /// The pixels from one dot to the next, and those that a dot fills.
    step: usize,
    width: usize,
}

/// The roomiest first.
const PACKINGS: [Packing; 4] = [
    Packing { marker: Marker::Custom('●'), pixels: (1, 1), step: 2, width: 1 },
    Packing { marker: Marker::Custom('●'), pixels: (1, 1), step: 1, width: 1 },
    Packing { marker: Marker::Quadrant, pixels: (2, 2), step: 2, width: 2 },
    Packing { marker: Marker::Braille, pixels: (2, 4), step: 1, width: 1 },
];

impl Packing {
    fn across(self, width: u16) -> usize {
        (usize::from(width) * self.pixels.0 / self.step).max(1)
    }

    fn rows_for(self, dots: usize, width: u16) -> u16 {
        dots.div_ceil(self.across(width) * self.pixels.1) as u16
    }
}

struct Pixels(Vec<(usize, usize)>);

impl Shape for Pixels {
    fn draw(&self, painter: &mut Painter) {
        self.0.iter().for_each(|&(x, y)| painter.paint(x, y, Color::Reset));
    }
}

impl Widget for Picture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(look, survey) = self;
        let (lang, all, left, finest) = (look.lang, survey.counts[0], survey.left(), PACKINGS[3]);
        let needs = |packing: Packing| packing.rows_for(survey.dots.len(), area.width);
        let mut caption = Lines::new(area.width);
        caption.centered(lang.picture_count(left, all), look.strong);
        // A whole picture comes before the caption's second line.
        if left > 0 && area.height > 5 && area.height != needs(finest) + 1 {
            caption.centered(
                lang.picture_bits(libm::log2(all as f64 / left as f64), libm::log2(left as f64)),
                Style::new(),
            );
        }
        let room = area.height.saturating_sub(caption.height() + u16::from(survey.per_dot > 1));
        let packing = PACKINGS.into_iter().find(|&packing| needs(packing) <= room).unwrap_or(finest);
        let merged = if needs(packing) <= room { 1 } else { needs(packing).div_ceil(room.max(2) - 1).into() };
        if merged * survey.per_dot > 1 {
            caption.centered(lang.picture_scale(merged * survey.per_dot), look.quiet);
        }
        let dots: Vec<bool> = survey.dots.chunks(merged).map(|group| group.contains(&true)).collect();
        let (across, height) = (packing.across(area.width), packing.rows_for(dots.len(), area.width));
        let area = centered(area, area.width, height + caption.height() + 1);
        let [picture, _, words] = rows(area, [Length(height), Fill(1), Length(caption.height())]);

        let pixel = |index: usize| (index % across * packing.step, index / across);
        let cells = (0..dots.len()).map(pixel).map(|(x, y)| (x / packing.pixels.0, y / packing.pixels.1));
        let lit = (0..dots.len()).filter(|&index| dots[index]).map(pixel);
        let lit = lit.flat_map(|(x, y)| (x..x + packing.width).map(move |x| (x, y)));
        let dark = Pixels(cells.collect());
        let lit = Pixels(lit.collect());
        let canvas = Canvas::default().background_color(look.base.bg.unwrap_or_default()).marker(Marker::Custom('·'));
        let canvas = canvas.paint(|canvas| {
            canvas.draw(&dark);
            canvas.marker(packing.marker);
            canvas.draw(&lit);
        });
        canvas.render(picture, buf);
        // `Canvas` knows colours only, and a theme may use none.
        for position in picture.positions() {
            let cell = &mut buf[position];
            cell.set_style(look.ink().patch(if cell.symbol() == "·" { look.border } else { look.accent }));
        }
        caption.render(words, buf);
    }
}
