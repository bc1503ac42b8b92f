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
        Slide::Solving {
            row,
            answered: false,
        } => before_move(look, lesson, row)?,
        Slide::Solving {
            row,
            answered: true,
        } => after_move(look, lesson, row)?,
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

fn before_move(look: Look, lesson: &LessonMode, row: usize) -> Option<String> {
    let hint = lesson.reasons.get(row)?;
    if hint.secrets() == 1 {
        return Some(look.lang.lesson_predict_last().into());
    }
    Some(look.lang.lesson_predict(hint.guess, hint.secrets()))
}

fn after_move(look: Look, lesson: &LessonMode, row: usize) -> Option<String> {
    let lang = look.lang;
    let clue = lesson.clues.get(row)?;
    let hint = lesson.reasons.get(row)?;
    if clue.score.wins(Rules::CLASSIC) {
        return Some(
            lang.sentences([lang.computer_plays(clue.guess), lang.lesson_solved(row + 1)]),
        );
    }
    let score = look.notation.show(lang, clue.score);
    let left = hint.split.size(clue.score);
    let mut sentences = vec![lang.lesson_move(hint.split.worst(), hint.secrets(), score, left)];
    if hint.probe.is_some() {
        sentences.push(lang.lesson_probe(clue.guess));
    }
    Some(lang.sentences(sentences))
}
