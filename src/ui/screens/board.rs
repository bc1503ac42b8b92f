//! The board: the entry's column beside the history.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Span,
};

use super::{entry_column, projector, reasoning, scene::Scene};
use crate::{
    app::input::keys,
    ui::{
        size::Size,
        view::View,
        widgets::{HistoryRows, HistoryTable},
    },
};

pub fn draw(view: &mut View, scene: &Scene, area: Rect) {
    let column_width = view.size.entry_column(scene.board.rules, area.width);
    let [column, history] =
        Layout::horizontal([Constraint::Length(column_width), Constraint::Fill(1)]).areas(area);
    view.drawn.beside_rows = Some(match view.size {
        Size::Projector => projector::split_for_panel(area)[1],
        _ => column,
    });
    match view.size {
        Size::Compact
            if view.session.is_projected()
                && scene.sentence.is_none()
                && let Some(panel) = scene.panels.open =>
        {
            projector::draw_panel(view, scene, panel, area);
        }
        Size::Compact => {
            entry_column::draw(view, scene, column);
            let [history, _scrollbar] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(1)]).areas(history);
            draw_table(view, scene.history_rows(view), history);
        }
        Size::Standard | Size::Large => {
            entry_column::draw(view, scene, column);
            let inner = draw_history_box(view, scene, history);
            draw_table(view, scene.history_rows(view), inner);
        }
        Size::Projector if let Some(sentence) = &scene.sentence => {
            let rows = scene.history_rows(view);
            let grid = scene.notes_grid(view);
            reasoning::draw_projected(view, sentence, rows, grid, area);
        }
        Size::Projector => projector::draw(view, scene, area),
    }
}

/// Draws the history in text, with a blank line between its rows at the large size.
pub fn draw_table(view: &mut View, rows: HistoryRows, area: Rect) {
    let pitch = if view.size == Size::Large { 2 } else { 1 };
    view.render_tracked(HistoryTable { rows, pitch }, area);
}

/// Draws the history's box with the game id in its edge, and returns the room inside.
fn draw_history_box(view: &mut View, scene: &Scene, area: Rect) -> Rect {
    let look = view.look;
    let border: Style = if scene.rows.selected.is_some() {
        look.accent
    } else {
        look.border
    };
    let block = view.block(look.lang.history(), border);
    let Some(id) = scene.board.id else {
        return view.render_block(block, area);
    };
    let label = Span::styled(
        format!(" {} ", look.lang.game_id(id)),
        look.plain().patch(look.quiet),
    );
    view.render_block_with_button(block, label, keys::SHARE.keys[0], area)
}
