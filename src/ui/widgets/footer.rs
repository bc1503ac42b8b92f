//! The keys that work now, as a line of buttons.

use unicode_width::UnicodeWidthStr;

use super::Drawn;
use crate::{
    app::{
        input::{Click, Key},
        keys::{self, Shortcut},
    },
    ui::prelude::*,
};

#[derive(Default)]
pub struct Buttons {
    line: Line<'static>,
    /// The columns that stand for a key.
    keys: Vec<(u16, u16, Key)>,
}

impl Buttons {
    /// The offers come most useful first; one that is too long for `width` is passed over.
    pub fn new(look: Look, offers: &[Shortcut], width: u16) -> Self {
        Self::default().and(look, offers, width)
    }

    /// As many `offers` as fit, and then all of `always`.
    pub fn footer(look: Look, offers: &[Shortcut], always: &[Shortcut], width: u16) -> Self {
        Self::new(
            look,
            offers,
            width.saturating_sub(Self::new(look, always, width).width() + 2),
        )
        .and(look, always, width)
    }

    pub fn width(&self) -> u16 {
        self.line.width() as u16
    }

    fn and(mut self, look: Look, offers: &[Shortcut], width: u16) -> Self {
        for binding in offers {
            let word = match binding.keys {
                // In its own script, for someone who cannot read the language on the screen.
                keys if keys == keys::LANGUAGE.keys && !look.ascii => look.lang.next().own_name(),
                _ => (binding.word)(look.lang),
            };
            let (gap, label) = (
                if self.width() == 0 { "" } else { "  " },
                binding.label(look.lang),
            );
            let (start, length) = (
                self.width() + gap.len() as u16,
                (label.width() + 1 + word.width()) as u16,
            );
            if start + length <= width {
                self.line.extend([
                    gap.into(),
                    Span::styled(label, look.accent),
                    Span::raw(format!(" {word}")),
                ]);
                match *binding.keys {
                    [Key::Digit(_), ..] | [] => {}
                    [first @ Key::Left, second @ Key::Right, ..]
                    | [first @ Key::Up, second @ Key::Down, ..] => {
                        self.keys
                            .extend([(start, 1, first), (start + 1, length - 1, second)]);
                    }
                    [key, ..] => self.keys.push((start, length, key)),
                }
            }
        }
        self
    }
}

impl StatefulWidget for Buttons {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        self.line.render(area, buf);
        for (start, width, key) in self.keys {
            drawn.target(
                Rect::new(area.x + start, area.y, width, 1).intersection(area),
                Click::Button(key),
            );
        }
    }
}
