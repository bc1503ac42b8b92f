//! The status bar: the latest message, the try and the limit, and the keys that work now.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::{Clear, StatefulWidget, Widget},
};

use super::{buttons::Buttons, split_line::SplitLine, wrapped_text::WrappedText};
use crate::{
    app::input::{Placement, Shortcut},
    ui::{
        cells::{part_of, row_of},
        drawn::Drawn,
        look::Look,
    },
};

/// It stands at the bottom of its area, and leaves the rest of that as it is.
pub struct StatusBar<'a> {
    pub look: Look,
    pub message: WrappedText,
    /// The line of the game's progress. A page has none.
    pub progress: Option<SplitLine>,
    /// Whether it says that the game is not being saved. No message or key displaces that.
    pub cannot_save: bool,
    /// All the shortcuts in force.
    pub shortcuts: &'a [Shortcut],
}

impl StatusBar<'_> {
    /// Returns its rows without the message.
    pub fn fixed_rows(&self) -> u16 {
        if self.progress.is_some() { 2 } else { 1 }
    }
}

impl StatefulWidget for StatusBar<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        // It is on the first screen, so its rows are counted off without the cost of a `Layout`.
        let above = area.height.saturating_sub(self.fixed_rows());
        let message_rows = self.message.height().min(above);
        let message = part_of(area, 0, above - message_rows, area.width, message_rows);
        let progress_row = row_of(area, above);
        let mut footer = row_of(area, area.height.saturating_sub(1));
        if self.cannot_save {
            let words = format!(" {}", self.look.lang.cannot_save_briefly());
            let warning = Span::styled(words, self.look.refusal);
            let [rest, room] = Layout::horizontal([
                Constraint::Fill(1),
                Constraint::Length(warning.width() as u16),
            ])
            .areas(footer);
            footer = rest;
            warning.render(room, buf);
        }
        let mut offered = self.shortcuts.to_vec();
        offered.retain(|shortcut| shortcut.placement != Placement::HelpOnly);
        Buttons::fitting(self.look, &offered, footer.width).render(footer, buf, drawn);

        if let Some(progress) = self.progress {
            progress.render(progress_row, buf);
        }

        Clear.render(message, buf);
        buf.set_style(message, self.look.base);
        drawn.cover(message);
        self.message.render(message, buf);
    }
}

/// Returns `all` small boxes, of which the first are `filled`.
pub fn progress_boxes(look: Look, filled: usize, all: usize) -> [Span<'static>; 2] {
    [
        Span::styled("■".repeat(filled), look.accent),
        Span::styled("□".repeat(all.saturating_sub(filled)), look.border),
    ]
}
