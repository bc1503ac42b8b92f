//! The chart of scores for the back of a room. It has fewer figures than `Replies`, in block digits.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    lettering::Lettering,
    replies::{Replies, RepliesColumn},
};
use crate::{
    game::Score,
    text::bar,
    ui::cells::{middle_of, part_of, row_of},
};

/// A chart of one guess has room for at least so many of its scores.
const FEWEST_SCORES: u16 = 5;

/// The columns of the pointer at the score that came.
const POINTER_WIDTH: u16 = 2;

/// The columns between two guesses that are compared.
const COLUMN_GAP: u16 = 3;

/// Where block digits do not fit, it is drawn as the plain chart.
pub struct BigReplies<'a>(pub Replies<'a>);

impl BigReplies<'_> {
    /// Returns the lettering for a score and its count, which leaves a quarter of `area` for bars.
    fn chart_lettering(&self, column: &RepliesColumn, area: Rect) -> Lettering {
        let look = self.0.look;
        let widest = format!("{} {}", look.block_score(0, 0), column.split.worst());
        Lettering::fitting(
            look,
            &widest,
            area.width * 3 / 4,
            area.height / FEWEST_SCORES,
        )
    }

    /// Draws the commonest scores of one guess, each with its count and its bar.
    fn draw_chart(
        &self,
        column: &RepliesColumn,
        lettering: Lettering,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let lang = self.0.look.lang;
        let pitch = lettering.least_pitch();
        let [chart, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let scores = self.0.commonest_scores((chart.height / pitch).into());
        let chart = middle_of(chart, chart.width, pitch * scores.len() as u16);
        for (index, &score) in (0..).zip(&scores) {
            let row = part_of(chart, 0, index * pitch, chart.width, lettering.height());
            self.draw_score(column, score, lettering, row, buf);
        }
        let hidden = self.0.all_scores().len() - scores.len();
        let words = match hidden {
            0 => lang.replies_worst(column.split.worst()),
            _ => lang.replies_hidden(hidden),
        };
        Line::raw(words).centered().render(bottom, buf);
    }

    fn draw_score(
        &self,
        column: &RepliesColumn,
        score: Score,
        lettering: Lettering,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let look = self.0.look;
        let most = column.split.worst();
        let size = column.split.size(score);
        let label = look.block_score(score.bulls(), score.cows());
        let space = lettering.digit_width() - lettering.gap();
        let label_width = lettering.width(&look.block_score(0, 0).to_string()) + space;
        let counts_end = POINTER_WIDTH + label_width + lettering.width(&most.to_string());
        let label_area = part_of(area, POINTER_WIDTH, 0, label_width, area.height);
        // The last row stays free, so that the bars do not merge.
        let bar_area = part_of(
            area,
            counts_end + 1,
            0,
            area.width,
            area.height.saturating_sub(1),
        );

        let (count_style, bar_style) = match self.0.answered {
            None => (look.strong, look.accent),
            Some(answered) if answered == score => {
                Span::styled("▶", look.accent).render(row_of(area, area.height / 2), buf);
                (look.accent, look.accent)
            }
            Some(_) => (look.strong, look.border),
        };
        lettering.draw(&label, label_area, buf);
        let count = size.to_string();
        let count_width = lettering.width(&count);
        let count_area = part_of(
            area,
            counts_end.saturating_sub(count_width),
            0,
            count_width,
            area.height,
        );
        lettering.draw(&Line::styled(count, count_style), count_area, buf);
        let bar = bar(size, most, bar_area.width.into(), look.ascii);
        for row in bar_area.rows() {
            Span::styled(&bar, bar_style).render(row, buf);
        }
    }

    fn column_width(&self, area: Rect) -> u16 {
        ((area.width + COLUMN_GAP) / self.0.columns.len() as u16).saturating_sub(COLUMN_GAP)
    }

    /// Draws the guesses side by side: each over the groups that it makes, and its worst case.
    fn draw_comparison(&self, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        let look = self.0.look;
        let worsts: Vec<usize> = self
            .0
            .columns
            .iter()
            .map(|column| column.split.worst())
            .collect();
        let most = worsts.iter().copied().max().unwrap_or(0);
        let width = self.column_width(area);
        for (index, column) in (0..).zip(&self.0.columns) {
            let room = part_of(area, index * (width + COLUMN_GAP), 0, width, area.height);
            let [role, guess, bars, label, worst] = Layout::vertical([
                Constraint::Length(1),
                Constraint::Length(lettering.least_pitch()),
                Constraint::Fill(1),
                Constraint::Length(1),
                Constraint::Length(lettering.height()),
            ])
            .areas(room);

            Line::raw(column.role).render(role, buf);
            lettering.draw(
                &Line::styled(column.guess.to_string(), look.strong),
                guess,
                buf,
            );
            let mut sizes: Vec<usize> = column.split.groups().map(|(_, size)| size).collect();
            sizes.sort_unstable();
            let thickness = (bars.height / self.0.all_scores().len() as u16).max(1);
            for (y, &size) in (0..).step_by(thickness.into()).zip(sizes.iter().rev()) {
                let bar = bar(size, most, width.into(), look.ascii);
                for row in part_of(bars, 0, y, width, thickness).rows() {
                    Span::styled(&bar, look.accent).render(row, buf);
                }
            }
            Line::raw(look.lang.replies_most_left()).render(label, buf);
            let count = Line::styled(column.split.worst().to_string(), look.accent);
            lettering.draw(&count, worst, buf);
        }
    }
}

impl Widget for BigReplies<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lettering = match &self.0.columns[..] {
            [] => Lettering::Text,
            [only] => self.chart_lettering(only, area),
            [first, ..] => {
                let guess = first.guess.to_string();
                Lettering::fitting(
                    self.0.look,
                    &guess,
                    self.column_width(area),
                    area.height / 4,
                )
            }
        };
        match &self.0.columns[..] {
            _ if lettering == Lettering::Text => self.0.render(area, buf),
            [only] => self.draw_chart(only, lettering, area, buf),
            _ => self.draw_comparison(lettering, area, buf),
        }
    }
}
