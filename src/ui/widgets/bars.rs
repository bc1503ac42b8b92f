//! A horizontal bar chart, with its figures in a column before the bars. ratatui's `BarChart` draws
//! whole cells only, which makes small counts look alike.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    text::bar,
    ui::{
        cells::{columns_from, part_of},
        look::Look,
    },
};

pub struct Bar {
    pub label: String,
    pub count: usize,
    pub style: Style,
}

pub struct Bars {
    pub look: Look,
    pub bars: Vec<Bar>,
    /// The count that fills the width.
    pub most: usize,
    /// The rows for each bar. With more than one, the last is a gap.
    pub pitch: u16,
    pub fill: Fill,
}

/// What a bar is made of.
#[derive(Clone, Copy)]
pub enum Fill {
    Solid,
    /// Small squares, which keep bars of one length from merging into a slab.
    Squares,
}

impl Widget for Bars {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let digits = self.most.to_string().len();
        let thickness = self.pitch.saturating_sub(1).max(1);
        for (
            index,
            Bar {
                label,
                count,
                style,
            },
        ) in (0..).zip(self.bars)
        {
            let figure_style = if count == 0 {
                self.look.border
            } else {
                Style::new()
            };
            let start = Line::from(vec![
                Span::raw(label),
                Span::styled(format!("{count:>digits$} "), figure_style),
            ]);
            let room = part_of(area, 0, index * self.pitch, area.width, thickness);
            let rest = columns_from(room, start.width() as u16);
            start.render(room, buf);
            let width = usize::from(rest.width);
            let text = match self.fill {
                Fill::Solid => bar(count, self.most, width, self.look.ascii),
                Fill::Squares => "■".repeat((count * width).div_ceil(self.most.max(1))),
            };
            for row in rest.rows() {
                Span::styled(&text, style).render(row, buf);
            }
        }
    }
}
