//! A duel: the two histories side by side.

use super::{
    Screen, board,
    parts::{self, Parts},
    play,
    popup::Popup,
};
use crate::{
    app::{
        guesser::Guesser,
        keys,
        modes::{DuelMode, DuelStage},
    },
    record::{Opponent, Side, Standing},
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

/// A narrower window shows one history at a time.
const SIDE_BY_SIDE: u16 = 76;

impl Screen for DuelMode {
    fn title(&self, lang: Language) -> [String; 2] {
        [
            format!(
                "{} · {}",
                lang.kind_duel(),
                lang.opponent(self.series.opponent)
            ),
            lang.rules(self.rules),
        ]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let (look, lang) = (view.look, view.look.lang);
        let sides = match &self.stage {
            DuelStage::Racing(sides) => sides,
            DuelStage::Hiding { typing, .. } => {
                let mut dialog = Popup::dialog(area);
                dialog.lines.centered(lang.duel_hide(), Style::new());
                let title = lang.secret_of(self.series.opponent, self.typist());
                return dialog.show_with_entry(
                    view,
                    &title,
                    DigitEntry::masked(look, &typing.entry),
                );
            }
        };
        let width = match area.width {
            _ if look.is_projected => 0,
            _ if !view.has_boxes() => 23,
            width => (width * 3 / 10).max(28),
        };
        let [left, right] = split_left(area, width);
        match self.standing() {
            _ if look.is_projected => {}
            Some(Standing::Turn(_)) => {
                let (parts, name) = (
                    play::parts(view, &sides[self.typist()], &self.panels),
                    lang.side(self.series.opponent, self.typist()),
                );
                let entry_title = if self.series.opponent == Opponent::Friend {
                    name
                } else {
                    parts.entry_title
                };
                board::draw_left(
                    view,
                    Parts {
                        entry_title,
                        buttons: &[keys::CROSS, keys::CIRCLE],
                        ..parts
                    },
                    left,
                );
            }
            _ => draw_result(view, self, sides, left),
        }
        if area.width >= SIDE_BY_SIDE && (view.has_boxes() || look.is_projected) {
            Side::BOTH
                .into_iter()
                .zip(columns(right, [Fill(1); 2]))
                .for_each(|(side, area)| draw_side(view, self, side, &sides[side], area));
        } else {
            draw_side(view, self, self.shown(), &sides[self.shown()], right);
            view.more(right);
        }
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        let (look, lang, opponent) = (view.look, view.look.lang, self.series.opponent);
        let Some((sides, standing)) = self.sides().zip(self.standing()) else {
            return;
        };
        let rounds = sides.each_ref().map(|side| &side.record.round);
        if let Some(pen) = sides[self.typist()].pen {
            lines.text(parts::pen_prompt(lang, pen), look.accent);
            return;
        }
        let text = match standing {
            Standing::Turn(side) => {
                let (other, name) = (rounds[side.other()], lang.side(opponent, side.other()));
                let last = other
                    .clues()
                    .last()
                    .map(|clue| lang.duel_last(name, clue.guess, look.score(clue.score)));
                let is_behind = other
                    .clues()
                    .last()
                    .is_some_and(|clue| clue.score.wins(other.rules()));
                lang.sentences(
                    last.into_iter()
                        .chain(is_behind.then(|| lang.duel_last_chance().into())),
                )
            }
            _ if view.has_boxes() => return,
            _ => lang.duel_ending(opponent, standing, rounds),
        };
        lines.text(text, look.accent);
    }

    fn progress(&self, view: &View) -> Ends {
        let (lang, side) = (view.look.lang, self.typist());
        let score = lang.series(self.score());
        match self.sides().zip(self.standing()) {
            Some((sides, Standing::Turn(_))) => {
                let Ends(tries, _) = parts::progress(view, sides[side].board(), &self.panels);
                Ends(tries, Line::raw(score))
            }
            _ => Ends(Line::raw(score), Line::default()),
        }
    }
}

fn draw_side(view: &mut View, duel: &DuelMode, side: Side, play: &Guesser, area: Rect) {
    let (look, standing) = (view.look, duel.standing());
    let (is_open, is_guesser) = (
        matches!(standing, Some(Standing::Turn(_))),
        side == duel.typist(),
    );
    let (name, is_shown) = (
        look.lang.side(duel.series.opponent, side),
        side == duel.shown(),
    );
    let border = if standing == Some(Standing::Winner(side)) {
        look.bull
    } else if is_shown {
        look.accent
    } else {
        look.border
    };
    let inner = view.frame_in(
        border,
        &format!("{}{name}", if is_shown { "▶ " } else { "" }),
        area,
    );
    let history = play::parts(view, play, &duel.panels).history(view);
    let history = History {
        current: history.current.filter(|_| is_open && is_guesser),
        notes: if is_open && is_guesser {
            history.notes
        } else {
            Default::default()
        },
        left: history.left.filter(|_| !look.is_projected),
        // Both sides get digits of one size.
        least_rows: duel
            .sides()
            .into_iter()
            .flatten()
            .map(|side| side.board().clues.len())
            .min()
            .unwrap_or(0)
            + 1,
        legend: false,
        ..history
    };
    // The digits need the frame's padding more than the frame does.
    let inner = if area.width < 44 {
        inner.outer(Margin::new(1, 0)).intersection(area)
    } else {
        inner
    };
    // Only the guesser's own rows can be fetched by a click.
    if is_guesser {
        view.track(history, inner)
    } else {
        history.render(inner, view.buf, &mut Drawn::default())
    }
}

fn draw_result(view: &mut View, duel: &DuelMode, sides: &[Guesser; 2], area: Rect) {
    let (look, lang, opponent) = (view.look, view.look.lang, duel.series.opponent);
    let Some(standing) = duel.standing() else {
        return;
    };
    let (inner, rounds) = (
        view.panel(lang.column_result(), area),
        sides.each_ref().map(|side| &side.record.round),
    );
    let mut verdict = Lines::new(inner.width);
    // Without boxes, the status bar has the sentence.
    if view.has_boxes() {
        verdict.centered(lang.duel_verdict(opponent, standing), look.bull);
    }
    let inner = centered(inner, inner.width, (inner.height * 3 / 4).max(14));
    let [top, first, second] = rows(
        inner,
        [
            Length(verdict.height() + u16::from(view.has_boxes())),
            Fill(1),
            Fill(1),
        ],
    );
    view.put(&verdict, top);
    for (side, area) in Side::BOTH.into_iter().zip([first, second]) {
        let [label, slots] = split_top(area, 1);
        view.put(Line::raw(lang.secret_of(opponent, side)).centered(), label);
        let slots = Rect {
            height: slots.height.saturating_sub(2).max(3).min(slots.height),
            ..slots
        };
        view.track(
            DigitEntry::showing(look, rounds[side.other()].secret(), look.accent),
            slots,
        );
    }
}
