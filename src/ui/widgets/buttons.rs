//! Shortcuts as a line of buttons.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use crate::{
    app::input::{Key, Placement, Shortcut, keys},
    ui::{
        cells::{columns_from, part_of},
        drawn::Drawn,
        look::Look,
    },
};

/// The columns between two buttons.
const GAP: u16 = 2;
/// The first so many shortcuts are the ones that a screen cannot be used without.
const LEADING: usize = 2;
/// A longer line is not read.
const MOST: usize = 7;

pub struct Buttons {
    look: Look,
    shortcuts: Vec<Shortcut>,
}

impl Buttons {
    /// Takes as many of `shortcuts` as fit in `width`, in their order. Room goes first to those that
    /// are always shown and last to the spare ones.
    pub fn fitting(look: Look, shortcuts: &[Shortcut], width: u16) -> Self {
        let mut by_claim: Vec<usize> = (0..shortcuts.len()).collect();
        by_claim.sort_by_key(|&index| match shortcuts[index].placement {
            Placement::Always => 0,
            _ if index < LEADING => 1,
            Placement::Favoured => 2,
            Placement::Spare => 4,
            _ => 3,
        });
        let mut room = width + GAP;
        let mut chosen = Vec::new();
        for index in by_claim {
            let needed = button(look, shortcuts[index]).width() as u16 + GAP;
            if needed <= room && chosen.len() < MOST {
                room -= needed;
                chosen.push(index);
            }
        }
        chosen.sort_by_key(|&index| (shortcuts[index].placement == Placement::Always, index));
        Self {
            look,
            shortcuts: chosen.into_iter().map(|index| shortcuts[index]).collect(),
        }
    }

    pub fn width(&self) -> u16 {
        let widths = self
            .shortcuts
            .iter()
            .map(|&shortcut| button(self.look, shortcut).width() as u16 + GAP);
        widths.sum::<u16>().saturating_sub(GAP)
    }
}

impl StatefulWidget for Buttons {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let mut x = 0;
        for shortcut in self.shortcuts {
            let line = button(self.look, shortcut);
            let width = line.width() as u16;
            let room = part_of(area, x, 0, width, 1);
            line.render(room, buf);
            add_targets(shortcut, room, drawn);
            x += width + GAP;
        }
    }
}

fn button(look: Look, shortcut: Shortcut) -> Line<'static> {
    let word = if shortcut.keys == keys::LANGUAGE.keys && look.shows_any_script() {
        // It is in its own script, for someone who cannot read the language on the screen.
        look.lang.next().own_name()
    } else {
        (shortcut.word)(look.lang)
    };
    Line::from(vec![
        Span::styled(shortcut.label(look.lang), look.accent),
        Span::raw(format!(" {word}")),
    ])
}

fn add_targets(shortcut: Shortcut, area: Rect, drawn: &mut Drawn) {
    match *shortcut.keys {
        // The keypad has a button for each digit.
        [Key::Digit(_), ..] | [] => {}
        [first @ Key::Left, second @ Key::Right, ..]
        | [first @ Key::Up, second @ Key::Down, ..]
        | [second @ Key::Down, first @ Key::Up, ..] => {
            let first_arrow = part_of(area, 0, 0, 1, 1);
            let rest = columns_from(area, 1);
            drawn.add_button(first_arrow, first);
            drawn.add_button(rest, second);
        }
        [key, ..] => drawn.add_button(area, key),
    }
}
