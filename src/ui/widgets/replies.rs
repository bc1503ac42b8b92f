//! The bar chart of the scores that a guess could get, alone or beside another's.

use std::collections::BTreeSet;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    bars::{Bar, Bars, Fill},
    wrapped_text::{WrappedText, padded},
};
use crate::{
    game::{Code, Score},
    solver::Split,
    ui::{
        cells::{middle_of, part_of, row_of},
        look::Look,
    },
};

/// The columns of a pointer, a score and a gap.
const LABEL_WIDTH: u16 = 7;
/// Bars that are any thicker would look like blocks.
const GREATEST_PITCH: u16 = 3;

pub struct RepliesColumn<'a> {
    pub guess: Code,
    pub split: &'a Split,
    /// What the guess is, for when there are several.
    pub role: &'static str,
}

pub struct Replies<'a> {
    pub look: Look,
    pub columns: Vec<RepliesColumn<'a>>,
    /// The score that came, once the guess has been played.
    pub answered: Option<Score>,
    /// The score that is about to come. It has a bar already, so that the chart stands still.
    pub coming: Option<Score>,
}

impl Replies<'_> {
    pub fn title(&self) -> String {
        let lang = self.look.lang;
        match (&self.columns[..], self.answered) {
            ([only], Some(_)) => lang.replies_were(only.guess),
            ([only], None) => lang.replies_could_be(only.guess),
            _ => lang.replies_title().into(),
        }
    }

    pub(super) fn all_scores(&self) -> BTreeSet<Score> {
        let groups = self.columns.iter().flat_map(|column| column.split.groups());
        groups.map(|(score, _)| score).collect()
    }

    /// Returns the scores for so many `rows`: the true one, and then the commonest.
    pub(super) fn commonest_scores(&self, rows: usize) -> BTreeSet<Score> {
        let mut scores: Vec<Score> = self.all_scores().into_iter().collect();
        scores.sort_by_key(|&score| {
            let most = self
                .columns
                .iter()
                .map(|column| column.split.size(score))
                .max();
            (Some(score) == self.answered.or(self.coming), most)
        });
        scores.into_iter().rev().take(rows).collect()
    }

    fn column_width(&self, width: u16) -> u16 {
        width.saturating_sub(LABEL_WIDTH) / self.columns.len() as u16
    }

    /// Returns a line with `label`, and under each column its `figure`.
    fn figures(
        &self,
        label: &str,
        style: Style,
        width: u16,
        figure: impl Fn(&RepliesColumn) -> String,
    ) -> Line<'static> {
        let mut line = Line::from(Span::styled(
            padded(label, LABEL_WIDTH.into()),
            self.look.quiet,
        ));
        for column in &self.columns {
            line.push_span(Span::styled(
                padded(&figure(column), self.column_width(width).into()),
                style,
            ));
        }
        line
    }

    fn heading(&self, width: u16) -> WrappedText {
        let mut text = WrappedText::new(width);
        if self.columns.len() > 1 {
            text.add_line(self.figures("", self.look.quiet, width, |column| column.role.into()));
            text.add_line(self.figures("", self.look.strong, width, |column| {
                column.guess.to_string()
            }));
        }
        text
    }

    fn summary(&self, width: u16) -> WrappedText {
        let lang = self.look.lang;
        let strong = self.look.strong;
        let mut text = WrappedText::new(width);
        if let [only] = &self.columns[..] {
            text.add(&lang.replies_worst(only.split.worst()), strong);
        } else {
            text.add_line(
                self.figures(lang.replies_worst_label(), strong, width, |column| {
                    column.split.worst().to_string()
                }),
            );
        }
        text
    }

    /// Returns the line for the scores that have no row of their own.
    fn others(&self, shown: &BTreeSet<Score>, most: usize, width: u16) -> Line<'static> {
        self.figures(
            self.look.lang.replies_others(),
            Style::new(),
            width,
            |column| {
                let in_rows: usize = shown.iter().map(|&score| column.split.size(score)).sum();
                format!(
                    "{:>1$}",
                    column.split.secrets() - in_rows,
                    most.to_string().len()
                )
            },
        )
    }

    fn draw_chart(
        &self,
        scores: &BTreeSet<Score>,
        most: usize,
        pitch: u16,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let look = self.look;
        let [labels, chart] =
            Layout::horizontal([Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)]).areas(area);
        for (index, &score) in (0..).zip(scores) {
            let pointer = if Some(score) == self.answered {
                "▶ "
            } else {
                "  "
            };
            let mut label = Line::from(Span::styled(pointer, look.accent));
            label.extend(look.short_score(score));
            label.render(row_of(labels, index * pitch), buf);
        }
        let width = self.column_width(area.width);
        for (index, column) in (0..).zip(&self.columns) {
            let mut bars = Vec::new();
            for &score in scores {
                let has_not_come = self.answered.is_some_and(|answered| answered != score);
                let style = if has_not_come {
                    look.accent.not_bold().dim()
                } else {
                    look.accent
                };
                bars.push(Bar {
                    label: String::new(),
                    count: column.split.size(score),
                    style,
                });
            }
            let room = part_of(
                chart,
                index * width,
                0,
                width.saturating_sub(1),
                chart.height,
            );
            Bars {
                look,
                bars,
                most,
                pitch,
                fill: Fill::Solid,
            }
            .render(room, buf);
        }
    }
}

impl Widget for Replies<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(most) = self.columns.iter().map(|column| column.split.worst()).max() else {
            let mut text = WrappedText::new(area.width);
            text.add_centered(self.look.lang.replies_invitation(), Style::new());
            text.render(middle_of(area, area.width, text.height()), buf);
            return;
        };
        let heading = self.heading(area.width);
        let summary = self.summary(area.width);
        let room = area
            .height
            .saturating_sub(heading.height() + summary.height());
        let is_cut = self.all_scores().len() > room.into();
        // One row is left between the chart and the summary, for the rarest scores or as a gap.
        let rows = if is_cut { room.saturating_sub(1) } else { room };
        let scores = self.commonest_scores(rows.into());
        let count = scores.len() as u16;
        let pitch = (room.saturating_sub(1) / count.max(1)).clamp(1, GREATEST_PITCH);
        let between = room.saturating_sub(pitch * count).min(1);

        let height = heading.height() + pitch * count + between + summary.height();
        let area = middle_of(area, area.width, height);
        let [top, chart, others, bottom] = Layout::vertical([
            Constraint::Length(heading.height()),
            Constraint::Length(pitch * count),
            Constraint::Length(between),
            Constraint::Fill(1),
        ])
        .areas(area);
        heading.render(top, buf);
        self.draw_chart(&scores, most, pitch, chart, buf);
        if is_cut {
            self.others(&scores, most, area.width).render(others, buf);
        }
        summary.render(bottom, buf);
    }
}
