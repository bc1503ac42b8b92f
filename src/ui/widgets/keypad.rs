//! The digits under the slots. Each is a button, and shows what the notes say of it.

use std::ops::RangeInclusive;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{StatefulWidget, Widget},
};

use crate::{
    app::input::Key,
    game::{Mark, Notes},
    ui::{
        cells::{middle_of, part_of},
        drawn::Drawn,
        look::Look,
    },
};

/// Keys that are any wider would not read as one row.
const WIDEST_KEY: u16 = 4;

pub struct Keypad {
    pub look: Look,
    pub digits: RangeInclusive<u8>,
    pub notes: Notes,
}

impl StatefulWidget for Keypad {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let count = self.digits.len() as u16;
        let width = (area.width / count).clamp(1, WIDEST_KEY);
        let row = middle_of(area, width * count, 1);
        for (index, digit) in (0..).zip(self.digits) {
            let key = part_of(row, index * width, 0, width, 1);
            let style = match self.notes.of_digit(digit) {
                Some(Mark::Crossed) => self.look.border.crossed_out(),
                Some(Mark::Circled) => self.look.accent.underlined(),
                None => self.look.strong,
            };
            Line::styled(digit.to_string(), style).render(middle_of(key, 1, 1), buf);
            drawn.add_button(key, Key::Digit(digit));
        }
    }
}
