//! The round in which the computer guesses.

use ratatui::layout::Rect;

use super::{
    board,
    ending::Ending,
    scene::{Focus, Scene},
    screen::{Screen, Status, Title},
};
use crate::{
    app::{
        input::keys,
        play::{Cracker, CrackerStage, OwnGuess},
    },
    solver::Verdict,
    text::{Language, printable},
    ui::{look::Look, view::View, widgets::Spotlight},
};

impl Screen for Cracker {
    fn title(&self, lang: Language) -> Title {
        Title {
            name: lang.crack_title().into(),
            aside: lang.rules(self.rules),
        }
    }

    fn draw(&self, view: &mut View, area: Rect) {
        board::draw(view, &scene(view.look, self), area);
    }

    fn status(&self, view: &View) -> Status {
        let scene = scene(view.look, self);
        Status {
            message: scene.message(view, tip(view, self)),
            progress: Some(scene.progress(view)),
        }
    }

    fn has_long_messages(&self) -> bool {
        true
    }
}

fn scene(look: Look, cracker: &Cracker) -> Scene<'_> {
    let lang = look.lang;
    let entry_title = match &cracker.stage {
        _ if cracker.own_guess.is_some() => lang.your_guess(),
        CrackerStage::Asking(hint) if hint.probe.is_some() => lang.crack_probe(),
        _ => lang.crack_guess(),
    };
    let mut lit = Spotlight::default();
    if let CrackerStage::Mending(secret) = cracker.stage {
        let verdicts = Verdict::against(secret, &cracker.clues);
        lit = Spotlight::on_broken_rows(verdicts.map(|verdict| verdict.row).collect());
    }
    let mut scene = Scene {
        board: cracker.board(),
        focus: focus(look, cracker),
        entry_title,
        name: None,
        rows: cracker.rows,
        panels: &cracker.panels,
        pen: None,
        has_welcome: false,
        own_notes: cracker.notes,
        lit,
        sentence: None,
        note_buttons: &[keys::HINT, keys::COACH],
    };
    scene.show_hint(look, &cracker.hint);
    scene
}

fn focus(look: Look, cracker: &Cracker) -> Focus<'_> {
    let lang = look.lang;
    match (&cracker.stage, &cracker.own_guess) {
        (&CrackerStage::Cracked(secret), _) => {
            let mut ending = Ending::won(lang.computer_won().into(), lang.your_secret(), secret);
            ending.verdict = Some(lang.crack_took(cracker.clues.len()));
            Focus::Over(ending)
        }
        (CrackerStage::Contradicted(entry), _) => Focus::Checking(entry),
        (&CrackerStage::Mending(secret), _) => {
            let wrong_rows = Verdict::against(secret, &cracker.clues);
            let sentences = wrong_rows.map(|verdict| lang.wrongly_scored(look.notation, verdict));
            Focus::Mending {
                secret,
                sentences: sentences.collect(),
            }
        }
        (_, Some(OwnGuess::Typing(entry))) => Focus::Typing(entry),
        _ => Focus::Scoring {
            guess: cracker.guess(),
            score: &cracker.score,
        },
    }
}

fn tip(view: &View, cracker: &Cracker) -> Option<String> {
    let lang = view.look.lang;
    if cracker.is_found() {
        return None;
    }
    if let Some(reading) = reading(view.look, cracker) {
        return Some(reading);
    }
    if let Some(tip) = cracker.hint.describe(lang, view.look.notation) {
        return Some(tip);
    }
    match &cracker.stage {
        _ if cracker.own_guess.is_some() => None,
        _ if cracker.clues.is_empty() => Some(lang.crack_invitation(lang.rules(cracker.rules))),
        CrackerStage::Thinking => Some(lang.thinking().into()),
        // A plain best guess needs no reason, unless a class is watching.
        CrackerStage::Asking(hint)
            if view.session.is_projected() || hint.is_estimate() || hint.probe.is_some() =>
        {
            Some(lang.reason(hint))
        }
        _ => None,
    }
}

/// Says how the typed score will be read, so that a misreading is seen before Enter.
fn reading(look: Look, cracker: &Cracker) -> Option<String> {
    let lang = look.lang;
    let text = printable(cracker.score.text.trim());
    match cracker.typed_score(cracker.reader(look.notation)) {
        Ok(score) => {
            let words = lang.score_in_words(score.bulls(), score.cows());
            let score = look.notation.show(lang, score);
            if text.is_empty() || text.eq_ignore_ascii_case(&score) {
                Some(lang.reply_read(score, words))
            } else {
                Some(lang.reply_read_as(text, score, words))
            }
        }
        Err(_) if text.is_empty() => None,
        Err(_) => Some(lang.reply_so_far(text)),
    }
}
