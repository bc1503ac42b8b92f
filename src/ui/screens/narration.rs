//! What is said on each slide of the lesson.

use crate::{
    app::{modes::LessonMode, start::Slide},
    game::{Example, Rules},
    solver::Strategy,
    ui::{look::Look, view::View, widgets::Explanation},
};

/// Returns the slide's words, unless the solver is still working on a figure in them.
pub fn narration(view: &View, lesson: &LessonMode) -> Option<String> {
    let look = view.look;
    let lang = look.lang;
    let rules = Rules::CLASSIC;
    let secrets = rules.code_count();
    let steps = &lesson.puzzle.steps;
    let text = match lesson.slide {
        Slide::Title => lang.lesson_welcome().into(),
        Slide::Rules(0) => {
            let [bull, cow] = look.notation.names(lang);
            lang.lesson_rules(rules.length(), bull, cow)
        }
        Slide::Rules(shown) if shown == rules.length() => lang.sentences([
            explanation(look, lesson).sentence(),
            score_of(look, Example::new()),
        ]),
        Slide::Rules(_) => explanation(look, lesson).sentence(),
        Slide::Quiz {
            number,
            answered: false,
        } => lang.lesson_quiz(number + 1, lesson.quiz.len()),
        Slide::Quiz {
            number,
            answered: true,
        } => score_of(look, lesson.quiz[number]),
        Slide::Puzzle => lang.lesson_puzzle().into(),
        Slide::Deducing {
            step,
            answered: false,
        } => lang.lesson_what_follows(lang.list(&steps[step].rows)),
        Slide::Deducing {
            step,
            answered: true,
        } => lang.step(look.notation, &steps[step]),
        Slide::Deduced => lang.lesson_deduced(lesson.puzzle.secret),
        Slide::Counting { answered: false } => lang.lesson_how_many(rules.length()),
        Slide::Counting { answered: true } => {
            lang.lesson_counting(lang.list(rules.choices()), secrets)
        }
        Slide::Cutting { answered } => first_cut(look, lesson, answered)?,
        Slide::Solving { answered } => second_guess(look, lesson, answered)?,
        Slide::Solved => whole_round(look, lesson)?,
        Slide::Strategies {
            limit,
            answered: false,
        } => lang.lesson_which_way(secrets, limit),
        Slide::Strategies {
            limit,
            answered: true,
        } => lang.lesson_strategies(secrets, limit),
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
    };
    Some(text)
}

/// Returns the pair of codes that a slide of the rules or of the quiz is about.
pub fn explanation(look: Look, lesson: &LessonMode) -> Explanation {
    let (example, shown) = match lesson.slide {
        Slide::Quiz {
            number,
            answered: true,
        } => (lesson.quiz[number], Rules::CLASSIC.length()),
        Slide::Quiz {
            number,
            answered: false,
        } => (lesson.quiz[number], 0),
        Slide::Rules(shown) => (Example::new(), shown),
        _ => (Example::new(), 0),
    };
    Explanation {
        look,
        secret: example.secret,
        guess: example.clue.guess,
        shown,
    }
}

fn score_of(look: Look, example: Example) -> String {
    let score = example.clue.score;
    look.lang.lesson_score(
        look.notation.show(look.lang, score),
        score.bulls(),
        score.cows(),
    )
}

fn first_cut(look: Look, lesson: &LessonMode, is_answered: bool) -> Option<String> {
    let clue = lesson.clues.first()?;
    let secrets = Rules::CLASSIC.code_count();
    let score = look.notation.show(look.lang, clue.score);
    if !is_answered {
        return Some(look.lang.lesson_before_cut(secrets, clue.guess, score));
    }
    let left = lesson.reasons.first()?.split.size(clue.score);
    Some(look.lang.lesson_cut(score, left, secrets - left))
}

fn second_guess(look: Look, lesson: &LessonMode, is_answered: bool) -> Option<String> {
    let lang = look.lang;
    let clue = lesson.clues.get(LessonMode::CHARTED_ROW)?;
    let reason = lesson.reasons.get(LessonMode::CHARTED_ROW)?;
    if !is_answered {
        return Some(lang.lesson_predict(reason.guess, reason.secrets()));
    }
    let score = look.notation.show(lang, clue.score);
    let left = reason.split.size(clue.score);
    Some(lang.lesson_move(reason.split.worst(), reason.secrets(), score, left))
}

fn whole_round(look: Look, lesson: &LessonMode) -> Option<String> {
    let lang = look.lang;
    if !lesson.clues.last()?.score.wins(Rules::CLASSIC) {
        return None;
    }
    let mut sentences = vec![lang.lesson_solved(lesson.clues.len())];
    if let Some(reason) = lesson.reasons.iter().find(|reason| reason.probe.is_some()) {
        sentences.push(lang.lesson_probe(reason.guess));
    }
    Some(lang.sentences(sentences))
}
