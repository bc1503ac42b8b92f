//! The status bar: the latest message, the try and the limit, and the keys that work now.

use super::{Buttons, Drawn, Lines};
use crate::ui::prelude::*;

pub struct StatusBar {
    pub message: Lines,
    pub progress: Ends,
    /// The teacher's, at the right of the progress.
    pub more_keys: Buttons,
    pub keys: Buttons,
}

impl StatusBar {
    pub fn height(&self) -> u16 {
        self.message.height().max(1) + 2
    }
}

impl StatefulWidget for StatusBar {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let mut rows = area.rows().rev();
        let [keys, progress] = [(); 2].map(|()| rows.next().unwrap_or_default());
        self.message.render(
            Rect {
                height: area.height.saturating_sub(2),
                ..area
            },
            buf,
        );
        self.progress.render(progress, buf);
        let width = self.more_keys.width();
        self.more_keys.render(
            Rect {
                x: progress.right().saturating_sub(width),
                width,
                ..progress
            },
            buf,
            drawn,
        );
        self.keys.render(keys, buf, drawn);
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
            buf.set_line(
                area.right() - right.width() as u16,
                area.y,
                &right,
                area.width,
            );
        }
        buf.set_line(area.x, area.y, &left, area.width);
    }
}

pub fn boxes(look: Look, filled: usize, all: usize) -> [Span<'static>; 2] {
    [
        Span::styled("■".repeat(filled), look.accent),
        Span::styled("□".repeat(all - filled), look.border),
    ]
}
