//! The player's round.

use super::{
    Screen, board,
    parts::{self, Parts},
    result::Ending,
};
use crate::{
    app::{Phase, modes::Play},
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

impl Screen for Play {
    fn title(&self, lang: Language) -> [String; 2] {
        let daily = self.record.daily_date().map(|date| format!(" · {}", lang.daily_name(date)));
        [format!("{}{}", lang.title(), daily.unwrap_or_default()), lang.rules(self.record.round.rules())]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let (look, round, board, own_notes) = (view.look, self.view(), &self.board, self.record.notes);
        let headline = match (self.phase, round.clues.last()) {
            (Phase::Scored | Phase::Won, Some(&clue)) => Headline::scored(look, clue),
            (Phase::Lost, _) => Headline::lost(look, self.record.round.secret()),
            _ => Headline::typing(look, &self.entry),
        };
        let cursor = Some(self.entry.cursor()).filter(|_| board.selected.is_none() && view.page.is_none());
        let entry = DigitEntry {
            cursor,
            ..DigitEntry::typing(look, &self.entry, &parts::known(view, round, board, own_notes))
        };
        let (entry_title, slots, result) =
            (look.lang.your_guess(), self.entry.slots().to_vec(), Ending::of(view, self));
        let parts = Parts { round, board, entry_title, entry, slots, reply: None, headline, own_notes, result };
        board::draw(view, parts, area);
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        let (lang, round) = (view.look.lang, &self.record.round);
        let text = match &self.tip {
            _ if self.phase.is_over() => lang.ending(round).filter(|_| !view.has_boxes()),
            _ if self.wanted.is_some() => Some(lang.thinking().into()),
            Some(tip) => Some(tip.describe(lang)),
            None => (view.cx.in_lesson && round.clues().is_empty()).then(|| lang.lesson_class_plays().into()),
        };
        parts::message(view, self.view(), &self.board, text, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        parts::progress(view, self.view(), &self.board)
    }
}
