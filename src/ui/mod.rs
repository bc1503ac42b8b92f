//! A read-only view of the app, drawn with ratatui.
//!
//! The screen is a title, a body and the [`StatusBar`]. The body is made of the digit entry
//! (`entry`) and the history table (`history`), with the open overlay on top.

mod board;
mod entry;
mod font;
mod help;
mod history;
mod keys;
mod look;
mod overlay;
mod page;
mod status;
mod view;

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    text::Line,
    widgets::Widget,
};

pub use look::Look;
pub use view::Drawn;

use crate::app::App;
use page::Page;
use status::StatusBar;
use view::{View, centered, ends, take_rows};

const SMALLEST: Size = Size::new(40, 12);
/// From here on the entry and the history stand side by side.
const WIDE: Size = Size::new(76, 20);
const NORMAL: Size = Size::new(80, 24);
/// A window that holds this gets big digits; beyond it the game is centred, not stretched.
const LARGE: Size = Size::new(116, 32);

pub fn draw(app: &App, look: Look, buf: &mut Buffer) -> Drawn {
    let view = View { app, say: app.say, look, drawn: Default::default() };
    let window = buf.area;
    buf.set_style(window, look.base);
    if holds(window, SMALLEST) {
        let size = if holds(window, LARGE) { LARGE } else { NORMAL };
        draw_screen(&view, centered(window, size.width, size.height), buf);
    } else {
        let mut notice = Page::new(window.width);
        notice.centered(app.say.too_small(SMALLEST.width, SMALLEST.height), look.strong);
        notice.render(centered(window, window.width, notice.height()), buf);
    }
    if look.ascii {
        look::to_ascii(buf);
    }
    view.drawn.get()
}

fn draw_screen(view: &View, canvas: Rect, buf: &mut Buffer) {
    let (app, say, wide) = (view.app, view.say, holds(canvas, WIDE));
    let mut area = canvas.inner(Margin::new(wide.into(), 0));
    let rules = Line::styled(say.rules(app.board().rules), view.look.quiet);
    ends(Line::styled(say.title(), view.look.strong), rules, take_rows(&mut area, 1), buf);
    take_rows(&mut area, wide.into());

    let status = StatusBar::new(view, area.width, !wide);
    let body_height = area.height.saturating_sub(status.height()).max(area.height / 3);
    let body = take_rows(&mut area, body_height);
    if wide {
        board::draw_wide(view, body, buf);
    } else {
        board::draw_stacked(view, body, buf);
    }
    if let Some(overlay) = &app.overlay {
        overlay::draw(view, overlay, body, buf);
    }
    status.render(area, buf);
}

fn holds(area: Rect, size: Size) -> bool {
    area.width >= size.width && area.height >= size.height
}
