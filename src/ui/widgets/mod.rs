//! The parts of a screen. Each takes plain data, and none knows of modes or pages.

mod bars;
mod big;
mod calendar;
mod entry;
mod explain;
mod font;
mod footer;
mod headline;
mod history;
mod lines;
mod notes;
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
pub use big::{Big, BigGrid, Lettering};
pub use calendar::Calendar;
pub use entry::DigitEntry;
pub use explain::Explanation;
pub use footer::Buttons;
pub use headline::Headline;
pub use history::History;
pub use lines::{Lines, padded};
pub use notes::NotesGrid;
pub use picture::Picture;
pub use replies::{Column, Replies};
pub use score::Wording;
pub use status::{Ends, StatusBar, boxes};
pub use strategies::Strategies;

use super::Look;
use crate::app::{
    input::Click,
    scroll::{Extent, Scroll, Viewport},
};

/// What drawing found out, for the event loop.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    pub viewport: Viewport,
    pub cursor: Option<Position>,
    /// What a click does in each area. A later one lies over an earlier.
    targets: Vec<(Rect, Click)>,
}

impl Drawn {
    pub fn target(&mut self, area: Rect, click: Click) {
        self.targets.push((area, click));
    }

    /// For what covers all that has been drawn so far.
    pub fn cover(&mut self) {
        self.targets.clear();
    }

    pub fn click_at(&self, position: Position) -> Option<Click> {
        self.targets
            .iter()
            .rfind(|(area, _)| area.contains(position))
            .map(|&(_, click)| click)
    }
}

/// Just right of `beside`, if anything is hidden.
pub fn scrollbar(look: Look, scroll: Scroll, extent: Extent, beside: Rect, buf: &mut Buffer) {
    let area = Rect {
        x: beside.right(),
        width: 1,
        ..beside
    }
    .intersection(buf.area);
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
