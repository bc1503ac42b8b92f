//! "Check my notes": what the rows say of each mark, and the rows that say it.

use std::collections::BTreeSet;

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use crate::{
    app::pages::AuditPage,
    solver::Support,
    ui::{
        view::{FRAME_WIDTH, View},
        widgets::WrappedText,
    },
};

/// Longer lines are hard to read.
const TEXT_WIDTH: u16 = 68;

pub fn draw(view: &mut View, page: &AuditPage, area: Rect) {
    let look = view.look;
    let lang = look.lang;
    let mut text = WrappedText::new(area.width.saturating_sub(FRAME_WIDTH).min(TEXT_WIDTH));
    let mut named_rows = BTreeSet::<usize>::new();
    let findings = view.answers.audit(page.situation.clone(), page.notes);
    if findings.is_none() {
        text.add(lang.thinking(), look.quiet);
    }
    for finding in findings.unwrap_or_default() {
        let sign = match finding.standing {
            Support::Contradicted | Support::ContradictedTogether => {
                Span::styled("× ", look.refusal)
            }
            Support::Unsettled => Span::styled("? ", look.quiet),
            Support::Proven => Span::styled("● ", look.accent),
        };
        text.add_item(sign, &lang.finding(finding), Style::new());
        named_rows.extend(&finding.rows);
    }
    // The page covers the history, so it repeats the rows that it names.
    if !named_rows.is_empty() {
        text.add_gap();
    }
    for number in named_rows {
        let clue = page.situation.clues[number - 1];
        let mut line = Line::from(Span::styled(format!("{number:>4}  "), look.quiet));
        line.push_span(Span::styled(format!("{}  ", clue.guess), look.strong));
        line.extend(look.short_score(clue.score).spans);
        text.add_line(line);
    }
    let inner = view.dialog(lang.audit_title(), text.width, text.height(), area);
    view.scrolled(&text, page.scroll, inner);
}
