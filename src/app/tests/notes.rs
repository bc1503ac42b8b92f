//! A player's notes.

use crate::{
    app::{pages::Page, testing::Driver},
    game::{Mark, Notes},
    record::Help,
};

#[test]
fn marks_are_taken_back_one_at_a_time_and_so_is_clearing_them() {
    let mut game = Driver::new();
    let marked = game.keys("0123 Enter x78 o5 Enter").record().notes;
    assert_eq!(game.keys("z").record().notes, Notes::default());
    assert_eq!(game.keys("u").record().notes, marked);

    let notes = game.keys("x Backspace u Enter").record().notes;
    assert_eq!(
        [7, 8, 5].map(|digit| notes.of_digit(digit)),
        [Some(Mark::Crossed), None, None]
    );
    assert_eq!(game.keys("u u").refusal(), "There is no mark to take back.");
    assert_eq!(game.rows(), 1);
}

#[test]
fn a_step_that_was_noted_is_taken_back_whole() {
    let mut game = Driver::new();
    assert_ne!(
        game.keys("6789 Enter h y Space").record().notes,
        Notes::default()
    );
    assert_eq!(game.keys("u").record().notes, Notes::default());
}

#[test]
fn checking_the_notes_counts_as_help_unless_there_is_nothing_to_check() {
    let mut game = Driver::new();
    assert!(game.keys("0123 Enter t").refusal().contains("no notes"));
    assert_eq!(game.keys("x4 Enter t n").record().help, Help::Unaided);
    assert_eq!(game.keys("t y").record().help, Help::Assisted);
    assert!(matches!(game.app.page(), Some(Page::Audit(_))));
}
