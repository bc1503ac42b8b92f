//! The projector view and the teacher's keys.

use crate::{
    app::{play::Panel, testing::Driver},
    game::testing::code,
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
    game.keys("[worksheet] Down Left Down Right Enter");
    let html = game.worksheet.clone().unwrap();
    assert_eq!(html.matches("<section>").count(), 3);
    let places = ["简单", "中等", "困难"].map(|level| html.find(level).unwrap());
    assert!(places.is_sorted());
    assert_eq!(game.keys("n").opened, None);
    assert!(game.keys("[worksheet] Enter y").opened.is_some());
}
