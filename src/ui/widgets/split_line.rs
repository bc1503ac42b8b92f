//! A line with a left end and a right end.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use crate::ui::layout::{row_of, split_right};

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
        let mut row = row_of(area, 0);
        if self.left.width() + GAP + self.right.width() <= row.width.into() {
            let (left, right) = split_right(row, self.right.width() as u16);
            self.right.render(right, buf);
            row = left;
        }
        self.left.render(row, buf);
    }
}
