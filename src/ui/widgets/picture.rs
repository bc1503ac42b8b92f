//! The picture of all secrets, in which those that are ruled out go dark.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    symbols::{braille::BRAILLE, pixel::QUADRANTS},
    text::Line,
    widgets::Widget,
};

use super::{
    code_grid::CodeGrid,
    lettering::{BigLine, Lettering},
};
use crate::{solver::Survey, ui::look::Look};

pub struct Picture<'a> {
    pub look: Look,
    pub survey: &'a Survey,
}

/// How many dots share a cell, and the character for each pattern of them.
struct Packing {
    across: usize,
    down: usize,
    symbols: &'static [char],
}

const WHOLE_CELLS: Packing = Packing {
    across: 1,
    down: 1,
    symbols: &[' ', '●'],
};
const QUARTER_CELLS: Packing = Packing {
    across: 2,
    down: 2,
    symbols: &QUADRANTS,
};
const EIGHTH_CELLS: Packing = Packing {
    across: 2,
    down: 4,
    symbols: &BRAILLE,
};
/// When so many cells are left for each lit dot, those get a whole cell, or they would be specks among specks.
const CELLS_FOR_A_RARE_DOT: usize = 8;
/// The rows of the smallest block digits.
const LEAST_COUNT_ROWS: u16 = 3;

impl Widget for Picture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { look, survey } = self;
        let all = survey.counts[0];
        let count_rows = (area.height / 4).max(LEAST_COUNT_ROWS);
        let lettering = Lettering::fitting(look, &all.to_string(), area.width, count_rows);
        let [count, caption, rest] = Layout::vertical([
            Constraint::Length(lettering.height()),
            Constraint::Max(1),
            Constraint::Fill(1),
        ])
        .areas(area);
        lettering.draw_centered(
            &Line::styled(survey.left().to_string(), look.accent),
            count,
            buf,
        );

        let mut words = look.lang.picture_count(survey.left(), all);
        match &survey.few[..] {
            [] => {
                let secrets_per_mark = survey.per_dot * draw_dots(look, &survey.dots, rest, buf);
                if secrets_per_mark > 1 {
                    words += &look.lang.picture_scale(secrets_per_mark);
                }
            }
            // The last is the answer, and that is for the class to find.
            [last] => {
                let question = "?".repeat(last.digits().len());
                BigLine::new(look, question, look.strong)
                    .render(rest.inner(Margin::new(1, 1)), buf);
            }
            few => {
                let items = few.iter().map(ToString::to_string).collect();
                CodeGrid {
                    look,
                    items,
                    style: look.strong,
                }
                .render(rest, buf);
            }
        }
        Line::styled(words, look.strong)
            .centered()
            .render(caption, buf);
    }
}

/// Spreads the dots over all of `area`, and returns how many had to share each mark.
fn draw_dots(look: Look, dots: &[bool], area: Rect, buf: &mut Buffer) -> usize {
    if area.is_empty() || dots.is_empty() {
        return 1;
    }
    let packing = packing_for(dots, area.area() as usize);
    let width = usize::from(area.width) * packing.across;
    let height = usize::from(area.height) * packing.down;
    // The dots make a grid of the area's own shape.
    let lines = (dots.len() * height)
        .div_ceil(width)
        .isqrt()
        .max(dots.len().div_ceil(width))
        .min(height);
    let per_line = dots.len().div_ceil(lines);

    // A cell that has any dot gets a pattern, with a bit for each that is lit.
    let mut patterns: Vec<Option<usize>> = vec![None; area.area() as usize];
    for (index, &is_lit) in dots.iter().enumerate() {
        let x = index % per_line * width / per_line;
        let y = index / per_line * height / lines;
        let cell = y / packing.down * usize::from(area.width) + x / packing.across;
        let pattern = patterns[cell].get_or_insert(0);
        if is_lit {
            *pattern |= 1 << (y % packing.down * packing.across + x % packing.across);
        }
    }
    for (position, pattern) in area.positions().zip(patterns) {
        match pattern {
            None => {}
            Some(0) => {
                buf[position].set_char('·').set_style(look.border);
            }
            Some(pattern) => {
                buf[position]
                    .set_char(packing.symbols[pattern])
                    .set_style(look.accent);
            }
        }
    }
    if packing.across == 1 {
        1
    } else {
        per_line.div_ceil(width)
    }
}

fn packing_for(dots: &[bool], cells: usize) -> Packing {
    let lit = dots.iter().filter(|&&is_lit| is_lit).count();
    if dots.len() <= cells || lit <= cells / CELLS_FOR_A_RARE_DOT {
        WHOLE_CELLS
    } else if dots.len() <= cells * QUARTER_CELLS.across * QUARTER_CELLS.down {
        QUARTER_CELLS
    } else {
        EIGHTH_CELLS
    }
}
