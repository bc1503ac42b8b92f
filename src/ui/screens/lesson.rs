//! The slides of the lesson. The words are in the catalogue, and every figure is computed.

use super::{Screen, projector, puzzle::draw_worked};
use crate::{
    app::{
        modes::LessonMode,
        slides::{Part, Slide},
    },
    game::{Example, Rules},
    solver::Strategy,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

/// Long lines are hard to read, however wide the screen.
const TEXT_WIDTH: u16 = 100;

impl Screen for LessonMode {
    fn title(&self, lang: Language) -> [String; 2] {
        let name = match self.slide.part() {
            Part::Title => lang.kind_lesson().into(),
            part => lang.lesson_title(part.number(), Part::NUMBERED.len(), part.name(lang)),
        };
        [name, lang.title().into()]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        match game(self) {
            Some(game) => game.draw(view, area),
            None => draw_slide(view, self, area),
        }
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        game(self)
            .into_iter()
            .for_each(|game| game.message(view, lines));
    }

    fn progress(&self, view: &View) -> Ends {
        let slides = || {
            boxes(view.look, self.slide.part().number(), Part::NUMBERED.len())
                .into_iter()
                .collect()
        };
        game(self).map_or_else(
            || Ends(slides(), Line::default()),
            |game| game.progress(view),
        )
    }
}

fn game(lesson: &LessonMode) -> Option<&dyn Screen> {
    match lesson.slide {
        Slide::ClassPlays => Some(&lesson.class_round),
        Slide::ComputerCracks => Some(&lesson.cracker),
        _ => None,
    }
}

fn draw_slide(view: &mut View, lesson: &LessonMode, area: Rect) {
    let (look, lang, rules, puzzle) = (view.look, view.look.lang, Rules::CLASSIC, &lesson.puzzle);
    let mut words = Lines::new(area.width.saturating_sub(2).min(TEXT_WIDTH));
    words.centered(
        narration(view, lesson).unwrap_or_else(|| lang.thinking().into()),
        look.strong,
    );
    // A fixed height keeps the picture still from one slide to the next.
    let fixed = match area.height {
        ..=12 => 0,
        13..=30 => 3,
        _ => 5,
    };
    let [top, area] = split_top(area, words.height().max(fixed));
    let [_, top] = split_top(top, (fixed > words.height()).into());
    view.scrolled(
        &words,
        lesson.scroll,
        centered(top, words.width, words.height()),
    );

    let (inner, big) = (area.inner(Margin::new(2, 1)), |text: String, style| {
        Big(look, Line::styled(text, style))
    });
    match lesson.slide {
        Slide::Title => view.put(
            Big(look, look.big_score_of(Example::new().clue.score)),
            inner,
        ),
        Slide::Rules(_) | Slide::Quiz { .. } => view.put(explanation(look, lesson), area),
        Slide::Puzzle => draw_worked(view, puzzle, 0, &[], area),
        Slide::Deducing { step, answered } => draw_worked(
            view,
            puzzle,
            step + usize::from(answered),
            &puzzle.steps[step].rows,
            area,
        ),
        Slide::Deduced => view.put(big(puzzle.secret.to_string(), look.bull), inner),
        Slide::Counting { answered: false } => {
            view.put(big("?".repeat(rules.length()), look.accent), inner)
        }
        Slide::Counting { answered: true } => {
            let [top, bottom] = split_top(inner, inner.height / 2);
            let product = rules
                .choices()
                .map(|choices| choices.to_string())
                .collect::<Vec<_>>()
                .join("*");
            view.put(big(product, look.strong), top);
            view.put(
                big(format!("={}", rules.code_count()), look.accent),
                bottom.inner(Margin::new(0, bottom.height / 12)),
            );
        }
        Slide::Cutting { .. } => {
            let Some(&clue) = lesson.clues.first() else {
                return;
            };
            let [left, right] = split_left(
                area,
                if area.width < 70 {
                    0
                } else {
                    area.width * 5 / 12
                },
            );
            projector::draw_headline(view, &Headline::scored(look, clue), left);
            view.put(
                view.answers
                    .survey(lesson.situation())
                    .map(|survey| Picture(look, survey)),
                right.inner(Margin::new(1, 0)),
            );
        }
        Slide::Solving(row) => draw_move(view, lesson, row, area),
        Slide::Strategies { answered } => {
            let wins = |strategy| match strategy {
                Strategy::Optimal => view.answers.wins(rules, lesson.limit),
                _ => Some(
                    view.answers
                        .spread(strategy)?
                        .iter()
                        .take(lesson.limit)
                        .sum(),
                ),
            };
            let wins = LessonMode::STRATEGIES
                .map(|strategy| (strategy, wins(strategy).filter(|_| answered)))
                .into();
            let [left, right] = split_left(area, if area.width < 70 { 0 } else { area.width / 5 });
            draw_figure(
                view,
                lesson.limit,
                lang.figure_tries(lesson.limit),
                look.strong,
                left,
            );
            view.put(Strategies { look, wins }, right.inner(Margin::new(2, 0)));
        }
        Slide::End => {
            let Some(spread) = view.answers.spread(Strategy::Optimal) else {
                return;
            };
            let [left, arrow, right] = columns(inner, [Fill(4), Fill(1), Fill(1)]);
            draw_figure(
                view,
                rules.code_count(),
                lang.figure_secrets().into(),
                look.accent,
                left,
            );
            view.put(
                big(">".into(), look.strong),
                Rect {
                    height: arrow.height.saturating_sub(2),
                    ..arrow.inner(Margin::new(2, 0))
                },
            );
            draw_figure(
                view,
                spread.len(),
                lang.figure_at_most().into(),
                look.bull,
                right,
            );
        }
        Slide::ClassPlays | Slide::ComputerCracks => {}
    }
}

/// A big number over what it counts.
fn draw_figure(view: &mut View, figure: usize, label: String, style: Style, area: Rect) {
    let (figure, mut words) = (
        Line::styled(figure.to_string(), style),
        Lines::new(area.width),
    );
    let room = area
        .height
        .saturating_sub(words.centered(label, view.look.strong).height() + 1);
    let lettering = Lettering::fitting(
        view.look,
        figure.width(),
        area.width.saturating_sub(2),
        room,
    );
    let area = centered(area, area.width, lettering.height() + 1 + words.height());
    let [top, _, bottom] = rows(area, [Length(lettering.height()), Length(1), Fill(1)]);
    lettering.draw(&figure, top, view.buf);
    view.put(&words, bottom);
}

fn draw_move(view: &mut View, lesson: &LessonMode, row: usize, area: Rect) {
    let Some((hint, &clue)) = lesson.reasons.get(row).zip(lesson.clues.get(row)) else {
        return;
    };
    let (look, rules, clues) = (view.look, Rules::CLASSIC, lesson.clues_shown());
    let history = History {
        left: Some(view.answers.counts(rules, clues)),
        ..History::of(look, rules, clues)
    };
    let headline = Headline::scored(look, clue);
    if clue.score.wins(rules) {
        projector::draw_without_a_panel(view, &headline, history, area);
    } else {
        let beside = projector::draw_board_beside(view, &headline, history, area);
        let columns = vec![Column {
            guess: hint.guess,
            split: &hint.split,
            role: "",
        }];
        projector::draw_replies(
            view,
            Replies {
                look,
                columns,
                answered: Some(clue.score),
                shows_bits: false,
            },
            beside,
        );
    }
}

fn explanation(look: Look, lesson: &LessonMode) -> Explanation {
    let (Example { secret, clue }, shown) = match lesson.slide {
        Slide::Quiz { number, answered } => (
            lesson.quiz[number],
            if answered { Rules::CLASSIC.length() } else { 0 },
        ),
        Slide::Rules(shown) => (Example::new(), shown),
        _ => (Example::new(), 0),
    };
    Explanation {
        look,
        secret,
        guess: clue.guess,
        shown,
    }
}

/// `None` while the solver is still working on a figure in it.
fn narration(view: &View, lesson: &LessonMode) -> Option<String> {
    let (lang, notation, rules) = (view.look.lang, view.look.notation, Rules::CLASSIC);
    let ([bull, cow], secrets) = (notation.names(lang), rules.code_count());
    let scored = |example: Example| {
        lang.lesson_score(
            notation.show(lang, example.clue.score),
            example.clue.score.bulls(),
            example.clue.score.cows(),
        )
    };
    Some(match lesson.slide {
        Slide::Title => lang.lesson_welcome().into(),
        Slide::Rules(0) => lang.lesson_rules(rules.length(), bull, cow),
        Slide::Rules(shown) if shown == rules.length() => lang.sentences([
            explanation(view.look, lesson).sentence(),
            scored(Example::new()),
        ]),
        Slide::Rules(_) => explanation(view.look, lesson).sentence(),
        Slide::Quiz {
            number,
            answered: false,
        } => lang.lesson_quiz(number + 1, lesson.quiz.len()),
        Slide::Quiz {
            number,
            answered: true,
        } => scored(lesson.quiz[number]),
        Slide::Puzzle => lang.lesson_puzzle().into(),
        Slide::Deducing {
            step,
            answered: false,
        } => lang.lesson_what_follows(lang.list(&lesson.puzzle.steps[step].rows)),
        Slide::Deducing {
            step,
            answered: true,
        } => lang.step(notation, &lesson.puzzle.steps[step]),
        Slide::Deduced => lang.lesson_deduced(lesson.puzzle.secret),
        Slide::Counting { answered: false } => lang.lesson_how_many(rules.length()),
        Slide::Counting { answered: true } => {
            lang.lesson_counting(lang.list(rules.choices()), secrets)
        }
        Slide::Cutting { answered } => {
            let (clue, hint) = lesson.clues.first().zip(lesson.reasons.first())?;
            let (score, left) = (notation.show(lang, clue.score), hint.split.size(clue.score));
            if answered {
                lang.lesson_cut(score, left, secrets - left)
            } else {
                lang.lesson_before_cut(secrets, clue.guess, score)
            }
        }
        Slide::Solving(row) => {
            let (clue, hint) = lesson.clues.get(row).zip(lesson.reasons.get(row))?;
            let (score, left) = (notation.show(lang, clue.score), hint.split.size(clue.score));
            let outcome = match clue.score.wins(rules) {
                true => lang.lesson_solved(row + 1),
                false => lang.lesson_move(hint.split.worst(), hint.secrets(), score, left),
            };
            let purpose = hint.probe.map(|_| lang.lesson_probe().into());
            lang.sentences(
                [lang.computer_plays(clue.guess)]
                    .into_iter()
                    .chain(purpose)
                    .chain([outcome]),
            )
        }
        Slide::Strategies { answered: false } => lang.lesson_which_way(secrets, lesson.limit),
        Slide::Strategies { answered: true } => lang.lesson_strategies(secrets, lesson.limit),
        Slide::End => {
            let spread = view.answers.spread(Strategy::Optimal)?;
            let total: usize = spread
                .iter()
                .zip(1..)
                .map(|(secrets, guesses)| secrets * guesses)
                .sum();
            lang.lesson_end(secrets, total as f64 / secrets as f64, spread.len())
        }
        Slide::ClassPlays | Slide::ComputerCracks => String::new(),
    })
}
