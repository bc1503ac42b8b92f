//! The settings page.

use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
    text::Line,
    widgets::Row,
};

use crate::{
    app::{
        input::{Direction, Spot},
        pages::{SettingsPage, SettingsRow},
    },
    config::Preset,
    text::{percent, printable},
    ui::{
        layout::{row_of, split_bottom, split_right},
        size::Size,
        view::{FRAME_WIDTH, View},
        widgets::{ScrollWindow, WrappedText},
    },
};

const PAGE_WIDTH: u16 = 70;
/// The columns for a value, of which the longest is a score in words.
const VALUE_WIDTH: u16 = 14;
/// An arrow takes clicks in its own column and in those beside it.
const ARROW_WIDTH: u16 = 3;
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
    let (list, below) = split_bottom(inner, footnote_rows);
    let footnote = footnote(view, rows[page.selected], width);
    view.render(&footnote, split_bottom(below, footnote.height()).1);

    let window = ScrollWindow::around(page.selected, rows.len(), list.height.into());
    let table_rows = window
        .visible()
        .map(|index| table_row(view, page, index, rows[index]))
        .collect();
    let widths = vec![
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(VALUE_WIDTH),
        Constraint::Length(1),
    ];
    let table = view.table(table_rows, widths);
    view.render_table(table, window, page.selected, list, list);
    for (y, row) in (0..).zip(window.visible()) {
        let (rest, forward) = split_right(row_of(list, y), ARROW_WIDTH - 1);
        let (rest, _value) = split_right(rest, VALUE_WIDTH);
        let (_, backward) = split_right(rest, ARROW_WIDTH);
        view.drawn.add_spot(
            backward,
            Spot::Arrow {
                row,
                direction: Direction::Backward,
            },
        );
        view.drawn.add_spot(
            forward,
            Spot::Arrow {
                row,
                direction: Direction::Forward,
            },
        );
    }
}

fn table_row(view: &View, page: &SettingsPage, index: usize, row: SettingsRow) -> Row<'static> {
    let look = view.look;
    let config = view.session.config;
    let (name, mut value) = match row {
        SettingsRow::Setting(setting) => {
            ((setting.label)(look.lang), setting.shown(config, look.lang))
        }
        SettingsRow::Preset => (
            look.lang.label_preset(),
            Preset::name(config.rules, look.lang).into(),
        ),
    };
    let is_selected = index == page.selected;
    if is_selected && let Some(start) = page.unfinished_range() {
        value = format!("{start}-_");
    }
    let arrows = if is_selected {
        look.accent
    } else {
        look.border
    };
    Row::new([
        Line::raw(name),
        Line::styled("◀", arrows),
        Line::styled(value, look.strong).centered(),
        Line::styled("▶", arrows),
    ])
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
