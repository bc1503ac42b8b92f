//! The board at its three ordinary sizes.

use ratatui::{buffer::Buffer, layout::Rect, style::Color};

use super::{TWO_GUESSES, assert_lacks, assert_shows, find};
use crate::{
    app::{
        start::{PuzzleChoice, Start},
        testing::Driver,
    },
    config::{Config, ThemeName},
    game::{
        Example, Limit, Round, Rules,
        testing::{code, rules},
    },
    text::{Language, Notation},
    ui::{Quirks, draw},
};

#[test]
fn ten_rows_are_in_view_and_nothing_moves_during_a_round() {
    for (width, height) in [(80, 24), (100, 30), (120, 30), (200, 50)] {
        let mut game = Driver::new();
        let landmarks = |screen: &str| ["Score", "Game "].map(|text| find(screen, text));
        let first = landmarks(&game.screen(width, height));
        let mut first_row = None;
        for guess in &Rules::CLASSIC.codes()[..9] {
            // The hint takes two lines at 80 columns.
            for keys in [format!("{guess} Enter"), "a y".into()] {
                let screen = game.keys(&keys).screen(width, height);
                assert_eq!(landmarks(&screen), first, "{screen}");
                assert_shows(&screen, "10    ");
                let place = find(&screen, "1    0  1  2  3");
                assert_eq!(*first_row.get_or_insert(place), place, "{screen}");
            }
            game.keys("Esc");
        }
    }
}

#[test]
fn the_first_screen_says_what_to_do() {
    let screen = Driver::new().screen(80, 24);
    assert_shows(&screen, "Find the secret: 4 different");
    assert_shows(&screen, "If the secret were   4 2 7 1");
    assert_shows(&screen, "1A  the 2 is in its place");
    assert_eq!(Example::for_newcomers().clue.to_string(), "1234:1A2B");
}

#[test]
fn the_example_gives_way_to_the_legend_under_rules_that_forbid_it() {
    let screen = Driver::with(Config {
        rules: rules(4, 1..=6, false),
        ..Config::default()
    })
    .screen(80, 24);
    assert_lacks(&screen, "4 2 7 1");
    assert_shows(&screen, "right digit, right place");
}

#[test]
fn a_scored_guess_stays_in_the_slots_until_a_digit_is_typed() {
    let mut game = Driver::new();
    let screen = game.keys(TWO_GUESSES).screen(80, 24);
    assert_shows(&screen, "│ 5 │ │ 3 │ │ 4 │ │ 6 │");
    assert_shows(&screen, "1A2B  1 in place, 2 elsewhere");
    let screen = game.keys("7").screen(80, 24);
    assert_shows(&screen, "│ 7 │ ┃   ┃ │   │");
    assert_lacks(&screen, "in place");
}

#[test]
fn the_ending_names_the_guess_at_which_the_review_opens() {
    let mut game = Driver::new();
    let screen = game
        .keys(TWO_GUESSES)
        .keys("5890 Enter 5234 Enter")
        .screen(80, 24);
    assert_shows(&screen, "Well played!");
    assert_shows(&screen, "The coach would have needed");
    assert_shows(&screen, "▶ in  4 │ 1");
    assert_shows(&screen, "r  look back at guess 3");
    assert_shows(&game.keys("r").screen(80, 24), "▶ 3  5890");
}

#[test]
fn the_footer_keeps_the_hint_and_the_menu_at_sixty_columns() {
    for language in Language::ALL {
        let mut game = Driver::with(Config {
            language: Some(language),
            ..Config::default()
        });
        for keys in ["", TWO_GUESSES, "12", "h y Esc"] {
            let screen = game.keys(keys).screen(60, 20);
            assert_shows(&screen, "  h ");
            assert_shows(&screen, &format!("n {}", language.key_menu()));
        }
    }
}

#[test]
fn only_the_first_screen_and_the_menu_offer_the_other_language() {
    for (keys, count) in [
        ("", 1),
        ("n", 1),
        (TWO_GUESSES, 0),
        ("s", 0),
        ("?", 0),
        ("[settings]", 0),
    ] {
        let screen = Driver::new().keys(keys).screen(80, 24);
        assert_eq!(screen.matches("l 中文").count(), count, "{screen}");
    }
}

#[test]
fn the_history_follows_the_newest_row_and_scrolls() {
    let mut game = Driver::with(Config {
        limit: Limit::UNLIMITED,
        ..Config::default()
    });
    game.miss(40);
    for (keys, first_row) in [
        ("", "34"),
        ("PageUp", "27"),
        ("WheelUp", "26"),
        ("Home", "1"),
        ("WheelUp", "1"),
        ("WheelDown WheelDown", "3"),
        ("PageDown", "10"),
        ("End", "34"),
        ("Home Esc 9876 Enter", "35"),
    ] {
        game.screen(40, 12);
        let screen = game.keys(keys).screen(40, 12);
        let top: String = screen.lines().nth(1).unwrap().chars().skip(22).collect();
        assert_eq!(
            top.split_whitespace().next(),
            Some(first_row),
            "{keys}:\n{screen}"
        );
    }
}

#[test]
fn a_small_window_gets_a_notice_and_recovers() {
    let mut game = Driver::new();
    game.keys("53");
    assert_shows(&game.screen(39, 12), "40x12");
    assert_shows(&game.screen(40, 11), "40x12");
    assert_eq!(game.screen(0, 0), "");
    assert_eq!(game.screen(1, 1).lines().count(), 1);
    assert_shows(&game.screen(40, 12), "[5] [3] [_] [ ]");
}

#[test]
fn no_colour_is_set_in_mono_or_under_no_color() {
    for (theme, no_color) in [(ThemeName::Mono, false), (ThemeName::Auto, true)] {
        let mut game = Driver::with(Config {
            theme,
            ..Config::default()
        });
        game.keys(TWO_GUESSES).keys("c y 55");
        let mut buf = Buffer::empty(Rect::new(0, 0, 80, 24));
        draw(
            &game.app,
            Quirks {
                no_color,
                ..Quirks::default()
            },
            &mut buf,
        );
        for cell in buf.content {
            assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
        }
    }
}

#[test]
fn the_smallest_window_shows_each_whole_guess_and_score() {
    for (notation, score) in [
        (Notation::Ab, "0A6B"),
        (Notation::Xy, "X0Y6"),
        (Notation::BullsCows, "0B6C"),
    ] {
        let config = Config {
            notation,
            rules: rules(6, 0..=9, false),
            ..Config::default()
        };
        let round = Round::new(config.rules, config.limit, code("523401")).unwrap();
        let screen = Driver::playing(config, round)
            .keys("012345 Enter")
            .screen(40, 12);
        assert_shows(&screen, &format!("1 012345 {score}"));
    }
}

#[test]
fn the_screen_says_who_won_when_the_computer_finds_the_secret() {
    let screen = Driver::new().keys("[crack] 4 Enter").screen(80, 24);
    assert_shows(&screen, "The computer found it");
    assert_lacks(&screen, "You won");
}

#[test]
fn a_score_is_put_into_words_before_enter() {
    let screen = Driver::new().keys("[crack] 1s2b").screen(80, 24);
    assert_shows(&screen, "\"1s2b\" is 1A2B: 1 in place, 2 elsewhere.");
}

#[test]
fn the_smallest_window_shows_all_of_a_reason_and_what_a_trial_supposes() {
    let puzzle = Start::Puzzle(PuzzleChoice::Id("ZHTS-FWFK".parse().unwrap()));
    let mut game = Driver::starting(Config::default(), puzzle);
    let small = game.keys("h y h h").screen(40, 12);
    let words = small.split_whitespace().collect::<Vec<_>>().join(" ");
    let moment = game.attempt().aided.hint.moment().unwrap();
    assert_shows(&words, &Language::En.moment(Notation::Ab, moment));
    assert_shows(&words, "If ");
}

#[test]
fn how_to_play_gives_way_to_the_notes_after_a_first_win() {
    assert_shows(
        &Driver::new().keys("0123 Enter g y Space").screen(80, 24),
        "How to play",
    );
    assert_lacks(
        &Driver::new().keys("5234 Enter Space").screen(80, 24),
        "How to play",
    );
}

#[test]
fn a_question_leaves_the_rows_in_view() {
    for (width, height) in [(40, 12), (80, 24), (120, 30)] {
        let screen = Driver::new()
            .keys(TWO_GUESSES)
            .keys("g")
            .screen(width, height);
        assert_shows(&screen, "Are you sure?");
        assert_shows(&screen, "1A2B");
    }
}

#[test]
fn the_terminals_cursor_is_on_the_pointer_of_any_list() {
    for keys in [
        "n Down",
        "[settings] Down",
        "0123 Enter Tab",
        "x",
        "0123 Enter 5234 Enter r Down",
    ] {
        let mut game = Driver::new();
        let mut buf = Buffer::empty(Rect::new(0, 0, 80, 24));
        let cursor = draw(&game.keys(keys).app, Quirks::default(), &mut buf)
            .cursor
            .unwrap();
        let mut line = (cursor.x..80).map(|x| buf[(x, cursor.y)].symbol());
        assert_eq!(line.find(|symbol| *symbol != " "), Some("▶"), "{keys}");
    }
}
