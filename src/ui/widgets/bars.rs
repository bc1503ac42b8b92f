//! A horizontal bar chart with its figures in a column before the bars.

use ratatui::{
    symbols::bar::Set,
    widgets::{Bar, BarChart},
};

use crate::ui::prelude::*;

pub struct Bars {
    /// A label, a count and the bar's style.
    pub bars: Vec<(Line<'static>, usize, Style)>,
    /// The count that fills the width.
    pub most: usize,
    /// The rows for each bar. With more than one, the last is a gap.
    pub pitch: u16,
    pub fill: &'static str,
}

impl Widget for Bars {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let digits = self.most.to_string().len();
        let bar = |(label, count, style): (Line<'static>, usize, Style)| {
            let label = label + Span::raw(if count > 0 { format!("{count:>digits$}") } else { " ".repeat(digits) });
            // A count too small for a whole cell still shows.
            let is_tiny = count > 0 && count * usize::from(area.width).saturating_sub(label.width() + 1) < self.most;
            Bar::with_label(label, count as u64).text_value(if is_tiny { "▏" } else { "" }).style(style)
        };
        let chart = BarChart::horizontal(self.bars.into_iter().map(bar).collect::<Vec<_>>()).max(self.most as u64);
        chart
            .bar_set(Set { full: self.fill, ..Set::default() })
            .bar_width(self.pitch.max(2) - 1)
            .bar_gap((self.pitch > 1).into())
            .render(area, buf);
    }
}
