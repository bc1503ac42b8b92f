//! A month of daily rounds.

use jiff::civil::Date;

use crate::{record::DailyResult, ui::prelude::*};

pub struct Calendar {
    pub look: Look,
    pub today: Date,
    /// For each day of the month.
    pub results: Vec<Option<DailyResult>>,
}

impl Calendar {
    pub const WIDTH: u16 = 7 * 4;
}

impl Widget for Calendar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (look, before) = (
            self.look,
            self.today
                .first_of_month()
                .weekday()
                .to_monday_zero_offset() as usize,
        );
        let day = |(day, result): (i8, Option<DailyResult>)| {
            // The sign, and not the colour alone, tells how the day went.
            let (sign, style) = match result {
                Some(DailyResult::Won { .. }) => ('●', look.bull),
                Some(DailyResult::Lost) => ('×', look.refusal),
                Some(DailyResult::Practice) => ('○', look.quiet),
                None => (
                    ' ',
                    if day <= self.today.day() {
                        Style::new()
                    } else {
                        look.quiet
                    },
                ),
            };
            Span::styled(
                format!("{day:>2}{sign}"),
                if day == self.today.day() {
                    style.reversed()
                } else {
                    style
                },
            )
        };
        let names = look
            .lang
            .weekdays()
            .split(' ')
            .map(|name| Span::styled(format!("{name} "), look.quiet));
        let cells: Vec<Span> = names
            .chain(vec![Span::raw("   "); before])
            .chain((1..).zip(self.results).map(day))
            .collect();
        for (week, row) in cells.chunks(7).zip(area.rows()) {
            week.iter()
                .flat_map(|cell| [cell.clone(), " ".into()])
                .collect::<Line>()
                .render(row, buf);
        }
    }
}
