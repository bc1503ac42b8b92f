//! The digit-by-place grid: which digits can still stand in each place.

use super::Lettering;
use crate::{
    game::Rules,
    solver::{Place, Survey},
    ui::prelude::*,
};

const LABEL_WIDTH: u16 = 10;

/// A row for each place, and one for the secret as a whole.
pub struct Grid<'a> {
    pub look: Look,
    pub rules: Rules,
    pub survey: &'a Survey,
}

impl Grid<'_> {
    pub fn rows(&self) -> u16 {
        self.rules.length() as u16 + 1
    }

    pub fn legend(&self) -> Line<'static> {
        let (lang, look) = (self.look.lang, self.look);
        let entry = |sign: Span<'static>, meaning| [sign, Span::styled(format!(" {meaning}  "), look.quiet)];
        let certain = entry(self.cell(0, Place::Certain).content(" "), lang.grid_certain());
        certain
            .into_iter()
            .chain(entry(self.cell(0, Place::RuledOut), lang.grid_ruled_out()))
            .collect::<Line>()
            .centered()
    }

    fn cell(&self, digit: u8, place: Place) -> Span<'static> {
        match place {
            Place::Certain => Span::styled(digit.to_string(), self.look.accent.reversed()),
            Place::Possible => Span::raw(digit.to_string()),
            Place::RuledOut => Span::styled("·", self.look.border),
        }
    }

    fn draw_cell(&self, digit: u8, place: Place, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        let cell = self.cell(digit, place);
        if place == Place::RuledOut {
            return cell.render(centered(area, 1, 1), buf);
        }
        if place == Place::Certain && lettering.height() > 1 {
            buf.set_style(centered(area, lettering.width(1) + 2, lettering.height() + 1), cell.style);
        }
        lettering.draw(&cell.into(), area, buf);
    }
}

impl Widget for Grid<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (rules, lang, rows) = (self.rules, self.look.lang, self.rows());
        let columns = rules.digits().len() as u16;
        let (width, height) = (area.width.saturating_sub(LABEL_WIDTH) / columns, (area.height / rows).max(1));
        let lettering = Lettering::fitting(self.look, 1, width.saturating_sub(1), height.saturating_sub(1));
        let (width, height) =
            (width.min(lettering.width(1) + 3), height.min(lettering.height() + 2).min(2 * lettering.height()));
        let area = centered(area, LABEL_WIDTH + width * columns, height * rows);
        for (row, place) in (0..).zip((0..rules.length()).map(Some).chain([None])) {
            let cell = |x, width| Rect::new(area.x + x, area.y + row * height, width, height).intersection(area);
            let label = place.map_or_else(|| lang.grid_anywhere().into(), |place| lang.grid_place(place + 1));
            let style = if place.is_some() { self.look.quiet } else { Style::new().bold() };
            Span::styled(label, style).render(centered(cell(0, LABEL_WIDTH), LABEL_WIDTH, 1), buf);
            for (column, digit) in (0..).zip(rules.digits()) {
                let standing = place.map_or_else(|| self.survey.digit(digit), |place| self.survey.place(digit, place));
                self.draw_cell(digit, standing, lettering, cell(LABEL_WIDTH + column * width, width), buf);
            }
        }
    }
}
