//! The bar chart of the replies that a guess could get, alone or beside others.

use std::collections::BTreeSet;

use super::{Lines, bars::Bars, padded};
use crate::{
    game::{Code, Score},
    solver::Split,
    ui::prelude::*,
};

pub struct Column<'a> {
    pub guess: Code,
    pub split: &'a Split,
    /// Says what the guess is, when there are several.
    pub role: &'static str,
}

pub struct Replies<'a> {
    pub look: Look,
    pub columns: Vec<Column<'a>>,
    /// The reply that came, once the guess has been played.
    pub answered: Option<Score>,
    pub shows_bits: bool,
}

impl Replies<'_> {
    pub fn title(&self) -> String {
        match (&self.columns[..], self.answered) {
            ([only], Some(_)) => self.look.lang.replies_were(only.guess),
            ([only], None) => self.look.lang.replies_could_be(only.guess),
            _ => self.look.lang.replies_title().into(),
        }
    }

    /// The replies to show. If they cannot all have a row, the rarest go together.
    fn scores(&self, rows: usize) -> BTreeSet<Score> {
        let all: BTreeSet<Score> = self
            .columns
            .iter()
            .flat_map(|column| column.split.groups())
            .map(|(score, _)| score)
            .collect();
        let mut by_weight: Vec<Score> = all.into_iter().collect();
        by_weight.sort_by_key(|&score| {
            (
                Some(score) == self.answered,
                self.columns
                    .iter()
                    .map(|column| column.split.size(score))
                    .max(),
            )
        });
        by_weight.into_iter().rev().take(rows).collect()
    }
}

impl Widget for Replies<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (look, lang, [mut above, mut below]) = (
            self.look,
            self.look.lang,
            [(); 2].map(|()| Lines::new(area.width)),
        );
        let Some(most) = self.columns.iter().map(|column| column.split.worst()).max() else {
            above.centered(lang.replies_invitation(), Style::new());
            return above.render(centered(area, area.width, above.height()), buf);
        };
        let digits = most.to_string().len();
        let label_width = if look.notation.separator().is_empty() {
            7
        } else {
            10
        };
        let width = usize::from(area.width).saturating_sub(label_width) / self.columns.len();
        let figures = |label: &str, style: Style, figure: &dyn Fn(&Column) -> String| {
            let cells = self
                .columns
                .iter()
                .map(|column| Span::styled(padded(&figure(column), width), style));
            [Span::styled(padded(label, label_width), look.quiet)]
                .into_iter()
                .chain(cells)
                .collect::<Line>()
        };

        let other_rows = if self.columns.len() > 1 {
            3 + u16::from(self.shows_bits)
        } else {
            2
        };
        // On a lesson's slide the two lines under a single chart give way to its bars.
        let room = if self.columns.len() > 1 || !look.is_projected || area.height > 16 {
            area.height.saturating_sub(other_rows)
        } else {
            area.height
        };
        let is_cut = self.scores(usize::MAX).len() > room.into();
        let scores = self.scores(room.saturating_sub(is_cut.into()).into());
        let pitch =
            (area.height.saturating_sub(other_rows + 1) / scores.len().max(1) as u16).clamp(1, 3);
        let chart_rows = pitch * scores.len() as u16;
        if is_cut {
            let others = |column: &Column| {
                column.split.secrets()
                    - scores
                        .iter()
                        .map(|&score| column.split.size(score))
                        .sum::<usize>()
            };
            below.line(figures(lang.replies_others(), Style::new(), &|column| {
                format!("{:>digits$}", others(column))
            }));
        } else if area.height > chart_rows + other_rows {
            below.gap();
        }
        if let [only] = &self.columns[..] {
            below.text(lang.replies_worst(only.split.worst()), look.strong);
            match self.shows_bits {
                true => _ = below.text(lang.replies_bits(only.split.bits()), look.strong),
                // The projector's frame has a title.
                false if look.is_projected => {}
                false => _ = above.line(Span::styled(lang.replies_of(only.guess), look.quiet)),
            }
        } else {
            above.line(figures("", look.quiet, &|column| column.role.into()));
            above.line(figures("", look.strong, &|column| column.guess.to_string()));
            below.line(figures(
                lang.replies_worst_label(),
                look.strong,
                &|column| column.split.worst().to_string(),
            ));
            if self.shows_bits {
                below.line(figures(lang.replies_bits_label(), look.strong, &|column| {
                    format!("{:.2}", column.split.bits())
                }));
            }
        }
        let area = centered(
            area,
            area.width,
            above.height() + chart_rows + below.height(),
        );
        let [top, chart, bottom] =
            rows(area, [Length(above.height()), Length(chart_rows), Fill(1)]);
        above.render(top, buf);
        below.render(bottom, buf);

        let [labels, chart] = split_left(chart, label_width as u16);
        for (&score, row) in scores
            .iter()
            .zip(labels.rows().skip((pitch / 3).into()).step_by(pitch.into()))
        {
            let pointer = Span::styled(
                if Some(score) == self.answered {
                    "▶ "
                } else {
                    "  "
                },
                look.accent,
            );
            [pointer]
                .into_iter()
                .chain(look.short_score(score))
                .collect::<Line>()
                .render(row, buf);
        }
        let cells = Layout::horizontal(
            self.columns
                .iter()
                .map(|_| Length(width.saturating_sub(1) as u16)),
        )
        .spacing(1);
        for (column, area) in self.columns.iter().zip(chart.layout_vec(&cells)) {
            let style = |score| {
                if self.answered.is_none_or(|answered| answered == score) {
                    look.accent
                } else {
                    look.accent.not_bold().dim()
                }
            };
            let bars = scores
                .iter()
                .map(|&score| (String::new(), column.split.size(score), style(score)))
                .collect();
            Bars {
                bars,
                most,
                pitch,
                fill: "█",
            }
            .render(area, buf);
        }
    }
}
