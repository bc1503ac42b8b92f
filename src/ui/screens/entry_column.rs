//! The left column of the board: the entry and its keypad, over the notes.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
};

use super::{
    ending, how_to_play, reasoning,
    scene::{Focus, Scene},
};
use crate::{
    app::entry::Entry,
    game::Notes,
    record::History,
    ui::{
        cells::middle_of,
        size::Size,
        view::View,
        widgets::{DigitEntry, Keypad, SlotShape, Slots, WrappedText},
    },
};

/// So many of the buttons under the notes share a row.
const BUTTONS_IN_A_ROW: usize = 3;

pub fn draw(view: &mut View, scene: &Scene, area: Rect) {
    let look = view.look;
    let length = scene.board.rules.length();
    let [top, lower] = entry_and_lower_box(view, area);
    if let Some(sentence) = &scene.sentence {
        let grid = scene.notes_grid(view);
        return match view.size {
            Size::Compact => reasoning::draw_notes(view, grid, area),
            _ => reasoning::draw_column(view, sentence, grid, top.height, area),
        };
    }
    match &scene.focus {
        Focus::Typing(entry) => {
            let slots = scene.typed_slots(view, entry);
            draw_entry_box(view, scene, scene.entry_title, slots, top);
            draw_lower_box(view, scene, lower);
        }
        Focus::Scored(clue) => {
            let title = look.lang.scored_title();
            let mut slots = Slots::showing(look, Some(clue.guess), length);
            slots.takes_clicks = true;
            let caption = draw_entry_box(view, scene, title, slots, top);
            view.render(
                look.score_in_words(clue.score, caption.width).centered(),
                caption,
            );
            draw_lower_box(view, scene, lower);
        }
        Focus::Scoring { guess, score } => {
            let caption = draw_entry_box(
                view,
                scene,
                scene.entry_title,
                Slots::showing(look, *guess, length),
                top,
            );
            let slots = Slots::score(look, score);
            view.render_tracked(
                DigitEntry {
                    look,
                    slots,
                    shape: SlotShape::Brackets,
                },
                caption,
            );
            draw_lower_box(view, scene, lower);
        }
        Focus::Checking(entry) => draw_check(view, scene, entry, area),
        Focus::Mending { sentences, .. } => draw_mending(view, sentences, area),
        Focus::Over(ending) => ending::draw(view, ending, area),
    }
}

/// Returns the room of the entry's box, and that of the box under it.
pub fn entry_and_lower_box(view: &View, area: Rect) -> [Rect; 2] {
    let entry_height = entry_rows(view) + view.panel_edges();
    Layout::vertical([Constraint::Length(entry_height), Constraint::Fill(1)]).areas(area)
}

/// Returns the rows of the slots, the caption and the keypad. Under a box, the caption takes the
/// row of the lower arrow, which is drawn only when there is no caption.
fn entry_rows(view: &View) -> u16 {
    match view.size.slot_shape() {
        SlotShape::Brackets => 3,
        shape => shape.height() + 1,
    }
}

/// Draws the slots and the keypad, and returns the row between them.
fn draw_entry_box(view: &mut View, scene: &Scene, title: &str, slots: Slots, area: Rect) -> Rect {
    let look = view.look;
    let shape = view.size.slot_shape();
    let inner = view.panel(scene.name.unwrap_or(title), area);
    let [above, caption, keypad] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(1),
    ])
    .areas(inner);
    // A box's lower arrow shares the caption's row.
    let slots_area = match shape {
        SlotShape::Brackets => above,
        SlotShape::Box | SlotShape::BlockDigit => above.union(caption),
    };
    view.render_tracked(DigitEntry { look, slots, shape }, slots_area);
    let rules = scene.board.rules;
    let keypad_widget = match scene.focus {
        Focus::Scoring { .. } => Keypad {
            look,
            digits: 0..=rules.length() as u8,
            notes: Notes::default(),
        },
        _ => Keypad {
            look,
            digits: rules.digits(),
            notes: scene.known_notes(view),
        },
    };
    view.render_tracked(keypad_widget, keypad);
    caption
}

/// Draws the notes, or how to play until there is anything to note or the player has won.
fn draw_lower_box(view: &mut View, scene: &Scene, area: Rect) {
    let lang = view.look.lang;
    let is_coached = scene.panels.is_coached(view.session);
    let has_notes = is_coached
        || scene.pen.is_some()
        || scene.own_notes != Notes::default()
        || !scene.lit.rows.is_empty();
    if !has_notes && matches!(scene.focus, Focus::Scoring { .. }) {
        how_to_play::draw_scoring(view, area);
        return;
    }
    let has_won = view.session.history.as_ref().is_some_and(History::has_win);
    if !has_notes && scene.has_welcome && !has_won {
        how_to_play::draw(view, scene.board, area);
        return;
    }
    let title = if is_coached {
        lang.notes_with_coach()
    } else {
        lang.notes()
    };
    let inner = view.panel(title, area);
    let grid = scene.notes_grid(view);
    // A blank row sets the buttons apart from the grid.
    let spare_rows = inner.height.saturating_sub(grid.rows() + 1);
    let button_rows = scene
        .note_buttons
        .chunks(BUTTONS_IN_A_ROW)
        .take(spare_rows.into());
    let [grid_area, buttons] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(button_rows.len() as u16),
    ])
    .areas(inner);
    for (shortcuts, row) in button_rows.zip(buttons.rows()) {
        view.buttons(shortcuts, row);
    }
    view.render_tracked(grid, grid_area);
}

/// Asks for the secret, when no secret fits the scores that were given.
pub fn draw_check(view: &mut View, scene: &Scene, entry: &Entry, area: Rect) {
    let look = view.look;
    let [top, lower] = entry_and_lower_box(view, area);
    let slots = Slots::typing(look, entry, Notes::default());
    draw_entry_box(view, scene, look.lang.the_secret(), slots, top);
    let inner = view.panel(look.lang.contradiction_title(), lower);
    let mut text = WrappedText::new(inner.width);
    text.add_centered(look.lang.contradiction(), look.strong);
    view.render(&text, middle_of(inner, inner.width, text.height()));
}

/// Says which rows were scored wrongly, and asks whether to correct them.
pub fn draw_mending(view: &mut View, sentences: &[String], area: Rect) {
    let look = view.look;
    let inner = view.panel(look.lang.contradiction_title(), area);
    let mut question = WrappedText::new(inner.width);
    question.add(look.lang.ask_mend(), look.strong);
    let mut text = WrappedText::new(inner.width);
    for sentence in sentences {
        text.add(sentence, Style::new());
        if view.size != Size::Compact {
            text.add_gap();
        }
    }
    let height = text.height().saturating_add(question.height());
    let block = middle_of(inner, inner.width, height);
    // The question stays in view, however many rows are wrong.
    let [above, below] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(question.height())]).areas(block);
    view.render(&text, above);
    view.render(&question, below);
}
