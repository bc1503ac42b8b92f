//! The slides of the lesson. The words are in the catalogue, and every figure is computed.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Line,
    widgets::Widget,
};

use super::{
    big::{self, Lettering},
    classroom,
    explain::Explanation,
    page::Page,
    picture,
    replies::{Column, Replies},
    strategies,
    view::{View, centered, take_rows},
};
use crate::{
    app::{Lesson, Slide},
    game::{Example, Rules},
    solver::Strategy,
    text::Language,
};

/// Long lines are hard to read, however wide the screen.
const TEXT_WIDTH: u16 = 100;

pub fn part_name(say: Language, slide: Slide) -> &'static str {
    match slide {
        Slide::Rules(_) => say.part_rules(),
        Slide::Quiz { .. } => say.part_quiz(),
        Slide::Counting { .. } | Slide::Cutting { .. } => say.part_counting(),
        Slide::Solving(_) => say.part_solving(),
        Slide::Strategies => say.part_strategies(),
        Slide::ClassPlays => say.part_class_plays(),
        Slide::ComputerCracks => say.part_computer_cracks(),
        Slide::End => say.part_end(),
    }
}

pub fn draw(view: &View, lesson: &Lesson, mut area: Rect, buf: &mut Buffer) {
    let mut words = Page::new(area.width.saturating_sub(2).min(TEXT_WIDTH));
    words.centered(narration(view, lesson).unwrap_or_else(|| view.say.thinking().into()), view.look.strong);
    // A fixed height keeps the picture still from one slide to the next.
    let rows = words.height().max(if area.height > 30 {
        5
    } else if area.height > 12 {
        3
    } else {
        0
    });
    let mut top = take_rows(&mut area, rows);
    take_rows(&mut top, (rows > words.height()).into());
    view.scrolled(&words, centered(top, words.width, words.height()), buf);

    match lesson.slide {
        Slide::Rules(_) | Slide::Quiz { .. } => explanation(view, lesson.slide).render(area, buf),
        Slide::Counting { answered } => draw_counting(view, answered, area.inner(Margin::new(2, 1)), buf),
        Slide::Cutting { .. } => {
            let inner = area.inner(Margin::new(1, 0));
            view.app
                .findings
                .survey(view.app.board().situation())
                .into_iter()
                .for_each(|survey| picture::draw(view, survey, inner, buf));
        }
        Slide::Solving(row) => {
            let Some((hint, clue)) = lesson.reasons.get(row).zip(lesson.clues.get(row)) else { return };
            let chart = Replies {
                view,
                columns: vec![Column { guess: hint.guess, split: &hint.split, role: "" }],
                answered: Some(clue.score),
            };
            chart.render_framed(classroom::draw_board_beside(view, area, buf), buf);
        }
        Slide::Strategies => strategies::draw(view, lesson.limit, area, buf),
        Slide::End => {
            let rows = area.height.saturating_sub(2);
            big::fill(
                view,
                &view.big_score(Rules::CLASSIC.length(), 0),
                take_rows(&mut area, rows).inner(Margin::new(4, 1)),
                buf,
            );
            view.confetti(0).render(area, buf);
        }
        Slide::ClassPlays | Slide::ComputerCracks => {}
    }
}

fn explanation<'a>(view: &'a View<'a>, slide: Slide) -> Explanation<'a> {
    let (Example { secret, clue }, shown) = match slide {
        Slide::Quiz { number, answered } => {
            (Example::quiz()[number], if answered { Rules::CLASSIC.length() } else { 0 })
        }
        Slide::Rules(shown) => (Example::new(), shown),
        _ => (Example::new(), 0),
    };
    Explanation { view, secret, guess: clue.guess, shown }
}

/// `None` while the solver is still working on a figure in it.
fn narration(view: &View, lesson: &Lesson) -> Option<String> {
    let (say, notation, rules) = (view.say, view.app.config.notation, Rules::CLASSIC);
    let ([bull, cow], secrets) = (notation.names(say), rules.code_count());
    let scored = |example: Example| {
        say.lesson_score(notation.show(say, example.clue.score), example.clue.score.bulls(), example.clue.score.cows())
    };
    Some(match lesson.slide {
        Slide::Rules(0) => say.lesson_rules(rules.length(), bull, cow),
        Slide::Rules(shown) if shown == rules.length() => {
            say.sentences([explanation(view, lesson.slide).sentence(), scored(Example::new())])
        }
        Slide::Rules(_) => explanation(view, lesson.slide).sentence(),
        Slide::Quiz { number, answered: false } => say.lesson_quiz(number + 1, Example::quiz().len()),
        Slide::Quiz { number, answered: true } => scored(Example::quiz()[number]),
        Slide::Counting { answered: false } => say.lesson_how_many(rules.length()),
        Slide::Counting { answered: true } => say.lesson_counting(say.list(rules.choices()), secrets),
        Slide::Cutting { answered } => {
            let (clue, hint) = lesson.clues.first().zip(lesson.reasons.first())?;
            let (score, left) = (notation.show(say, clue.score), hint.split.size(clue.score));
            if answered {
                say.lesson_cut(score, left, secrets - left)
            } else {
                say.lesson_before_cut(secrets, clue.guess, score)
            }
        }
        Slide::Solving(row) => {
            let (clue, hint) = lesson.clues.get(row).zip(lesson.reasons.get(row))?;
            let reply = match hint.split.size(clue.score) {
                _ if clue.score.wins(rules) => say.lesson_solved(row + 1),
                left => say.lesson_reply(left, notation.show(say, clue.score)),
            };
            say.sentences([say.computer_plays(clue.guess), say.reason(hint), reply])
        }
        Slide::Strategies => say.lesson_strategies(secrets, lesson.limit),
        Slide::End => {
            let spread = view.app.findings.spread(Strategy::Optimal)?;
            say.lesson_end(secrets, strategies::mean(spread), spread.len())
        }
        Slide::ClassPlays | Slide::ComputerCracks => String::new(),
    })
}

fn draw_counting(view: &View, answered: bool, mut area: Rect, buf: &mut Buffer) {
    let rules = Rules::CLASSIC;
    if !answered {
        return big::fill(view, &Line::styled("?".repeat(rules.length()), view.look.accent), area, buf);
    }
    let product = Line::styled(
        rules.choices().map(|choices| choices.to_string()).collect::<Vec<_>>().join("*"),
        view.look.strong,
    );
    let lettering = Lettering::fitting(view, product.width(), area.width, area.height / 2);
    let half = area.height / 2;
    lettering.draw(&product, take_rows(&mut area, half), buf);
    big::fill(
        view,
        &Line::styled(format!("={}", rules.code_count()), view.look.accent),
        area.inner(Margin::new(0, area.height / 12)),
        buf,
    );
}
