//! How many secrets each way of guessing wins, as a bar and a big count.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{lettering::Lettering, wrapped_text::WrappedText};
use crate::{
    solver::Strategy,
    text::bar,
    ui::{
        cells::{middle_of, part_of},
        look::Look,
    },
};

/// The widest count, which is that of all the classic secrets.
const WIDEST_COUNT: &str = "5040";
/// The columns between a bar and its count.
const GAP: u16 = 3;
/// A strategy's rule and its bar need so many rows, however small its count is drawn.
const LEAST_BAND: u16 = 3;

pub struct Strategies {
    pub look: Look,
    /// Each strategy has no count while the class is asked, or while that is being worked out.
    pub wins: Vec<(Strategy, Option<usize>)>,
}

impl Widget for Strategies {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let most = self
            .wins
            .iter()
            .filter_map(|&(_, wins)| wins)
            .max()
            .unwrap_or(0);
        let band_height = area.height / self.wins.len().max(1) as u16;
        let lettering = Lettering::fitting(
            look,
            WIDEST_COUNT,
            area.width / 3,
            band_height.saturating_sub(1),
        );
        let [words_column, count_column] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(lettering.width(WIDEST_COUNT)),
        ])
        .spacing(GAP)
        .areas(area);
        for (index, (strategy, wins)) in (0..).zip(self.wins) {
            let style = if wins == Some(most) {
                look.bull
            } else {
                look.accent
            };
            let band = part_of(area, 0, index * band_height, area.width, band_height);
            let band = middle_of(band, band.width, lettering.height().max(LEAST_BAND));
            let left = band.intersection(words_column);
            let count_area = band.intersection(count_column);

            let mut text = WrappedText::new(left.width);
            text.add(look.lang.strategy_rule(strategy), look.strong);
            let thickness = lettering
                .height()
                .div_ceil(2)
                .min(left.height.saturating_sub(text.height()));
            for _ in 0..thickness {
                text.add_line(Span::styled(
                    bar(wins.unwrap_or(0), most, left.width.into(), look.ascii),
                    style,
                ));
            }
            text.render(middle_of(left, left.width, text.height()), buf);

            let count = wins.map_or("?".into(), |wins| wins.to_string());
            let count = format!("{count:>0$}", WIDEST_COUNT.len());
            lettering.draw_centered(&Line::styled(count, style), count_area, buf);
        }
    }
}
