//! What every screen is.

use ratatui::{layout::Rect, text::Span};

use crate::{
    text::Language,
    ui::{view::View, widgets::SplitLine},
};

/// How a mode or a page is shown.
pub trait Screen {
    fn title(&self, lang: Language) -> Title;

    /// Draws what lies between the title and the status bar.
    fn draw(&self, view: &mut View, area: Rect);

    fn status(&self, _view: &View) -> Status {
        Status::default()
    }

    /// Whether it gives hints, for which a second row of the status bar is kept free.
    fn has_long_messages(&self) -> bool {
        false
    }
}

/// The two ends of the top line.
pub struct Title {
    pub name: String,
    pub aside: String,
}

/// A screen's part of the status bar.
#[derive(Default)]
pub struct Status {
    /// What it has to say when there is no notice.
    pub message: Option<Span<'static>>,
    pub progress: Option<SplitLine>,
}
