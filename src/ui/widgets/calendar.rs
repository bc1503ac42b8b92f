//! A month of daily games. A day has a sign for its secret, and then one for its puzzle.

use jiff::{ToSpan, civil::Date};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use crate::{
    app::input::Spot,
    record::{DailyResult, History},
    ui::{cells::part_of, drawn::Drawn, look::Look},
};

const DAY_WIDTH: u16 = 5;
const DAYS_IN_A_WEEK: u16 = 7;

/// The signs for a game that was won on its day, and for one that was won later.
struct Signs {
    won: &'static str,
    won_late: &'static str,
}

const SECRET: Signs = Signs {
    won: "●",
    won_late: "○",
};
const PUZZLE: Signs = Signs {
    won: "■",
    won_late: "□",
};
const LOST: &str = "×";

pub struct Calendar<'a> {
    pub look: Look,
    pub history: &'a History,
    pub today: Date,
    /// The day that stands out. Its month is shown.
    pub selected: Date,
}

impl Calendar<'_> {
    pub const WIDTH: u16 = DAYS_IN_A_WEEK * DAY_WIDTH;
    /// The names of the days, and the most weeks that a month touches.
    pub const HEIGHT: u16 = 7;

    /// Says which sign is of which game.
    pub fn kinds(look: Look) -> String {
        format!(
            "{} {}  {} {}",
            SECRET.won,
            look.lang.calendar_secret(),
            PUZZLE.won,
            look.lang.calendar_puzzle()
        )
    }

    /// Says what the other signs mean.
    pub fn other_signs(look: Look) -> String {
        format!(
            "{}{} {}  {LOST} {}",
            SECRET.won_late,
            PUZZLE.won_late,
            look.lang.calendar_late(),
            look.lang.calendar_lost()
        )
    }

    fn day(&self, day: Date) -> Line<'static> {
        let style = if day == self.selected {
            self.look.accent_tile
        } else if day > self.today {
            self.look.quiet
        } else {
            Style::new()
        };
        Line::from(vec![
            Span::styled(format!("{:>2}", day.day()), style),
            self.sign(&SECRET, self.history.dailies.result(day)),
            self.sign(&PUZZLE, self.history.puzzles.dailies.result(day)),
        ])
    }

    /// The sign, and not the colour alone, tells how the game went.
    fn sign(&self, signs: &Signs, result: Option<DailyResult>) -> Span<'static> {
        match result {
            Some(DailyResult::Won) => Span::styled(signs.won, self.look.bull),
            Some(DailyResult::WonLate) => Span::styled(signs.won_late, self.look.bull),
            Some(DailyResult::Lost) => Span::styled(LOST, self.look.refusal),
            Some(DailyResult::Practice) => Span::styled("-", self.look.quiet),
            None => Span::raw(" "),
        }
    }
}

impl StatefulWidget for Calendar<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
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
        let first = self.selected.first_of_month();
        let first_cell = DAYS_IN_A_WEEK + first.weekday().to_monday_zero_offset() as u16;
        let days = first.series(1.day()).take(first.days_in_month() as usize);
        for (index, day) in (first_cell..).zip(days) {
            self.day(day).render(cell(index), buf);
            if day == self.selected {
                drawn.cursor = Some(cell(index).as_position());
            }
            if day <= self.today {
                drawn.add_spot(cell(index), Spot::Day(day));
            }
        }
    }
}
