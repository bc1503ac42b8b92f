//! A read-only view of the app, drawn with ratatui.
//!
//! The screen is a title, a body and the [`StatusBar`]. The body is made of the digit entry
//! (`entry`) and the history table (`history`), with the open overlay on top.

mod big;
mod board;
mod classroom;
mod coach;
mod entry;
mod explain;
mod font;
mod grid;
mod headline;
mod help;
mod history;
mod keys;
mod lesson;
mod look;
mod overlay;
mod page;
mod picture;
mod popup;
mod replies;
mod review;
#[cfg(test)]
mod soak;
mod stats;
mod status;
mod strategies;
#[cfg(test)]
mod tests;
mod view;

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    style::Style,
    text::Line,
    widgets::Widget,
};

pub use look::Look;
pub use view::Drawn;

use crate::app::{App, Scene, Slide};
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
    let look = if app.is_classroom() { look.high_contrast() } else { look };
    let view = View { app, say: app.say, look, drawn: Default::default() };
    let window = buf.area;
    if look.base != Style::new() {
        buf.set_style(window, look.base);
    }
    if holds(window, SMALLEST) {
        let size = if app.is_classroom() {
            window.as_size()
        } else if holds(window, LARGE) {
            LARGE
        } else {
            NORMAL
        };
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
    let (app, is_wide, is_classroom) = (view.app, holds(canvas, WIDE), view.app.is_classroom());
    let inset = |area: Rect| area.inner(Margin::new(is_wide.into(), 0));
    let mut area = canvas;
    draw_title(view, inset(take_rows(&mut area, 1)), buf);
    take_rows(&mut area, (is_wide && !is_classroom).into());

    let status = StatusBar::new(view, inset(area).width, is_wide && !is_classroom);
    let body_height = area.height.saturating_sub(status.height()).max(area.height / 3);
    let body = take_rows(&mut area, body_height);
    let body = if is_classroom { body } else { inset(body) };
    match app.scene() {
        Scene::Slide(lesson) => lesson::draw(view, lesson, body, buf),
        _ if is_classroom => classroom::draw(view, body, buf),
        _ if is_wide => board::draw_wide(view, body, buf),
        _ => board::draw_stacked(view, body, buf),
    }
    match (&app.overlay, app.crack()) {
        (Some(overlay), _) => overlay::draw(view, overlay, body, buf),
        (None, Some(crack)) => overlay::draw_contradiction(view, crack, body, buf),
        (None, None) => {}
    }
    status.render(inset(area), buf);
}

fn draw_title(view: &View, area: Rect, buf: &mut Buffer) {
    let (app, say) = (view.app, view.say);
    let (title, aside) = match app.lesson().map(|lesson| lesson.slide) {
        Some(slide) => {
            (say.lesson_title(slide.part(), Slide::PARTS, lesson::part_name(say, slide)), say.title().into())
        }
        None if app.crack().is_some() => (say.crack_title().into(), say.rules(app.board().rules)),
        None => (say.title().into(), say.rules(app.board().rules)),
    };
    ends(Line::styled(title, view.look.strong), Line::styled(aside, view.look.quiet), area, buf);
}

fn holds(area: Rect, size: Size) -> bool {
    area.width >= size.width && area.height >= size.height
}
