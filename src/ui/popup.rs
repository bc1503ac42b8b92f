//! A box over the board.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    page::Page,
    view::{View, centered, take_rows},
};

/// The border and the padding on both sides.
const FRAME_WIDTH: u16 = 4;

/// A dialog is narrow and leaves the board dimly in view.
pub struct Popup<'a> {
    view: &'a View<'a>,
    area: Rect,
    pub page: Page,
    hides_the_board: bool,
}

impl<'a> Popup<'a> {
    pub fn dialog(view: &'a View<'a>, area: Rect) -> Self {
        Self { view, area, page: Page::new(area.width.min(58).saturating_sub(FRAME_WIDTH)), hides_the_board: false }
    }

    pub fn sheet(view: &'a View<'a>, area: Rect) -> Self {
        Self { view, area, page: Page::new(area.width.min(84).saturating_sub(FRAME_WIDTH)), hides_the_board: true }
    }

    /// Shows the page, scrolled as the player has left it.
    pub fn show(&self, title: &str, buf: &mut Buffer) {
        self.view.scrolled(&self.page, self.open(title, 0, buf), buf);
    }

    /// Shows the page down to line `end`, which holds the selection.
    pub fn show_through(&self, title: &str, end: u16, buf: &mut Buffer) {
        let inner = self.open(title, 0, buf);
        self.view.scrolled_to(&self.page, Some(end.saturating_sub(inner.height).into()), inner, buf);
    }

    /// Shows the page over `rows` more rows, and returns those.
    pub fn show_above(&self, title: &str, rows: u16, buf: &mut Buffer) -> Rect {
        let mut inner = self.open(title, rows, buf);
        let text_rows = self.page.height().min(inner.height.saturating_sub(rows.min(3)));
        self.page.render(take_rows(&mut inner, text_rows), buf);
        inner
    }

    fn open(&self, title: &str, extra_rows: u16, buf: &mut Buffer) -> Rect {
        let popup =
            centered(self.area, self.page.width + FRAME_WIDTH, self.page.height().saturating_add(extra_rows + 2));
        if self.hides_the_board {
            wipe(self.view, self.area, buf);
        } else {
            buf.set_style(self.area, self.view.look.border.not_bold().not_reversed());
        }
        wipe(self.view, popup, buf);
        self.view.frame_in(self.view.look.accent, title, popup, buf)
    }
}

/// A box that fills `area`, for a picture. Returns the room in it.
pub fn stage(view: &View, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
    wipe(view, area, buf);
    view.frame_in(view.look.accent, title, area, buf)
}

fn wipe(view: &View, area: Rect, buf: &mut Buffer) {
    for y in area.top()..area.bottom() {
        // A Chinese character that reaches under the left edge would swallow it.
        if let Some(cell) = buf.cell_mut((area.x.wrapping_sub(1), y)).filter(|cell| cell.symbol().width() > 1) {
            cell.set_char(' ');
        }
    }
    Clear.render(area, buf);
    buf.set_style(area, view.look.base);
}
