//! The round in which the computer guesses.

use super::{
    Screen, board,
    parts::{self, Parts},
    popup::Popup,
    result::Ending,
};
use crate::{
    app::modes::{Crack, Stage},
    game::{Clue, Notes},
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
        let (round, board, guess, own_notes) = (self.view(), &self.board, self.guess(), Notes::default());
        let is_probe = matches!(&self.stage, Stage::Asking(hint) if hint.probe.is_some());
        let entry_title = if is_probe { lang.crack_probe() } else { lang.crack_guess() };
        let (reply, headline, result) = match (&self.stage, ending(self, lang)) {
            (&Stage::Found(secret), Some(sentence)) => {
                let ending =
                    Ending { secret, is_won: true, sentence, figures: Vec::new(), remarks: Vec::new(), buttons: &[] };
                (None, Headline::scored(look, Clue::of(secret, secret)), Some(ending))
            }
            _ => (
                Some(DigitEntry::reply(look, &self.reply)),
                Headline::replying(look, entry_title, length, guess, &self.reply),
                None,
            ),
        };
        let entry =
            guess.map_or(DigitEntry::blank(look, length), |guess| DigitEntry::showing(look, guess, look.strong));
        let slots = (0..length).map(|place| guess.map(|guess| guess.digits()[place])).collect();
        let parts = Parts { round, board, entry_title, entry, slots, reply, headline, own_notes, lit: &[], result };
        board::draw(view, parts, area);

        let mut dialog = Popup::dialog(area);
        match &self.stage {
            _ if view.page.is_some() => {}
            Stage::Contradicted(entry) => {
                dialog.lines.centered(lang.contradiction(), look.strong);
                dialog.show_with_entry(view, lang.contradiction_title(), DigitEntry::typing(look, entry, &own_notes));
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
            Stage::Asking(hint) => {
                (view.cx.is_projected() || hint.is_estimate() || hint.probe.is_some()).then(|| lang.reason(hint))
            }
            Stage::Contradicted(_) | Stage::Mending(_) => None,
        };
        parts::message(view, self.view(), &self.board, text, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        parts::progress(view, self.view(), &self.board)
    }
}

fn ending(crack: &Crack, lang: Language) -> Option<String> {
    if let Stage::Found(secret) = crack.stage { Some(lang.crack_found(crack.clues.len(), secret)) } else { None }
}
