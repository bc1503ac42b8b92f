//! A read-only view of the app, drawn with ratatui.
//!
//! `widgets` are the parts, such as the digit entry, the history table and the status bar; each takes
//! plain data. `screens` put them together for a mode or a page, at one of the four sizes in
//! `size.rs`. Only this file sees the `App`.

pub mod animation;
mod cells;
mod drawn;
mod glyphs;
mod look;
mod screens;
mod size;
#[cfg(test)]
mod tests;
mod view;
mod widgets;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};

pub use drawn::Drawn;
pub use look::{Look, Quirks};

use crate::{
    app::{
        App,
        input::{Key, Shortcut},
        pages::Confirm,
    },
    os::Terminal,
    store::Saving,
};
use screens::Screen;
use size::{LEAST_HEIGHT, LEAST_WIDTH, Size};
use view::View;
use widgets::{SplitLine, StatusBar, WrappedText};

/// The most columns and rows of any window that are drawn on.
pub const MOST_COLUMNS: u16 = 500;
pub const MOST_ROWS: u16 = 200;

/// A window needs so many rows before it keeps a second one free for messages.
const ROWS_FOR_LONG_MESSAGES: u16 = 16;

pub fn draw(app: &App, quirks: Quirks, buf: &mut Buffer) -> Drawn {
    let session = &app.session;
    let window = buf.area;
    let rules = app.mode().logic().rules();
    let size = Size::of(window, rules, session.is_projected());
    let mut look = Look::new(&session.config, session.lang, quirks);
    if size == Some(Size::Projector) {
        look = look.without_faint_text();
    }
    buf.set_style(window, look.base);

    let mut view = View {
        session,
        answers: &app.answers,
        look,
        size: size.unwrap_or(Size::Compact),
        buf,
        drawn: Drawn::default(),
    };
    view.drawn.viewport.columns = window.width;
    match size {
        // Any click ends the blank, as any key does.
        _ if app.is_blank => view.drawn.add_button(window, Key::Esc),
        Some(size) => {
            // A page takes the place of the game, but a question lies over it.
            let (page, question) = app.page_and_question();
            let screen: &dyn Screen = match page {
                Some(page) => page,
                None => screens::of_mode(app.mode()),
            };
            let shortcuts = if session.uses_clicker {
                app.keymap().shortcuts_for_clicker()
            } else {
                app.keymap().shortcuts()
            };
            draw_screen(
                &mut view,
                screen,
                question,
                &shortcuts,
                size.canvas(window, rules),
            );
        }
        None => draw_too_small(&mut view, window),
    }

    let drawn = view.drawn;
    if look.ascii {
        glyphs::to_ascii(buf);
    } else if quirks.terminal == Terminal::LinuxConsole {
        glyphs::to_linux_console(buf);
    } else if quirks.terminal.is_old_console() {
        glyphs::to_old_console(buf);
    }
    drawn
}

/// Draws a title, a body and the status bar. The body's room does not depend on what is said.
fn draw_screen(
    view: &mut View,
    screen: &dyn Screen,
    question: Option<&Confirm>,
    shortcuts: &[Shortcut],
    canvas: Rect,
) {
    let look = view.look;
    let mut status = screen.status(view);
    if question.is_some() {
        status.message = None;
    }
    let mut message = WrappedText::new(canvas.width);
    if let Some(text) = notice(view).or(status.message) {
        message.add(&text.content, text.style);
    }
    let status_bar = StatusBar {
        look,
        message,
        progress: status.progress,
        cannot_save: view.session.saving != Saving::Works,
        shortcuts,
    };
    let has_long_messages = screen.has_long_messages() && canvas.height >= ROWS_FOR_LONG_MESSAGES;
    let message_rows = if has_long_messages { 2 } else { 1 };

    let [title_area, body, status_area] = Layout::vertical([
        Constraint::Length(view.size.title_rows(canvas)),
        Constraint::Fill(1),
        Constraint::Length(message_rows + status_bar.fixed_rows()),
    ])
    .areas(canvas);
    let title = screen.title(look.lang);
    let title = SplitLine {
        left: Line::styled(title.name, look.strong),
        right: Line::styled(title.aside, look.quiet),
    };
    view.render(title, title_area);
    screen.draw(view, body);
    if let Some(question) = question {
        screens::draw_question(view, question, body);
    }
    // A message that is longer than its rows lies over the bottom of the body.
    view.render_tracked(status_bar, body.union(status_area));
}

/// Returns what the app has to tell, which comes before anything that the screen has to say.
fn notice(view: &View) -> Option<Span<'static>> {
    let look = view.look;
    let notices = &view.session.notices;
    if let Some(refusal) = &notices.refusal {
        return Some(Span::styled(refusal.describe(look.lang), look.refusal));
    }
    if notices.lasting.is_empty() {
        return None;
    }
    let sentences = notices
        .lasting
        .iter()
        .map(|notice| notice.describe(look.lang));
    Some(Span::styled(look.lang.sentences(sentences), look.accent))
}

fn draw_too_small(view: &mut View, window: Rect) {
    let mut text = WrappedText::new(window.width);
    text.add_centered(
        &view.look.lang.too_small(LEAST_WIDTH, LEAST_HEIGHT),
        view.look.strong,
    );
    view.render(
        &text,
        window.centered_vertically(Constraint::Length(text.height())),
    );
}
