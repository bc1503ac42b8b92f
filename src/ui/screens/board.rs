//! The ordinary game screen: the entry, the last guess and the history.

use super::{parts::Parts, projector};
use crate::{
    app::{Phase, keys},
    game::Code,
    ui::{View, prelude::*, widgets::*},
};

const ENTRY_ROWS: u16 = 5;
const COACH_ROWS: u16 = 9;

pub fn draw(view: &mut View, parts: Parts, area: Rect) {
    match () {
        () if view.cx.is_projected() => projector::draw(view, &parts, area),
        () if view.is_wide => draw_wide(view, parts, area),
        () => draw_stacked(view, parts, area),
    }
}

/// Side by side, in boxes.
fn draw_wide(view: &mut View, parts: Parts, area: Rect) {
    let (look, lang, shows_coach) = (view.look, view.look.lang, shows_coach(view, &parts));
    let [left, right] = split_left(area, area.width * 6 / 13);
    let [top, lower] = split_top(left, if left.height > 24 { 12 } else { ENTRY_ROWS + 2 });
    // A reply has the coach's usual place, so then the coach goes under the history.
    let [right, under] =
        rows(right, [Fill(1), Length(if shows_coach && parts.reply.is_some() { COACH_ROWS } else { 0 })]);
    if shows_coach {
        let inner = view.frame(lang.coach_title(), if parts.reply.is_some() { under } else { lower });
        draw_coach(view, &parts, inner);
    } else if parts.reply.is_none() {
        draw_summary(view, &parts, lower);
    }
    let inner =
        view.frame_in(if parts.board.history_has_focus { look.accent } else { look.border }, lang.history(), right);
    view.track(parts.history(view), inner);
    parts.draw_id(view, right);

    let inner = view.frame(parts.entry_title, top);
    view.track(parts.entry, inner);
    parts.marks.into_iter().for_each(|marks| view.footnote(marks, top));
    if let Some(reply) = parts.reply {
        let inner = view.frame(lang.crack_reply(), lower);
        let ([slots, rest], mut legend) =
            (split_top(inner, if inner.height > 12 { 10 } else { ENTRY_ROWS + 1 }), Lines::new(inner.width.min(36)));
        look.legend(None, &mut legend);
        view.track(reply, slots);
        view.put(&legend, centered(rest, legend.width, legend.height()));
    }
}

/// The entry over the history, with no room spent on boxes.
fn draw_stacked(view: &mut View, parts: Parts, area: Rect) {
    let (is_roomy, shows_coach) = (area.height > 15, shows_coach(view, &parts));
    let [top, marks, rest] =
        rows(area, [Length(if is_roomy { ENTRY_ROWS } else { 3 }), Length(parts.marks.is_some().into()), Fill(1)]);
    let coach_rows = match () {
        () if shows_coach && rest.height >= COACH_ROWS + 4 => COACH_ROWS,
        // There is room for one panel; Tab goes to the other.
        () if shows_coach && !parts.board.history_has_focus && parts.reply.is_none() => rest.height,
        () => 0,
    };
    let [coach, history] = split_top(rest.inner(Margin::new(1, 0)), coach_rows);
    if coach_rows > 0 {
        draw_coach(view, &parts, coach);
    }
    view.track(History { header: is_roomy, ..parts.history(view) }, history);
    view.put(parts.marks, marks);
    // The computer's guess is the last row of the history.
    view.track(parts.reply.filter(|_| !parts.round.phase.is_over()).unwrap_or(parts.entry), top);
}

fn shows_coach(view: &View, parts: &Parts) -> bool {
    view.cx.coach_panel && !parts.round.phase.is_over()
}

fn draw_coach(view: &mut View, parts: &Parts, area: Rect) {
    let Some((survey, grid)) = parts.survey(view) else { return };
    let (look, round, mut words) = (view.look, parts.round, Lines::new(area.width));
    if let Some(code) = round.proposal {
        words.text(look.lang.can_it_be(look.notation, code, round.clues), look.strong);
    }
    if !survey.few.is_empty() {
        words.text(
            look.lang.few_fit(survey.few.iter().map(Code::to_string).collect::<Vec<_>>().join(" ")),
            Style::new(),
        );
    }
    if words.height() == 0 {
        words.line(grid.legend());
    }
    // With little room, what is said about the typed guess matters more than the grid.
    if area.height < grid.rows() + words.height().min(2) && round.proposal.is_some() {
        return view.put(&words, area);
    }
    let gap = area.height > grid.rows() + words.height();
    let [top, _, bottom] = rows(area, [Length(grid.rows()), Length(gap.into()), Fill(1)]);
    view.put(grid, top);
    view.put(&words, bottom);
}

/// What the last guess meant, or how the round ended.
fn draw_summary(view: &mut View, parts: &Parts, area: Rect) {
    let (look, lang, round) = (view.look, view.look.lang, parts.round);
    let (mut words, ending) =
        (Lines::new(area.width.saturating_sub(4).min(36)), parts.ending.as_deref().unwrap_or_default());
    let title = match (round.phase, round.clues.last()) {
        (Phase::Won, _) => {
            words.line(look.confetti(0)).gap().centered(ending, look.bull).gap().line(look.confetti(1));
            lang.well_done()
        }
        (Phase::Lost, _) => {
            words.centered(ending, look.strong);
            lang.round_lost()
        }
        (_, Some(clue)) => {
            look.legend(Some(clue.score), words.line(look.clue(*clue).centered()).gap());
            lang.last_guess()
        }
        (_, None) => {
            let for_teachers = key_line(look, &[keys::PROJECTOR, keys::LANGUAGE], words.width).centered();
            look.legend(None, words.centered(lang.invitation(round.rules.length()), Style::new()).gap());
            words.gap().line(for_teachers);
            lang.how_to_play()
        }
    };
    let inner = view.frame(title, area);
    view.put(&words, centered(inner, words.width, words.height()));
}
