//! The help page: the rules and the basic keys, or else every key.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use crate::{
    app::{input::Shortcut, pages::HelpPage},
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
    let mut text = WrappedText::new(area.width.saturating_sub(FRAME_WIDTH).min(TEXT_WIDTH));
    let (teachers, mut others): (Vec<Shortcut>, Vec<Shortcut>) = page
        .shortcuts
        .iter()
        .partition(|shortcut| view.session.is_projected() && shortcut.is_teachers());
    if !page.shows_all_keys {
        add_rules(look, page, &mut text);
        others.retain(|shortcut| shortcut.is_basic());
    }
    add_keys(look, look.lang.help_keys(), &others, &mut text);
    if !teachers.is_empty() {
        add_keys(look, look.lang.help_classroom(), &teachers, &mut text);
    }
    if page.shows_all_keys {
        text.add_gap();
        text.add(look.lang.help_tips(), Style::new());
        if let Some(id) = page.id {
            text.add(&look.lang.help_game_id(id), Style::new());
        }
    }
    let inner = view.dialog(look.lang.help_title(), text.width, text.height(), area);
    view.scrolled(&text, page.scroll, inner);
}

fn add_rules(look: Look, page: &HelpPage, text: &mut WrappedText) {
    let lang = look.lang;
    text.add(
        &lang.rules_goal(lang.rules_and_limit(page.rules, page.limit)),
        look.strong,
    );
    look.add_legend(text);
    if let Some(example) = lang.worked_example(look.notation, page.rules) {
        text.add(&example, Style::new());
    }
    text.add(lang.left_means(), Style::new());
}

/// Adds `shortcuts` under `heading`, in two columns where those fit.
fn add_keys(look: Look, heading: &str, shortcuts: &[Shortcut], text: &mut WrappedText) {
    let label = |shortcut: &Shortcut| {
        Span::styled(padded(&shortcut.label(look.lang), KEY_WIDTH), look.accent)
    };
    if text.height() > 0 {
        text.add_gap();
    }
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
