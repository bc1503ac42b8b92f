//! The digit-entry widget.

use ratatui::widgets::{Block, BorderType};

use super::{Drawn, Lettering};
use crate::{
    app::{
        entry::Entry,
        input::{Click, Spot},
        score_entry::ScoreEntry,
    },
    game::{Code, Notes},
    ui::prelude::*,
};

/// A row of boxed slots, as large as its area allows.
pub struct DigitEntry {
    pub look: Look,
    pub slots: Vec<Slot>,
    /// With a cursor, the slots take clicks.
    pub cursor: Option<usize>,
    /// Whether room is kept for them, even while there is no cursor.
    pub has_arrows: bool,
}

pub struct Slot {
    symbol: char,
    style: Style,
    /// For the box, where it is not the usual one.
    tint: Option<Style>,
    /// Stands in the bottom edge.
    label: &'static str,
}

impl Slot {
    fn new(digit: Option<u8>, style: Style) -> Self {
        Self {
            symbol: digit.map_or(' ', |digit| char::from(b'0' + digit)),
            style,
            tint: None,
            label: "",
        }
    }

    fn tinted(digit: Option<u8>, style: Style, label: &'static str) -> Self {
        Self {
            tint: Some(style),
            label,
            ..Self::new(digit, style)
        }
    }
}

impl DigitEntry {
    pub fn typing(look: Look, entry: &Entry, notes: &Notes) -> Self {
        let slot = |(place, &digit): (usize, &Option<u8>)| match entry.fault(place) {
            Some(_) => Slot::tinted(digit, look.refusal, "!"),
            None => Slot::new(
                digit,
                digit.map_or(look.strong, |digit| look.noted(notes, place, digit)),
            ),
        };
        Self {
            look,
            slots: entry.slots().iter().enumerate().map(slot).collect(),
            cursor: Some(entry.cursor()),
            has_arrows: true,
        }
    }

    /// Not even a repeat is marked: that would tell two digits of the secret to be equal.
    pub fn masked(look: Look, entry: &Entry) -> Self {
        let slot = |digit: &Option<u8>| Slot {
            symbol: digit.map_or(' ', |_| '?'),
            ..Slot::new(None, look.strong)
        };
        Self {
            look,
            slots: entry.slots().iter().map(slot).collect(),
            cursor: Some(entry.cursor()),
            has_arrows: true,
        }
    }

    pub fn showing(look: Look, code: Code, style: Style) -> Self {
        Self {
            look,
            slots: code
                .digits()
                .iter()
                .map(|&digit| Slot::tinted(Some(digit), style, ""))
                .collect(),
            cursor: None,
            has_arrows: false,
        }
    }

    pub fn blank(look: Look, length: usize) -> Self {
        Self {
            look,
            slots: (0..length).map(|_| Slot::new(None, look.strong)).collect(),
            cursor: None,
            has_arrows: false,
        }
    }

    /// The two counts of a score.
    pub fn reply(look: Look, reply: &ScoreEntry) -> Self {
        let slot = |(half, style): (usize, Style)| {
            Slot::tinted(reply.counts[half], style, look.notation.letters()[half])
        };
        Self {
            look,
            slots: [look.bull, look.cow]
                .into_iter()
                .enumerate()
                .map(slot)
                .collect(),
            cursor: Some(reply.cursor),
            has_arrows: true,
        }
    }

    fn draw_slot(&self, place: usize, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        let (look, slot, is_active) = (self.look, &self.slots[place], self.cursor == Some(place));
        let edge = slot
            .tint
            .unwrap_or(if is_active { look.accent } else { look.border });
        if area.height < 3 {
            Line::styled(if is_active { "> <" } else { "[ ]" }, edge).render(area, buf);
            buf.set_style(
                centered(area, 1, 1),
                Style::new().not_dim().fg(look.base.fg.unwrap_or_default()),
            );
        } else {
            let block = Block::bordered().border_type(if is_active {
                BorderType::Thick
            } else {
                BorderType::Rounded
            });
            block
                .border_style(edge)
                .title_bottom(Line::raw(slot.label).centered())
                .render(area, buf);
        }
        lettering.draw(
            &Line::styled(slot.symbol.to_string(), slot.style),
            area,
            buf,
        );
    }
}

impl StatefulWidget for DigitEntry {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let count = self.slots.len() as u16;
        let arrow_rows = if self.has_arrows { 2 } else { 0 };
        let lettering = Lettering::fitting(
            self.look,
            1,
            (area.width / count).saturating_sub(5),
            area.height.saturating_sub(2 + arrow_rows),
        );
        let has_boxes = area.height >= 3 && area.width >= 5 * count;
        let size = if has_boxes {
            Size::new(lettering.width(1) + 4, lettering.height() + 2)
        } else {
            Size::new(3, 1)
        };
        let step = size.width + u16::from((size.width + 1) * count <= area.width + 1);
        let row = centered(area, step * (count - 1) + size.width, size.height);
        for place in 0..usize::from(count) {
            let slot = Rect {
                x: row.x + place as u16 * step,
                width: size.width,
                ..row
            }
            .intersection(area);
            self.draw_slot(place, lettering, slot, buf);
            if self.cursor == Some(place) {
                drawn.cursor = Some(centered(slot, 1, 1).as_position());
            }
            let Some(cursor) = self.cursor else { continue };
            // With no rows of their own, the arrows stand in the box's edges; with no box, the slot is its own dial.
            let beyond = u16::from(slot.y > area.y);
            let is_dial = beyond == 0 && !has_boxes;
            drawn.target(
                slot,
                Click::Spot(if is_dial {
                    Spot::AboveSlot(place)
                } else {
                    Spot::Slot(place)
                }),
            );
            for (arrow, spot, y) in [
                ("▲", Spot::AboveSlot(place), slot.y - beyond),
                (
                    "▼",
                    Spot::BelowSlot(place),
                    (slot.bottom() + beyond).saturating_sub(1),
                ),
            ] {
                if beyond > 0 || has_boxes {
                    // Every slot's arrows take a click, though only the cursor's are drawn.
                    let cell = Rect {
                        y,
                        height: 1,
                        ..slot
                    };
                    drawn.target(cell, Click::Spot(spot));
                    let is_drawn =
                        cursor == place && (beyond > 0 || self.slots[place].label.is_empty());
                    is_drawn
                        .then(|| Span::styled(arrow, self.look.accent))
                        .render(centered(cell, 1, 1), buf);
                }
            }
        }
    }
}
