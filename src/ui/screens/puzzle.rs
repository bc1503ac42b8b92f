//! A puzzle, and its solution.

use super::{
    Screen, board,
    parts::{self, Parts},
    play,
    popup::wipe,
    result::Ending,
};
use crate::{
    app::{
        keys,
        modes::{Attempt, ModeLogic, PuzzleMode},
        pages::SolutionPage,
    },
    game::Outcome,
    record::Help,
    solver::Puzzle,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

impl Screen for PuzzleMode {
    fn title(&self, lang: Language) -> [String; 2] {
        let Some(Attempt { puzzle, .. }) = &self.attempt else {
            return [lang.kind_puzzle().into(), String::new()];
        };
        [
            format!("{} · {}", lang.kind_puzzle(), lang.level(puzzle.level())),
            lang.rules(puzzle.rules),
        ]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let Some(
            attempt @ Attempt {
                puzzle,
                guesser: play,
                ..
            },
        ) = &self.attempt
        else {
            return;
        };
        let (lang, parts) = (view.look.lang, play::parts(view, play, &attempt.panels));
        let result = lang
            .puzzle_ending(play.phase.outcome(), puzzle.secret)
            .map(|sentence| {
                let helped =
                    (play.record.help != Help::Unaided).then(|| lang.result_helped().into());
                let count = view
                    .session
                    .history
                    .as_ref()
                    .and_then(|history| lang.puzzles(&history.puzzles));
                let (is_won, remarks) = (
                    play.phase.outcome() == Some(Outcome::Won),
                    helped.into_iter().chain(count).collect(),
                );
                Ending {
                    title: if is_won {
                        lang.well_done()
                    } else {
                        lang.round_lost()
                    },
                    secret: puzzle.secret,
                    is_won,
                    sentence,
                    figures: Vec::new(),
                    remarks,
                    buttons: &[keys::SOLUTION],
                }
            });
        let lit = attempt
            .broken_row()
            .map_or(attempt.hints.rows(), |verdict| {
                std::slice::from_ref(&verdict.row)
            });
        board::draw(
            view,
            Parts {
                entry_title: lang.your_answer(),
                lit,
                result,
                ..parts
            },
            area,
        );
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        let lang = view.look.lang;
        let Some(
            attempt @ Attempt {
                puzzle,
                guesser: play,
                ..
            },
        ) = &self.attempt
        else {
            return;
        };
        let ending = lang
            .puzzle_ending(play.phase.outcome(), puzzle.secret)
            .filter(|_| !view.has_boxes());
        parts::message(
            view,
            play.board(),
            &attempt.panels,
            ending
                .or(play.pen.map(|pen| parts::pen_prompt(lang, pen)))
                .or(attempt.hints.describe(lang, view.look.notation)),
            lines,
        );
    }

    fn progress(&self, view: &View) -> Ends {
        let is_open = self.board().is_some_and(|round| !round.is_over());
        Ends(
            if is_open {
                view.look.lang.puzzle_task().into()
            } else {
                Line::default()
            },
            Line::default(),
        )
    }
}

pub fn draw_solution(
    view: &mut View,
    &SolutionPage { ref puzzle, step }: &SolutionPage,
    area: Rect,
) {
    let (look, mut words) = (view.look, Lines::new(area.width.min(110)));
    let number = Span::styled(
        format!("{}/{}  ", step + 1, puzzle.steps.len()),
        look.accent,
    );
    words.item(
        number,
        look.lang.step(look.notation, &puzzle.steps[step]),
        look.strong,
    );
    wipe(view, area);
    // A fixed height keeps the board still from one step to the next.
    let [top, bottom] = rows(area, [Fill(1), Length(words.height().max(area.height / 6))]);
    draw_worked(view, puzzle, step + 1, &puzzle.steps[step].rows, top);
    view.put(&words, centered(bottom, words.width, bottom.height));
}

/// The notes after so many `steps`, beside the rows.
pub fn draw_worked(view: &mut View, puzzle: &Puzzle, steps: usize, lit: &[usize], area: Rect) {
    let (look, rules, own) = (view.look, puzzle.rules, puzzle.notes(steps));
    let (known, [left, right]) = (
        own.completed(rules),
        split_left(
            area.inner(Margin::new(look.is_projected.into(), 0)),
            (area.width / 2 - 1).max(23),
        ),
    );
    let left = Rect {
        width: left.width - 2 * u16::from(look.is_projected && left.width > 40),
        ..left
    };
    let (grid, table) = (
        view.panel(look.lang.notes(), left),
        view.panel(look.lang.history(), right),
    );
    view.track(
        NotesGrid {
            look,
            rules,
            own,
            known,
            marking: None,
            tallest: u16::MAX,
        },
        grid,
    );
    view.track(
        History {
            notes: known,
            lit,
            ..History::of(look, rules, &puzzle.clues)
        },
        table,
    );
    view.drawn.cover();
}
