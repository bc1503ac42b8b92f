//! The parts of a screen. Each takes plain data, and none knows of modes or pages.

mod bars;
mod block_history;
mod buttons;
mod calendar;
mod code_grid;
mod explanation;
mod figures;
mod font;
mod history_rows;
mod history_table;
mod keypad;
mod lettering;
mod notes;
mod picture;
mod replies;
mod scores;
mod scroll_window;
mod slots;
mod split_line;
mod status_bar;
mod strategies;
#[cfg(test)]
mod tests;
mod wrapped_text;

pub use bars::{Bar, Bars, Fill};
pub use block_history::BlockHistory;
pub use buttons::Buttons;
pub use calendar::Calendar;
pub use code_grid::CodeGrid;
pub use explanation::Explanation;
pub use figures::{Figure, Figures};
pub use history_rows::{HistoryRows, PendingRow};
pub use history_table::HistoryTable;
pub use keypad::Keypad;
pub use lettering::{BigLine, Lettering};
pub use notes::NotesGrid;
pub use picture::Picture;
pub use replies::{Replies, RepliesColumn};
pub use scroll_window::ScrollWindow;
pub use slots::{DigitEntry, SlotShape, Slots};
pub use split_line::SplitLine;
pub use status_bar::{StatusBar, progress_boxes};
pub use strategies::Strategies;
pub use wrapped_text::{WrappedText, padded};
