//! The ordinary game screen: the entry over the notes, beside the history.

use super::{parts::Parts, projector, result};
use crate::{
    app::keys,
    ui::{View, prelude::*, widgets::*},
};

pub fn draw(view: &mut View, parts: Parts, area: Rect) {
    if view.session.is_projected() {
        return projector::draw(view, &parts, area);
    }
    let (look, lang) = (view.look, view.look.lang);
    let width = match area.width {
        _ if !view.has_boxes() => 23,
        ..74 => 28,
        width => (width * 2 / 5).max(34),
    };
    let [left, right] = split_left(area, width);
    let border = if parts.rows.selected.is_some() {
        look.accent
    } else {
        look.border
    };
    let inner = if view.has_boxes() {
        view.frame_in(border, lang.history(), right)
    } else {
        Rect {
            width: right.width - 1,
            ..right
        }
    };
    view.track(parts.history(view), inner);
    if view.has_boxes() {
        parts.draw_id(view, right);
    }
    match &parts.result {
        Some(ending) => result::draw(view, ending, left),
        None => draw_left(view, parts, left),
    }
}

pub fn draw_left(view: &mut View, parts: Parts, area: Rect) {
    let (lang, edges) = (view.look.lang, if view.has_boxes() { 2 } else { 0 });
    let spare = area
        .height
        .saturating_sub(parts.round.rules.length() as u16 + 1 + 2 * edges);
    let entry_rows = match spare {
        ..3 => 1,
        3..5 => 3,
        5..14 => 5,
        _ => (spare * 3 / 8).max(8),
    };
    let [top, lower] = split_top(area, entry_rows + edges);
    let is_new = parts.round.clues.is_empty()
        && parts.own_notes == Default::default()
        && parts.marking().is_none();
    let (entry_title, grid, is_coached) = (
        parts.entry_title,
        parts.notes(view, 3),
        parts.panels.is_coached(view.session),
    );
    let (length, has_notes) = (
        parts.round.rules.length(),
        is_coached || parts.own_notes != Default::default() || !parts.lit.is_empty(),
    );
    match parts.reply {
        // The computer's guess is in the history too, so it can make way for the coach.
        Some(reply) if has_notes && reply.cursor.is_some() => {
            let inner = view.panel(lang.crack_reply(), top);
            view.track(reply, inner);
        }
        Some(reply) if !has_notes => {
            let (guess, inner) = (
                view.panel(entry_title, top),
                view.panel(lang.crack_reply(), lower),
            );
            view.track(parts.entry, guess);
            let mut legend = Lines::new(inner.width);
            view.look.legend(&mut legend);
            let inner = centered(inner, inner.width, entry_rows.max(5) + 3);
            let [slots, words] = split_top(inner, entry_rows.max(5));
            view.put(
                (words.height >= 2).then_some(&legend),
                centered(words, legend.widest(), 2),
            );
            return view.track(reply, slots);
        }
        _ => {
            let inner = view.panel(entry_title, top);
            view.track(parts.entry, inner);
        }
    }
    if is_new && !is_coached {
        return draw_welcome(view, length, lower);
    }
    let inner = view.panel(
        if is_coached {
            lang.notes_with_coach()
        } else {
            lang.notes()
        },
        lower,
    );
    let has_buttons = inner.height >= grid.rows() + 3;
    view.track(
        grid,
        Rect {
            height: inner.height - 2 * u16::from(has_buttons),
            ..inner
        },
    );
    if has_buttons {
        view.buttons(parts.buttons, inner);
    }
}

fn draw_welcome(view: &mut View, length: usize, area: Rect) {
    let (look, inner) = (view.look, view.panel(view.look.lang.how_to_play(), area));
    let mut words = Lines::new(inner.width.min(33));
    words.centered(look.lang.invitation(length), look.strong);
    // Without boxes, the status bar has the legend.
    if view.has_boxes() {
        look.legend(if inner.height > 7 {
            words.gap()
        } else {
            &mut words
        });
    }
    let room = centered(inner, inner.width, words.height() + 2);
    view.put(
        &words,
        centered(
            Rect {
                height: words.height(),
                ..room
            },
            words.width,
            words.height(),
        ),
    );
    if room.height > words.height() {
        let commands = look.lang.has_input_method().then_some(keys::COMMANDS);
        view.buttons(
            &Vec::from_iter(
                [keys::PROJECTOR, keys::LANGUAGE]
                    .into_iter()
                    .chain(commands),
            ),
            room,
        );
    }
}
