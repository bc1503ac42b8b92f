//! The pages that open in place of a game.

use unicode_width::UnicodeWidthStr;

use super::{TWO_GUESSES, assert_lacks, assert_shows};
use crate::{app::testing::Driver, game::Rules, text::Language};

#[test]
fn a_page_leaves_nothing_of_the_round_in_view() {
    for keys in ["n", "s", "?", "F1", "g", "[settings]"] {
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
        assert_shows(&screen, &format!("{row} {guess}"));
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
