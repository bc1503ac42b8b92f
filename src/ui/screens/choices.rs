//! A list of named values, each stepped with the arrows beside it.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::Row,
};

use crate::{
    app::input::{Direction, Spot},
    ui::{view::View, widgets::ScrollWindow},
};

/// The columns for a value, of which the longest is a score in words.
const VALUE_WIDTH: u16 = 14;

/// An arrow takes clicks in its own column and in those beside it.
const ARROW_WIDTH: u16 = 3;

pub struct Choice {
    pub name: &'static str,
    pub value: String,
}

pub fn draw(view: &mut View, choices: &[Choice], selected: usize, area: Rect) {
    let look = view.look;
    let window = ScrollWindow::around(selected, choices.len(), area.height.into());
    let mut rows = Vec::new();
    for index in window.visible() {
        let arrows = if index == selected {
            look.accent
        } else {
            look.border
        };
        rows.push(Row::new([
            Line::raw(choices[index].name),
            Line::styled("◀", arrows),
            Line::styled(choices[index].value.clone(), look.strong).centered(),
            Line::styled("▶", arrows),
        ]));
    }
    let widths = vec![
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(VALUE_WIDTH),
        Constraint::Length(1),
    ];
    let table = view.table(rows, widths);
    view.render_table(table, window, selected, 1, area, area);

    let [_names, backward, _values, forward] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(ARROW_WIDTH),
        Constraint::Length(VALUE_WIDTH),
        Constraint::Length(ARROW_WIDTH - 1),
    ])
    .areas(area);
    for (arrows, direction) in [
        (backward, Direction::Backward),
        (forward, Direction::Forward),
    ] {
        for (arrow, row) in arrows.rows().zip(window.visible()) {
            view.drawn.add_spot(arrow, Spot::Arrow { row, direction });
        }
    }
}
