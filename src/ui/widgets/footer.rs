//! The keys that work now, as a line.

use unicode_width::UnicodeWidthStr;

use crate::{
    app::keys::{Binding, Command},
    ui::prelude::*,
};

/// As many `offers` as fit, and then all of `always`.
pub fn footer(look: Look, offers: &[Binding], always: &[Binding], width: u16) -> Line<'static> {
    let always = key_line(look, always, width);
    let mut line = key_line(look, offers, width.saturating_sub(always.width() as u16 + 2));
    line.extend((line.width() > 0).then_some(Span::raw("  ")).into_iter().chain(always));
    line
}

/// The offers come most useful first; one that is too long is passed over.
pub fn key_line(look: Look, offers: &[Binding], width: u16) -> Line<'static> {
    let mut line = Line::default();
    for binding in offers {
        let word = match binding.command {
            // In its own script, for someone who cannot read the language on the screen.
            Command::Language if !look.ascii => look.lang.next().own_name(),
            _ => (binding.word)(look.lang),
        };
        let (gap, label) = (if line.width() == 0 { "" } else { "  " }, binding.label(look.lang));
        if line.width() + gap.len() + label.width() + 1 + word.width() <= width.into() {
            line.extend([gap.into(), Span::styled(label, look.accent), Span::raw(format!(" {word}"))]);
        }
    }
    line
}
