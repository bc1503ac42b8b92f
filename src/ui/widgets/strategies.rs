//! How many secrets each way of guessing wins, as a bar and a big count.

use super::{Lettering, Lines};
use crate::{solver::Strategy, text::bar, ui::prelude::*};

pub struct Strategies {
    pub look: Look,
    /// `None` while the class is asked, or it is being worked out.
    pub wins: Vec<(Strategy, Option<usize>)>,
}

impl Widget for Strategies {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { look, wins } = self;
        let most = wins.iter().filter_map(|&(_, wins)| wins).max().unwrap_or(0);
        let bands = area.layout_vec(&Layout::vertical(vec![Fill(1); wins.len()]));
        let lettering = Lettering::fitting(
            look,
            4,
            area.width * 2 / 5,
            (area.height / wins.len() as u16).saturating_sub(1),
        );
        for ((strategy, wins), band) in wins.into_iter().zip(bands) {
            let style = if strategy == Strategy::Optimal {
                look.bull
            } else {
                look.accent
            };
            let band = centered(band, band.width, lettering.height().max(3));
            let [left, _, right] = columns(band, [Fill(1), Length(3), Length(lettering.width(4))]);
            let (mut lines, count) = (
                Lines::new(left.width),
                wins.map_or("?".into(), |wins| wins.to_string()),
            );
            lines.text(look.lang.strategy_rule(strategy), look.strong);
            for _ in 0..left
                .height
                .saturating_sub(lines.height())
                .min(lettering.height().div_ceil(2))
            {
                lines.line(Span::styled(
                    bar(wins.unwrap_or(0), most, left.width.into(), look.ascii),
                    style,
                ));
            }
            lines.render(centered(left, left.width, lines.height()), buf);
            lettering.draw(&Line::styled(format!("{count:>4}"), style), right, buf);
        }
    }
}
