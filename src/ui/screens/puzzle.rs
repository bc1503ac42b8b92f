//! A puzzle.

use ratatui::{
    layout::{Constraint, Rect},
    text::Line,
};

use super::{
    board,
    scene::{Focus, Scene},
    screen::{Screen, Status, Title},
};
use crate::{
    app::{
        input::keys,
        modes::{Attempt, PuzzleMode},
        start::AnyId,
    },
    game::Rules,
    record::{Help, SHORTEST_STREAK},
    solver::PuzzleSearch,
    text::Language,
    ui::{
        view::View,
        widgets::{SplitLine, Spotlight, WrappedText},
    },
};

impl Screen for PuzzleMode {
    fn title(&self, lang: Language) -> Title {
        let kind = match self.record.id.date() {
            Some(date) => lang.daily_puzzle_name(date),
            None => lang.kind_puzzle().into(),
        };
        Title {
            name: format!("{kind} · {}", lang.level(self.record.level)),
            aside: lang.rules(self.record.id.rules()),
        }
    }

    fn draw(&self, view: &mut View, area: Rect) {
        match &self.attempt {
            Some(attempt) => board::draw(view, &scene(view, self, attempt), area),
            // A classic puzzle comes so soon that any words would only flicker.
            None if self.record.id.rules() == Rules::CLASSIC => {}
            None => draw_progress(view, &self.search, area),
        }
    }

    fn status(&self, view: &View) -> Status {
        let look = view.look;
        let mut progress = SplitLine::default();
        let mut message = None;
        if let Some(attempt) = &self.attempt {
            let mut tip = None;
            if !attempt.aided.guesser.phase().is_over() {
                progress.left = Line::raw(look.lang.puzzle_task());
                tip = attempt.aided.hint.describe(look.lang, look.notation);
            }
            message = scene(view, self, attempt).message(view, tip);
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

pub fn draw_progress(view: &mut View, search: &PuzzleSearch, area: Rect) {
    let look = view.look;
    let (drafts, most_drafts) = search.progress();
    let mut text = WrappedText::new(area.width);
    text.add_centered(look.lang.making_puzzle(), look.strong);
    text.add_centered(
        &look.lang.making_puzzle_drafts(drafts, most_drafts),
        look.quiet,
    );
    view.render(
        &text,
        area.centered_vertically(Constraint::Length(text.height())),
    );
}

fn scene<'a>(view: &View, mode: &PuzzleMode, attempt: &'a Attempt) -> Scene<'a> {
    let lang = view.look.lang;
    let mut scene = Scene::of(&attempt.aided.guesser, &attempt.aided.panels, lang);
    scene.note_buttons = &[
        keys::CROSS,
        keys::CIRCLE,
        keys::UNDO_MARK,
        keys::CLEAR_NOTES,
    ];
    scene.board.id = Some(AnyId::Puzzle(mode.record.id));
    scene.entry_title = lang.your_answer();
    if let Some(verdict) = attempt.aided.broken_row() {
        scene.lit = Spotlight::on_broken_rows(vec![verdict.row]);
    }
    scene.show_hint(view.look, &attempt.aided.hint);
    if let Focus::Over(ending) = &mut scene.focus {
        if ending.is_won {
            ending.title = lang.title_solved().into();
            ending.greeting = lang.praise_nicely_done();
        }
        ending.remarks.extend(lang.puzzle_effort(&mode.record));
        match mode.record.help {
            Help::Unaided => {}
            Help::Assisted if mode.record.hints > 0 => {}
            Help::Assisted => ending.remarks.push(lang.result_helped().into()),
            Help::Practice => ending.remarks.push(lang.result_practice().into()),
        }
        ending.remarks.extend(tally(view, mode));
        if mode.record.id.date().is_some() && view.session.are_dailies_done() {
            ending.remarks.push(lang.new_at_midnight().into());
        }
    }
    scene
}

/// Says how the daily streak stands after a daily puzzle, or else how many have been solved.
fn tally(view: &View, mode: &PuzzleMode) -> Option<String> {
    let lang = view.look.lang;
    let puzzles = &view.session.history.as_ref()?.puzzles;
    if mode.record.is_late {
        return Some(lang.kind_earlier_day_about().into());
    }
    match mode
        .record
        .id
        .date()
        .map(|date| puzzles.dailies.streak(date))
    {
        Some(days @ SHORTEST_STREAK..) => Some(lang.daily_days(days)),
        _ => lang.puzzles(puzzles),
    }
}
