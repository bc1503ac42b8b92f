//! A month of daily rounds.

use jiff::civil::Date;
use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Span, widgets::Widget};

use crate::{
    record::DailyResult,
    ui::{layout::part_of, look::Look},
};

const DAY_WIDTH: u16 = 4;
const DAYS_IN_A_WEEK: u16 = 7;

pub struct Calendar {
    pub look: Look,
    pub today: Date,
    /// The result of each day of the month.
    pub results: Vec<Option<DailyResult>>,
}

impl Calendar {
    pub const WIDTH: u16 = DAYS_IN_A_WEEK * DAY_WIDTH;

    /// The sign, and not the colour alone, tells how the day went.
    fn day(&self, day: i8, result: Option<DailyResult>) -> Span<'static> {
        let look = self.look;
        let (sign, style) = match result {
            Some(DailyResult::Won { .. }) => ('●', look.bull),
            Some(DailyResult::Lost) => ('×', look.refusal),
            Some(DailyResult::Practice) => ('○', look.quiet),
            None if day > self.today.day() => (' ', look.quiet),
            None => (' ', Style::new()),
        };
        let style = if day == self.today.day() {
            style.reversed()
        } else {
            style
        };
        Span::styled(format!("{day:>2}{sign}"), style)
    }
}

impl Widget for Calendar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let cell = |index: u16| {
            part_of(
                area,
                index % DAYS_IN_A_WEEK * DAY_WIDTH,
                index / DAYS_IN_A_WEEK,
                DAY_WIDTH,
                1,
            )
        };
        for (index, name) in (0..).zip(self.look.lang.weekdays().split(' ')) {
            Span::styled(name, self.look.quiet).render(cell(index), buf);
        }
        let first_weekday = self
            .today
            .first_of_month()
            .weekday()
            .to_monday_zero_offset() as u16;
        for (day, &result) in (1..).zip(&self.results) {
            let index = DAYS_IN_A_WEEK + first_weekday + day as u16 - 1;
            self.day(day, result).render(cell(index), buf);
        }
    }
}
