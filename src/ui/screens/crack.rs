//! The round in which the computer guesses.

use super::{
    Screen, board,
    parts::{self, Parts},
    popup::Popup,
};
use crate::{
    app::{
        Phase,
        modes::{Crack, Stage},
    },
    game::Clue,
    solver::Verdict,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

impl Screen for Crack {
    fn title(&self, lang: Language) -> [String; 2] {
        [lang.crack_title().into(), lang.rules(self.rules)]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let (look, lang, length) = (view.look, view.look.lang, self.rules.length());
        let ((entry_title, entry), reply, headline) = match self.stage {
            Stage::Found(secret) => {
                (parts::secret_entry(view, secret, Phase::Won), None, Headline::scored(look, Clue::of(secret, secret)))
            }
            _ => {
                let guess = self
                    .guess()
                    .map_or(DigitEntry::blank(look, length), |guess| DigitEntry::showing(look, guess, look.strong));
                let headline = Headline::replying(look, length, self.guess(), &self.reply);
                ((lang.crack_guess(), guess), Some(DigitEntry::reply(look, &self.reply)), headline)
            }
        };
        let (round, ending) = (self.view(), ending(self, lang));
        board::draw(
            view,
            Parts { round, board: &self.board, entry_title, entry, reply, headline, marks: None, ending },
            area,
        );

        let mut dialog = Popup::dialog(area);
        match &self.stage {
            _ if view.page.is_some() => {}
            Stage::Contradicted(entry) => {
                dialog.lines.centered(lang.contradiction(), look.strong);
                dialog.show_with_entry(view, lang.contradiction_title(), DigitEntry::typing(look, entry));
            }
            Stage::Mending(secret) => {
                for verdict in Verdict::against(*secret, &self.clues) {
                    dialog.lines.centered(lang.wrongly_scored(look.notation, verdict), Style::new());
                }
                dialog.lines.gap().centered(lang.ask_mend(), look.strong);
                dialog.show_through(view, lang.contradiction_title(), dialog.lines.height());
            }
            Stage::Thinking | Stage::Asking(_) | Stage::Found(_) => {}
        }
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        let lang = view.look.lang;
        let text = match &self.stage {
            Stage::Found(_) => ending(self, lang).filter(|_| !view.has_boxes()),
            _ if self.clues.is_empty() => Some(lang.crack_invitation(lang.rules(self.rules))),
            Stage::Thinking => Some(lang.thinking().into()),
            Stage::Asking(hint) => (view.cx.is_projected() || hint.is_estimate()).then(|| lang.reason(hint)),
            Stage::Contradicted(_) | Stage::Mending(_) => None,
        };
        parts::message(view, self.view(), text, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        parts::progress(view, self.view(), &self.board)
    }
}

fn ending(crack: &Crack, lang: Language) -> Option<String> {
    if let Stage::Found(secret) = crack.stage { Some(lang.crack_found(crack.clues.len(), secret)) } else { None }
}
