//! The parts of a screen. Each takes plain data, and none knows of modes or pages.

mod bars;
mod big;
mod calendar;
mod entry;
mod explain;
mod font;
mod footer;
mod grid;
mod headline;
mod history;
mod lines;
mod picture;
mod replies;
mod score;
mod status;
mod strategies;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget},
};

pub use bars::Bars;
pub use big::{Big, Lettering};
pub use calendar::Calendar;
pub use entry::DigitEntry;
pub use explain::Explanation;
pub use footer::{footer, key_line};
pub use grid::Grid;
pub use headline::Headline;
pub use history::{BigHistory, History};
pub use lines::{Lines, padded};
pub use picture::Picture;
pub use replies::{Column, Replies};
pub use status::{Ends, StatusBar, boxes};
pub use strategies::{Strategies, mean};

use super::Look;
use crate::app::{Extent, Scroll, Viewport};

/// What drawing found out, for the event loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drawn {
    pub viewport: Viewport,
    pub cursor: Option<Position>,
}

/// Just right of `beside`, if anything is hidden.
pub fn scrollbar(look: Look, scroll: Scroll, extent: Extent, beside: Rect, buf: &mut Buffer) {
    let area = Rect { x: beside.right(), width: 1, ..beside }.intersection(buf.area);
    if extent.hidden > 0 && !area.is_empty() {
        let state = ScrollbarState::new(extent.hidden + 1).viewport_content_length(extent.shown);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("░"))
            .track_style(look.border)
            .thumb_style(look.accent)
            .render(area, buf, &mut state.position(scroll.first_row(extent)));
    }
}
