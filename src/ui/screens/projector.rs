//! The projector's board: the history in block digits, and a panel beside it.

use ratatui::layout::{Constraint, Layout, Rect};

use super::{
    ending, entry_column,
    scene::{Focus, Scene},
};
use crate::{
    app::play::Panel,
    solver::Survey,
    ui::{
        view::View,
        widgets::{
            BigLine, BigReplies, BlockHistory, HistoryRows, Picture, ROWS_IN_VIEW, Replies,
            RepliesColumn, WrappedText,
        },
    },
};

/// A panel takes so many hundredths of the width. At 120 columns that leaves two columns of small
/// block digits for the history, and one of each digit for the notes.
const PANEL_PERCENT: u16 = 45;

pub fn draw(view: &mut View, scene: &Scene, area: Rect) {
    let [beside, side] = split_for_panel(area);
    let panel = if scene.pen.is_some() {
        Some(Panel::Grid)
    } else {
        scene.panels.open
    };
    match (&scene.focus, panel) {
        (Focus::Checking(entry), _) => entry_column::draw_check(view, scene, entry, side),
        (Focus::Mending { secret, sentences }, _) => {
            let [top, bottom] =
                Layout::vertical([Constraint::Length(side.height / 3), Constraint::Fill(1)])
                    .areas(side);
            let inner = view.frame(view.look.lang.your_secret(), top);
            view.render(BigLine::new(view.look, secret, view.look.accent), inner);
            entry_column::draw_mending(view, sentences, bottom);
        }
        (_, Some(panel)) => draw_panel(view, scene, panel, side),
        // A secret that was found is in the history.
        (Focus::Over(ending), None) if !ending.is_won => ending::draw(view, ending, side),
        (_, None) => {
            draw_history(view, scene.history_rows(view), ROWS_IN_VIEW, area);
            return;
        }
    }
    draw_history(view, scene.history_rows(view), ROWS_IN_VIEW, beside);
}

/// Returns the room of the history, and that of a panel.
pub fn split_for_panel(area: Rect) -> [Rect; 2] {
    let panel_width = area.width * PANEL_PERCENT / 100;
    let [history, _scrollbar, panel] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(panel_width),
    ])
    .areas(area);
    [history, panel]
}

pub fn draw_history(view: &mut View, rows: HistoryRows, rows_in_view: u16, area: Rect) {
    view.render_tracked(BlockHistory { rows, rows_in_view }, area);
}

pub fn draw_panel(view: &mut View, scene: &Scene, panel: Panel, area: Rect) {
    let look = view.look;
    let survey = view.answers.survey(scene.board.situation());
    match panel {
        Panel::Secrets => {
            let inner = view.frame(look.lang.picture_title(), area);
            if let Some(survey) = survey {
                view.render(Picture { look, survey }, inner);
            }
        }
        Panel::Replies => draw_replies(view, proposals(view, scene), area),
        Panel::Grid => {
            let title = match scene.panels.open {
                Some(Panel::Grid) => look.lang.grid_title(),
                _ => look.lang.grid_own_title(),
            };
            let inner = view.frame(title, area);
            let mut text = WrappedText::new(inner.width);
            match survey {
                _ if scene.panels.open != Some(Panel::Grid) => {}
                Some(Survey {
                    last_choice: Some(choice),
                    ..
                }) if !scene.board.is_over() => {
                    text.add_centered(look.lang.which_is_it(), look.accent);
                    text.add_centered(&look.lang.grid_before_row(choice.row), look.strong);
                }
                Some(survey) if !survey.few.is_empty() => {
                    text.add_centered(&look.lang.few_fit(look.lang.list(&survey.few)), look.strong)
                }
                _ => {}
            }
            let grid = scene.notes_grid(view);
            if !grid.unproven.is_empty() {
                text.add_centered(look.lang.grid_unproven(), look.strong);
            }
            let text_rows = text.height().min(inner.height.saturating_sub(grid.rows()));
            let [top, bottom] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(text_rows)]).areas(inner);
            view.render_tracked(grid, top);
            view.render(&text, bottom);
        }
    }
}

pub fn draw_replies(view: &mut View, replies: Replies, area: Rect) {
    let inner = view.frame(&replies.title(), area);
    view.render(BigReplies(replies), inner);
}

/// Returns the chart that the teacher has asked for.
fn proposals<'a>(view: &View<'a>, scene: &Scene) -> Replies<'a> {
    let lang = view.look.lang;
    let panels = scene.panels;
    let mut columns = Vec::new();
    for (situation, guess) in panels.charted(scene.board) {
        let role = if panels.pinned == Some(guess) {
            lang.role_pinned()
        } else {
            lang.role_typed()
        };
        if let Some(split) = view.answers.split(situation, guess) {
            columns.push(RepliesColumn { guess, split, role });
        }
    }
    let is_about_the_last_guess = scene.board.proposal.is_none() && panels.pinned.is_none();
    let answered = match scene.board.clues.last() {
        Some(clue) if is_about_the_last_guess => Some(clue.score),
        _ => None,
    };
    Replies {
        look: view.look,
        coming: None,
        columns,
        answered,
    }
}
