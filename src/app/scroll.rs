//! A scroll position.

use super::Key;

/// How much of each scrolling part the last frame could show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub history: Extent,
    pub page: Extent,
    /// Of the whole window.
    pub columns: u16,
}

/// The rows of something that scrolls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub shown: usize,
    pub hidden: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    /// This row is the first shown.
    At(usize),
    /// The last row stays in view as rows are added.
    End,
}

impl Scroll {
    pub const TOP: Self = Self::At(0);

    /// With the row `selected` in the middle, as far as the ends allow.
    pub fn around(selected: usize, extent: Extent) -> Self {
        Self::At(selected.saturating_sub(extent.shown / 2))
    }

    /// Where `key` takes the selection in a list of `rows`.
    pub fn select(selected: usize, rows: usize, key: Key, extent: Extent) -> usize {
        let (mut scroll, extent) = (
            Self::At(selected),
            Extent {
                hidden: rows.saturating_sub(1),
                ..extent
            },
        );
        scroll.press(key, extent);
        scroll.first_row(extent)
    }

    pub fn first_row(self, extent: Extent) -> usize {
        match self {
            Self::At(row) => row.min(extent.hidden),
            Self::End => extent.hidden,
        }
    }

    pub fn press(&mut self, key: Key, extent: Extent) {
        let (first, page) = (
            self.first_row(extent),
            extent.shown.saturating_sub(1).max(1),
        );
        *self = match key {
            Key::Up | Key::WheelUp => Self::At(first.saturating_sub(1)),
            Key::Down | Key::WheelDown => Self::At(first + 1),
            Key::PageUp => Self::At(first.saturating_sub(page)),
            Key::PageDown => Self::At(first + page),
            Key::Home => Self::TOP,
            Key::End => Self::End,
            _ => *self,
        };
    }
}
