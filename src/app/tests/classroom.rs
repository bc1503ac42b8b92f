//! The projector view and the teacher's keys.

use crate::{
    app::{
        play::Panel,
        start::{Slide, Start},
        testing::Driver,
    },
    game::{Rules, testing::code},
    record::Help,
};

#[test]
fn whatever_shows_the_secret_asks_first_and_makes_the_round_practice() {
    for key in ["e", "v"] {
        let mut game = Driver::new();
        assert!(game.keys("p 5346 Enter").keys(key).is_asking());
        assert_eq!(game.keys("Esc").record().help, Help::Unaided);
        assert_eq!(game.keys(key).keys("y").record().help, Help::Practice);
        assert!(game.keys(key).app.page().is_none());
    }
}

#[test]
fn the_teacher_plays_the_best_guess_and_takes_it_back() {
    let mut game = Driver::new();
    assert_eq!(game.keys("p a y Enter a y Enter").rows(), 2);
    assert_eq!(game.record().help, Help::Assisted);
    assert_eq!(game.keys("u").rows(), 1);
    assert_eq!(game.record().help, Help::Practice);
}

#[test]
fn panels_are_hidden_until_stepped_to() {
    let mut game = Driver::new();
    for (key, panel) in [
        ("p", None),
        ("Tab y", Some(Panel::Secrets)),
        ("Tab", Some(Panel::Replies)),
        ("Tab", Some(Panel::Grid)),
        ("Tab", None),
        ("BackTab", Some(Panel::Grid)),
    ] {
        assert_eq!(game.keys(key).round().panels.open, panel);
    }
}

#[test]
fn a_pin_lasts_one_guess() {
    let mut game = Driver::new();
    let round = game.keys("p 4567 k y 5346").round();
    let charted: Vec<_> = round
        .panels
        .charted(round.board())
        .into_iter()
        .map(|(_, guess)| guess)
        .collect();
    assert_eq!(charted, [code("4567"), code("5346")]);
    assert_eq!(game.keys("Enter").round().panels.pinned, None);
}

#[test]
fn c_opens_and_closes_the_grid_on_the_projector() {
    let mut game = Driver::new();
    assert_eq!(game.keys("p c y").round().panels.open, Some(Panel::Grid));
    assert_eq!(game.keys("c").round().panels.open, None);
}

#[test]
fn an_undo_after_giving_up_takes_back_only_that() {
    let mut game = Driver::new();
    assert_eq!(game.keys("p 0123 Enter 4567 Enter g y u").rows(), 2);
    assert_eq!(game.board().outcome, None);
}

#[test]
fn a_worksheet_is_made_from_the_menu_and_opened_only_on_a_yes() {
    let mut game = Driver::new();
    game.keys("[worksheet] Left Down Left Down Down Right Enter");
    let html = game.worksheet.clone().unwrap();
    assert_eq!(html.matches("<section>").count(), 3);
    let places = ["简单", "中等", "困难"].map(|level| html.find(level).unwrap());
    assert!(places.is_sorted());
    assert_eq!(game.keys("n").opened, None);
    assert!(game.keys("[worksheet] Enter y").opened.is_some());
}

#[test]
fn a_sheets_length_is_its_own_and_its_example_follows_it() {
    let mut game = Driver::new();
    game.keys("[worksheet] Down Down Left Enter");
    let html = game.worksheet.clone().unwrap();
    assert!(html.contains("The secret has 3 digits") && !html.contains("5234"));
    assert_eq!(html.matches("<small>Easy").count(), 6);
    assert_eq!(html.matches("<span>").count(), 6);
    assert_eq!(game.app.session.config.rules, Rules::CLASSIC);
}

#[test]
fn blank_boards_are_made_from_the_menu() {
    let mut game = Driver::new();
    let html = game.keys("[boards] Right Enter").worksheet.clone().unwrap();
    assert_eq!(html.matches(r#"class="board""#).count(), 10);
}

#[test]
fn the_warm_up_has_three_digits_and_leaves_no_trace() {
    let mut game = Driver::new();
    game.keys("[warm-up] 012 Enter");
    assert_eq!(game.board().rules, Rules::THREE_DIGITS);
    assert!(game.app.session.is_projected());
    game.keys("g y Esc");
    assert_eq!(game.board().rules, Rules::CLASSIC);
    assert!(!game.app.session.is_projected());
    assert!(game.saved().is_empty());
}

#[test]
fn a_clicker_alone_gets_from_the_first_screen_to_the_warm_up_and_the_lesson() {
    let to_classroom = format!("PageUp {}PageUp", "PageDown ".repeat(7));
    let mut game = Driver::new();
    assert_eq!(
        game.keys(&to_classroom).keys("PageUp").game(),
        Start::WarmUp
    );
    game.keys(&to_classroom).keys("PageDown PageUp");
    assert_eq!(game.lesson().slide, Slide::Title);
}

#[test]
fn either_key_of_a_clicker_alone_starts_nothing() {
    for key in ["PageUp", "PageDown"] {
        let mut game = Driver::new();
        game.keys("0123 Enter");
        for _ in 0..25 {
            assert!(!game.keys(key).is_asking());
        }
        assert_eq!(game.rows(), 1);
    }
}

#[test]
fn a_clicker_asks_for_a_hint_agrees_to_it_and_hears_its_reason() {
    let mut game = Driver::new();
    assert!(game.keys("p 6789 PageDown PageUp PageUp").is_asking());
    assert!(game.keys("PageDown PageUp").round().hint.is_nudge());
    let hint = &game.keys("PageDown").round().hint;
    assert!(hint.is_reasoning() && !hint.is_nudge());
    assert!(!game.keys("PageUp").round().hint.is_reasoning());
}
