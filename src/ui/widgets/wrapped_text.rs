//! Wrapped text that scrolls: the body of every dialog and message.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::text::{wrap, wrap_evenly};

/// Lines are wrapped as they are added, because `Paragraph` mis-wraps mixed Chinese and Latin.
pub struct WrappedText {
    pub width: u16,
    lines: Vec<Line<'static>>,
}

impl WrappedText {
    pub fn new(width: u16) -> Self {
        Self {
            width,
            lines: Vec::new(),
        }
    }

    pub fn add(&mut self, text: &str, style: Style) {
        self.add_item(Span::default(), text, style);
    }

    pub fn add_centered(&mut self, text: &str, style: Style) {
        for line in wrap_evenly(text, self.width.into()) {
            self.lines.push(Line::styled(line, style).centered());
        }
    }

    /// Adds text that starts after `label` and keeps that indent.
    pub fn add_item(&mut self, mut label: Span<'static>, text: &str, style: Style) {
        let indent = label.width();
        for part in wrap(text, usize::from(self.width).saturating_sub(indent)) {
            self.lines
                .push(Line::from(vec![label, Span::styled(part, style)]));
            label = Span::raw(" ".repeat(indent));
        }
    }

    /// Adds a line as it is, without wrapping it.
    pub fn add_line(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push(line.into());
    }

    pub fn add_gap(&mut self) {
        self.add_line("");
    }

    pub fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    pub fn render_from(&self, first: usize, area: Rect, buf: &mut Buffer) {
        for (line, row) in self.lines.iter().skip(first).zip(area.rows()) {
            line.render(row, buf);
        }
    }
}

impl Widget for &WrappedText {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.render_from(0, area, buf);
    }
}

/// Pads `text` to `width` cells. `format!` counts characters, and Chinese ones take two cells.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
