//! A box over the board.

use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthStr;

use crate::{
    app::scroll::Scroll,
    ui::{View, prelude::*, widgets::*},
};

/// The border and the padding on both sides.
const FRAME_WIDTH: u16 = 4;

pub struct Popup {
    area: Rect,
    pub lines: Lines,
    hides_the_board: bool,
}

impl Popup {
    /// Narrow, and leaves the board dimly in view.
    pub fn dialog(area: Rect) -> Self {
        Self::holding(area, 54)
    }

    /// The same, for lines of `width`.
    pub fn holding(area: Rect, width: u16) -> Self {
        Self {
            area,
            lines: Lines::new(width.min(area.width.saturating_sub(FRAME_WIDTH))),
            hides_the_board: false,
        }
    }

    /// In place of the board.
    pub fn page(area: Rect) -> Self {
        Self {
            area,
            lines: Lines::new(area.width.min(84).saturating_sub(FRAME_WIDTH)),
            hides_the_board: true,
        }
    }

    pub fn show(&self, view: &mut View, title: &str, scroll: Scroll) -> Rect {
        let inner = self.open(view, title, 0);
        view.scrolled(&self.lines, scroll, inner);
        inner
    }

    /// Shows the lines down to `end`, which holds the selection. Returns their room, and the first in it.
    pub fn show_through(&self, view: &mut View, title: &str, end: u16) -> (Rect, u16) {
        let first = (end + 2).saturating_sub(self.area.height);
        (self.show(view, title, Scroll::At(first.into())), first)
    }

    pub fn show_with_entry(&self, view: &mut View, title: &str, entry: DigitEntry) {
        let inner = self.open(view, title, 5);
        let [words, slots] = split_top(
            inner,
            self.lines.height().min(inner.height.saturating_sub(3)),
        );
        view.put(&self.lines, words);
        view.track(entry, slots);
    }

    fn open(&self, view: &mut View, title: &str, extra_rows: u16) -> Rect {
        if self.hides_the_board {
            wipe(view, self.area);
        } else {
            dim(view, self.area);
        }
        let height = self.lines.height().saturating_add(extra_rows + 2);
        stage(
            view,
            title,
            centered(self.area, self.lines.width + FRAME_WIDTH, height),
        )
    }
}

/// An empty box that fills `area`. Returns the room in it.
pub fn stage(view: &mut View, title: &str, area: Rect) -> Rect {
    wipe(view, area);
    view.frame_in(view.look.accent, title, area)
}

/// A box in place of the board, no larger than is good to read. Returns it and the room in it.
pub fn sheet(view: &mut View, title: &str, area: Rect) -> (Rect, Rect) {
    wipe(view, area);
    let frame = centered(area, 130, 38);
    (frame, stage(view, title, frame))
}

/// Leaves the board faintly in view, and deaf to clicks.
pub fn dim(view: &mut View, area: Rect) {
    let look = view.look;
    let faint = look
        .ink()
        .patch(look.border)
        .bg(look.base.bg.unwrap_or_default());
    view.buf.set_style(area, faint.not_bold().not_reversed());
    view.drawn.cover();
}

pub fn wipe(view: &mut View, area: Rect) {
    view.drawn.cover();
    for y in area.top()..area.bottom() {
        // A Chinese character that reaches under the left edge would swallow it.
        if let Some(cell) = view
            .buf
            .cell_mut((area.x.wrapping_sub(1), y))
            .filter(|cell| cell.symbol().width() > 1)
        {
            cell.set_char(' ');
        }
    }
    view.put(Clear, area);
    view.buf.set_style(area, view.look.base);
}
