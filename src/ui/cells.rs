//! Arithmetic for what is placed a cell or a row at a time, such as digits, keys and bars. A `Layout`
//! for each of those would run the constraint solver too often. Larger areas are cut with `Layout`.

use ratatui::layout::Rect;

/// Returns a part of `area`, at an offset from its corner. What would lie outside is cut off.
pub fn part_of(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    let x = x.min(area.width);
    let y = y.min(area.height);
    Rect {
        x: area.x + x,
        y: area.y + y,
        width: width.min(area.width - x),
        height: height.min(area.height - y),
    }
}

/// Returns the middle of `area`, no larger than that. It rounds up and to the left, as centred text
/// does. `Rect::centered` rounds the other way, which sets words hard against the box under them.
pub fn middle_of(area: Rect, width: u16, height: u16) -> Rect {
    let x = area.width.saturating_sub(width) / 2;
    let y = area.height.saturating_sub(height) / 2;
    part_of(area, x, y, width, height)
}

/// Returns the row `y` of `area`, which is empty if there is no such row.
pub fn row_of(area: Rect, y: u16) -> Rect {
    part_of(area, 0, y, area.width, 1)
}

/// Returns the column `x` of `area`, and all those right of it.
pub fn columns_from(area: Rect, x: u16) -> Rect {
    part_of(area, x, 0, area.width, area.height)
}
