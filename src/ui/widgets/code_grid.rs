//! Codes or words in rows and columns, as large as their area allows.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::Widget};

use super::lettering::Lettering;
use crate::ui::{
    layout::{centered, part_of},
    look::Look,
};

pub struct CodeGrid {
    pub look: Look,
    pub items: Vec<String>,
    pub style: Style,
}

impl CodeGrid {
    /// Returns the lines that the items make in so many columns.
    fn lines(&self, columns: usize) -> Vec<String> {
        self.items
            .chunks(columns)
            .map(|row| row.join(" "))
            .collect()
    }

    /// Returns the lines and the lettering that show the items largest.
    fn arrange(&self, area: Rect) -> (Vec<String>, Lettering) {
        let mut best = (self.lines(self.items.len().max(1)), Lettering::Text);
        let mut best_height = 0;
        for columns in 1..=self.items.len() {
            let lines = self.lines(columns);
            let rows = lines.len() as u16;
            // Each line but the last has a blank row under it.
            let height = ((area.height + 1) / rows).saturating_sub(1);
            let lettering = Lettering::fitting(self.look, &lines[0], area.width, height);
            let is_whole = lettering.width(&lines[0]) <= area.width && rows <= area.height;
            if is_whole && lettering.height() > best_height {
                best_height = lettering.height();
                best = (lines, lettering);
            }
        }
        best
    }
}

impl Widget for CodeGrid {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (lines, lettering) = self.arrange(area);
        let rows = lines.len() as u16;
        let Some(width) = lines.iter().map(|line| lettering.width(line)).max() else {
            return;
        };
        let pitch = (lettering.height() + lettering.gap())
            .min((area.height + 1) / rows)
            .max(1);
        let block = centered(area, width, pitch * (rows - 1) + lettering.height());
        for (row, line) in (0..).zip(lines) {
            let room = part_of(block, 0, row * pitch, width, lettering.height());
            lettering.draw(&Line::styled(line, self.style), room, buf);
        }
    }
}
