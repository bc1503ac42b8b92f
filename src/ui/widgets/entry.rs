//! The digit-entry widget.

use ratatui::widgets::{Block, BorderType};

use super::{Drawn, font::Font};
use crate::{
    app::{Entry, Reply},
    game::Code,
    ui::prelude::*,
};

/// A row of boxed slots, as large as its area allows.
pub struct DigitEntry {
    pub look: Look,
    pub slots: Vec<Slot>,
    pub cursor: Option<usize>,
}

pub struct Slot {
    pub symbol: Option<char>,
    /// Tints the box too.
    pub style: Option<Style>,
    /// Stands in the bottom edge.
    pub label: &'static str,
}

impl Slot {
    pub fn digit(digit: Option<u8>, style: Option<Style>) -> Self {
        Self { symbol: digit.map(|digit| char::from(b'0' + digit)), style, label: "" }
    }
}

impl DigitEntry {
    pub fn typing(look: Look, entry: &Entry) -> Self {
        let slot = |(place, &digit)| {
            let faulty = entry.fault(place).is_some();
            Slot { label: if faulty { "!" } else { "" }, ..Slot::digit(digit, faulty.then_some(look.refusal)) }
        };
        Self { look, slots: entry.slots().iter().enumerate().map(slot).collect(), cursor: Some(entry.cursor()) }
    }

    /// Not even a repeat is marked: that would tell two digits of the secret to be equal.
    pub fn masked(look: Look, entry: &Entry) -> Self {
        let slot = |digit: &Option<u8>| Slot { symbol: digit.map(|_| '?'), style: None, label: "" };
        Self { look, slots: entry.slots().iter().map(slot).collect(), cursor: Some(entry.cursor()) }
    }

    pub fn showing(look: Look, code: Code, style: Style) -> Self {
        Self {
            look,
            slots: code.digits().iter().map(|&digit| Slot::digit(Some(digit), Some(style))).collect(),
            cursor: None,
        }
    }

    pub fn blank(look: Look, length: usize) -> Self {
        Self { look, slots: (0..length).map(|_| Slot::digit(None, None)).collect(), cursor: None }
    }

    /// The two counts of a score.
    pub fn reply(look: Look, reply: &Reply) -> Self {
        let labels = look.notation.letters();
        let slot = |(half, style): (usize, Style)| Slot {
            label: labels[half],
            ..Slot::digit(reply.counts[half], Some(style))
        };
        Self {
            look,
            slots: [look.bull, look.cow].into_iter().enumerate().map(slot).collect(),
            cursor: Some(reply.cursor),
        }
    }

    fn draw_slot(&self, place: usize, font: Option<Font>, area: Rect, buf: &mut Buffer) {
        let (look, slot, active) = (self.look, &self.slots[place], self.cursor == Some(place));
        Block::bordered()
            .border_type(if active { BorderType::Thick } else { BorderType::Rounded })
            .border_style(slot.style.unwrap_or(if active { look.accent } else { look.border }))
            .title_bottom(Line::raw(slot.label).centered())
            .render(area, buf);
        let inside = area.inner(Margin::new(1, 1));
        let digit = Line::styled(slot.symbol.unwrap_or(' ').to_string(), slot.style.unwrap_or(look.strong));
        match font {
            Some(font) => font.draw(&digit, inside, buf),
            None => digit.centered().render(inside, buf),
        }
    }
}

impl StatefulWidget for DigitEntry {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let count = self.slots.len() as u16;
        let room = Size::new((area.width / count).saturating_sub(5), area.height.saturating_sub(4));
        let font = Font::fitting(1, room, self.look.ascii);
        let size = font.map_or(Size::new(5, 3), |font| Size::new(font.width(1) + 4, font.height() + 2));
        let step = size.width + u16::from((size.width + 1) * count <= area.width + 1);
        let row = centered(area, step * (count - 1) + size.width, size.height);
        for place in 0..count {
            let slot = Rect { x: row.x + place * step, width: size.width, ..row }.intersection(area);
            self.draw_slot(place.into(), font, slot, buf);
            if self.cursor == Some(place.into()) {
                drawn.cursor = Some(centered(slot, 1, 1).as_position());
                for (arrow, y) in
                    [("▲", slot.y.wrapping_sub(1)), ("▼", slot.bottom())].into_iter().filter(|_| slot.y > area.y)
                {
                    Line::styled(arrow, self.look.accent).centered().render(Rect { y, height: 1, ..slot }, buf);
                }
            }
        }
    }
}
