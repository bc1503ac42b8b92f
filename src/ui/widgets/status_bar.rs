//! The status bar: the latest message, the try and the limit, and the keys that work now.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Span,
    widgets::{Clear, StatefulWidget, Widget},
};

use super::{buttons::Buttons, split_line::SplitLine, wrapped_text::WrappedText};
use crate::{
    app::input::{Placement, Shortcut},
    ui::{
        drawn::Drawn,
        layout::{split_bottom, split_right},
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
        let (mut above, mut footer) = split_bottom(area, 1);
        if self.cannot_save {
            let words = format!(" {}", self.look.lang.cannot_save_briefly());
            let warning = Span::styled(words, self.look.refusal);
            let (rest, room) = split_right(footer, warning.width() as u16);
            footer = rest;
            warning.render(room, buf);
        }
        let offered = placed(
            self.shortcuts,
            &[
                Placement::Favoured,
                Placement::Footer,
                Placement::Spare,
                Placement::Always,
            ],
        );
        Buttons::fitting(self.look, &offered, footer.width).render(footer, buf, drawn);

        if let Some(progress) = self.progress {
            let (rest, row) = split_bottom(above, 1);
            above = rest;
            let room = row.width.saturating_sub(progress.left.width() as u16 + 2);
            let teachers = Buttons::fitting(
                self.look,
                &placed(self.shortcuts, &[Placement::Teacher]),
                room,
            );
            let (left, right) = split_right(row, teachers.width());
            progress.render(left, buf);
            teachers.render(right, buf, drawn);
        }

        let (_, message) = split_bottom(above, self.message.height());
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

fn placed(shortcuts: &[Shortcut], placements: &[Placement]) -> Vec<Shortcut> {
    shortcuts
        .iter()
        .filter(|shortcut| placements.contains(&shortcut.placement))
        .copied()
        .collect()
}
