//! A player's notes.

use crate::{
    app::testing::Driver,
    game::{Mark, Notes},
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
        game.keys("6789 Enter h y h h").record().notes,
        Notes::default()
    );
    assert_eq!(game.keys("u").record().notes, Notes::default());
}
