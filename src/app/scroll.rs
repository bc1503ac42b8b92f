//! A scroll position.

use super::{Extent, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    /// This row is the first shown.
    At(usize),
    /// The last row stays in view as rows are added.
    End,
}

impl Scroll {
    pub const TOP: Self = Self::At(0);

    pub fn first_row(self, extent: Extent) -> usize {
        match self {
            Self::At(row) => row.min(extent.hidden),
            Self::End => extent.hidden,
        }
    }

    /// False if `key` does not scroll.
    pub fn press(&mut self, key: Key, extent: Extent) -> bool {
        let (first, page) = (self.first_row(extent), extent.shown.saturating_sub(1).max(1));
        *self = match key {
            Key::Up | Key::WheelUp => Self::At(first.saturating_sub(1)),
            Key::Down | Key::WheelDown => Self::At(first + 1),
            Key::PageUp => Self::At(first.saturating_sub(page)),
            Key::PageDown => Self::At(first + page),
            Key::Home => Self::TOP,
            Key::End => Self::End,
            _ => return false,
        };
        true
    }
}
