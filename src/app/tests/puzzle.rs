use super::*;
use crate::solver::{Level, Puzzle, Verdict};

impl Driver {
    fn puzzle(&self) -> &(Puzzle, Play) {
        let Some(Front::Puzzle(mode)) = &self.app.front else {
            panic!("not in a puzzle")
        };
        mode.game.as_ref().unwrap()
    }
}

#[test]
fn a_wrong_answer_is_shown_its_row_and_the_right_one_is_counted_apart() {
    let mut game = Driver::new();
    let puzzle = game.keys("n 7 2").puzzle().0.clone();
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

    assert_eq!(
        game.keys(&format!("Esc {} Enter Enter", puzzle.secret))
            .round()
            .phase,
        Phase::Won
    );
    let history = game.app.cx.history.as_ref().unwrap();
    assert_eq!(
        (
            history.puzzles.of(Level::Medium),
            history.puzzles.assisted(),
            history.len()
        ),
        (1, 0, 0)
    );
    assert!(
        matches!(game.keys("r Space Space Left").app.page(), Some(Page::Solution(page)) if page.step == 1)
    );
    assert_ne!(game.keys("Esc Space").puzzle().0, puzzle);
}

#[test]
fn hints_alone_solve_a_puzzle_and_count_as_help() {
    let mut game = Driver::new();
    let puzzle = game.keys("n 7 3 h").puzzle().0.clone();
    for step in &puzzle.steps {
        assert_eq!(game.keys("h").puzzle().1.hints.step(), Some(step));
    }
    assert_eq!(game.keys("h Enter").round().phase, Phase::Won);
    assert_eq!(game.app.cx.history.as_ref().unwrap().puzzles.assisted(), 1);
}
