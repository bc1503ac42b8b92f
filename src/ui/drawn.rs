//! What drawing a frame found out, for the event loop.

use ratatui::layout::{Position, Rect};

use crate::app::input::{Click, Key, Spot, Viewport};

#[derive(Clone, Debug, Default)]
pub struct Drawn {
    pub viewport: Viewport,
    /// The chosen slot, row or entry, where a screen reader looks.
    pub cursor: Option<Position>,
    /// The room beside the rows, in which a question does not hide them.
    pub beside_rows: Option<Rect>,
    /// What a click means in each area. A later one lies over an earlier.
    targets: Vec<(Rect, Option<Click>)>,
}

impl Drawn {
    pub fn add_button(&mut self, area: Rect, key: Key) {
        self.targets.push((area, Some(Click::Button(key))));
    }

    pub fn add_spot(&mut self, area: Rect, spot: Spot) {
        self.targets.push((area, Some(Click::Spot(spot))));
    }

    /// Makes what has been drawn in `area` deaf to clicks.
    pub fn cover(&mut self, area: Rect) {
        self.targets.push((area, None));
    }

    /// Returns where `spot` was drawn.
    pub fn area_of(&self, spot: Spot) -> Option<Rect> {
        let (area, _) = self
            .targets
            .iter()
            .rfind(|(_, click)| *click == Some(Click::Spot(spot)))?;
        Some(*area)
    }

    pub fn click_at(&self, position: Position) -> Option<Click> {
        let (_, click) = self
            .targets
            .iter()
            .rfind(|(area, _)| area.contains(position))?;
        *click
    }
}
