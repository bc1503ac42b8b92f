//! Puzzles.

use crate::{
    app::{pages::Page, testing::Driver},
    game::{Outcome, testing::code},
    solver::{Level, Verdict},
};

#[test]
fn a_wrong_answer_is_shown_its_row_and_is_not_played() {
    let mut game = Driver::new();
    let puzzle = game.keys("[medium-puzzle]").attempt().puzzle.clone();
    let row = Verdict::against(code("0123"), &puzzle.clues)
        .next()
        .unwrap()
        .row;
    assert!(
        game.keys("0123 Enter")
            .refusal()
            .contains(&format!("row {row} would have been"))
    );
    assert_eq!(game.rows(), puzzle.clues.len());
}

#[test]
fn the_right_answer_is_counted_apart_and_leads_to_the_solution_and_the_next() {
    let mut game = Driver::new();
    let puzzle = game.keys("[medium-puzzle]").attempt().puzzle.clone();
    game.keys(&format!("0123 Enter {} Enter Enter", puzzle.secret));
    assert_eq!(game.board().outcome, Some(Outcome::Won));
    assert_eq!(game.history().puzzles.of(Level::Medium), 1);
    assert_eq!(game.history().puzzles.assisted(), 0);
    assert_eq!(game.history().len(), 0);

    game.keys("r Space Space Left");
    assert!(matches!(game.app.page(), Some(Page::Solution(page)) if page.step == 1));
    assert_ne!(game.keys("Esc Space").attempt().puzzle, puzzle);
}

#[test]
fn hints_alone_solve_a_puzzle_and_count_as_help() {
    let mut game = Driver::new();
    let puzzle = game.keys("[hard-puzzle] h y").attempt().puzzle.clone();
    for step in &puzzle.steps {
        if game.attempt().hints.is_withholding() {
            break;
        }
        assert_eq!(game.attempt().hints.step(), Some(step));
        game.keys("Space h");
    }
    assert_eq!(game.keys("a y Enter").board().outcome, Some(Outcome::Won));
    assert_eq!(game.history().puzzles.assisted(), 1);
}

#[test]
fn hints_asked_for_faster_than_they_come_give_one_step() {
    let mut game = Driver::new();
    game.keys("[hard-puzzle]").rush("h y h h").finish_thinking();
    assert_eq!(
        game.attempt().hints.step(),
        game.attempt().puzzle.steps.first()
    );
}
