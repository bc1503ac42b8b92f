//! The frame being drawn, and what every screen may read.

use super::{
    prelude::*,
    widgets::{Buttons, Drawn, Lines, scrollbar},
};
use crate::app::{
    input::{Click, Key},
    keys::Shortcut,
    pages::Page,
    questions::Answers,
    scroll::{Extent, Scroll},
    session::Session,
};

pub struct View<'a> {
    pub session: &'a Session,
    pub answers: &'a Answers,
    pub page: Option<&'a Page>,
    /// The keys that work now.
    pub keys: &'a [Shortcut],
    pub look: Look,
    pub buf: &'a mut Buffer,
    pub drawn: Drawn,
}

impl View<'_> {
    /// Whether this is the ordinary board, with room for a box around each part.
    pub fn has_boxes(&self) -> bool {
        holds(self.buf.area, Size::new(58, 18)) && !self.session.is_projected()
    }

    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buf);
    }

    /// For a widget that has something to tell the event loop.
    pub fn track(&mut self, widget: impl StatefulWidget<State = Drawn>, area: Rect) {
        widget.render(area, self.buf, &mut self.drawn);
    }

    /// Draws a titled box and returns the room inside it.
    pub fn frame(&mut self, title: &str, area: Rect) -> Rect {
        self.frame_in(self.look.border, title, area)
    }

    /// The same where there is room for boxes.
    pub fn panel(&mut self, title: &str, area: Rect) -> Rect {
        if self.has_boxes() {
            self.frame(title, area)
        } else {
            area
        }
    }

    pub fn frame_in(&mut self, border: Style, title: &str, area: Rect) -> Rect {
        let block = self.look.block(title).border_style(border);
        self.put(&block, area);
        block.inner(area)
    }

    /// Writes `line` into the bottom edge of a box.
    pub fn footnote(&mut self, line: Line, frame: Rect) {
        let room = centered(
            frame.rows().next_back().unwrap_or(frame),
            line.width() as u16,
            1,
        );
        self.buf.set_style(room, self.look.ink());
        self.put(line, room);
    }

    /// Says in the bottom edge of a box that Tab shows what it has no room for.
    pub fn more(&mut self, frame: Rect) {
        self.footnote(
            Line::styled(
                format!(" Tab {} ", self.look.lang.key_more()),
                self.look.accent,
            ),
            frame,
        );
        self.drawn.target(
            frame.rows().next_back().unwrap_or(frame),
            Click::Button(Key::Tab),
        );
    }

    /// Centred in the last row of `area`.
    pub fn buttons(&mut self, bindings: &[Shortcut], area: Rect) {
        let buttons = Buttons::new(self.look, bindings, area.width);
        let room = centered(area.rows().next_back().unwrap_or(area), buttons.width(), 1);
        self.track(buttons, room);
    }

    /// Shows the part of `lines` that is scrolled to, with a bar just right of `area`.
    pub fn scrolled(&mut self, lines: &Lines, scroll: Scroll, area: Rect) {
        let extent = Extent {
            shown: area.height.into(),
            hidden: lines.height().saturating_sub(area.height).into(),
        };
        lines.render_from(scroll.first_row(extent), area, self.buf);
        scrollbar(self.look, scroll, extent, area, self.buf);
        self.drawn.viewport.page = extent;
    }
}
