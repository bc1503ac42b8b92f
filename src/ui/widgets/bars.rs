//! A horizontal bar chart with its figures in a column before the bars.

use ratatui::{
    symbols::bar::Set,
    widgets::{Bar, BarChart},
};

use unicode_width::UnicodeWidthStr;

use crate::{text, ui::prelude::*};

pub struct Bars {
    /// A label, a count and the bar's style.
    pub bars: Vec<(String, usize, Style)>,
    /// The count that fills the width.
    pub most: usize,
    /// The rows for each bar. With more than one, the last is a gap.
    pub pitch: u16,
    pub fill: &'static str,
}

impl Widget for Bars {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (digits, thickness) = (self.most.to_string().len(), self.pitch.max(2) - 1);
        let bar = |(label, count, style): &(String, usize, Style)| {
            let figure = if *count > 0 {
                count.to_string()
            } else {
                String::new()
            };
            Bar::with_label(format!("{label}{figure:>digits$}"), *count as u64)
                .text_value("")
                .style(*style)
        };
        let chart = BarChart::horizontal(self.bars.iter().map(bar).collect::<Vec<_>>())
            .max(self.most as u64);
        let chart = chart
            .bar_set(Set {
                full: self.fill,
                ..Set::default()
            })
            .bar_width(thickness);
        chart.bar_gap((self.pitch > 1).into()).render(area, buf);

        // `BarChart` draws whole cells only, which makes small counts look alike.
        let start = (self
            .bars
            .iter()
            .map(|(label, ..)| label.width())
            .max()
            .unwrap_or(0)
            + digits
            + 1) as u16;
        for (&(_, count, _), top) in self.bars.iter().zip(area.rows().step_by(self.pitch.into())) {
            let whole = text::bar(
                count,
                self.most,
                area.width.saturating_sub(start).into(),
                false,
            );
            let Some((cells, tip)) = whole.chars().enumerate().last() else {
                continue;
            };
            for cell in Rect::new(area.x + start + cells as u16, top.y, 1, thickness)
                .intersection(area)
                .positions()
            {
                buf[cell].set_symbol(&if self.fill == "█" {
                    tip.into()
                } else {
                    self.fill.to_owned()
                });
            }
        }
    }
}
