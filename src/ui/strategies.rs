//! The four strategies side by side.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    big::Lettering,
    page::{Page, padded},
    view::{View, take_columns, take_rows},
};
use crate::{
    solver::Strategy,
    text::{bar_cells, share_of},
};

pub fn mean(spread: &[usize]) -> f64 {
    spread.iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum::<usize>() as f64
        / spread.iter().sum::<usize>() as f64
}

fn wins_within(spread: &[usize], limit: usize, scale: usize) -> usize {
    share_of(spread.iter().take(limit).sum(), spread.iter().sum(), scale)
}

pub fn draw(view: &View, limit: usize, mut area: Rect, buf: &mut Buffer) {
    let (say, look) = (view.say, view.look);
    let known: Vec<_> = Strategy::ALL
        .into_iter()
        .filter_map(|strategy| Some((strategy, view.app.findings.spread(strategy)?)))
        .collect();
    let share = |spread| wins_within(spread, limit, 1000) as f64 / 10.0;
    if area.width < 72 || area.height < 14 {
        let mut page = Page::new(area.width);
        for (strategy, spread) in known {
            page.item(
                Span::styled(padded(say.strategy(strategy).0, 11), look.accent),
                say.strategy_brief(mean(spread), share(spread)),
                Style::new(),
            );
        }
        return page.render(area, buf);
    }
    let longest = known.iter().map(|(_, spread)| spread.len()).max().unwrap_or(0);
    let most = known.iter().flat_map(|(_, spread)| *spread).copied().max().unwrap_or(0);
    let width = area.width / Strategy::ALL.len() as u16;
    for (strategy, spread) in known {
        let (name, rule) = say.strategy(strategy);
        let mut inner = view.frame(name, take_columns(&mut area, width), buf);
        let big = Lettering::fitting(view, 4, inner.width, inner.height.saturating_sub(longest as u16 + 6) / 2);
        let mut page = Page::new(inner.width);
        page.centered(rule, Style::new());
        if page.height() < 2 {
            page.gap();
        }
        page.centered(say.strategy_mean(mean(spread)), look.strong);
        let footer = if big.height() > 1 { big.height() + 2 } else { 2 };
        let thickness = (inner.height.saturating_sub(page.height() + footer) / longest as u16).clamp(1, 3);
        for guesses in 1..=longest {
            let secrets = spread.get(guesses - 1).copied().unwrap_or(0);
            let (symbol, style) = if guesses <= limit { ("█", look.accent) } else { ("░", look.quiet) };
            let length = bar_cells(secrets, most, usize::from(inner.width).saturating_sub(7));
            let count = if secrets > 0 { secrets.to_string() } else { String::new() };
            page.line(vec![
                Span::styled(format!("{guesses} "), look.strong),
                Span::styled(symbol.repeat(length), style),
                format!(" {count}").into(),
            ]);
            for _ in 1..thickness {
                page.line(Span::styled(format!("  {}", symbol.repeat(length)), style));
            }
        }
        let rows = inner.height.saturating_sub(footer);
        page.render(take_rows(&mut inner, rows), buf);
        Line::raw(say.strategy_wins(limit)).centered().render(take_rows(&mut inner, 1), buf);
        if big.height() > 1 {
            big.draw(&Line::styled(format!("{}%", wins_within(spread, limit, 100)), look.accent), inner, buf);
        } else {
            Line::styled(format!("{:.1}%", share(spread)), look.accent).centered().render(inner, buf);
        }
    }
}
