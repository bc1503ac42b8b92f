//! The four sizes of screen. One is chosen for each frame, from the window and the rules and never
//! from how many rows are played, so that nothing jumps during a round.

use ratatui::layout::{Margin, Rect};

use super::{cells::middle_of, widgets::SlotShape};
use crate::game::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// No boxes, an entry of one line, and a history that scrolls.
    Compact,
    /// Boxes, and ten rows of history.
    Standard,
    /// Block digits in the entry, and a blank line between the rows of the history.
    Large,
    /// The whole window, with the history in block digits. The guess is typed in its row.
    Projector,
}

/// The smallest window in which the game can be played.
pub const LEAST_WIDTH: u16 = 40;
pub const LEAST_HEIGHT: u16 = 12;

const STANDARD_WIDTH: u16 = 80;
const STANDARD_HEIGHT: u16 = 24;
const LARGE_HEIGHT: u16 = 30;

/// The entry's column holds six boxed digits at the standard size.
const STANDARD_COLUMN: u16 = 34;
/// At the large size, each block digit takes so many columns with its box.
const LARGE_SLOT: u16 = 9;
/// A large column is never narrower than its keypad and its notes need.
const LEAST_LARGE_COLUMN: u16 = 48;
/// The frame and padding of a box, on both sides.
const FRAME: u16 = 4;
/// The least and the greatest width of the history at the large size, and the greatest at the standard one.
const LEAST_LARGE_HISTORY: u16 = 52;
const GREATEST_LARGE_HISTORY: u16 = 64;
const GREATEST_STANDARD_HISTORY: u16 = 56;
/// A window may be so much taller than its size needs before the board stops growing.
const SPARE_ROWS: u16 = 2;

impl Size {
    /// Chooses the size for `window`, unless that is too small for any.
    pub fn of(window: Rect, rules: Rules, is_projected: bool) -> Option<Self> {
        let holds = |width, height| window.width >= width && window.height >= height;
        let size = if !holds(LEAST_WIDTH, LEAST_HEIGHT) {
            return None;
        } else if !holds(STANDARD_WIDTH, STANDARD_HEIGHT) {
            Self::Compact
        } else if is_projected {
            Self::Projector
        } else if holds(large_column(rules) + LEAST_LARGE_HISTORY, LARGE_HEIGHT) {
            Self::Large
        } else {
            Self::Standard
        };
        Some(size)
    }

    /// Returns the part of `window` that is drawn on. A board has a greatest size, and is centred.
    pub fn canvas(self, window: Rect, rules: Rules) -> Rect {
        let inside = window.inner(Margin::new(1, 0));
        match self {
            Self::Compact => window,
            Self::Standard => middle_of(
                inside,
                STANDARD_COLUMN + GREATEST_STANDARD_HISTORY,
                STANDARD_HEIGHT + SPARE_ROWS,
            ),
            Self::Large => middle_of(
                inside,
                large_column(rules) + GREATEST_LARGE_HISTORY,
                LARGE_HEIGHT + SPARE_ROWS,
            ),
            Self::Projector => inside,
        }
    }

    /// Returns the rows for the title: one, and a blank one under it if the canvas has any to spare.
    pub fn title_rows(self, canvas: Rect) -> u16 {
        let needed = match self {
            Self::Compact | Self::Standard | Self::Projector => STANDARD_HEIGHT,
            Self::Large => LARGE_HEIGHT,
        };
        if canvas.height > needed { 2 } else { 1 }
    }

    pub fn slot_shape(self) -> SlotShape {
        match self {
            Self::Compact => SlotShape::Brackets,
            Self::Standard => SlotShape::Box,
            Self::Large | Self::Projector => SlotShape::BlockDigit,
        }
    }

    /// Returns the width of the column with the entry and the notes, in a board of `width`.
    pub fn entry_column(self, rules: Rules, width: u16) -> u16 {
        match self {
            // The history needs less than half for a guess and its score.
            Self::Compact => (width * 11 / 20).min(STANDARD_COLUMN),
            Self::Standard | Self::Projector => STANDARD_COLUMN,
            Self::Large => large_column(rules),
        }
    }
}

fn large_column(rules: Rules) -> u16 {
    (LARGE_SLOT * rules.length() as u16 + FRAME).max(LEAST_LARGE_COLUMN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::rules;

    #[test]
    fn the_size_follows_the_window_and_the_rules() {
        let six = rules(6, 0..=9, false);
        for (width, height, rules, is_projected, size) in [
            (39, 12, Rules::CLASSIC, false, None),
            (40, 12, Rules::CLASSIC, false, Some(Size::Compact)),
            (79, 50, Rules::CLASSIC, true, Some(Size::Compact)),
            (80, 24, six, false, Some(Size::Standard)),
            (80, 24, Rules::CLASSIC, true, Some(Size::Projector)),
            (100, 30, Rules::CLASSIC, false, Some(Size::Large)),
            (100, 30, six, false, Some(Size::Standard)),
            (120, 30, six, false, Some(Size::Large)),
            (200, 29, Rules::CLASSIC, false, Some(Size::Standard)),
        ] {
            let window = Rect::new(0, 0, width, height);
            assert_eq!(
                Size::of(window, rules, is_projected),
                size,
                "{width}x{height}"
            );
        }
    }
}
