//! Codes or words in rows and columns, as large as their area allows.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::Widget};

use super::lettering::Lettering;
use crate::ui::{
    cells::{middle_of, part_of},
    look::Look,
};

pub struct CodeGrid {
    pub look: Look,
    pub items: Vec<String>,
    pub style: Style,
}

impl CodeGrid {
    /// Returns the columns from one item to the next, and the columns between two.
    fn step_and_gap(&self, lettering: Lettering) -> (u16, u16) {
        let widths = self.items.iter().map(|item| lettering.width(item));
        let gap = 2 * lettering.gap();
        (widths.max().unwrap_or(0) + gap, gap)
    }

    /// Returns the largest lettering in which all the items fit, and the fewest columns for that.
    fn arrange(&self, area: Rect) -> (Lettering, u16) {
        let count = self.items.len() as u16;
        let all = self.items.concat();
        let letterings = Lettering::all_blocks(self.look).chain([Lettering::Text]);
        for lettering in letterings.filter(|lettering| lettering.can_draw(&all)) {
            let (step, gap) = self.step_and_gap(lettering);
            let most_rows = (area.height + lettering.least_pitch() - lettering.height())
                / lettering.least_pitch();
            let columns = count.div_ceil(most_rows.max(1)).max(1);
            if most_rows > 0 && step * columns <= area.width + gap {
                return (lettering, columns);
            }
        }
        (Lettering::Text, count.max(1))
    }
}

impl Widget for CodeGrid {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (lettering, columns) = self.arrange(area);
        let (step, gap) = self.step_and_gap(lettering);
        let rows = (self.items.len() as u16).div_ceil(columns).max(1);
        let spare_pitch = area.height.saturating_sub(lettering.height()) / (rows - 1).max(1);
        let pitch = spare_pitch.min(lettering.height() + lettering.gap());
        let block = middle_of(
            area,
            step * columns - gap,
            pitch * (rows - 1) + lettering.height(),
        );
        for (index, item) in (0..).zip(self.items) {
            let room = part_of(
                block,
                index % columns * step,
                index / columns * pitch,
                step,
                lettering.height(),
            );
            lettering.draw(&Line::styled(item, self.style), room, buf);
        }
    }
}
