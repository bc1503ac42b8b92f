//! The digit-by-place grid: which digits can still stand in each place.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    big::Lettering,
    view::{View, centered, take_columns, take_rows},
};
use crate::solver::{Place, Survey};

const LABEL_WIDTH: u16 = 10;

/// A row for each place, and one for the secret as a whole.
pub struct Grid<'a> {
    pub view: &'a View<'a>,
    pub survey: &'a Survey,
}

impl Grid<'_> {
    pub fn rows(&self) -> u16 {
        self.view.app.board().rules.length() as u16 + 1
    }

    pub fn legend(&self) -> Line<'static> {
        let (say, look) = (self.view.say, self.view.look);
        let entry = |sign: Span<'static>, meaning| [sign, Span::styled(format!(" {meaning}  "), look.quiet)];
        let certain = entry(self.cell(0, Place::Certain).content(" "), say.grid_certain());
        certain
            .into_iter()
            .chain(entry(self.cell(0, Place::RuledOut), say.grid_ruled_out()))
            .collect::<Line>()
            .centered()
    }

    fn cell(&self, digit: u8, place: Place) -> Span<'static> {
        match place {
            Place::Certain => Span::styled(digit.to_string(), self.view.look.accent.reversed()),
            Place::Possible => Span::raw(digit.to_string()),
            Place::RuledOut => Span::styled("·", self.view.look.border),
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
        let (rules, say, rows) = (self.view.app.board().rules, self.view.say, self.rows());
        let columns = rules.digits().len() as u16;
        let (width, height) = (area.width.saturating_sub(LABEL_WIDTH) / columns, (area.height / rows).max(1));
        let lettering = Lettering::fitting(self.view, 1, width.saturating_sub(1), height.saturating_sub(1));
        let (width, height) =
            (width.min(lettering.width(1) + 3), height.min(lettering.height() + 2).min(2 * lettering.height()));
        let mut area = centered(area, LABEL_WIDTH + width * columns, height * rows);
        for place in (0..rules.length()).map(Some).chain([None]) {
            let mut row = take_rows(&mut area, height);
            let label = place.map_or_else(|| say.grid_anywhere().into(), |place| say.grid_place(place + 1));
            let style = if place.is_some() { self.view.look.quiet } else { Style::new().bold() };
            Span::styled(label, style).render(centered(take_columns(&mut row, LABEL_WIDTH), LABEL_WIDTH, 1), buf);
            for digit in rules.digits() {
                let standing = place.map_or_else(|| self.survey.digit(digit), |place| self.survey.place(digit, place));
                self.draw_cell(digit, standing, lettering, take_columns(&mut row, width), buf);
            }
        }
    }
}
