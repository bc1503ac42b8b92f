//! The round in which the computer guesses.

use super::{
    Screen, board,
    parts::{self, Parts},
    popup::Popup,
    result::Ending,
};
use crate::{
    app::{
        keys,
        modes::{Crack, Own, Stage},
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
        let (round, board, guess, own_notes) = (self.view(), &self.board, self.guess(), self.notes);
        let entry_title = match &self.stage {
            _ if self.own.is_some() => lang.your_guess(),
            Stage::Asking(hint) if hint.probe.is_some() => lang.crack_probe(),
            _ => lang.crack_guess(),
        };
        let typing = if let Some(Own::Typing(entry)) = &self.own {
            Some(entry)
        } else {
            None
        };
        let (reply, headline, result) = match (&self.stage, ending(self, lang)) {
            (&Stage::Found(secret), Some(sentence)) => {
                let ending = Ending {
                    secret,
                    is_won: true,
                    sentence,
                    figures: Vec::new(),
                    remarks: Vec::new(),
                    buttons: &[],
                };
                (
                    None,
                    Headline::scored(look, Clue::of(secret, secret)),
                    Some(ending),
                )
            }
            _ if let Some(entry) = typing => (
                Some(DigitEntry {
                    cursor: None,
                    ..DigitEntry::reply(look, &self.reply)
                }),
                Headline::typing(look, entry),
                None,
            ),
            _ => (
                Some(DigitEntry::reply(look, &self.reply)),
                Headline::replying(look, entry_title, length, guess, &self.reply),
                None,
            ),
        };
        let entry = match (typing, guess) {
            (Some(entry), _) => DigitEntry::typing(look, entry, &own_notes),
            (None, Some(guess)) => DigitEntry::showing(look, guess, look.strong),
            (None, None) => DigitEntry::blank(look, length),
        };
        let shown = || {
            (0..length)
                .map(|place| guess.map(|guess| guess.digits()[place]))
                .collect()
        };
        let slots = typing.map_or_else(shown, |entry| entry.slots().to_vec());
        let parts = Parts {
            round,
            board,
            entry_title,
            entry,
            slots,
            reply,
            headline,
            own_notes,
            lit: self.hints.rows(),
            buttons: &[keys::HINT, keys::COACH],
            result,
        };
        board::draw(view, parts, area);

        let mut dialog = Popup::dialog(area);
        match &self.stage {
            _ if view.page.is_some() => {}
            Stage::Contradicted(entry) => {
                dialog.lines.centered(lang.contradiction(), look.strong);
                dialog.show_with_entry(
                    view,
                    lang.contradiction_title(),
                    DigitEntry::typing(look, entry, &own_notes),
                );
            }
            Stage::Mending(secret) => {
                for verdict in Verdict::against(*secret, &self.clues) {
                    dialog
                        .lines
                        .centered(lang.wrongly_scored(look.notation, verdict), Style::new());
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
            _ if let Some(tip) = self.hints.describe(lang, view.look.notation) => Some(tip),
            _ if self.own.is_some() => None,
            _ if self.clues.is_empty() => Some(lang.crack_invitation(lang.rules(self.rules))),
            Stage::Thinking => Some(lang.thinking().into()),
            Stage::Asking(hint) => {
                (view.cx.is_projected() || hint.is_estimate() || hint.probe.is_some())
                    .then(|| lang.reason(hint))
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
    if let Stage::Found(secret) = crack.stage {
        Some(lang.crack_found(crack.clues.len(), secret))
    } else {
        None
    }
}
