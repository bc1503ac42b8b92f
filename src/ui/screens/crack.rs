//! The round in which the computer guesses.

use super::{
    Screen, board,
    parts::{self, Parts},
    popup::Popup,
    result::Ending,
};
use crate::{
    app::{
        cracker::{Cracker, OwnGuess, Stage},
        keys,
        modes::CrackMode,
    },
    game::Clue,
    solver::Verdict,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

impl Screen for CrackMode {
    fn title(&self, lang: Language) -> [String; 2] {
        self.cracker.title(lang)
    }

    fn draw(&self, view: &mut View, area: Rect) {
        self.cracker.draw(view, area);
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        self.cracker.message(view, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        self.cracker.progress(view)
    }
}

impl Screen for Cracker {
    fn title(&self, lang: Language) -> [String; 2] {
        [lang.crack_title().into(), lang.rules(self.rules)]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let (look, lang, length) = (view.look, view.look.lang, self.rules.length());
        let (round, guess, own_notes) = (self.board(), self.guess(), self.notes);
        let entry_title = match &self.stage {
            _ if self.own_guess.is_some() => lang.your_guess(),
            Stage::Asking(hint) if hint.probe.is_some() => lang.crack_probe(),
            _ => lang.crack_guess(),
        };
        let typing = if let Some(OwnGuess::Typing(entry)) = &self.own_guess {
            Some(entry)
        } else {
            None
        };
        let (reply, headline, result) = match (&self.stage, ending(self, lang)) {
            (&Stage::Found(secret), Some(sentence)) => {
                let ending = Ending {
                    title: lang.computer_won(),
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
                    ..DigitEntry::reply(look, &self.score)
                }),
                Headline::typing(look, entry),
                None,
            ),
            _ => (
                Some(DigitEntry::reply(look, &self.score)),
                Headline::replying(look, entry_title, length, guess, &self.score),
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
            rows: self.rows,
            panels: &self.panels,
            pen: None,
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
            _ if self.own_guess.is_some() => None,
            _ if self.clues.is_empty() => Some(lang.crack_invitation(lang.rules(self.rules))),
            Stage::Thinking => Some(lang.thinking().into()),
            Stage::Asking(hint) => {
                (view.session.is_projected() || hint.is_estimate() || hint.probe.is_some())
                    .then(|| lang.reason(hint))
            }
            Stage::Contradicted(_) | Stage::Mending(_) => None,
        };
        parts::message(view, self.board(), &self.panels, text, lines);
    }

    fn progress(&self, view: &View) -> Ends {
        parts::progress(view, self.board(), &self.panels)
    }
}

fn ending(crack: &Cracker, lang: Language) -> Option<String> {
    if let Stage::Found(secret) = crack.stage {
        Some(lang.crack_found(crack.clues.len(), secret))
    } else {
        None
    }
}
