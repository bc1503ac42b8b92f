//! Some figures side by side, each over its name.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use crate::ui::{
    cells::{part_of, row_of},
    look::Look,
};

pub struct Figure {
    pub name: &'static str,
    pub value: String,
}

pub struct Figures {
    pub look: Look,
    pub figures: Vec<Figure>,
}

impl Figures {
    pub const HEIGHT: u16 = 2;
}

impl Widget for Figures {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = area.width / self.figures.len().max(1) as u16;
        for (index, figure) in (0..).zip(self.figures) {
            let room = part_of(area, index * width, 0, width, Self::HEIGHT);
            Line::styled(figure.value, self.look.accent)
                .centered()
                .render(row_of(room, 0), buf);
            Line::styled(figure.name, self.look.quiet)
                .centered()
                .render(row_of(room, 1), buf);
        }
    }
}
