//! The statistics page.

use ratatui::{style::Style, text::Span};

use super::{page::Page, view::View};
use crate::{
    record::Stats,
    text::{StatsLine, bar_cells},
};

pub fn write(view: &View, stats: &Stats, page: &mut Page) {
    let opening = view.app.opening();
    let rules = opening.rules;
    for line in view.say.stats(stats, rules, view.app.findings.hint(opening, None)) {
        match line {
            StatsLine::Heading(text) if page.height() == 0 => page.text(text, view.look.accent),
            StatsLine::Heading(text) => page.gap().text(text, view.look.accent),
            StatsLine::Text(text) => page.text(text, Style::new()),
            StatsLine::Bar { label, count, unaided, assisted, most } => {
                let length = |rounds| bar_cells(rounds, most, usize::from(page.width / 2));
                let bars = ["█".repeat(length(unaided)), "░".repeat(length(assisted))].concat();
                page.line(vec![label.into(), Span::styled(bars, view.look.accent), format!(" {count}").into()])
            }
        };
    }
}
