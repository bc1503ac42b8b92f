//! The frame that is being drawn, and what every screen may read.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{
        Block, BorderType, HighlightSpacing, Padding, Row, StatefulWidget, Table, TableState,
        Widget,
    },
};

use super::{
    cells::middle_of,
    drawn::Drawn,
    look::Look,
    size::Size,
    widgets::{Buttons, ScrollWindow, WrappedText},
};
use crate::app::{
    input::{Key, Scroll, Shortcut},
    session::{Answers, Session},
};

/// The columns and rows that a box's frame and padding take, on both sides together.
pub const FRAME_WIDTH: u16 = 4;
pub const FRAME_HEIGHT: u16 = 2;

pub struct View<'a> {
    pub session: &'a Session,
    pub answers: &'a Answers,
    pub look: Look,
    pub size: Size,
    pub buf: &'a mut Buffer,
    pub drawn: Drawn,
}

impl View<'_> {
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buf);
    }

    /// Renders a widget that takes clicks, or has something else to tell the event loop.
    pub fn render_tracked(&mut self, widget: impl StatefulWidget<State = Drawn>, area: Rect) {
        widget.render(area, self.buf, &mut self.drawn);
    }

    /// Returns a titled box with a border in `style`.
    pub fn block(&self, title: &str, style: Style) -> Block<'static> {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style)
            .padding(Padding::horizontal(1))
            .title(Span::styled(format!(" {title} "), self.look.plain().bold()))
    }

    /// Renders `block`, and returns the room inside it.
    pub fn render_block(&mut self, block: Block, area: Rect) -> Rect {
        let inner = block.inner(area);
        self.render(block, area);
        inner
    }

    /// Draws a titled box, and returns the room inside it.
    pub fn frame(&mut self, title: &str, area: Rect) -> Rect {
        self.render_block(self.block(title, self.look.border), area)
    }

    /// Draws a titled box at every size that has boxes, and returns the room inside it.
    pub fn panel(&mut self, title: &str, area: Rect) -> Rect {
        match self.size {
            Size::Compact => area,
            _ => self.frame(title, area),
        }
    }

    /// Returns the rows that the edges of a panel take.
    pub fn panel_edges(&self) -> u16 {
        match self.size {
            Size::Compact => 0,
            _ => FRAME_HEIGHT,
        }
    }

    /// Draws the box of a page, and returns the room inside it.
    pub fn page_frame(&mut self, title: &str, area: Rect) -> Rect {
        self.render_block(self.block(title, self.look.accent), area)
    }

    /// Draws a page's box around `width` by `height` cells in the middle of `area`, as far as they fit.
    pub fn dialog(&mut self, title: &str, width: u16, height: u16, area: Rect) -> Rect {
        let frame = middle_of(
            area,
            width.saturating_add(FRAME_WIDTH),
            height.saturating_add(FRAME_HEIGHT),
        );
        self.page_frame(title, frame)
    }

    /// Renders a box whose bottom edge holds `label`, which is a button for `key`.
    pub fn render_block_with_button(
        &mut self,
        block: Block,
        label: Span<'static>,
        key: Key,
        area: Rect,
    ) -> Rect {
        if let Some(edge) = area.rows().next_back() {
            let button = middle_of(edge, label.width() as u16, 1);
            self.drawn.add_button(button, key);
        }
        self.render_block(block.title_bottom(Line::from(label).centered()), area)
    }

    /// Renders a box which says that Tab shows what it has no room for.
    pub fn render_block_with_more(&mut self, block: Block, area: Rect) -> Rect {
        let label = format!(" Tab {} ", self.look.lang.key_more());
        let style = self.look.plain().patch(self.look.accent);
        self.render_block_with_button(block, Span::styled(label, style), Key::Tab, area)
    }

    /// Draws buttons in the middle of the row `area`.
    pub fn buttons(&mut self, shortcuts: &[Shortcut], area: Rect) {
        let buttons = Buttons::fitting(self.look, shortcuts, area.width);
        let room = middle_of(area, buttons.width(), 1);
        self.render_tracked(buttons, room);
    }

    /// Shows the part of `text` that is scrolled to, with a scrollbar just right of `area`.
    pub fn scrolled(&mut self, text: &WrappedText, scroll: Scroll, area: Rect) {
        let window = ScrollWindow::at(scroll, text.height().into(), area.height.into());
        text.render_from(window.first, area, self.buf);
        self.finish_list(window, area);
    }

    /// Returns a table with room for a pointer before its rows.
    pub fn table(&self, rows: Vec<Row<'static>>, widths: Vec<Constraint>) -> Table<'static> {
        Table::new(rows, widths)
            .highlight_symbol(Span::styled("▶ ", self.look.accent))
            .highlight_spacing(HighlightSpacing::Always)
    }

    /// Renders a page's table, which holds the rows in `window`, `pitch` lines apart.
    /// `body` is the part of `area` under its heading.
    pub fn render_table(
        &mut self,
        table: Table,
        window: ScrollWindow,
        selected: usize,
        pitch: u16,
        area: Rect,
        body: Rect,
    ) {
        let mut state = TableState::new().with_selected(window.place_of(selected));
        StatefulWidget::render(table, area, self.buf, &mut state);
        window.add_spots(pitch, body, &mut self.drawn);
        window.point_at(selected, pitch, body, &mut self.drawn);
        self.finish_list(window, body);
    }

    /// Draws the scrollbar of a page's list just right of `area`, and tells the app how much it shows.
    pub fn finish_list(&mut self, window: ScrollWindow, area: Rect) {
        window.render_scrollbar(self.look, area, self.buf);
        self.drawn.viewport.page = window.extent;
    }
}
