//! The player's round.

use super::{
    Screen, board,
    parts::{self, Parts},
};
use crate::{
    app::{Phase, modes::Play, pages::Page},
    record::Mark,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

impl Screen for Play {
    fn title(&self, lang: Language) -> [String; 2] {
        let daily = self.record.daily_date().map(|date| format!(" · {}", lang.daily_name(date)));
        [format!("{}{}", lang.title(), daily.unwrap_or_default()), lang.rules(self.record.round.rules())]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let (look, round, marks) = (view.look, &self.record.round, marks(view, self));
        let mut headline = match (self.phase, round.clues().last()) {
            (Phase::Scored | Phase::Won, Some(&clue)) => Headline::scored(look, clue),
            (Phase::Lost, _) => Headline::lost(look, round.secret()),
            _ => Headline::typing(look, &self.entry),
        };
        let (entry_title, entry) = if self.phase.is_over() {
            parts::secret_entry(view, round.secret(), self.phase)
        } else {
            headline.caption = marks.clone().unwrap_or(headline.caption);
            let cursor = Some(self.entry.cursor()).filter(|_| !self.board.history_has_focus && view.page.is_none());
            (look.lang.your_guess(), DigitEntry { cursor, ..DigitEntry::typing(look, &self.entry) })
        };
        let (ending, round) = (look.lang.ending(round), self.view());
        board::draw(
            view,
            Parts { round, board: &self.board, entry_title, entry, reply: None, headline, marks, ending },
            area,
        );
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        let (lang, round) = (view.look.lang, &self.record.round);
        let text = match &self.tip {
            _ if self.phase.is_over() => lang.ending(round).filter(|_| !view.has_boxes()),
            _ if self.wanted.is_some() => Some(lang.thinking().into()),
            Some(tip) => Some(tip.describe(lang)),
            None => (view.cx.in_lesson && round.clues().is_empty()).then(|| lang.lesson_class_plays().into()),
        };
        parts::message(view, self.view(), text, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        parts::progress(view, self.view(), &self.board)
    }
}

/// The digits with their marks, once the player has started marking.
fn marks(view: &View, play: &Play) -> Option<Line<'static>> {
    let marked = |digit: u8| match play.record.notes.0[0][usize::from(digit)] {
        None => Span::styled(format!(" {digit} "), view.look.ink()),
        Some(Mark::Crossed) => Span::styled(format!("-{digit}-"), view.look.border.crossed_out()),
        Some(Mark::Circled) => Span::styled(format!("({digit})"), view.look.accent),
    };
    let is_marking = matches!(view.page, Some(Page::Marking(_))) || play.record.notes.0[0].iter().any(Option::is_some);
    is_marking.then(|| play.record.round.rules().digits().map(marked).collect::<Line>().centered())
}
