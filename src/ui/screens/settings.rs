//! The settings page.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
};

use super::choices::{self, Choice};
use crate::{
    app::pages::{SettingsPage, SettingsRow},
    config::Preset,
    text::{percent, printable},
    ui::{
        size::Size,
        view::{FRAME_WIDTH, View},
        widgets::WrappedText,
    },
};

const PAGE_WIDTH: u16 = 70;
/// The rows that are kept under the table, so that the page stands still whatever is said there.
const FOOTNOTE_ROWS: u16 = 6;
const COMPACT_FOOTNOTE_ROWS: u16 = 2;

pub fn draw(view: &mut View, page: &SettingsPage, area: Rect) {
    let rows = SettingsRow::all();
    let width = area.width.saturating_sub(FRAME_WIDTH).min(PAGE_WIDTH);
    let footnote_rows = if view.size == Size::Compact {
        COMPACT_FOOTNOTE_ROWS
    } else {
        FOOTNOTE_ROWS
    };
    let inner = view.dialog(
        view.look.lang.settings_title(),
        width,
        rows.len() as u16 + footnote_rows,
        area,
    );
    let [list, below] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(footnote_rows)]).areas(inner);
    let footnote = footnote(view, rows[page.selected], width);
    let [_, footnote_area] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(footnote.height())]).areas(below);
    view.render(&footnote, footnote_area);

    let mut values: Vec<Choice> = rows.iter().map(|&row| choice(view, row)).collect();
    if let Some(start) = page.unfinished_range() {
        values[page.selected].value = format!("{start}-_");
    }
    choices::draw(view, &values, page.selected, list);
}

fn choice(view: &View, row: SettingsRow) -> Choice {
    let lang = view.look.lang;
    let config = view.session.config;
    match row {
        SettingsRow::Setting(setting) => Choice {
            name: (setting.label)(lang),
            value: setting.shown(config, lang, !view.look.shows_any_script()),
        },
        SettingsRow::Preset => Choice {
            name: lang.label_preset(),
            value: Preset::name(config.rules, lang).into(),
        },
    }
}

/// Returns what the chosen setting allows, what the limit means, and where changes are saved.
fn footnote(view: &View, row: SettingsRow, width: u16) -> WrappedText {
    let look = view.look;
    let lang = look.lang;
    let config = view.session.config;
    let file = &view.session.settings_file.path;
    let mut text = WrappedText::new(width);
    if let Some(Err(error)) = file {
        text.add(&error.describe(lang), look.refusal);
    }
    if let SettingsRow::Setting(setting) = row {
        text.add(&setting.purpose(lang), Style::new());
    }
    if let Some(tries) = config.limit.guesses()
        && let Some(wins) = view.answers.wins(config.rules, tries)
    {
        text.add(
            &lang.limit_means(tries, percent(wins, config.rules.code_count())),
            look.accent,
        );
    }
    if let Some(Ok(path)) = file {
        text.add(
            &lang.settings_file(printable(&path.to_string_lossy())),
            look.quiet,
        );
    }
    text
}
