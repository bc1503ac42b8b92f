//! The menus, and the F1 list of commands.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
    widgets::{HighlightSpacing, List, ListItem, ListState, StatefulWidget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{
        pages::{CommandList, Menu, MenuItem},
        start::Start,
    },
    record::History,
    ui::{
        view::{FRAME_HEIGHT, FRAME_WIDTH, View},
        widgets::{ScrollWindow, padded},
    },
};

const POINTER: &str = "▶ ";
/// The columns of the longest name of a key in the F1 list, with a gap.
const KEY_WIDTH: usize = 7;
/// A list is wide enough for its title.
const LEAST_WIDTH: u16 = 24;

/// The words of a menu's entry.
struct Entry {
    name: String,
    about: String,
}

pub fn draw_menu(view: &mut View, menu: &Menu, area: Rect) {
    let look = view.look;
    let entries: Vec<Entry> = menu
        .items
        .iter()
        .map(|item| entry(view, menu, item))
        .collect();
    let name_width = entries
        .iter()
        .map(|entry| entry.name.width() + 2)
        .max()
        .unwrap_or(0);
    let mut lines = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        lines.push(Line::from(vec![
            Span::styled(format!("{number}  "), look.accent),
            Span::styled(padded(&entry.name, name_width), look.strong),
            Span::styled(entry.about, look.quiet),
        ]));
    }
    // A narrow window has the names alone.
    if width_of(&lines) + FRAME_WIDTH > area.width {
        for line in &mut lines {
            line.spans.pop();
        }
    }
    let has_room_for_gaps = 2 * lines.len() as u16 - 1 + FRAME_HEIGHT <= area.height;
    let pitch = if has_room_for_gaps { 2 } else { 1 };
    draw_list(
        view,
        (menu.title)(look.lang),
        lines,
        menu.selected,
        pitch,
        area,
    );
}

pub fn draw_commands(view: &mut View, list: &CommandList, area: Rect) {
    let look = view.look;
    let mut lines = Vec::new();
    for shortcut in &list.shortcuts {
        let key = Span::styled(padded(&shortcut.label(look.lang), KEY_WIDTH), look.accent);
        lines.push(Line::from(vec![key, Span::raw((shortcut.help)(look.lang))]));
    }
    draw_list(
        view,
        look.lang.commands_title(),
        lines,
        list.selected,
        1,
        area,
    );
}

fn draw_list(
    view: &mut View,
    title: &str,
    lines: Vec<Line<'static>>,
    selected: usize,
    pitch: u16,
    area: Rect,
) {
    let look = view.look;
    let height = (pitch * lines.len() as u16).saturating_sub(pitch - 1);
    let width = width_of(&lines).max(LEAST_WIDTH).max(title.width() as u16);
    let inner = view.dialog(title, width, height, area);
    let window = ScrollWindow::around(selected, lines.len(), inner.height.div_ceil(pitch).into());
    let mut items = Vec::new();
    for line in &lines[window.visible()] {
        if pitch > 1 && !items.is_empty() {
            items.push(ListItem::new(""));
        }
        items.push(ListItem::new(line.clone()));
    }
    let list = List::new(items)
        .highlight_symbol(POINTER)
        .highlight_spacing(HighlightSpacing::Always)
        .highlight_style(look.accent.not_dim());
    let place = window
        .place_of(selected)
        .map(|place| place * usize::from(pitch));
    list.render(
        inner,
        view.buf,
        &mut ListState::default().with_selected(place),
    );
    window.add_spots(pitch, inner, &mut view.drawn);
    view.finish_list(window, inner);
}

fn width_of(lines: &[Line]) -> u16 {
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    (POINTER.width() + widest) as u16
}

/// Returns the words for `item`, which say so if its game is waiting or done for the day.
fn entry(view: &View, _menu: &Menu, item: &MenuItem) -> Entry {
    let lang = view.look.lang;
    let name = item.name(lang, view.session.today);
    if item.leads_to_any(&view.session.waiting) {
        let name = if *item == MenuItem::Play(Start::OWN_ROUND) {
            lang.kind_back().into()
        } else {
            format!("{name} · {}", lang.kind_waiting())
        };
        return Entry {
            name,
            about: lang.kind_waiting_about().into(),
        };
    }
    if let MenuItem::Play(game) = item
        && let Some(history) = &view.session.history
        && is_done(game, history)
    {
        return Entry {
            name: format!("{name} · {}", lang.daily_done_short()),
            about: lang.daily_done().into(),
        };
    }
    Entry {
        name,
        about: item.about(lang, view.session.today).into(),
    }
}

/// Whether `game` is a daily one that has been finished.
fn is_done(game: &Start, history: &History) -> bool {
    let dailies = match game {
        Start::Puzzle(_) => &history.puzzles.dailies,
        _ => &history.dailies,
    };
    game.daily_date()
        .is_some_and(|date| dailies.result(date).is_some())
}
