//! The rows of a list that are in view, and its scrollbar.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget},
};

use crate::{
    app::input::{Extent, Scroll, Spot},
    ui::{cells::part_of, drawn::Drawn, look::Look},
};

/// A list may have 100,000 rows, so only those in this window are ever made.
#[derive(Clone, Copy, Debug)]
pub struct ScrollWindow {
    pub first: usize,
    pub extent: Extent,
    rows: usize,
}

impl ScrollWindow {
    /// Makes the window onto `rows` rows, of which there is room for `shown`.
    pub fn at(scroll: Scroll, rows: usize, shown: usize) -> Self {
        let extent = Extent {
            shown,
            hidden: rows.saturating_sub(shown),
        };
        Self {
            first: scroll.first_row(extent),
            extent,
            rows,
        }
    }

    /// Makes the window that has the row `selected` in its middle, as far as the ends allow.
    pub fn around(selected: usize, rows: usize, shown: usize) -> Self {
        Self::at(Scroll::At(selected.saturating_sub(shown / 2)), rows, shown)
    }

    pub fn visible(self) -> Range<usize> {
        self.first..self.rows.min(self.first + self.extent.shown)
    }

    /// Returns the place of `row` among the visible ones, if it is one of them.
    pub fn place_of(self, row: usize) -> Option<usize> {
        if self.visible().contains(&row) {
            Some(row - self.first)
        } else {
            None
        }
    }

    /// Makes each visible row take clicks. They start at the top of `area`, `pitch` lines apart.
    pub fn add_spots(self, pitch: u16, area: Rect, drawn: &mut Drawn) {
        for (place, row) in (0..).zip(self.visible()) {
            drawn.add_spot(
                part_of(area, 0, place * pitch, area.width, pitch),
                Spot::Row(row),
            );
        }
    }

    /// Puts the terminal's cursor at the start of the row `selected`, if that is visible.
    pub fn point_at(self, selected: usize, pitch: u16, area: Rect, drawn: &mut Drawn) {
        if let Some(place) = self.place_of(selected) {
            drawn.cursor = Some(part_of(area, 0, place as u16 * pitch, 1, 1).as_position());
        }
    }

    /// Draws a scrollbar just right of `list`, if any row is hidden.
    pub fn render_scrollbar(self, look: Look, list: Rect, buf: &mut Buffer) {
        let area = Rect {
            x: list.right(),
            width: 1,
            ..list
        }
        .intersection(buf.area);
        if self.extent.hidden == 0 || area.is_empty() {
            return;
        }
        let mut state = ScrollbarState::new(self.extent.hidden + 1)
            .viewport_content_length(self.extent.shown)
            .position(self.first);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("░"))
            .track_style(look.border)
            .thumb_style(look.accent)
            .render(area, buf, &mut state);
    }
}
