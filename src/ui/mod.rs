//! A read-only view of the app, drawn with ratatui.
//!
//! `widgets` are the parts, such as the digit entry, the history table and the status bar; each takes
//! plain data. `screens` put them together for a mode or a page. Only this file sees the app.

mod layout;
mod look;
mod prelude;
mod screens;
#[cfg(test)]
mod soak;
#[cfg(test)]
mod tests;
mod view;
mod widgets;

pub use widgets::Drawn;

use crate::app::{
    App,
    input::{Click, Key},
};
use prelude::*;
use screens::Screen;
use view::View;
use widgets::{Ends, Lines};

const SMALLEST: Size = Size::new(40, 12);
/// Beyond this the board is centred, not stretched.
const LARGEST_BOARD: Size = Size::new(220, 60);
/// The most of any window that is drawn on.
pub const LARGEST: Size = Size::new(500, 200);

/// What the environment says of the terminal.
#[derive(Clone, Copy, Default)]
pub struct Quirks {
    pub no_color: bool,
    pub square_corners: bool,
    /// Lines and blocks would be drawn two cells wide.
    pub wide_lines: bool,
}

pub fn draw(app: &App, quirks: Quirks, buf: &mut Buffer) -> Drawn {
    let (window, look, keys) = (
        buf.area,
        Look::new(&app.session, quirks),
        app.keymap().shortcuts(),
    );
    buf.set_style(window, look.base);
    let size = if app.session.is_projected() {
        window.as_size()
    } else {
        LARGEST_BOARD
    };
    let canvas = centered(window, size.width, size.height);
    let (session, answers, page) = (&app.session, &app.answers, app.page());
    let mut view = View {
        session,
        answers,
        page,
        keys: &keys,
        look,
        buf,
        drawn: Drawn::default(),
    };
    view.drawn.viewport.columns = window.width;
    if app.is_blank {
        view.drawn.target(window, Click::Button(Key::Esc));
    } else if holds(window, SMALLEST) {
        draw_screen(&mut view, screens::of(app.mode()), canvas);
    } else {
        let mut notice = Lines::new(window.width);
        notice.centered(
            look.lang.too_small(SMALLEST.width, SMALLEST.height),
            look.strong,
        );
        view.put(&notice, centered(window, window.width, notice.height()));
    }
    let drawn = view.drawn;
    if look.ascii {
        look::to_ascii(buf);
    } else if quirks.square_corners {
        look::square_corners(buf);
    }
    drawn
}

/// A title, a body with any page on top, and the status bar.
fn draw_screen(view: &mut View, screen: &dyn Screen, canvas: Rect) {
    let (look, inset) = (
        view.look,
        canvas.inner(Margin::new((canvas.width >= 76).into(), 0)),
    );
    let status = screens::status_bar(view, screen, inset.width);
    let status_rows = status.height().min(canvas.height - canvas.height / 3 - 1);
    let [top, body, bottom] = rows(
        inset,
        [
            Length(1 + u16::from(view.has_boxes() && canvas.height >= 24)),
            Fill(1),
            Length(status_rows),
        ],
    );
    let body = if view.session.is_projected() {
        Rect {
            x: canvas.x,
            width: canvas.width,
            ..body
        }
    } else {
        body
    };

    let [title, aside] = screen.title(look.lang);
    view.put(
        Ends(
            Line::styled(title, look.strong),
            Line::styled(aside, look.quiet),
        ),
        top,
    );
    screen.draw(view, body);
    if let Some(page) = view.page {
        screens::draw_page(view, page, body);
    }
    view.track(status, bottom);
}
