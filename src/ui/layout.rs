//! Cutting areas up. ratatui's `Layout` runs a constraint solver, which is slow enough to delay the
//! first frame and which a fixed size does not need.

use ratatui::layout::Rect;

/// Returns the top `height` rows of `area`, and the rest.
pub fn split_top(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    let top = Rect { height, ..area };
    let rest = Rect {
        y: area.y + height,
        height: area.height - height,
        ..area
    };
    (top, rest)
}

/// Returns the rest of `area`, and its bottom `height` rows.
pub fn split_bottom(area: Rect, height: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(height))
}

/// Returns the left `width` columns of `area`, and the rest.
pub fn split_left(area: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(area.width);
    let left = Rect { width, ..area };
    let rest = Rect {
        x: area.x + width,
        width: area.width - width,
        ..area
    };
    (left, rest)
}

/// Returns the rest of `area`, and its right `width` columns.
pub fn split_right(area: Rect, width: u16) -> (Rect, Rect) {
    split_left(area, area.width.saturating_sub(width))
}

/// Returns the middle of `area`, no larger than that.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// Returns a part of `area`, at an offset from its corner. What would lie outside is cut off.
pub fn part_of(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    let (_, area) = split_left(area, x);
    let (_, area) = split_top(area, y);
    Rect {
        width: width.min(area.width),
        height: height.min(area.height),
        ..area
    }
}

/// Returns the row `y` of `area`, which is empty if there is no such row.
pub fn row_of(area: Rect, y: u16) -> Rect {
    part_of(area, 0, y, area.width, 1)
}
