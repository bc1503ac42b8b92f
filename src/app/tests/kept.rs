//! A game is saved from the person's first act, and comes back in the next window.

use std::fs;

use tempfile::TempDir;

use crate::{
    app::{
        start::{DuelChoice, PuzzleChoice, RoundChoice, Start},
        testing::{Driver, TODAY},
    },
    config::Config,
    game::{GameId, Rules, testing::code},
    record::{Record, Side},
    solver::{Level, PuzzleId, PuzzleSearch},
    store::Store,
};

const PLAIN_START: Start = Start::Round(RoundChoice::Unfinished);
const ANY_PUZZLE: Start = Start::Puzzle(PuzzleChoice::Latest);
const ANY_DUEL: Start = Start::Duel(DuelChoice::Latest);

/// A data folder. Dropping a window on it is a kill.
struct Data(TempDir);

impl Data {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn window(&self, game: Start) -> Driver {
        let store = Store::in_folder(self.0.path().into());
        Driver::opening(Config::default(), game, store)
    }

    fn logs(&self, folder: &str) -> usize {
        let files = fs::read_dir(self.0.path().join(folder)).unwrap().flatten();
        let names = files.map(|file| file.file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(".txt")).count()
    }
}

#[test]
fn a_set_secret_comes_back_before_an_earlier_round() {
    let data = Data::new();
    data.window(PLAIN_START)
        .keys("0123 Enter [set-secret] 9876 Enter");
    assert_eq!(
        data.window(PLAIN_START).record().round.secret(),
        code("9876")
    );

    data.window(Start::Round(RoundChoice::Secret(
        Rules::CLASSIC,
        code("5234"),
    )));
    let game = data.window(PLAIN_START);
    assert_eq!(game.record().round.secret(), code("5234"));
    assert_eq!(game.notices(), "Carrying on with your practice round.");
}

#[test]
fn notes_before_the_first_guess_come_back() {
    for start in ["", "[daily]"] {
        let data = Data::new();
        let left = data
            .window(PLAIN_START)
            .keys(start)
            .keys("x89")
            .record()
            .clone();
        data.window(PLAIN_START);
        let game = data.window(PLAIN_START);
        assert!(game.record().is_same_game(&left), "{start}");
        assert_eq!(game.record().notes, left.notes, "{start}");
    }
}

#[test]
fn a_round_that_is_dropped_before_its_first_guess_is_no_loss_and_stays_away() {
    let data = Data::new();
    let mut game = data.window(PLAIN_START);
    assert!(game.keys("x89 Enter [round]").is_asking());
    assert_eq!(
        game.keys("y").history().stats.of(Rules::CLASSIC).all.played,
        0
    );
    drop(game);
    assert!(data.window(PLAIN_START).record().notes.is_empty());
}

#[test]
fn untouched_rounds_do_not_pile_up() {
    let data = Data::new();
    for _ in 0..5 {
        data.window(PLAIN_START).keys("x9 u");
    }
    assert_eq!(data.logs("rounds"), 1);
}

#[test]
fn a_puzzle_that_was_only_opened_comes_back() {
    let data = Data::new();
    let id = data.window(ANY_PUZZLE).board().id;
    for _ in 0..3 {
        assert_eq!(data.window(ANY_PUZZLE).board().id, id);
    }
    assert_eq!(data.logs("puzzles"), 1);
}

#[test]
fn untouched_puzzles_do_not_pile_up_and_a_wrongly_answered_one_outlasts_them() {
    let data = Data::new();
    let mut game = data.window(ANY_PUZZLE);
    let id = game.board().id;
    let wrong = game.board().clues[0].guess;
    game.keys(&format!("{wrong} Enter Enter"));
    drop(game);
    for _ in 0..8 {
        data.window(Start::Puzzle(PuzzleChoice::New(Level::Easy)));
    }
    assert_eq!(data.logs("puzzles"), 6);
    let game = data.window(Start::Puzzle(PuzzleChoice::OfLevel(Level::USUAL)));
    assert_eq!(game.board().id, id);
    assert_eq!(game.attempt().aided.wrong_answers, 1);
}

#[test]
fn the_first_secret_of_a_duel_comes_back() {
    let data = Data::new();
    data.window(PLAIN_START).keys("[friend-duel] 5234 Enter");
    data.window(ANY_DUEL).keys("9876 Enter");
    let game = data.window(ANY_DUEL);
    let sides = game.duel().sides().unwrap().each_ref();
    assert_eq!(
        sides.map(|side| side.record().round.secret()),
        [code("9876"), code("5234")]
    );
}

#[test]
fn a_guess_of_the_computers_that_missed_the_disk_is_made_again() {
    let computers_rows = |game: &Driver| {
        game.duel().sides().unwrap()[Side::Two]
            .board()
            .clues
            .to_vec()
    };
    for duel in ["[easy-duel]", "[fair-duel]", "[perfect-duel]"] {
        let data = Data::new();
        let mut game = data.window(PLAIN_START);
        game.keys(duel).rush("5234 Enter 0123 Enter");
        game.store = None;
        let shown = computers_rows(game.finish_thinking());
        assert_eq!(shown.len(), 1);
        assert_eq!(computers_rows(&data.window(ANY_DUEL)), shown, "{duel}");
    }
}

#[test]
fn the_dailies_of_a_friend_who_is_a_day_ahead_count_as_that_days() {
    let tomorrow = TODAY.tomorrow().unwrap();
    let data = Data::new();
    let mut game = data.window(PLAIN_START);
    for day in [TODAY, tomorrow] {
        let round = Record::daily(day).round;
        let puzzle = PuzzleId::daily(day);
        for (id, secret) in [
            (GameId::of(&round).to_string(), round.secret()),
            (
                puzzle.to_string(),
                PuzzleSearch::of(puzzle).finish().1.secret,
            ),
        ] {
            game.keys(&format!("[game-id] {id} Enter {secret} Enter"));
        }
    }
    drop(game);
    let game = data.window(PLAIN_START);
    assert_eq!(game.history().dailies.streak(tomorrow), 2);
    assert_eq!(game.history().puzzles.dailies.streak(tomorrow), 2);
}

#[test]
fn the_computers_guessing_comes_back_with_its_notation_until_it_ends() {
    let data = Data::new();
    data.window(Start::CRACK).keys("1c Enter 11 Enter u");
    let mut game = data.window(Start::CRACK);
    assert_eq!(game.keys("1b Enter").scores(), ["0A1B", "1A0B"]);
    assert!(game.keys("40 Enter").cracker().is_found());
    assert_eq!(data.logs("cracks"), 0);
}
