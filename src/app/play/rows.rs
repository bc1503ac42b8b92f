//! Where the player is in the history: how far it is scrolled, and which row is chosen.

use crate::app::input::{Extent, Keymap, Motion, Scroll, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowCursor {
    pub scroll: Scroll,
    /// The row that Up and Down move, in place of turning a digit.
    pub selected: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowCommand {
    SelectLast,
    Deselect,
    /// Moves the selection, or scrolls if there is none.
    Move(Motion),
}

impl RowCursor {
    /// The newest row is in view, and none is chosen.
    pub const AT_END: Self = Self {
        scroll: Scroll::End,
        selected: None,
    };

    pub fn keymap(self, extent: Extent) -> Keymap<RowCommand> {
        let mut keymap = Keymap::new();
        if self.selected.is_some() {
            keymap.bind_each(keys::CHOOSE, RowCommand::Move);
            keymap.bind(keys::BACK, RowCommand::Deselect);
            keymap.bind(keys::CHOOSE_ROW, RowCommand::Deselect);
        } else {
            keymap.bind(keys::CHOOSE_ROW, RowCommand::SelectLast);
        }
        if self.selected.is_some() || extent.hidden > 0 {
            keymap.bind_each(keys::SCROLL, RowCommand::Move);
        }
        keymap
    }

    pub fn run(&mut self, command: RowCommand, rows: usize, extent: Extent) {
        match command {
            RowCommand::SelectLast => self.selected = rows.checked_sub(1),
            RowCommand::Deselect => self.selected = None,
            RowCommand::Move(motion) => match self.selected {
                Some(row) => self.selected = Some(motion.apply(row, rows, extent)),
                None => self.scroll.apply(motion, extent),
            },
        }
    }
}
