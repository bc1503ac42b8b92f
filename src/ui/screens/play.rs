//! The player's round.

use super::{
    Screen, board,
    parts::{self, Parts},
    result::Ending,
};
use crate::{
    app::{Phase, keys, modes::Play},
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

impl Screen for Play {
    fn title(&self, lang: Language) -> [String; 2] {
        let daily = self
            .record
            .daily_date()
            .map(|date| format!(" · {}", lang.daily_name(date)));
        [
            format!("{}{}", lang.title(), daily.unwrap_or_default()),
            lang.rules(self.record.round.rules()),
        ]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        board::draw(view, parts(view, self), area);
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        let (lang, round) = (view.look.lang, &self.record.round);
        let invitation = (view.cx.in_lesson && round.clues().is_empty())
            .then(|| lang.lesson_class_plays().into());
        let text = match self.phase.is_over() {
            true => lang.ending(round).filter(|_| !view.has_boxes()),
            false => self.hints.describe(lang, view.look.notation).or(invitation),
        };
        parts::message(view, self.view(), &self.board, text, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        parts::progress(view, self.view(), &self.board)
    }
}

pub fn parts<'a>(view: &View, play: &'a Play) -> Parts<'a> {
    let (look, round, board, own_notes) = (view.look, play.view(), &play.board, play.record.notes);
    let headline = match (play.phase, round.clues.last()) {
        (Phase::Scored | Phase::Won, Some(&clue)) => Headline::scored(look, clue),
        (Phase::Lost, _) => Headline::lost(look, play.record.round.secret()),
        _ => Headline::typing(look, &play.entry),
    };
    let cursor =
        Some(play.entry.cursor()).filter(|_| board.selected.is_none() && view.page.is_none());
    let entry = DigitEntry {
        cursor,
        ..DigitEntry::typing(
            look,
            &play.entry,
            &parts::known(view, round, board, own_notes),
        )
    };
    let (entry_title, slots, result) = (
        look.lang.your_guess(),
        play.entry.slots().to_vec(),
        Ending::of(view, play),
    );
    Parts {
        round,
        board,
        entry_title,
        entry,
        slots,
        reply: None,
        headline,
        own_notes,
        lit: play.hints.rows(),
        buttons: &[keys::CROSS, keys::CIRCLE, keys::COACH],
        result,
    }
}
