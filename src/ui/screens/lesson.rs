//! The slides of the lesson. Their words are in `narration.rs`, and every figure is computed.

use ratatui::{
    layout::{Constraint, Flex, Layout, Margin, Rect},
    text::Line,
};

use super::{
    board,
    narration::{explanation, narration},
    projector,
    screen::{Screen, Status, Title},
    solution::draw_worked,
};
use crate::{
    app::{
        input::keys,
        modes::LessonMode,
        start::{Part, Slide},
    },
    game::{Example, Rules},
    solver::{Moment, MomentKind, Puzzle, Strategy},
    text::Language,
    ui::{
        cells::middle_of,
        size::Size,
        view::View,
        widgets::{
            BigLine, HistoryRows, Lettering, PendingRow, Picture, Replies, RepliesColumn, Slots,
            SplitLine, Spotlight, Strategies, WrappedText, progress_boxes,
        },
    },
};

/// Long lines are hard to read, however wide the screen.
const TEXT_WIDTH: u16 = 100;
/// So many rows are kept for the words, so that the picture stands still from slide to slide.
const WORD_ROWS: u16 = 3;
/// A gap and a line are kept under a big number, for its label.
const LABEL_ROWS: u16 = 2;
/// A label has this much room, however narrow its number is.
const LABEL_WIDTH: u16 = 15;
/// The lesson is always about the classic game.
const RULES: Rules = Rules::CLASSIC;

impl Screen for LessonMode {
    fn title(&self, lang: Language) -> Title {
        let name = match self.slide.part() {
            Part::Title => lang.kind_lesson().into(),
            part => lang.lesson_title(part.number(), Part::NUMBERED.len(), part.name(lang)),
        };
        Title {
            name,
            aside: lang.title().into(),
        }
    }

    fn draw(&self, view: &mut View, area: Rect) {
        if let Some(game) = game(self) {
            game.draw(view, area);
            return;
        }
        let look = view.look;
        let sentence = narration(view, self).unwrap_or_else(|| look.lang.thinking().into());
        let mut text = WrappedText::new(area.width.saturating_sub(2).min(TEXT_WIDTH));
        text.add_centered(&sentence, look.strong);
        let kept_rows = if view.size == Size::Compact {
            0
        } else {
            WORD_ROWS
        };
        let [top, rest] = Layout::vertical([
            Constraint::Length(text.height().max(kept_rows)),
            Constraint::Fill(1),
        ])
        .areas(area);
        let words = middle_of(top, text.width, text.height());
        view.scrolled(&text, self.scroll, words);
        draw_picture(view, self, rest);
    }

    fn status(&self, view: &View) -> Status {
        if let Some(game) = game(self) {
            return game.status(view);
        }
        let boxes = progress_boxes(view.look, self.slide.part().number(), Part::NUMBERED.len());
        Status {
            message: None,
            progress: Some(SplitLine {
                left: Line::from_iter(boxes),
                right: Line::default(),
            }),
        }
    }

    fn has_long_messages(&self) -> bool {
        game(self).is_some()
    }
}

/// Returns the game that is on, if the slide is one.
fn game(lesson: &LessonMode) -> Option<&dyn Screen> {
    match lesson.slide {
        Slide::ClassPlays => Some(&lesson.class_round),
        Slide::ComputerCracks => Some(&lesson.cracker),
        _ => None,
    }
}

fn draw_picture(view: &mut View, lesson: &LessonMode, area: Rect) {
    let look = view.look;
    let puzzle = &lesson.puzzle;
    let inner = area.inner(Margin::new(2, 1));
    match lesson.slide {
        Slide::Title => {
            let score = Example::new().clue.score;
            let [picture, button] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
            view.render(
                BigLine {
                    look,
                    line: look.block_score(score.bulls(), score.cows()),
                },
                picture.inner(Margin::new(2, 1)),
            );
            view.buttons(&[keys::LANGUAGE], button);
        }
        Slide::Rules(_) | Slide::Quiz { .. } => view.render(explanation(look, lesson), area),
        Slide::Puzzle => draw_worked(view, puzzle, 0, Spotlight::default(), area),
        Slide::Deducing { step, answered } => {
            let kind = if answered {
                MomentKind::Reason
            } else {
                MomentKind::Nudge
            };
            let moment = Moment {
                step: &puzzle.steps[step],
                kind,
            };
            draw_worked(view, puzzle, step, Spotlight::of(moment), area);
        }
        Slide::Deduced => draw_deduced(view, puzzle, area),
        Slide::Counting { answered: false } => view.render(
            BigLine::new(look, "?".repeat(RULES.length()), look.accent),
            inner,
        ),
        Slide::Counting { answered: true } => draw_product(view, inner),
        Slide::Cutting { .. } => draw_cut(view, lesson, area),
        Slide::Solving { answered } => draw_second_guess(view, lesson, answered, area),
        Slide::Solved => draw_whole_round(view, lesson, area),
        Slide::Strategies { limit, answered } => draw_strategies(view, limit, answered, area),
        Slide::End => draw_summary(view, inner),
        Slide::ClassPlays | Slide::ComputerCracks => {}
    }
}

/// Draws the answer beside the rows, so that the class can check it against them.
fn draw_deduced(view: &mut View, puzzle: &Puzzle, area: Rect) {
    let look = view.look;
    let rows = HistoryRows::of(look, RULES, &puzzle.clues);
    let [history, panel] = projector::split_for_panel(area);
    projector::draw_history(view, rows, puzzle.clues.len() as u16, history);
    let inner = view.frame(look.lang.the_secret(), panel);
    view.render(BigLine::new(look, puzzle.secret, look.bull), inner);
}

/// Draws how the choices for each place multiply to the number of secrets.
fn draw_product(view: &mut View, area: Rect) {
    let look = view.look;
    let factors: Vec<String> = RULES.choices().map(|choices| choices.to_string()).collect();
    let [top, _gap, bottom] = Layout::vertical([
        Constraint::Length(area.height / 2),
        Constraint::Max(1),
        Constraint::Fill(1),
    ])
    .areas(area);
    view.render(BigLine::new(look, factors.join("*"), look.strong), top);
    view.render(
        BigLine::new(look, format!("={}", RULES.code_count()), look.accent),
        bottom,
    );
}

/// Draws the first guess and its score, beside the secrets that they leave.
fn draw_cut(view: &mut View, lesson: &LessonMode, area: Rect) {
    let look = view.look;
    let mut picture = area;
    if view.size == Size::Projector
        && let Some(clue) = lesson.clues.first()
    {
        let [left, right] =
            Layout::horizontal([Constraint::Length(area.width / 3), Constraint::Fill(1)])
                .areas(area);
        let score = look.block_score(clue.score.bulls(), clue.score.cows());
        let guess = Line::styled(clue.guess.to_string(), look.strong);
        let lettering = Lettering::fitting(
            look,
            &guess.to_string(),
            left.width.saturating_sub(2),
            left.height / 3,
        );
        let block = middle_of(left, left.width, 2 * (lettering.height() + 1));
        let [top, bottom] = Layout::vertical([Constraint::Fill(1); 2]).areas(block);
        lettering.draw_centered(&guess, top, view.buf);
        lettering.draw_centered(&score, bottom, view.buf);
        picture = right;
    }
    if let Some(survey) = view.answers.survey(lesson.situation()) {
        view.render(Picture { look, survey }, picture.inner(Margin::new(1, 0)));
    }
}

/// Draws the computer's first two guesses, beside the scores that the second could get.
fn draw_second_guess(view: &mut View, lesson: &LessonMode, is_answered: bool, area: Rect) {
    let look = view.look;
    let row = LessonMode::CHARTED_ROW;
    let (Some(reason), Some(clue)) = (lesson.reasons.get(row), lesson.clues.get(row)) else {
        return;
    };
    let mut rows = counted_rows(view, lesson);
    if !is_answered {
        rows.pending = Some(PendingRow {
            guess: Slots::showing(look, Some(reason.guess), RULES.length()),
            score: None,
        });
    }
    let replies = Replies {
        look,
        columns: vec![RepliesColumn {
            guess: reason.guess,
            split: &reason.split,
            role: "",
        }],
        answered: is_answered.then_some(clue.score),
        coming: Some(clue.score),
    };
    let mut chart = area;
    if view.size == Size::Projector {
        let [history, panel] = projector::split_for_panel(area);
        projector::draw_history(view, rows, lesson.clues.len() as u16, history);
        chart = panel;
    }
    projector::draw_replies(view, replies, chart);
}

fn draw_whole_round(view: &mut View, lesson: &LessonMode, area: Rect) {
    let rows = counted_rows(view, lesson);
    if view.size == Size::Projector {
        projector::draw_history(view, rows, lesson.clues.len() as u16, area);
    } else {
        board::draw_table(view, rows, area);
    }
}

/// Returns the computer's rows on this slide, with the secrets that each leaves.
fn counted_rows<'a>(view: &View<'a>, lesson: &'a LessonMode) -> HistoryRows<'a> {
    let clues = lesson.clues_shown();
    let mut rows = HistoryRows::of(view.look, RULES, clues);
    rows.counts = Some(view.answers.counts(RULES, clues));
    rows
}

fn draw_strategies(view: &mut View, limit: usize, is_answered: bool, area: Rect) {
    let look = view.look;
    let mut wins = Vec::new();
    for strategy in LessonMode::STRATEGIES {
        let count = match strategy {
            _ if !is_answered => None,
            Strategy::Optimal => view.answers.wins(RULES, limit),
            _ => view
                .answers
                .spread(strategy)
                .map(|spread| spread.iter().take(limit).sum()),
        };
        wins.push((strategy, count));
    }
    let mut chart = area;
    if view.size == Size::Projector {
        let [left, right] =
            Layout::horizontal([Constraint::Length(area.width / 5), Constraint::Fill(1)])
                .areas(area);
        let figure = Line::styled(limit.to_string(), look.strong);
        let lettering = Lettering::fitting(
            look,
            &figure.to_string(),
            left.width.saturating_sub(2),
            left.height.saturating_sub(LABEL_ROWS),
        );
        let label = look.lang.figure_tries(limit);
        draw_figure(view, lettering, &figure, &label, left);
        chart = right;
    }
    view.render(Strategies { look, wins }, chart.inner(Margin::new(2, 0)));
}

/// Draws the number of secrets, an arrow, and the most guesses that any of them takes.
fn draw_summary(view: &mut View, area: Rect) {
    let look = view.look;
    let Some(spread) = view.answers.spread(Strategy::Optimal) else {
        return;
    };
    let secrets = Line::styled(RULES.code_count().to_string(), look.accent);
    let arrow = Line::styled(">", look.strong);
    let guesses = Line::styled(spread.len().to_string(), look.bull);
    // The figures make one statement, so they share a lettering and stand on one line.
    let lettering = Lettering::fitting(
        look,
        &format!("{secrets} {arrow} {guesses}"),
        area.width,
        area.height.saturating_sub(LABEL_ROWS),
    );
    let width_of = |figure: &Line| lettering.width(&figure.to_string());
    let [left, middle, right] = Layout::horizontal([
        width_of(&secrets).max(LABEL_WIDTH),
        width_of(&arrow),
        width_of(&guesses).max(LABEL_WIDTH),
    ])
    .flex(Flex::SpaceEvenly)
    .areas(area);
    draw_figure(view, lettering, &secrets, look.lang.figure_secrets(), left);
    draw_figure(view, lettering, &arrow, "", middle);
    draw_figure(view, lettering, &guesses, look.lang.figure_at_most(), right);
}

/// Draws a big number over what it counts.
fn draw_figure(view: &mut View, lettering: Lettering, figure: &Line, label: &str, area: Rect) {
    let mut text = WrappedText::new(area.width);
    text.add_gap();
    text.add_centered(label, view.look.strong);
    let block = middle_of(area, area.width, lettering.height() + LABEL_ROWS);
    let [top, bottom] =
        Layout::vertical([Constraint::Length(lettering.height()), Constraint::Fill(1)])
            .areas(block);
    lettering.draw_centered(figure, top, view.buf);
    view.render(&text, bottom);
}
