//! A line with a left end and a right end.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use crate::ui::cells::columns_from;

/// The least room between the two ends.
const GAP: usize = 2;

/// Its right end is left out if there is no room for both.
#[derive(Default)]
pub struct SplitLine {
    pub left: Line<'static>,
    pub right: Line<'static>,
}

impl Widget for SplitLine {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut left = area;
        if self.left.width() + GAP + self.right.width() <= area.width.into() {
            left.width -= self.right.width() as u16;
            self.right.render(columns_from(area, left.width), buf);
        }
        self.left.render(left, buf);
    }
}
