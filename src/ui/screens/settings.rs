//! The settings page. The board shows through around it, so that a change of look is seen at once.

use ratatui::widgets::{Row, Table};

use super::popup::{dim, stage};
use crate::{
    app::{
        input::{Click, Direction, Spot},
        pages::{SettingsPage, SettingsRow},
        scroll::{Extent, Scroll},
    },
    config::Preset,
    text::{percent, printable},
    ui::{View, prelude::*, widgets::*},
};

pub fn draw(view: &mut View, page: &SettingsPage, area: Rect) {
    let (look, lang, config, dials) = (
        view.look,
        view.look.lang,
        view.session.config,
        SettingsRow::all(),
    );
    let width = area.width.min(66);
    let mut footnote = Lines::new(width.saturating_sub(4));
    let meaning = config.limit.guesses().and_then(|tries| {
        Some(lang.limit_means(
            tries,
            percent(
                view.answers.wins(config.rules, tries)?,
                config.rules.code_count(),
            ),
        ))
    });
    // Its line is kept, so that the page stands still.
    match meaning {
        Some(meaning) => footnote.text(meaning, look.accent),
        None => footnote.gap(),
    };
    match &view.session.settings_file.path {
        Some(Ok(file)) => footnote.text(
            lang.settings_file(printable(&file.to_string_lossy())),
            look.quiet,
        ),
        Some(Err(error)) => footnote.text(error.describe(lang), look.refusal),
        None => footnote.gap(),
    };
    let pitch = 1 + u16::from(area.height >= 2 * dials.len() as u16 + footnote.height() + 6);
    let frame = centered(
        area,
        width,
        pitch * dials.len() as u16 + footnote.height() + 3,
    );
    dim(view, area);
    let inner = stage(view, lang.settings_title(), frame);
    let note_rows = footnote.height().min(inner.height / 2);
    let [list, _, bottom] = rows(
        inner,
        [
            Fill(1),
            Length((inner.height > 12).into()),
            Length(note_rows),
        ],
    );
    view.put(&footnote, bottom);

    let shown = usize::from(list.height.div_ceil(pitch));
    let extent = Extent {
        shown,
        hidden: dials.len().saturating_sub(shown),
    };
    let (scroll, value_width) = (
        Scroll::around(page.selected, extent),
        (list.width * 2 / 5).min(22),
    );
    let mut table = Vec::new();
    for ((index, &dial), line) in dials
        .iter()
        .enumerate()
        .skip(scroll.first_row(extent))
        .zip(list.rows().step_by(pitch.into()))
    {
        let (name, value) = match dial {
            SettingsRow::Setting(setting) => ((setting.label)(lang), setting.shown(config, lang)),
            SettingsRow::Preset => (lang.label_preset(), Preset::name(config.rules, lang).into()),
        };
        let (pointer, style, arrows) = if index == page.selected {
            ("▶", look.accent, look.accent)
        } else {
            ("", Style::new(), look.border)
        };
        let cells = [
            Line::styled(pointer, style),
            Line::styled(name, style),
            Line::styled("◀", arrows),
            Line::styled(value, style.bold()).centered(),
            Line::styled("▶", arrows),
        ];
        table.push(Row::new(cells).bottom_margin(pitch - 1));
        let from = |cells: u16| Rect {
            x: line.right().saturating_sub(cells),
            width: cells,
            ..line
        };
        for (area, spot) in [
            (line, Spot::Row(index)),
            (
                from(value_width + 5),
                Spot::Arrow {
                    row: index,
                    direction: Direction::Backward,
                },
            ),
            (
                from(value_width + 2),
                Spot::Arrow {
                    row: index,
                    direction: Direction::Forward,
                },
            ),
        ] {
            view.drawn.target(area, Click::Spot(spot));
        }
    }
    view.put(
        Table::new(
            table,
            [
                Length(1),
                Fill(1),
                Length(1),
                Length(value_width),
                Length(1),
            ],
        ),
        list,
    );
    scrollbar(look, scroll, extent, list, view.buf);
    view.drawn.viewport.page = extent;
}
