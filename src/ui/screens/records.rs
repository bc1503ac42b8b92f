//! The statistics page.

use crate::{
    app::pages::Records,
    text::{StatsLine, bar_cells},
    ui::{View, prelude::*, widgets::*},
};

pub fn write(view: &View, Records { stats, opening, .. }: &Records, page: &mut Lines) {
    let par = view.answers.hint(opening.clone(), None);
    for line in stats.iter().flat_map(|stats| view.look.lang.stats(stats, opening.rules, par)) {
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
