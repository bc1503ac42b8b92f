//! The help page: the rules and every key.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use crate::{
    app::{
        input::{Placement, Shortcut},
        pages::HelpPage,
    },
    game::Example,
    ui::{
        look::Look,
        view::{FRAME_WIDTH, View},
        widgets::{WrappedText, padded},
    },
};

/// The columns for the name of a key, and for what it does.
const KEY_WIDTH: usize = 10;
const MEANING_WIDTH: usize = 27;
/// Longer lines are hard to read.
const TEXT_WIDTH: u16 = 80;

pub fn draw(view: &mut View, page: &HelpPage, area: Rect) {
    let look = view.look;
    let lang = look.lang;
    let Example { secret, clue } = Example::new();
    let mut text = WrappedText::new(area.width.saturating_sub(FRAME_WIDTH).min(TEXT_WIDTH));
    text.add(
        &lang.rules_goal(lang.rules_and_limit(page.rules, page.limit)),
        look.strong,
    );
    look.add_legend(&mut text);
    text.add(
        &lang.rules_example(secret, clue.guess, look.score(clue.score)),
        Style::new(),
    );

    let (teachers, others): (Vec<Shortcut>, Vec<Shortcut>) = page
        .shortcuts
        .iter()
        .partition(|shortcut| shortcut.placement == Placement::Teacher);
    if !teachers.is_empty() {
        add_keys(look, lang.help_classroom(), &teachers, &mut text);
    }
    add_keys(look, lang.help_keys(), &others, &mut text);
    text.add_gap();
    text.add(
        &lang.sentences([lang.left_means(), lang.help_tips()].map(String::from)),
        Style::new(),
    );
    if let Some(id) = page.id {
        text.add_gap();
        text.add(&lang.help_game_id(id), Style::new());
    }
    let inner = view.dialog(lang.help_title(), text.width, text.height(), area);
    view.scrolled(&text, page.scroll, inner);
}

/// Adds `shortcuts` under `heading`, in two columns where those fit.
fn add_keys(look: Look, heading: &str, shortcuts: &[Shortcut], text: &mut WrappedText) {
    let label = |shortcut: &Shortcut| {
        Span::styled(padded(&shortcut.label(look.lang), KEY_WIDTH), look.accent)
    };
    text.add_gap();
    text.add(heading, look.strong);
    if usize::from(text.width) < 2 * (KEY_WIDTH + MEANING_WIDTH) {
        for shortcut in shortcuts {
            text.add_item(label(shortcut), (shortcut.help)(look.lang), Style::new());
        }
        return;
    }
    for pair in shortcuts.chunks(2) {
        let mut line = Line::default();
        for shortcut in pair {
            line.push_span(label(shortcut));
            line.push_span(padded((shortcut.help)(look.lang), MEANING_WIDTH));
        }
        text.add_line(line);
    }
}
