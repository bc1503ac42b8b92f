//! The four strategies side by side.

use super::{Lettering, Lines, bars::Bars, padded};
use crate::{solver::Strategy, text::share_of, ui::prelude::*};

pub struct Strategies<'a> {
    pub look: Look,
    /// For each, how many secrets take one guess, how many two, and so on.
    pub spreads: Vec<(Strategy, &'a [usize])>,
    pub limit: usize,
}

pub fn mean(spread: &[usize]) -> f64 {
    spread.iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum::<usize>() as f64
        / spread.iter().sum::<usize>() as f64
}

impl Widget for Strategies<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (lang, Self { look, spreads, limit }) = (self.look.lang, self);
        let wins = |spread: &[usize], scale| share_of(spread.iter().take(limit).sum(), spread.iter().sum(), scale);
        let share = |spread| wins(spread, 1000) as f64 / 10.0;
        if area.width < 72 || area.height < 14 {
            let mut lines = Lines::new(area.width);
            for (strategy, spread) in spreads {
                let name = Span::styled(padded(lang.strategy(strategy).0, 11), look.accent);
                lines.item(name, lang.strategy_brief(mean(spread), share(spread)), Style::new());
            }
            return lines.render(area, buf);
        }
        let longest = spreads.iter().map(|(_, spread)| spread.len()).max().unwrap_or(0);
        let most = spreads.iter().flat_map(|(_, spread)| *spread).copied().max().unwrap_or(0);
        for ((strategy, spread), area) in spreads.into_iter().zip(columns(area, [Fill(1); Strategy::ALL.len()])) {
            let (name, rule) = lang.strategy(strategy);
            let (block, inner) = (look.block(name), look.block(name).inner(area));
            block.render(area, buf);
            let big = Lettering::fitting(look, 4, inner.width, inner.height.saturating_sub(longest as u16 + 6) / 2);
            let mut words = Lines::new(inner.width);
            if words.centered(rule, Style::new()).height() < 2 {
                words.gap();
            }
            words.centered(lang.strategy_mean(mean(spread)), look.strong);
            let figure_rows = if big.height() > 1 { big.height() + 1 } else { 1 };
            let [top, chart, caption, figure] =
                rows(inner, [Length(words.height()), Fill(1), Length(1), Length(figure_rows)]);
            words.render(top, buf);

            let (pitch, within) = ((chart.height / longest as u16).clamp(1, 3), limit.min(longest));
            let [won, lost] = split_top(chart, pitch * within as u16);
            for (range, fill, style, area) in
                [(0..within, "█", look.accent, won), (within..longest, "░", look.quiet, lost)]
            {
                let bar = |row: usize| (format!("{} ", row + 1), spread.get(row).copied().unwrap_or(0), style);
                Bars { bars: range.map(bar).collect(), most, pitch, fill }.render(area, buf);
            }
            Line::raw(lang.strategy_wins(limit)).centered().render(caption, buf);
            if big.height() > 1 {
                big.draw(&Line::styled(format!("{}%", wins(spread, 100)), look.accent), figure, buf);
            } else {
                Line::styled(format!("{:.1}%", share(spread)), look.accent).centered().render(figure, buf);
            }
        }
    }
}
