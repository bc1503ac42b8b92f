//! Typing a guess, and the four phases.

use super::limited;
use crate::{
    app::{
        entry::{Edit, Entry},
        input::Direction,
        phase::{Loss, Phase},
        testing::Driver,
    },
    config::Config,
    game::{
        Clue, Code, Rules,
        testing::{code, rules},
    },
};

fn phase(game: &Driver) -> &Phase {
    game.round().guesser.phase()
}

#[test]
fn keys_drive_the_four_phases_and_each_holds_its_own_data() {
    let secret = code("5234");
    let scored = Phase::Scored {
        clue: Clue::of(secret, code("0123")),
    };
    let won = Phase::Won { secret, guesses: 2 };
    let mut game = Driver::with(limited(2));

    assert!(matches!(
        phase(game.keys("012 Enter")),
        Phase::Entering { .. }
    ));
    assert_eq!(*phase(game.keys("3 Enter")), scored);
    assert_eq!(*phase(game.keys("Space b Esc Enter")), scored);
    assert!(matches!(phase(game.keys("5")), Phase::Entering { .. }));
    assert_eq!(*phase(game.keys("234 Enter")), won);
    assert_eq!(*phase(game.keys("12 Esc Enter Enter Enter")), won);
    assert!(matches!(phase(game.keys("Space")), Phase::Entering { .. }));
}

#[test]
fn a_lost_round_knows_why_it_was_lost() {
    for (keys, cause) in [
        ("0123 Enter 4567 Enter", Loss::OutOfTries),
        ("0123 Enter g y", Loss::GaveUp),
    ] {
        let mut game = Driver::with(limited(2));
        assert_eq!(
            *phase(game.keys(keys)),
            Phase::Lost {
                secret: code("5234"),
                cause
            }
        );
    }
}

#[test]
fn edits_the_entry() {
    for (keys, entry) in [
        ("12", "12__"),
        ("1234 Backspace Backspace", "12__"),
        ("1234 Left Left 9", "1294"),
        ("1234 Left Left Left Delete", "1_34"),
        ("Right Right 7 Esc 1", "1___"),
        ("Up Right Right Right", "0123"),
        ("Down Right Up Right Down Right", "9102"),
        ("x01 Enter Up Right", "23__"),
        ("0123 Enter Left 9", "9123"),
        ("0123 Enter 4567 Enter Tab Up Enter Right Up", "0423"),
        ("0134 Left Left Left Up Up", "0534"),
        ("１２", "12__"),
        ("12 WheelUp WheelDown", "12__"),
    ] {
        assert_eq!(Driver::new().keys(keys).entry(), entry, "{keys}");
    }
}

/// Turns the slot at the cursor to `digit`, and returns how many keys that took.
fn dial(entry: &mut Entry, digit: u8, direction: Direction) -> usize {
    let mut turns = 0;
    while entry.slots()[entry.cursor()] != Some(digit) {
        entry.edit(&Edit::Turn(direction)).unwrap();
        turns += 1;
    }
    turns
}

/// Returns the fewest arrows, with Enter, that make `guess` from an empty entry.
fn keys_to_dial(guess: Code) -> usize {
    let mut entry = Entry::new(Rules::CLASSIC);
    let mut keys = 0;
    for &digit in guess.digits() {
        let upwards = dial(&mut entry.clone(), digit, Direction::Forward);
        let downwards = dial(&mut entry, digit, Direction::Backward);
        // Right goes on to the next slot, and Enter follows the last.
        keys += upwards.min(downwards) + 1;
        entry.edit(&Edit::Right).unwrap();
    }
    assert_eq!(entry.code(), Ok(guess));
    keys
}

#[test]
fn arrows_and_enter_alone_make_any_guess_in_13_keys_on_average() {
    let total: usize = Rules::CLASSIC.codes().into_iter().map(keys_to_dial).sum();
    assert_eq!((total as f64 / 5040.0).round(), 13.0);
    assert_eq!(keys_to_dial(code("0123")), 5);
}

#[test]
fn the_dial_skips_what_the_rules_exclude() {
    let config = Config {
        rules: rules(4, 0..=5, false).with_leading_zero(false),
        ..Config::default()
    };
    assert_eq!(
        Driver::with(config).keys("Up Right Down Right").entry(),
        "102_"
    );
}

#[test]
fn a_refusal_names_its_cause_keeps_the_entry_and_costs_no_try() {
    for (keys, entry, refusal) in [
        ("11", "11__", "1 is repeated"),
        ("1231 Enter", "1231", "1 is repeated"),
        ("12345", "1234", "Too many digits"),
        ("12 Enter", "12__", "Too few digits"),
        ("1j", "1___", "\"j\" is not a digit"),
        ("e", "____", "That key works in the projector view"),
        ("f", "____", "That key restarts a game whose rules"),
        ("r", "____", "There is no finished round"),
        ("p k", "____", "Type a whole guess first"),
        ("0123 Enter", "0123", "Already tried, in row 1"),
    ] {
        let mut game = Driver::new();
        game.keys("0123 Enter").keys(keys);
        assert!(
            game.refusal().starts_with(refusal),
            "{keys}: {}",
            game.refusal()
        );
        assert_eq!(game.entry(), entry, "{keys}");
        assert_eq!(game.rows(), 1, "{keys}");
    }
}

#[test]
fn a_paste_is_text_and_never_a_command() {
    let mut game = Driver::new();
    game.keys("9").paste("5, 3, 4, 6\n");
    assert_eq!(game.entry(), "5346");
    assert_eq!(game.rows(), 0);

    game.paste("\x1bq");
    assert_eq!(game.entry(), "5346");
    assert_eq!(game.refusal(), "\"<U+001B>\" is not a digit.");
    assert!(!game.has_quit);
}

#[test]
fn an_arrow_edits_the_scored_guess_and_a_digit_starts_the_next() {
    for (keys, entry) in [
        ("Right 9", "9123"),
        ("Left 9", "9123"),
        ("Up", "4123"),
        ("9", "9___"),
        ("Backspace", "____"),
    ] {
        assert_eq!(
            Driver::new().keys("0123 Enter").keys(keys).entry(),
            entry,
            "{keys}"
        );
    }
}

#[test]
fn enter_on_a_scored_guess_says_how_to_go_on() {
    let mut game = Driver::new();
    game.keys("0123 Enter Enter");
    assert_eq!(game.rows(), 1);
    assert!(game.refusal().starts_with("Type your next guess"));
}

#[test]
fn the_game_id_can_be_copied_during_a_round() {
    let mut game = Driver::new();
    assert_eq!(game.keys("0123 Enter y t").copied, None);
    game.keys("Enter");
    assert_eq!(game.copied.unwrap(), "Your turn: bullcow --game ZMA-CNZ");
}
