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
        let [message, progress, keys] = rows(area, [Fill(1), Length(1), Length(1)]);
        self.message.render(message, buf);
        self.progress.render(progress, buf);
        self.keys.render(keys, buf);
    }
}

/// A line at the left, and one at the right if there is room for both.
pub struct Ends(pub Line<'static>, pub Line<'static>);

impl Widget for Ends {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let has_room = self.0.width() + self.1.width() + 2 <= area.width.into();
        let [left, right] = columns(area, [Fill(1), Length(if has_room { self.1.width() as u16 } else { 0 })]);
        self.0.render(left, buf);
        self.1.render(right, buf);
    }
}

pub fn boxes(look: Look, filled: usize, all: usize) -> [Span<'static>; 2] {
    [Span::styled("■".repeat(filled), look.accent), Span::styled("□".repeat(all - filled), look.border)]
}
