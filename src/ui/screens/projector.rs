//! The projector view: the same round in big digits, with a side panel.

use super::parts::Parts;
use crate::{
    app::panels::{Panel, Purpose},
    ui::{View, prelude::*, widgets::*},
};

/// A narrower window shows the panel in place of the board.
const SIDE_BY_SIDE: u16 = 70;
/// From this width the history beside a panel is in big digits, and needs no headline but for a score being typed.
const BIG_ROWS: u16 = 96;

pub fn draw(view: &mut View, parts: &Parts, area: Rect) {
    let history = parts.history(view);
    match parts.marking().map(|_| Panel::Grid).or(parts.panels.open) {
        None => {
            let frame = draw_without_a_panel(view, &parts.headline, history, area);
            frame
                .into_iter()
                .for_each(|frame| parts.draw_id(view, frame));
        }
        Some(panel) => {
            let beside = draw_board_beside(view, &parts.headline, history, area);
            draw_panel(view, parts, panel, beside);
        }
    }
}

/// Returns the history's frame, if it has one of its own.
pub fn draw_without_a_panel(
    view: &mut View,
    headline: &Headline,
    history: History,
    area: Rect,
) -> Option<Rect> {
    if area.width < SIDE_BY_SIDE {
        draw_board(view, headline, history, area);
        return None;
    }
    let [left, right] = split_left(area, (area.width * 2 / 5).max(52).min(area.width - 26));
    draw_headline(view, headline, left);
    let inner = view.frame(view.look.lang.history(), right);
    view.track(history, inner);
    Some(right)
}

/// Draws the board on the left, if there is room for that, and returns the rest.
pub fn draw_board_beside(
    view: &mut View,
    headline: &Headline,
    history: History,
    area: Rect,
) -> Rect {
    if area.width < SIDE_BY_SIDE {
        return area;
    }
    let [left, right] = split_left(
        area,
        if area.width < BIG_ROWS {
            area.width * 19 / 40
        } else {
            area.width * 11 / 20
        },
    );
    if area.width >= BIG_ROWS && headline.score.1.is_empty() {
        let inner = view.frame(view.look.lang.history(), left);
        view.track(history, inner);
    } else {
        draw_board(view, headline, history, left);
    }
    right
}

pub fn draw_replies(view: &mut View, replies: Replies, area: Rect) {
    let inner = view.frame(&replies.title(), area);
    view.put(replies, inner);
}

/// The guess over its score, as large as can be.
pub fn draw_headline(view: &mut View, headline: &Headline, area: Rect) {
    let inner = view.frame(headline.title, area);
    let lettering = Lettering::fitting(
        view.look,
        headline.guess.0.width().max(4),
        inner.width.saturating_sub(2),
        inner.height.saturating_sub(3) / 2,
    );
    let (line, gap) = (lettering.height() + 1, lettering.height() / 5);
    let score_rows = if headline.score.0.width() > 0 {
        line
    } else {
        0
    };
    let above = inner
        .height
        .saturating_sub(line + gap + score_rows + 1)
        .div_ceil(2);
    let [_, guess, _, score, caption] = rows(
        inner,
        [
            Length(above),
            Length(line),
            Length(gap),
            Length(score_rows),
            Fill(1),
        ],
    );
    headline.guess.draw(lettering, guess, view.buf);
    headline.score.draw(lettering, score, view.buf);
    view.put(&headline.caption, caption);
}

/// The guess and its score on one line, over the history.
fn draw_board(view: &mut View, headline: &Headline, history: History, area: Rect) {
    let inner = if area.height < 10 {
        area
    } else {
        view.frame(headline.title, area)
    };
    let (length, played) = (
        headline.guess.0.width(),
        (history.clues.len() + usize::from(history.current.is_some())).clamp(1, 10) as u16,
    );
    // The history keeps its rows, in big digits too if that leaves the guess enough.
    let row_height = if inner.height >= 3 * played + 6 && inner.width >= 42 {
        (inner.height * 2 / 3 / played).max(3)
    } else {
        1
    };
    let room = inner.height.saturating_sub(played * row_height + 2);
    let lettering = Lettering::fitting(view.look, length + 4, inner.width, room);
    let gap = room > lettering.height() && lettering.height() > 1;
    let [_, top, caption, rest] = rows(
        inner,
        [
            Length(gap.into()),
            Length(lettering.height() + 1),
            Length(1),
            Fill(1),
        ],
    );
    let top = centered(top, lettering.width(length + 5), top.height);
    let [guess, _, score] = columns(
        top,
        [
            Length(lettering.width(length)),
            Fill(1),
            Length(lettering.width(4)),
        ],
    );
    headline.guess.draw(lettering, guess, view.buf);
    headline.score.draw(lettering, score, view.buf);
    view.put(&headline.caption, caption);
    view.track(history, rest);
}

fn draw_panel(view: &mut View, parts: &Parts, panel: Panel, area: Rect) {
    let (look, lang, survey) = (
        view.look,
        view.look.lang,
        view.answers.survey(parts.round.situation()),
    );
    match panel {
        Panel::Secrets => {
            let inner = view.frame(lang.picture_title(), area);
            view.put(survey.map(|survey| Picture(look, survey)), inner);
        }
        Panel::Replies => draw_replies(view, proposals(view, parts), area),
        Panel::Grid => {
            let inner = view.frame(lang.grid_title(), area);
            let (grid, mut words) = (parts.notes(view, u16::MAX), Lines::new(inner.width));
            if let Some(survey) = survey
                .filter(|survey| !survey.few.is_empty() && parts.panels.open == Some(Panel::Grid))
            {
                words.centered(
                    if survey.left() > 1 {
                        lang.few_fit(lang.list(&survey.few))
                    } else {
                        lang.which_is_it().into()
                    },
                    look.strong,
                );
            }
            let [top, bottom] = split_top(
                inner,
                inner.height.saturating_sub(words.height()).max(grid.rows()),
            );
            view.track(grid, top);
            view.put(&words, bottom);
        }
    }
}

/// The chart that the teacher has asked for.
fn proposals<'a>(
    view: &View<'a>,
    Parts {
        round,
        panels: board,
        ..
    }: &Parts,
) -> Replies<'a> {
    let (answers, lang) = (view.answers, view.look.lang);
    let column = |(situation, guess)| {
        let role = if board.pinned == Some(guess) {
            lang.role_pinned()
        } else {
            lang.role_typed()
        };
        Some(Column {
            guess,
            split: answers.split(situation, guess)?,
            role,
        })
    };
    let answered = round
        .clues
        .last()
        .filter(|_| round.proposal.or(board.pinned).is_none())
        .map(|clue| clue.score);
    Replies {
        look: view.look,
        columns: board
            .charted(*round)
            .into_iter()
            .filter_map(column)
            .collect(),
        answered,
        shows_bits: board.purpose() != Purpose::Lesson,
    }
}
