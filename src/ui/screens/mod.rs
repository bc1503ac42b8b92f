//! A screen for each mode and each page, put together from widgets.

mod board;
mod calendar;
mod choices;
mod classroom;
mod crack;
mod dialogs;
mod duel;
mod ending;
mod entry_column;
mod help;
mod how_to_play;
mod lesson;
mod lists;
mod menu_entry;
mod narration;
mod pages;
mod past_games;
mod projector;
mod puzzle;
mod reasoning;
mod records;
mod review;
mod review_figures;
mod round;
mod scene;
mod screen;
mod settings;
mod solution;
mod worksheet;

pub use dialogs::draw_question;
pub use screen::Screen;

use crate::app::modes::Mode;

/// Returns the screen that shows `mode`.
pub fn of_mode(mode: &Mode) -> &dyn Screen {
    match mode {
        Mode::Round(mode) => &mode.round,
        Mode::Crack(mode) => &mode.cracker,
        Mode::Duel(mode) => mode.as_ref(),
        Mode::Puzzle(mode) => mode.as_ref(),
        Mode::WarmUp(mode) => &mode.round,
        Mode::Lesson(mode) => mode.as_ref(),
    }
}
