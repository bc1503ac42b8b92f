//! A screen for each mode and each page, put together from widgets.

mod board;
mod crack;
mod duel;
mod help;
mod lesson;
mod pages;
mod parts;
mod play;
mod popup;
mod projector;
mod puzzle;
mod records;
mod result;
mod review;
mod settings;

use ratatui::layout::Rect;

pub use pages::draw as draw_page;

use super::{
    View,
    widgets::{Buttons, Ends, Lines, StatusBar},
};
use crate::{
    app::{
        keys::{Placement, Shortcut},
        modes::Mode,
    },
    text::Language,
};

/// How a mode is shown.
pub trait Screen {
    /// For the left and the right of the top line.
    fn title(&self, lang: Language) -> [String; 2];

    fn draw(&self, view: &mut View, area: Rect);

    /// What it has to say when there is no notice.
    fn message(&self, view: &View, lines: &mut Lines);

    fn progress(&self, view: &View) -> Ends;
}

pub fn status_bar(view: &View, screen: &dyn Screen, width: u16) -> StatusBar {
    let (look, lang, notices, mut message) = (
        view.look,
        view.look.lang,
        &view.session.notices,
        Lines::new(width),
    );
    match (&notices.refusal, view.page) {
        (Some(refusal), _) => {
            message.text(refusal.describe(lang), look.refusal);
        }
        _ if !notices.lasting.is_empty() => {
            message.text(
                lang.sentences(notices.lasting.iter().map(|notice| notice.describe(lang))),
                look.accent,
            );
        }
        (_, None) => screen.message(view, &mut message),
        (_, Some(_)) => {}
    }

    let Ends(progress, aside) = screen.progress(view);
    let more_keys = Buttons::new(
        look,
        &offered(view.keys, Placement::Teacher),
        width.saturating_sub(progress.width() as u16 + 2),
    );
    let keys = Buttons::footer(
        look,
        &offered(view.keys, Placement::Footer),
        &offered(view.keys, Placement::Always),
        width,
    );
    StatusBar {
        message,
        progress: Ends(progress, aside),
        more_keys,
        keys,
    }
}

fn offered(shortcuts: &[Shortcut], placement: Placement) -> Vec<Shortcut> {
    shortcuts
        .iter()
        .filter(|shortcut| shortcut.placement == placement)
        .copied()
        .collect()
}

/// Returns the screen that shows `mode`.
pub fn of(mode: &Mode) -> &dyn Screen {
    match mode {
        Mode::Round(mode) => mode.as_ref(),
        Mode::Crack(mode) => mode.as_ref(),
        Mode::Duel(mode) => mode.as_ref(),
        Mode::Puzzle(mode) => mode.as_ref(),
        Mode::Lesson(mode) => mode.as_ref(),
    }
}
