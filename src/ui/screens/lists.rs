//! The menus, and the F1 list of commands.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
    widgets::{HighlightSpacing, List, ListItem, ListState, StatefulWidget},
};
use unicode_width::UnicodeWidthStr;

use super::menu_entry::MenuEntry;
use crate::{
    app::pages::{CommandList, Menu},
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

pub fn draw_menu(view: &mut View, menu: &Menu, area: Rect) {
    let look = view.look;
    let lang = look.lang;
    let entries: Vec<MenuEntry> = menu
        .items
        .iter()
        .map(|item| MenuEntry::of(view, item))
        .collect();
    let name_width = widest(entries.iter().map(|entry| &entry.name));
    let with_streaks = entries.iter().filter(|entry| entry.streak.is_some());
    let about_width = widest(with_streaks.map(|entry| &entry.about));
    let mut lines = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        let key = if number <= 9 {
            number.to_string()
        } else {
            String::new()
        };
        let mut line = Line::from(vec![
            Span::styled(padded(&key, 3), look.accent),
            Span::styled(padded(&entry.name, name_width), look.strong),
        ]);
        match entry.streak {
            Some(streak) => line.extend([
                Span::styled(padded(&entry.about, about_width), look.quiet),
                Span::styled(streak, look.bull),
            ]),
            None => line.push_span(Span::styled(entry.about, look.quiet)),
        }
        lines.push(line);
    }
    // A narrow window has the names, and of the rest what fits.
    let is_too_wide =
        |line: &Line| (POINTER.width() + line.width()) as u16 + FRAME_WIDTH > area.width;
    let has_names_alone = menu.date.is_none() && lines.iter().any(is_too_wide);
    for line in &mut lines {
        while line.spans.len() > 2 && (has_names_alone || is_too_wide(line)) {
            line.spans.pop();
        }
    }
    let mut title = (menu.title)(lang).to_owned();
    if let Some(date) = menu.date {
        title = format!(
            "{title} · {}",
            lang.day_and_month(date.day(), lang.month(date))
        );
    }
    let has_room_for_gaps = 2 * lines.len() as u16 - 1 + FRAME_HEIGHT <= area.height;
    let pitch = if has_room_for_gaps { 2 } else { 1 };
    draw_list(view, &title, lines, menu.selected, pitch, area);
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
    window.point_at(selected, pitch, inner, &mut view.drawn);
    view.finish_list(window, inner);
}

fn width_of(lines: &[Line]) -> u16 {
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    (POINTER.width() + widest) as u16
}

/// Returns the columns for any of `texts`, with a gap after it.
fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> usize {
    texts.map(|text| text.width() + 2).max().unwrap_or(0)
}
