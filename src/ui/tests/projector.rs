//! The projector's size.

use super::{TWO_GUESSES, assert_lacks, assert_shows};
use crate::{app::testing::Driver, game::Rules};

#[test]
fn ten_rows_are_in_view_and_the_first_never_changes_its_size() {
    for (width, height) in [(80, 24), (120, 30), (200, 50)] {
        let mut game = Driver::new();
        game.keys("p");
        let mut first_digits = None;
        for guess in &Rules::CLASSIC.codes()[..9] {
            let screen = game.keys(&format!("{guess} Enter")).screen(width, height);
            let top = screen
                .lines()
                .find(|line| line.contains(['█', '▀', '▄']))
                .unwrap();
            let digits: String = top.chars().take(usize::from(width) / 3).collect();
            let digits = digits.trim_end().to_owned();
            assert_eq!(
                *first_digits.get_or_insert(digits.clone()),
                digits,
                "{screen}"
            );
        }
        assert_shows(&game.screen(width, height), "▶10");
    }
}

#[test]
fn the_newest_count_is_hidden_until_a_panel_is_open() {
    let mut game = Driver::new();
    let screen = game.keys("p").keys(TWO_GUESSES).screen(80, 24);
    assert_shows(&screen, "1260");
    assert_lacks(&screen, " 49");
    assert_shows(&game.keys("BackTab y").screen(80, 24), " 49");
}

#[test]
fn no_panel_gives_the_last_secret_away() {
    let mut game = Driver::new();
    game.keys("p 0123 Enter 1245 Enter 6217 Enter 3254 Enter");
    // A window this small has no block digits, so its text can be searched.
    for keys in ["5243 k y", "Tab", "Tab", "Tab", "Tab"] {
        let screen = game.keys(keys).screen(60, 14).replace(' ', "");
        assert_lacks(&screen, "5234");
        assert_lacks(&screen, "·····5····");
    }
}

#[test]
fn a_very_wide_window_is_told_once_how_to_enlarge_the_font() {
    let mut game = Driver::new();
    game.screen(200, 50);
    assert_shows(&game.keys("p").screen(200, 50), "enlarge");
    assert_lacks(&game.keys("0123 Enter p p").screen(200, 50), "enlarge");
}

#[test]
fn ten_rows_are_in_view_beside_a_panel_too() {
    let mut game = Driver::new();
    game.keys("p");
    for guess in &Rules::CLASSIC.codes()[..9] {
        game.keys(&format!("{guess} Enter"));
    }
    let screen = game.keys("Tab y").screen(120, 30);
    assert_shows(&screen, "▶10");
    assert!(
        screen.lines().any(|line| line.starts_with("   1 ")),
        "{screen}"
    );
}

#[test]
fn the_grid_keeps_what_it_showed_before_the_row_that_left_one_secret() {
    let grid = |game: &mut Driver| {
        let screen = game.screen(60, 14);
        let rows = screen.lines().filter(|line| line.contains(" │ "));
        rows.filter(|line| line.contains('·')).collect::<String>()
    };
    let mut game = Driver::new();
    let before = grid(game.keys("p 0123 Enter 1245 Enter 6217 Enter c y"));
    assert!(!before.is_empty());
    assert_eq!(grid(game.keys("3254 Enter")), before);
    assert_shows(&game.screen(120, 30), "before row 4");
}

#[test]
fn a_duels_result_outlasts_a_refusal() {
    for start in ["", "p"] {
        let mut game = Driver::new();
        game.keys(start).keys("[easy-duel] d g y Enter");
        let screen = game.screen(80, 24);
        assert_shows(&screen, "Press Space");
        assert_shows(&screen, "Computer wins!");
    }
}
