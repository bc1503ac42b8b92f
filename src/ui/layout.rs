//! Shorthands for ratatui's `Layout`.

use ratatui::layout::{Constraint, Layout, Rect, Size};

pub fn rows<const N: usize>(area: Rect, heights: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::vertical(heights))
}

pub fn columns<const N: usize>(area: Rect, widths: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::horizontal(widths))
}

/// The top `height` rows of `area`, and the rest.
pub fn split_top(area: Rect, height: u16) -> [Rect; 2] {
    rows(area, [Constraint::Length(height), Constraint::Fill(1)])
}

/// The left `width` columns of `area`, and the rest.
pub fn split_left(area: Rect, width: u16) -> [Rect; 2] {
    columns(area, [Constraint::Length(width), Constraint::Fill(1)])
}

/// `Rect::centered` runs the constraint solver twice, too slow for each digit of a grid.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

pub fn holds(area: Rect, size: Size) -> bool {
    area.width >= size.width && area.height >= size.height
}
