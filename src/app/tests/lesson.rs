//! The guided lesson.

use super::limited;
use crate::{
    app::{
        input::Key,
        play::Panel,
        start::{Part, Slide, Start},
        testing::Driver,
    },
    config::Config,
    game::{Outcome, Rules, testing::rules},
    solver::{Position, Strategy},
};

#[test]
fn the_lesson_steps_both_ways_with_each_kind_of_key() {
    let mut game = Driver::new();
    let slides = game.keys("[lesson]").lesson().slides();
    for (&slide, key) in slides[1..].iter().zip(["Space", "Right"].iter().cycle()) {
        assert_eq!(game.keys(key).lesson().slide, slide);
    }
    for (&slide, key) in slides
        .iter()
        .rev()
        .skip(1)
        .zip(["Left", "PageUp"].iter().cycle())
    {
        assert_eq!(game.keys(key).lesson().slide, slide);
    }
}

#[test]
fn a_clicker_passes_a_game_in_one_press_or_steps_through_its_panels() {
    let mut game = Driver::new();
    game.keys("[lesson] j [class-part] PageDown");
    assert_eq!(game.lesson().slide, Slide::ComputerCracks);
    game.keys("PageUp 0123 Enter");
    for panel in [Panel::Secrets, Panel::Replies, Panel::Grid] {
        assert_eq!(game.keys("PageDown").round().panels.open, Some(panel));
    }
    assert_eq!(
        game.keys("g y PageDown").lesson().slide,
        Slide::ComputerCracks
    );
}

#[test]
fn a_clicker_blanks_the_screen_and_b_still_spells_a_score() {
    let mut game = Driver::new();
    game.keys("[lesson] j [crack-part]");
    for (key, is_blank) in [("b", true), ("PageUp", false), (".", true), (".", false)] {
        assert_eq!(game.keys(key).app.is_blank, is_blank, "{key}");
    }
    assert_eq!(game.keys("1a2b Enter").scores(), ["1A2B"]);
}

#[test]
fn no_slip_leaves_the_class_game() {
    let mut game = Driver::new();
    assert_eq!(
        game.keys("[lesson] j [crack-part] 1 Space 2 Enter")
            .scores(),
        ["1A2B"]
    );
    game.keys("j [class-part] 01 Space PageDown PageDown PageDown PageDown 23 Enter");
    assert_eq!(game.rows(), 1);
    assert!(game.keys("q").is_asking());
    assert_eq!(
        game.keys("Enter Esc Enter j [rules-part] j [class-part]")
            .rows(),
        1
    );
    assert!(!game.has_quit);
}

#[test]
fn the_quiz_deals_more() {
    let mut game = Driver::new();
    let lesson = game.keys("[lesson] j [quiz-part] Space Down").lesson();
    assert_eq!(
        lesson.slide,
        Slide::Quiz {
            number: 1,
            answered: false
        }
    );
    assert_eq!(lesson.quiz.len(), 4);
}

#[test]
fn the_lessons_puzzle_has_one_answer() {
    let mut game = Driver::new();
    let puzzle = &game.keys("[lesson]").lesson().puzzle;
    let position = Position::new(Rules::CLASSIC, &puzzle.clues).unwrap();
    assert_eq!(position.candidates(), [puzzle.secret]);
}

#[test]
fn the_lesson_is_classic_saves_nothing_and_gives_the_round_back() {
    let config = Config {
        rules: rules(4, 1..=6, true),
        ..limited(3)
    };
    let mut game = Driver::with(config);
    game.keys("1122 Enter [lesson] End Left Left [set-secret] 0789 Enter 0789 Enter");
    assert_eq!(game.board().rules, Rules::CLASSIC);
    assert_eq!(game.board().outcome, Some(Outcome::Won));

    game.keys("Esc y");
    assert_eq!(game.board().rules, config.rules);
    assert_eq!(game.rows(), 1);
    assert_eq!(game.saved().len(), 1);
}

#[test]
fn a_retry_of_the_class_round_stays_in_the_lesson() {
    let mut game = Driver::new();
    game.keys("[lesson] j [class-part] 0123 Enter 4567 Enter g y r Down Enter");
    assert_eq!(game.game(), Start::Lesson(Part::Title));
    assert_eq!(game.rows(), 1);
}

#[test]
fn a_clicker_cannot_leave_a_round_in_progress() {
    for (start, slide) in [
        ("j [class-part] 0123 Enter", Slide::ClassPlays),
        ("j [crack-part] 01 Enter", Slide::ComputerCracks),
    ] {
        for key in ["Space", "PageDown", "PageUp", "Left", "Right"] {
            let mut game = Driver::new();
            game.keys("[lesson]").keys(start);
            for _ in 0..6 {
                assert_eq!(game.keys(key).lesson().slide, slide, "{key}");
            }
        }
    }
    let mut game = Driver::new();
    game.keys("[lesson] j [class-part] 0123 Enter g y Space");
    assert_eq!(game.lesson().slide, Slide::ComputerCracks);
}

#[test]
fn at_every_limit_on_offer_better_questions_find_no_fewer_secrets() {
    let mut game = Driver::new();
    game.keys("[lesson] End Left Left");
    for limit in [7, 6, 5] {
        let slide = Slide::Strategies {
            limit,
            answered: true,
        };
        assert_eq!(game.keys("PageUp").lesson().slide, slide);
        let answers = &game.app.answers;
        let wins = |strategy| answers.spread(strategy).unwrap().iter().take(limit).sum();
        let optimal = answers.wins(Rules::CLASSIC, limit).unwrap();
        assert!(
            [wins(Strategy::Consistent), wins(Strategy::Minimax), optimal].is_sorted(),
            "{limit}"
        );
    }
}

#[test]
fn a_clicker_sends_the_class_scores_and_mends_a_wrong_one() {
    let mut game = Driver::new();
    game.keys("[lesson] j [crack-part] 00 PageDown 00 PageDown 5234 PageDown PageDown");
    assert_eq!(game.scores()[0], "0A2B");
}

#[test]
fn the_warm_up_leads_to_the_lesson() {
    let mut game = Driver::new();
    assert_eq!(game.keys("[warm-up] g y PageUp").board().outcome, None);
    assert_eq!(game.keys("g y PageDown").lesson().slide, Slide::Title);
}

#[test]
fn a_clickers_key_is_offered_once() {
    let mut game = Driver::new();
    game.keys("[lesson] j [crack-part] 00 PageDown 00 PageDown");
    let shortcuts = game.app.keymap().shortcuts_for_clicker();
    let page_ups = shortcuts.iter().filter(|one| one.keys == [Key::PageUp]);
    assert_eq!(page_ups.count(), 1);
}
