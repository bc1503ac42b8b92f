//! The player's round.

use super::{
    Screen, board,
    parts::{self, Parts},
    result::Ending,
};
use crate::{
    app::{
        coached::CoachedRound,
        entry::Entry,
        guesser::Guesser,
        keys,
        modes::RoundMode,
        panels::{Panels, Purpose},
        phase::Phase,
    },
    game::Clue,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

impl Screen for RoundMode {
    fn title(&self, lang: Language) -> [String; 2] {
        self.round.title(lang)
    }

    fn draw(&self, view: &mut View, area: Rect) {
        self.round.draw(view, area);
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        self.round.message(view, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        self.round.progress(view)
    }
}

impl Screen for CoachedRound {
    fn title(&self, lang: Language) -> [String; 2] {
        let daily = self
            .record()
            .daily_date()
            .map(|date| format!(" · {}", lang.daily_name(date)));
        [
            format!("{}{}", lang.title(), daily.unwrap_or_default()),
            lang.rules(self.guesser.rules()),
        ]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let parts = Parts {
            round: self.board(),
            lit: self.hints.rows(),
            result: Ending::of(view, self),
            ..parts(view, &self.guesser, &self.panels)
        };
        board::draw(view, parts, area);
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        let (lang, round) = (view.look.lang, &self.record().round);
        let invitation = (self.panels.purpose() == Purpose::Lesson && round.clues().is_empty())
            .then(|| lang.lesson_class_plays().into());
        let text = match self.guesser.pen {
            _ if self.is_over() => lang.ending(round).filter(|_| !view.has_boxes()),
            Some(pen) => Some(parts::pen_prompt(lang, pen)),
            None => self.hints.describe(lang, view.look.notation).or(invitation),
        };
        parts::message(view, self.board(), &self.panels, text, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        parts::progress(view, self.board(), &self.panels)
    }
}

pub fn parts<'a>(view: &View, guesser: &'a Guesser, panels: &'a Panels) -> Parts<'a> {
    let (look, round, own_notes) = (view.look, guesser.board(), guesser.record.notes);
    let typed = guesser
        .phase
        .entry()
        .cloned()
        .unwrap_or(Entry::new(round.rules));
    let headline = match guesser.phase {
        Phase::Entering { ref entry } => Headline::typing(look, entry),
        Phase::Scored { clue } => Headline::scored(look, clue),
        Phase::Won { secret, .. } => Headline::scored(look, Clue::of(secret, secret)),
        Phase::Lost { secret, .. } => Headline::lost(look, secret),
    };
    let cursor = Some(typed.cursor()).filter(|_| {
        guesser.rows.selected.is_none() && guesser.pen.is_none() && view.page.is_none()
    });
    let entry = DigitEntry {
        cursor,
        ..DigitEntry::typing(look, &typed, &parts::known(view, round, panels, own_notes))
    };
    Parts {
        round,
        rows: guesser.rows,
        panels,
        pen: guesser.pen,
        entry_title: look.lang.your_guess(),
        entry,
        slots: typed.slots().to_vec(),
        reply: None,
        headline,
        own_notes,
        lit: &[],
        buttons: &[keys::CROSS, keys::CIRCLE, keys::COACH],
        result: None,
    }
}
