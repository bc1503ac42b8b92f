//! The digit-entry widget.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, StatefulWidget, Widget},
};

use super::lettering::Lettering;
use crate::{
    app::{
        entry::{Entry, ScoreEntry},
        input::Spot,
    },
    game::{Code, Notes},
    ui::{
        cells::{middle_of, part_of, row_of},
        drawn::Drawn,
        look::Look,
    },
};

/// What a row of slots holds.
#[derive(Clone)]
pub struct Slots {
    pub slots: Vec<Slot>,
    /// The slot that the next digit goes to. It is past the last when all are typed.
    pub cursor: Option<usize>,
    pub takes_clicks: bool,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub symbol: Option<char>,
    pub style: Style,
    /// The style of its box, where that is not the usual one.
    edge: Option<Style>,
    /// The sign that stands in the bottom edge of its box, or after its brackets.
    label: &'static str,
}

impl Slot {
    fn new(digit: Option<u8>, style: Style) -> Self {
        let symbol = digit.map(|digit| char::from(b'0' + digit));
        Self {
            symbol,
            style,
            edge: None,
            label: "",
        }
    }

    fn tinted(digit: Option<u8>, style: Style, label: &'static str) -> Self {
        Self {
            edge: Some(style),
            label,
            ..Self::new(digit, style)
        }
    }
}

impl Slots {
    pub fn typing(look: Look, entry: &Entry, notes: Notes) -> Self {
        let mut slots = Vec::new();
        for (place, &digit) in entry.slots().iter().enumerate() {
            slots.push(match digit {
                Some(_) if entry.fault(place).is_some() => Slot::tinted(digit, look.refusal, "!"),
                Some(typed) => Slot::new(digit, look.noted_digit(notes, place, typed)),
                None => Slot::new(None, look.strong),
            });
        }
        Self {
            slots,
            cursor: Some(entry.cursor()),
            takes_clicks: true,
        }
    }

    /// Shows only which slots are filled. Not even a repeat is marked, since that would tell two
    /// digits of the secret to be equal.
    pub fn masked(look: Look, entry: &Entry) -> Self {
        let slot = |digit: &Option<u8>| Slot {
            symbol: digit.map(|_| '?'),
            ..Slot::new(None, look.strong)
        };
        Self {
            slots: entry.slots().iter().map(slot).collect(),
            cursor: Some(entry.cursor()),
            takes_clicks: true,
        }
    }

    /// Shows a guess that has been made, or else `length` empty slots.
    pub fn showing(look: Look, guess: Option<Code>, length: usize) -> Self {
        let digit = |place: usize| guess.map(|guess| guess.digits()[place]);
        let slots = (0..length)
            .map(|place| Slot::new(digit(place), look.strong))
            .collect();
        Self {
            slots,
            cursor: None,
            takes_clicks: false,
        }
    }

    /// Shows a secret, with its boxes in `style` too.
    pub fn secret(secret: Code, style: Style) -> Self {
        let slots = secret
            .digits()
            .iter()
            .map(|&digit| Slot::tinted(Some(digit), style, ""))
            .collect();
        Self {
            slots,
            cursor: None,
            takes_clicks: false,
        }
    }

    /// Shows the two counts of a score.
    pub fn score(look: Look, score: &ScoreEntry) -> Self {
        let [bulls, cows] = score.counts;
        let [bull_letter, cow_letter] = look.notation.letters();
        let slots = vec![
            Slot::tinted(bulls, look.bull, bull_letter),
            Slot::tinted(cows, look.cow, cow_letter),
        ];
        Self {
            slots,
            cursor: Some(score.cursor),
            takes_clicks: true,
        }
    }
}

/// How each slot is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotShape {
    /// Between brackets, on one line.
    Brackets,
    /// In a box, with a row above and a row below for the arrows.
    Box,
    /// The same, in block digits.
    BlockDigit,
}

/// The rows of a block digit in a slot.
const BLOCK_DIGIT_ROWS: u16 = 4;
/// The columns that a box's edges and the room inside them take.
const BOX_WIDTH: u16 = 4;

impl SlotShape {
    /// Returns the rows that an entry of this shape takes.
    pub fn height(self) -> u16 {
        const EDGES_AND_ARROWS: u16 = 4;
        match self {
            Self::Brackets => 1,
            Self::Box => 1 + EDGES_AND_ARROWS,
            Self::BlockDigit => BLOCK_DIGIT_ROWS + EDGES_AND_ARROWS,
        }
    }
}

/// A row of slots, in the middle of its area.
pub struct DigitEntry {
    pub look: Look,
    pub slots: Slots,
    pub shape: SlotShape,
}

impl DigitEntry {
    fn lettering(&self) -> Lettering {
        match self.shape {
            SlotShape::Brackets | SlotShape::Box => Lettering::Text,
            SlotShape::BlockDigit => Lettering::fitting(self.look, "0", u16::MAX, BLOCK_DIGIT_ROWS),
        }
    }

    fn slot_width(&self) -> u16 {
        match self.shape {
            // A count of a score has its letter after it. A fault's sign takes a bracket's place.
            SlotShape::Brackets if self.slots.slots.len() == 2 => 5,
            SlotShape::Brackets => 3,
            SlotShape::Box | SlotShape::BlockDigit => self.lettering().digit_width() + BOX_WIDTH,
        }
    }

    fn edge_style(&self, place: usize) -> Style {
        match self.slots.slots[place].edge {
            Some(style) => style,
            None if self.slots.cursor == Some(place) => self.look.accent,
            None => self.look.border,
        }
    }

    fn draw_brackets(&self, place: usize, area: Rect, buf: &mut Buffer) {
        let slot = self.slots.slots[place];
        let edge = self.edge_style(place);
        let (open, close) = if slot.label == "!" {
            ("!", "!")
        } else {
            ("[", "]")
        };
        let symbol = if self.slots.cursor == Some(place) {
            Span::styled(
                slot.symbol.unwrap_or('_').to_string(),
                self.look.accent_tile,
            )
        } else {
            Span::styled(slot.symbol.unwrap_or(' ').to_string(), slot.style)
        };
        let line = Line::from(vec![
            Span::styled(open, edge),
            symbol,
            Span::styled(close, edge),
            Span::styled(slot.label, edge),
        ]);
        line.render(area, buf);
    }

    fn draw_box(&self, place: usize, area: Rect, buf: &mut Buffer) {
        let slot = self.slots.slots[place];
        let border_type = if self.slots.cursor == Some(place) {
            BorderType::Thick
        } else {
            BorderType::Rounded
        };
        let block = Block::bordered()
            .border_type(border_type)
            .border_style(self.edge_style(place))
            .title_bottom(Line::raw(slot.label).centered());
        let inner = block.inner(area);
        block.render(area, buf);
        if let Some(symbol) = slot.symbol {
            self.lettering().draw_centered(
                &Line::styled(symbol.to_string(), slot.style),
                inner,
                buf,
            );
        }
    }

    /// Draws a box with its arrows, and returns the box. Every slot's arrows take a click, though
    /// only the cursor's are drawn.
    fn draw_box_and_arrows(
        &self,
        place: usize,
        area: Rect,
        buf: &mut Buffer,
        drawn: &mut Drawn,
    ) -> Rect {
        let box_height = area.height.saturating_sub(2);
        let above = row_of(area, 0);
        let slot = part_of(area, 0, 1, area.width, box_height);
        let below = row_of(area, 1 + box_height);
        self.draw_box(place, slot, buf);
        if self.slots.cursor == Some(place) {
            Line::styled("▲", self.look.accent)
                .centered()
                .render(above, buf);
            Line::styled("▼", self.look.accent)
                .centered()
                .render(below, buf);
        }
        if self.slots.takes_clicks {
            drawn.add_spot(above, Spot::AboveSlot(place));
            drawn.add_spot(below, Spot::BelowSlot(place));
        }
        slot
    }
}

impl StatefulWidget for DigitEntry {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let count = self.slots.slots.len() as u16;
        let width = self.slot_width();
        let has_gaps = (width + 1) * count - 1 <= area.width;
        let step = if has_gaps { width + 1 } else { width };
        let row = middle_of(area, step * (count - 1) + width, self.shape.height());
        for place in 0..self.slots.slots.len() {
            let mut slot = part_of(row, place as u16 * step, 0, width, row.height);
            match self.shape {
                SlotShape::Brackets => self.draw_brackets(place, slot, buf),
                SlotShape::Box | SlotShape::BlockDigit => {
                    slot = self.draw_box_and_arrows(place, slot, buf, drawn)
                }
            }
            if self.slots.takes_clicks {
                drawn.add_spot(slot, Spot::Slot(place));
            }
            if self.slots.cursor == Some(place) {
                drawn.cursor = Some(middle_of(slot, 1, 1).as_position());
            }
        }
    }
}
