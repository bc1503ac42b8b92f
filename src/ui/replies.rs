//! The bar chart of the replies that a guess could get, alone or beside others.

use std::collections::BTreeSet;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    page::{Page, padded},
    view::{View, centered},
};
use crate::{
    game::{Code, Score},
    solver::Split,
    text::{bar, bar_cells},
};

pub struct Column<'a> {
    pub guess: Code,
    pub split: &'a Split,
    /// Says what the guess is, when there are several.
    pub role: &'static str,
}

pub struct Replies<'a> {
    pub view: &'a View<'a>,
    pub columns: Vec<Column<'a>>,
    /// The reply that came, once the guess has been played.
    pub answered: Option<Score>,
}

impl<'a> Replies<'a> {
    /// The chart that the teacher has asked for.
    pub fn of_proposals(view: &'a View<'a>) -> Self {
        let (app, say, board) = (view.app, view.say, view.app.board());
        let column = |(situation, guess)| {
            let role = if app.pinned() == Some(guess) { say.role_pinned() } else { say.role_typed() };
            Some(Column { guess, split: app.findings.split(situation, guess)?, role })
        };
        let best = app.pinned().and_then(|_| app.findings.hint(board.situation(), None)).map(|hint| Column {
            guess: hint.guess,
            split: &hint.split,
            role: if hint.is_estimate() { say.role_estimate() } else { say.role_best() },
        });
        let answered = board.clues.last().filter(|_| board.proposal.or(app.pinned()).is_none()).map(|clue| clue.score);
        Self { view, columns: app.charted().into_iter().filter_map(column).chain(best).collect(), answered }
    }

    /// Draws the chart in a box titled for it.
    pub fn render_framed(self, area: Rect, buf: &mut Buffer) {
        let inner = self.view.frame(&self.title(), area, buf);
        self.render(inner, buf);
    }

    fn title(&self) -> String {
        let say = self.view.say;
        match (&self.columns[..], self.answered) {
            ([only], Some(_)) => say.replies_were(only.guess),
            ([only], None) => say.replies_could_be(only.guess),
            _ => say.replies_title().into(),
        }
    }

    /// The replies to show. If they cannot all have a row, the rarest go together.
    fn scores(&self, rows: usize) -> BTreeSet<Score> {
        let all: BTreeSet<Score> =
            self.columns.iter().flat_map(|column| column.split.groups()).map(|(score, _)| score).collect();
        let mut by_weight: Vec<Score> = all.into_iter().collect();
        by_weight.sort_by_key(|&score| {
            (Some(score) == self.answered, self.columns.iter().map(|column| column.split.size(score)).max())
        });
        by_weight.into_iter().rev().take(rows).collect()
    }
}

impl Widget for Replies<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (view, say, look) = (self.view, self.view.say, self.view.look);
        let mut page = Page::new(area.width);
        let Some(most) = self.columns.iter().map(|column| column.split.worst()).max() else {
            page.centered(say.replies_invitation(), Style::new());
            return page.render(centered(area, area.width, page.height()), buf);
        };
        let (is_comparison, rows) = (self.columns.len() > 1, usize::from(area.height));
        let label_width = if view.app.config.notation.separator().is_empty() { 7 } else { 10 };
        let width = usize::from(area.width).saturating_sub(label_width) / self.columns.len();
        let figures = |label: &str, style: Style, figure: &dyn Fn(&Column) -> String| {
            let cells = self.columns.iter().map(|column| Span::styled(padded(&figure(column), width), style));
            [Span::styled(padded(label, label_width), look.quiet)].into_iter().chain(cells).collect::<Line>()
        };

        let other_rows = if is_comparison { 4 } else { 2 };
        // On a lesson's slide the two lines under a single chart give way to its bars.
        let room = if is_comparison || rows > 16 { rows.saturating_sub(other_rows) } else { rows };
        let is_cut = self.scores(usize::MAX).len() > room;
        let scores = self.scores(room.saturating_sub(is_cut.into()));
        let thickness = (rows.saturating_sub(other_rows + 1) / scores.len().max(1)).clamp(1, 3);
        if is_comparison {
            page.line(figures("", look.quiet, &|column| column.role.into()));
            page.line(figures("", look.strong, &|column| column.guess.to_string()));
        }
        let digits = most.to_string().len();
        for &score in &scores {
            let is_answer = Some(score) == self.answered;
            let style = if is_answer || self.answered.is_none() { look.accent } else { look.border };
            let mut label = Line::from(Span::styled(if is_answer { "▶ " } else { "  " }, look.accent));
            label.extend(view.short_score(score));
            for layer in 0..thickness {
                let mut line = if layer == 0 { label.clone() } else { Line::default() };
                line.push_span(" ".repeat(label_width.saturating_sub(line.width())));
                for column in &self.columns {
                    let (size, room) = (column.split.size(score), width.saturating_sub(digits + 2));
                    let count = if layer == 0 && size > 0 { size.to_string() } else { String::new() };
                    let bar = match thickness - layer {
                        _ if thickness == 1 => bar(size, most, room, look.ascii),
                        // The last layer is half high, which leaves a gap between thick bars.
                        1 => "▀".repeat(bar_cells(size, most, room)),
                        _ => "█".repeat(bar_cells(size, most, room)),
                    };
                    line.extend([Span::raw(format!("{count:>digits$} ")), Span::styled(padded(&bar, room + 1), style)]);
                }
                page.line(line);
            }
        }
        if is_cut {
            let others = |column: &Column| {
                column.split.groups().filter(|(score, _)| !scores.contains(score)).map(|(_, size)| size).sum::<usize>()
            };
            page.line(figures(say.replies_others(), Style::new(), &|column| format!("{:>digits$}", others(column))));
        }
        if rows > usize::from(page.height()) + 2 {
            page.gap();
        }
        if let [only] = &self.columns[..] {
            page.text(say.replies_worst(only.split.worst()), look.strong)
                .text(say.replies_bits(only.split.bits()), look.strong);
        } else {
            page.line(figures(say.replies_worst_label(), look.strong, &|column| column.split.worst().to_string()));
            page.line(figures(say.replies_bits_label(), look.strong, &|column| format!("{:.2}", column.split.bits())));
        }
        page.render(centered(area, area.width, page.height()), buf);
    }
}
