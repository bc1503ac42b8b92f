//! The picture of all secrets, in which those ruled out go dark.

use ratatui::{
    symbols::Marker,
    widgets::canvas::{Canvas, Painter, Shape},
};

use super::{Big, BigGrid, Lettering};
use crate::{solver::Survey, ui::prelude::*};

pub struct Picture<'a>(pub Look, pub &'a Survey);

/// A marker, and its pixels across and down a cell. The roomiest comes first.
const PACKINGS: [(Marker, usize, usize); 3] = [
    (Marker::Custom('●'), 1, 1),
    (Marker::Quadrant, 2, 2),
    (Marker::Braille, 2, 4),
];

struct Pixels(Vec<(usize, usize)>);

impl Shape for Pixels {
    fn draw(&self, painter: &mut Painter) {
        self.0
            .iter()
            .for_each(|&(x, y)| painter.paint(x, y, Color::Reset));
    }
}

impl Widget for Picture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(look, survey) = self;
        let (lang, all, left) = (look.lang, survey.counts[0], survey.left());
        let count = Line::styled(left.to_string(), look.accent);
        let lettering = Lettering::fitting(
            look,
            all.to_string().len(),
            area.width,
            (area.height / 4).max(3),
        );
        let [_, top, caption, rest] = rows(
            area,
            [
                Length((area.height > 16).into()),
                Length(lettering.height()),
                Length(1),
                Fill(1),
            ],
        );
        lettering.draw(&count, top, buf);
        let mut words = lang.picture_count(left, all);
        match survey.few.len() {
            0 => {
                let per_dot = survey.per_dot * draw_dots(look, &survey.dots, rest, buf);
                words.extend((per_dot > 1).then(|| lang.picture_scale(per_dot)));
            }
            // The last is the answer, and that is for the class to find.
            1 => Big(
                look,
                Line::styled("?".repeat(survey.few[0].digits().len()), look.strong),
            )
            .render(rest.inner(Margin::new(1, 1)), buf),
            _ => {
                let items = survey.few.iter().map(ToString::to_string).collect();
                let [_, list] = split_top(rest, (rest.height > 8).into());
                BigGrid {
                    look,
                    items,
                    style: look.strong,
                    fit: Lettering::fitting,
                }
                .render(list, buf);
            }
        }
        Line::styled(words, look.strong)
            .centered()
            .render(caption, buf);
    }
}

/// Spreads the dots over all of `area`. Returns how many had to share each mark.
fn draw_dots(look: Look, dots: &[bool], area: Rect, buf: &mut Buffer) -> usize {
    let (cells, lit) = (
        area.area() as usize,
        dots.iter().filter(|&&lit| lit).count(),
    );
    // A few secrets get a whole cell each, or they would be specks among specks.
    let has_room = |&(_, across, down): &(Marker, usize, usize)| {
        dots.len() <= cells * across * down || lit <= cells / 8
    };
    let (marker, across, down) = PACKINGS.into_iter().find(has_room).unwrap_or(PACKINGS[2]);
    let (width, height) = (
        usize::from(area.width) * across,
        usize::from(area.height) * down,
    );
    if area.is_empty() {
        return 1;
    }
    let lines = (dots.len() * height)
        .div_ceil(width)
        .isqrt()
        .max(dots.len().div_ceil(width))
        .min(height);
    let per_line = dots.len().div_ceil(lines);
    let pixel = |index: usize| {
        (
            index % per_line * width / per_line,
            index / per_line * height / lines,
        )
    };
    let dark = Pixels(
        (0..dots.len())
            .map(pixel)
            .map(|(x, y)| (x / across, y / down))
            .collect(),
    );
    let bright = Pixels(
        (0..dots.len())
            .filter(|&index| dots[index])
            .map(pixel)
            .collect(),
    );
    let canvas = Canvas::default()
        .background_color(look.base.bg.unwrap_or_default())
        .marker(Marker::Custom('·'));
    let canvas = canvas.paint(|canvas| {
        canvas.draw(&dark);
        canvas.marker(marker);
        canvas.draw(&bright);
    });
    canvas.render(area, buf);
    // `Canvas` knows colours only, and a theme may use none.
    for position in area.positions() {
        let cell = &mut buf[position];
        cell.set_style(look.ink().patch(if cell.symbol() == "·" {
            look.border
        } else {
            look.accent
        }));
    }
    if across == 1 {
        1
    } else {
        per_line.div_ceil(width)
    }
}
