//! The pages that open in place of a game.

use unicode_width::UnicodeWidthStr;

use super::{TWO_GUESSES, assert_lacks, assert_shows};
use crate::{app::testing::Driver, game::Rules, text::Language};

#[test]
fn a_page_leaves_nothing_of_the_round_in_view() {
    for keys in ["n", "s", "?", "F1", "[settings]"] {
        let screen = Driver::new().keys(TWO_GUESSES).keys(keys).screen(80, 24);
        assert_lacks(&screen, "Guess 3 of 10");
        assert_lacks(&screen, "History");
        assert_eq!(screen.matches('╭').count(), 1, "{screen}");
    }
}

#[test]
fn the_review_shows_ten_guesses_at_once() {
    let screen = Driver::new().miss(10).keys("r").screen(80, 24);
    for (row, guess) in (1..).zip(&Rules::CLASSIC.codes()[..10]) {
        assert_shows(&screen, &format!("{row}  {guess}"));
    }
}

#[test]
fn no_entry_of_the_help_runs_into_the_next() {
    for script in [
        "* h y",
        "* p 4567",
        "5234 Enter",
        "[crack]",
        "[friend-duel]",
        "[easy-puzzle]",
        "[lesson]",
        "[lesson] j [class-part]",
    ] {
        let mut game = Driver::new();
        game.keys(&script.replace('*', TWO_GUESSES));
        for shortcut in game.app.keymap().shortcuts() {
            for lang in Language::ALL {
                let words = (shortcut.help)(lang);
                assert!(words.width() < 27, "{words}");
            }
        }
    }
}

#[test]
fn the_review_opens_on_the_costliest_guess_and_keeps_its_arithmetic_one_key_away() {
    let mut game = Driver::new();
    game.keys("6789 Enter 7812 Enter h y 5234 Enter");
    // The review of a past round starts with nothing worked out.
    for keys in ["r", "Esc Space r"] {
        let screen = game.keys(keys).screen(80, 24);
        assert_shows(&screen, "▶ 2  7812");
        assert_shows(&screen, "Row 1 had already ruled out the 7.");
        assert_eq!(screen.matches("(With a hint.)").count(), 1, "{screen}");
        assert_lacks(&screen, "Par is");
        assert_shows(&game.screen(40, 12), "Tab figures");

        let figures = game.keys("Tab").screen(80, 24);
        assert_shows(&figures, "Par is");
        assert_shows(&figures, "Left");
    }
}

#[test]
fn the_review_has_no_chart_of_one_or_two_secrets() {
    let mut game = Driver::new();
    game.keys("0123 Enter 5346 Enter 5431 Enter 5034 Enter 5234 Enter r");
    assert_shows(&game.keys("Tab Home Down").screen(120, 30), "yours");
    assert_lacks(&game.keys("End").screen(120, 30), "█");
}

#[test]
fn the_review_of_a_duel_changes_sides() {
    let mut game = Driver::new();
    game.keys("[friend-duel] 1234 Enter 5678 Enter 5678 Enter 0123 Enter r");
    assert_shows(&game.screen(80, 24), "1  5678");
    assert_shows(&game.keys("Right").screen(80, 24), "1  0123");
    assert_shows(&game.keys("Right").screen(80, 24), "1  5678");
}

#[test]
fn your_own_secret_shows_only_against_the_computer_and_on_a_projector_only_when_asked() {
    let mut game = Driver::new();
    assert_shows(
        &game.keys("[fair-duel] 8765 Enter").screen(80, 24),
        "Your secret: 8765",
    );
    assert_lacks(&game.keys("p").screen(80, 24), "8765");
    assert_shows(&game.keys("v").screen(80, 24), "Your secret");
    assert_lacks(
        &game.keys("p [friend-duel] 8765 Enter d v").screen(80, 24),
        "8765",
    );
}

#[test]
fn a_winning_guess_is_not_held_against_the_player() {
    let screen = Driver::new()
        .keys(TWO_GUESSES)
        .keys("5234 Enter")
        .screen(80, 24);
    assert_lacks(&screen, "look back");
}
