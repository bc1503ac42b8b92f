//! A puzzle.

use ratatui::{layout::Rect, text::Line};

use super::{
    board,
    scene::{Focus, Scene},
    screen::{Screen, Status, Title},
};
use crate::{
    app::{
        keys,
        modes::{Attempt, PuzzleMode},
    },
    record::Help,
    text::Language,
    ui::{view::View, widgets::SplitLine},
};

impl Screen for PuzzleMode {
    fn title(&self, lang: Language) -> Title {
        let level = self
            .attempt
            .as_ref()
            .map_or(self.level, |attempt| attempt.puzzle.level());
        Title {
            name: format!("{} · {}", lang.kind_puzzle(), lang.level(level)),
            aside: lang.rules(self.rules),
        }
    }

    fn draw(&self, view: &mut View, area: Rect) {
        if let Some(attempt) = &self.attempt {
            board::draw(view, &scene(view, attempt), area);
        }
    }

    fn status(&self, view: &View) -> Status {
        let look = view.look;
        let mut progress = SplitLine::default();
        let mut message = None;
        if let Some(attempt) = &self.attempt {
            let mut tip = None;
            if !attempt.guesser.phase.is_over() {
                progress.left = Line::raw(look.lang.puzzle_task());
                tip = attempt.hints.describe_with_keys(look.lang, look.notation);
            }
            message = scene(view, attempt).message(view, tip);
        }
        Status {
            message,
            progress: Some(progress),
        }
    }

    fn has_long_messages(&self) -> bool {
        true
    }
}

fn scene<'a>(view: &View, attempt: &'a Attempt) -> Scene<'a> {
    let lang = view.look.lang;
    let mut scene = Scene::of(&attempt.guesser, &attempt.panels, lang);
    scene.note_buttons = &[
        keys::CROSS,
        keys::CIRCLE,
        keys::UNDO_MARK,
        keys::CLEAR_NOTES,
        keys::AUDIT,
    ];
    scene.entry_title = lang.your_answer();
    scene.lit = match attempt.broken_row() {
        Some(verdict) => vec![verdict.row],
        None => attempt.hints.rows().to_vec(),
    };
    if let Focus::Over(ending) = &mut scene.focus {
        if ending.is_won {
            ending.title = lang.title_solved().into();
            ending.verdict.push(lang.puzzle_solved().into());
        }
        if attempt.guesser.record.help != Help::Unaided {
            ending.remarks.push(lang.result_helped().into());
        }
        if let Some(history) = &view.session.history {
            ending.remarks.extend(lang.puzzles(&history.puzzles));
        }
    }
    scene
}
