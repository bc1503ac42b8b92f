//! The status bar: the latest message, the try and the limit, and the keys that work now.

use super::Lines;
use crate::ui::prelude::*;

pub struct StatusBar {
    pub message: Lines,
    pub progress: Ends,
    pub keys: Line<'static>,
}

impl StatusBar {
    pub fn height(&self) -> u16 {
        self.message.height().max(1) + 2
    }
}

impl Widget for StatusBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut rows = area.rows().rev();
        self.keys.render(rows.next().unwrap_or_default(), buf);
        self.progress.render(rows.next().unwrap_or_default(), buf);
        self.message.render(Rect { height: area.height.saturating_sub(2), ..area }, buf);
    }
}

/// A line at the left, and one at the right if there is room for both.
pub struct Ends(pub Line<'static>, pub Line<'static>);

impl Widget for Ends {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(left, right) = self;
        if area.is_empty() {
            return;
        }
        if left.width() + right.width() + 2 <= area.width.into() {
            buf.set_line(area.right() - right.width() as u16, area.y, &right, area.width);
        }
        buf.set_line(area.x, area.y, &left, area.width);
    }
}

pub fn boxes(look: Look, filled: usize, all: usize) -> [Span<'static>; 2] {
    [Span::styled("■".repeat(filled), look.accent), Span::styled("□".repeat(all - filled), look.border)]
}
