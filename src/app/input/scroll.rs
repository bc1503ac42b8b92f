//! Scrolling, and moving a selection through a list.

use super::press::{FromKey, Key};

/// How much of each scrolling part the last frame could show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub history: Extent,
    pub page: Extent,
    /// The width of the whole window.
    pub columns: u16,
}

/// The rows of something that scrolls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub shown: usize,
    pub hidden: usize,
}

/// A move through some rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Up,
    Down,
    PageUp,
    PageDown,
    Top,
    Bottom,
}

impl FromKey for Motion {
    fn from_key(key: Key) -> Option<Self> {
        match key {
            Key::Up | Key::WheelUp => Some(Self::Up),
            Key::Down | Key::WheelDown => Some(Self::Down),
            Key::PageUp => Some(Self::PageUp),
            Key::PageDown => Some(Self::PageDown),
            Key::Home => Some(Self::Top),
            Key::End => Some(Self::Bottom),
            _ => None,
        }
    }
}

impl Motion {
    /// Returns the row that this motion leads to from `row`, among `rows` rows.
    pub fn apply(self, row: usize, rows: usize, extent: Extent) -> usize {
        let last = rows.saturating_sub(1);
        // One row of the old page stays in view.
        let page = extent.shown.saturating_sub(1).max(1);
        let target = match self {
            Self::Up => row.saturating_sub(1),
            Self::Down => row + 1,
            Self::PageUp => row.saturating_sub(page),
            Self::PageDown => row + page,
            Self::Top => 0,
            Self::Bottom => last,
        };
        target.min(last)
    }
}

/// A scroll position.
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

    pub fn apply(&mut self, motion: Motion, extent: Extent) {
        let positions = extent.hidden + 1;
        *self = match motion {
            Motion::Bottom => Self::End,
            _ => Self::At(motion.apply(self.first_row(extent), positions, extent)),
        };
    }
}
