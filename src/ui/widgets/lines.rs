//! Wrapped text that scrolls: the body of every dialog and page.

use unicode_width::UnicodeWidthStr;

use crate::{
    text::{wrap, wrap_evenly},
    ui::prelude::*,
};

/// Lines are wrapped as they are added, because `Paragraph` mis-wraps mixed Chinese and Latin.
pub struct Lines {
    pub width: u16,
    lines: Vec<Line<'static>>,
}

impl Lines {
    pub fn new(width: u16) -> Self {
        Self {
            width,
            lines: Vec::new(),
        }
    }

    pub fn text(&mut self, text: impl AsRef<str>, style: Style) -> &mut Self {
        self.item(Line::default(), text, style)
    }

    pub fn centered(&mut self, text: impl AsRef<str>, style: Style) -> &mut Self {
        let lines = wrap_evenly(text.as_ref(), self.width.into());
        self.lines.extend(
            lines
                .into_iter()
                .map(|line| Line::styled(line, style).centered()),
        );
        self
    }

    /// Text that starts after `label` and keeps that indent.
    pub fn item(
        &mut self,
        label: impl Into<Line<'static>>,
        text: impl AsRef<str>,
        style: Style,
    ) -> &mut Self {
        let mut start = label.into();
        let indent = start.width();
        for part in wrap(
            text.as_ref(),
            usize::from(self.width).saturating_sub(indent),
        ) {
            start.push_span(Span::styled(part, style));
            self.lines
                .push(std::mem::replace(&mut start, Line::raw(" ".repeat(indent))));
        }
        self
    }

    pub fn line(&mut self, line: impl Into<Line<'static>>) -> &mut Self {
        self.lines.push(line.into());
        self
    }

    pub fn gap(&mut self) -> &mut Self {
        self.line("")
    }

    pub fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    pub fn widest(&self) -> u16 {
        self.lines.iter().map(Line::width).max().unwrap_or(0) as u16
    }

    pub fn render_from(&self, first: usize, area: Rect, buf: &mut Buffer) {
        for (line, row) in self.lines.iter().skip(first).zip(area.rows()) {
            line.render(row, buf);
        }
    }
}

impl Widget for &Lines {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.render_from(0, area, buf);
    }
}

/// Pads `text` to `width` cells. `format!` counts characters, and Chinese ones take two cells.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
