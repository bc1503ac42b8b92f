//! The slides of the lesson. The words are in the catalogue, and every figure is computed.

use super::{Screen, projector};
use crate::{
    app::modes::{Lesson, Slide},
    game::{Example, Rules},
    solver::Strategy,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

/// Long lines are hard to read, however wide the screen.
const TEXT_WIDTH: u16 = 100;

impl Screen for Lesson {
    fn title(&self, lang: Language) -> [String; 2] {
        [lang.lesson_title(self.slide.part(), Slide::PARTS, part_name(lang, self.slide)), lang.title().into()]
    }

    fn draw(&self, view: &mut View, area: Rect) {
        match game(self) {
            Some(game) => game.draw(view, area),
            None => draw_slide(view, self, area),
        }
    }

    fn message(&self, view: &View, lines: &mut Lines) {
        game(self).into_iter().for_each(|game| game.message(view, lines));
    }

    fn progress(&self, view: &View) -> Ends {
        let slides = || boxes(view.look, self.slide_number() + 1, self.slides().len()).into_iter().collect();
        game(self).map_or_else(|| Ends(slides(), Line::default()), |game| game.progress(view))
    }
}

fn game(lesson: &Lesson) -> Option<&dyn Screen> {
    match lesson.slide {
        Slide::ClassPlays => Some(&lesson.play),
        Slide::ComputerCracks => Some(&lesson.crack),
        _ => None,
    }
}

fn part_name(lang: Language, slide: Slide) -> &'static str {
    match slide {
        Slide::Rules(_) => lang.part_rules(),
        Slide::Quiz { .. } => lang.part_quiz(),
        Slide::Counting { .. } | Slide::Cutting { .. } => lang.part_counting(),
        Slide::Solving(_) => lang.part_solving(),
        Slide::Strategies => lang.part_strategies(),
        Slide::ClassPlays => lang.part_class_plays(),
        Slide::ComputerCracks => lang.part_computer_cracks(),
        Slide::End => lang.part_end(),
    }
}

fn draw_slide(view: &mut View, lesson: &Lesson, area: Rect) {
    let (look, rules, mut words) =
        (view.look, Rules::CLASSIC, Lines::new(area.width.saturating_sub(2).min(TEXT_WIDTH)));
    words.centered(narration(view, lesson).unwrap_or_else(|| look.lang.thinking().into()), look.strong);
    // A fixed height keeps the picture still from one slide to the next.
    let fixed = match area.height {
        ..=12 => 0,
        13..=30 => 3,
        _ => 5,
    };
    let [top, area] = split_top(area, words.height().max(fixed));
    let [_, top] = split_top(top, (fixed > words.height()).into());
    view.scrolled(&words, lesson.scroll, centered(top, words.width, words.height()));

    match lesson.slide {
        Slide::Rules(_) | Slide::Quiz { .. } => view.put(explanation(look, lesson.slide), area),
        Slide::Counting { answered: false } => {
            view.put(Big(look, Line::styled("?".repeat(rules.length()), look.accent)), area.inner(Margin::new(2, 1)));
        }
        Slide::Counting { answered: true } => {
            let area = area.inner(Margin::new(2, 1));
            let [top, bottom] = split_top(area, area.height / 2);
            let product = rules.choices().map(|choices| choices.to_string()).collect::<Vec<_>>().join("*");
            view.put(Big(look, Line::styled(product, look.strong)), top);
            let total = Line::styled(format!("={}", rules.code_count()), look.accent);
            view.put(Big(look, total), bottom.inner(Margin::new(0, bottom.height / 12)));
        }
        Slide::Cutting { .. } => {
            view.put(
                view.answers.survey(lesson.situation()).map(|survey| Picture(look, survey)),
                area.inner(Margin::new(1, 0)),
            );
        }
        Slide::Solving(row) => {
            let Some((hint, &clue)) = lesson.reasons.get(row).zip(lesson.clues.get(row)) else { return };
            let clues = lesson.clues_shown();
            let history = History { left: Some(view.answers.counts(rules, clues)), ..History::of(look, rules, clues) };
            let beside = projector::draw_board_beside(view, &Headline::scored(look, clue), history, area);
            let columns = vec![Column { guess: hint.guess, split: &hint.split, role: "" }];
            projector::draw_replies(
                view,
                Replies { look, columns, answered: Some(clue.score), shows_bits: true },
                beside,
            );
        }
        Slide::Strategies => {
            let wins = |strategy| match strategy {
                Strategy::Optimal => view.answers.wins(rules, lesson.limit),
                _ => Some(view.answers.spread(strategy)?.iter().take(lesson.limit).sum()),
            };
            let wins = Lesson::STRATEGIES.map(|strategy| (strategy, wins(strategy))).into();
            view.put(Strategies { look, wins }, area.inner(Margin::new(2, 0)));
        }
        Slide::End => {
            let [top, bottom] = rows(area, [Fill(1), Length(2)]);
            view.put(Big(look, look.big_score(rules.length(), 0)), top.inner(Margin::new(4, 1)));
            view.put(look.confetti(0), bottom);
        }
        Slide::ClassPlays | Slide::ComputerCracks => {}
    }
}

fn explanation(look: Look, slide: Slide) -> Explanation {
    let (Example { secret, clue }, shown) = match slide {
        Slide::Quiz { number, answered } => {
            (Example::quiz()[number], if answered { Rules::CLASSIC.length() } else { 0 })
        }
        Slide::Rules(shown) => (Example::new(), shown),
        _ => (Example::new(), 0),
    };
    Explanation { look, secret, guess: clue.guess, shown }
}

/// `None` while the solver is still working on a figure in it.
fn narration(view: &View, lesson: &Lesson) -> Option<String> {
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
        Slide::Rules(0) => lang.lesson_rules(rules.length(), bull, cow),
        Slide::Rules(shown) if shown == rules.length() => {
            lang.sentences([explanation(view.look, lesson.slide).sentence(), scored(Example::new())])
        }
        Slide::Rules(_) => explanation(view.look, lesson.slide).sentence(),
        Slide::Quiz { number, answered: false } => lang.lesson_quiz(number + 1, Example::quiz().len()),
        Slide::Quiz { number, answered: true } => scored(Example::quiz()[number]),
        Slide::Counting { answered: false } => lang.lesson_how_many(rules.length()),
        Slide::Counting { answered: true } => lang.lesson_counting(lang.list(rules.choices()), secrets),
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
            let reply = match hint.split.size(clue.score) {
                _ if clue.score.wins(rules) => lang.lesson_solved(row + 1),
                left => lang.lesson_reply(left, notation.show(lang, clue.score)),
            };
            lang.sentences([lang.computer_plays(clue.guess), lang.reason(hint), reply])
        }
        Slide::Strategies => lang.lesson_strategies(secrets, lesson.limit),
        Slide::End => {
            let spread = view.answers.spread(Strategy::Optimal)?;
            let total: usize = spread.iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum();
            lang.lesson_end(secrets, total as f64 / secrets as f64, spread.len())
        }
        Slide::ClassPlays | Slide::ComputerCracks => String::new(),
    })
}
