//! The small pages that ask one thing.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Line,
    widgets::Clear,
};

use crate::{
    app::{
        entry::Entry,
        input::keys,
        pages::{Confirm, GameIdPage, Reply, SharePage},
    },
    game::Notes,
    ui::{
        cells::middle_of,
        view::{FRAME_HEIGHT, FRAME_WIDTH, View},
        widgets::{DigitEntry, Keypad, Slots, WrappedText},
    },
};

/// The columns of a dialog's text, where the window has them.
const TEXT_WIDTH: u16 = 54;
/// The columns that the two answers to a question share.
const ANSWERS_WIDTH: u16 = 24;

/// Draws a question over what is on the screen, and beside the rows if it fits there.
pub fn draw_question(view: &mut View, confirm: &Confirm, area: Rect) {
    let look = view.look;
    view.drawn.cover(area);
    let words_in = |room: Rect| {
        let mut text = text_for(room);
        text.add_centered(&confirm.text(view.session), look.strong);
        text.add_gap();
        text
    };
    let fits = |room: &Rect| words_in(*room).height() + 1 + FRAME_HEIGHT <= room.height;
    let beside_rows = view.drawn.beside_rows.filter(fits);
    let text = words_in(beside_rows.unwrap_or(area));
    let frame = beside_rows.unwrap_or_else(|| {
        middle_of(
            area,
            text.width + FRAME_WIDTH,
            text.height() + 1 + FRAME_HEIGHT,
        )
    });
    view.render(Clear, frame);
    view.buf.set_style(frame, look.base);
    let inner = view.page_frame(look.lang.are_you_sure(), frame);
    let inner = middle_of(inner, text.width, text.height() + 1);
    view.drawn.cursor = Some(inner.as_position());
    let [above, row] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inner);
    view.render(&text, above);

    let answers = row.centered_horizontally(Constraint::Length(ANSWERS_WIDTH));
    let [yes, no] = Layout::horizontal([Constraint::Fill(1); 2]).areas(answers);
    for (answer, is_chosen, room) in [
        (keys::YES, confirm.chosen == Some(Reply::Yes), yes),
        (keys::NO, confirm.chosen == Some(Reply::No), no),
    ] {
        let word = (answer.word)(look.lang);
        let line = if is_chosen {
            Line::styled(format!("▶ {word}  "), look.accent_tile)
        } else {
            Line::raw(word)
        };
        let width = line.width() as u16;
        let place = middle_of(room, width, 1);
        view.render(line, place);
        if is_chosen {
            view.drawn.cursor = Some(place.as_position());
        }
        view.drawn.add_button(room, answer.keys[0]);
    }
}

/// Asks for a secret, which is not shown as it is typed.
pub fn draw_hidden_entry(view: &mut View, title: &str, prompt: &str, entry: &Entry, area: Rect) {
    let look = view.look;
    let shape = view.size.slot_shape();
    let mut text = text_for(area);
    text.add_centered(prompt, Style::new());
    let inner = view.dialog(title, text.width, text.height() + shape.height() + 1, area);
    let [above, slots, keypad] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(shape.height()),
        Constraint::Length(1),
    ])
    .areas(inner);
    view.render(&text, above);
    view.render_tracked(
        DigitEntry {
            look,
            slots: Slots::masked(look, entry),
            shape,
        },
        slots,
    );
    view.render_tracked(
        Keypad {
            look,
            digits: entry.rules().digits(),
            notes: Notes::default(),
        },
        keypad,
    );
}

pub fn draw_game_id(view: &mut View, page: &GameIdPage, area: Rect) {
    let look = view.look;
    let mut text = text_for(area);
    text.add_centered(look.lang.id_prompt(), Style::new());
    text.add_gap();
    text.add_centered(&format!("{}_", page.entry.text), look.accent);
    text.add_gap();
    let inner = view.dialog(look.lang.id_title(), text.width, text.height(), area);
    view.render(&text, inner);
}

pub fn draw_share(view: &mut View, page: &SharePage, area: Rect) {
    let mut text = text_for(area);
    for line in page.text(view.session).lines() {
        text.add(line, Style::new());
    }
    let inner = view.dialog(
        view.look.lang.share_title(),
        text.width,
        text.height(),
        area,
    );
    view.render(&text, inner);
}

fn text_for(area: Rect) -> WrappedText {
    WrappedText::new(area.width.saturating_sub(FRAME_WIDTH).min(TEXT_WIDTH))
}
