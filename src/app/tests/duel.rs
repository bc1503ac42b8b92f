//! Duels.

use tempfile::TempDir;

use super::limited;
use crate::{
    app::{
        pages::Page,
        start::{DuelChoice, Start},
        testing::Driver,
    },
    config::Config,
    game::{Mark, Rules, testing::code},
    record::{
        Opponent,
        Side::{One, Two},
        Standing::{self, Draw, Turn, Winner},
    },
    store::Store,
};

/// Player 1 hides 1234, and player 2 hides 5678.
const FRIENDS: &str = "[friend-duel] 1234 Enter 5678 Enter";

fn standing(game: &Driver) -> Standing {
    game.duel().standing().unwrap()
}

#[test]
fn both_sides_get_the_same_number_of_guesses() {
    for (guesses, expected) in [
        ("5678", Turn(Two)),
        ("5678 1234", Draw),
        ("5678 1235", Winner(One)),
        ("5679 1234", Winner(Two)),
        ("5679 1235", Turn(One)),
        ("5679 1235 5670", Turn(Two)),
        ("5679 1235 5670 1236", Draw),
        ("5679 1235 5670 1234", Winner(Two)),
    ] {
        let mut game = Driver::with(limited(2));
        game.keys(FRIENDS);
        for guess in guesses.split(' ') {
            game.keys(guess).keys("Enter");
        }
        assert_eq!(standing(&game), expected, "{guesses}");
    }
}

#[test]
fn a_rematch_keeps_the_score_and_changes_who_starts() {
    let mut game = Driver::new();
    assert_eq!(standing(game.keys(FRIENDS).keys("g y Enter")), Winner(Two));
    assert_eq!(standing(game.keys("Space d d")), Turn(Two));
    assert_eq!(game.keys("g y").duel().score().wins, [1, 1]);
    assert_eq!(game.keys("z").duel().score().wins, [0, 0]);
}

#[test]
fn a_reset_or_a_rematch_outlasts_a_quit_before_the_secrets_are_in() {
    for (key, wins) in [("z", [0, 0]), ("Space", [0, 1])] {
        let folder = TempDir::new().unwrap();
        let open = |game| {
            Driver::opening(
                Config::default(),
                game,
                Store::in_folder(folder.path().into()),
            )
        };
        open(Start::OWN_ROUND).keys(FRIENDS).keys("g y").keys(key);

        let game = open(Start::Duel(DuelChoice::Latest));
        assert_eq!(game.duel().series.opponent, Opponent::Friend);
        assert_eq!(game.duel().score().wins, wins, "{key}");
        assert_eq!(game.duel().standing(), None, "{key}");
    }
}

#[test]
fn leaving_loses_nothing_and_the_statistics_are_left_alone() {
    let mut game = Driver::new();
    game.keys(FRIENDS).keys("5679 Enter x3 Enter Esc");
    assert_eq!(game.game(), Start::OWN_ROUND);
    assert_eq!(standing(game.keys("[friend-duel]")), Turn(Two));
    assert_eq!(
        game.duel().sides().unwrap()[Two].record().notes.get(0, 3),
        Some(Mark::Crossed)
    );

    game.keys("1234 Enter Tab r");
    let Some(Page::Review(page)) = game.app.page() else {
        panic!("no review");
    };
    assert_eq!(page.review.clues[0].guess, code("1234"));
    assert!(game.saved().is_empty());
    assert_eq!(game.history().len(), 0);
}

#[test]
fn a_duel_that_flags_started_is_the_one_that_the_menu_leads_back_to() {
    let new = DuelChoice::New {
        opponent: Some(Opponent::Friend),
        secret: None,
    };
    let mut game = Driver::starting(limited(7), Start::Duel(new));
    game.app.session.may_resume_round = false;
    game.keys("1234 Enter 5678 Enter 5679 Enter Esc [friend-duel]");
    assert_eq!(standing(&game), Turn(Two));
}

#[test]
fn the_computers_moves_depend_on_its_clues_alone() {
    for opponent in ["[easy-duel]", "[fair-duel]", "[perfect-duel]"] {
        let first_move = |secret: &str| {
            let mut game = Driver::new();
            game.keys(opponent).keys(secret).keys("Enter 0123 Enter");
            game.duel().sides().unwrap()[Two].record().round.clues()[0].guess
        };
        assert_eq!(first_move("1234"), first_move("9876"));
    }
}

#[test]
fn the_computer_answers_each_guess() {
    let mut game = Driver::new();
    game.keys("[perfect-duel] 9876 Enter");
    for guess in &Rules::CLASSIC.codes()[..7] {
        game.keys(&format!("{guess} Enter"));
    }
    assert_eq!(standing(&game), Winner(Two));
}

#[test]
fn a_second_series_against_the_same_opponent_can_be_reached_from_the_first() {
    let folder = TempDir::new().unwrap();
    let open = |config, choice| {
        Driver::opening(
            config,
            Start::Duel(choice),
            Store::in_folder(folder.path().into()),
        )
    };
    let new = DuelChoice::New {
        opponent: Some(Opponent::Friend),
        secret: None,
    };
    open(Config::default(), new).keys("d d");
    let mut game = open(limited(7), new);
    assert_eq!(
        game.keys("d d [friend-duel]").board().limit.guesses(),
        Some(10)
    );
    assert_eq!(game.keys("[friend-duel]").board().limit.guesses(), Some(7));
}
