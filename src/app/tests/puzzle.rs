//! Puzzles.

use jiff::civil::date;
use tempfile::TempDir;

use crate::{
    app::{
        pages::{Page, SolutionPage},
        start::{PuzzleChoice, Start},
        testing::{Driver, TODAY},
    },
    config::Config,
    game::{Fact, Outcome, Round, testing::rules},
    record::{DailyResult, Help},
    solver::{Level, PuzzleId, Verdict},
    store::Store,
};

fn window(folder: &TempDir, game: Start) -> Driver {
    Driver::opening(
        Config::default(),
        game,
        Store::in_folder(folder.path().into()),
    )
}

fn solve(game: &mut Driver) -> &mut Driver {
    let secret = game.attempt().puzzle.secret;
    game.keys(&format!("{secret} Enter"))
}

#[test]
fn a_wrong_answer_is_shown_its_row_and_is_not_played() {
    let mut game = Driver::new();
    let puzzle = game.keys("[medium-puzzle]").attempt().puzzle.clone();
    let wrong = puzzle.clues[0].guess;
    let row = Verdict::against(wrong, &puzzle.clues).next().unwrap().row;
    assert!(
        game.keys(&format!("{wrong} Enter"))
            .refusal()
            .contains(&format!("row {row} would have been"))
    );
    assert_eq!(game.rows(), puzzle.clues.len());
}

#[test]
fn the_right_answer_is_counted_apart_and_leads_to_the_solution_and_the_next() {
    let mut game = Driver::new();
    let puzzle = game.keys("[medium-puzzle]").attempt().puzzle.clone();
    game.keys(&format!(
        "{} Enter {} Enter Enter",
        puzzle.clues[0].guess, puzzle.secret
    ));
    assert_eq!(game.board().outcome, Some(Outcome::Won));
    assert_eq!(game.history().puzzles.of(Level::Medium), 1);
    assert_eq!(game.history().puzzles.assisted(), 0);
    assert_eq!(game.history().len(), 0);

    game.keys("r Space Space Left");
    assert!(
        matches!(game.app.page(), Some(Page::Solution(SolutionPage::Ready(_, walk))) if walk.step_index() == 1)
    );
    assert_ne!(game.keys("Esc Space").attempt().puzzle, puzzle);
}

#[test]
fn hints_alone_solve_a_puzzle_and_count_as_help() {
    let mut game = Driver::new();
    game.keys("[hard-puzzle] h y");
    let mut presses = 0;
    while !game.keys("h").is_asking() {
        presses += 1;
        assert!(presses < 100);
    }
    assert!(game.question().contains("gives the answer away"));
    game.keys("y h h h h h h h h h h h h");
    let notes = game.attempt().aided.guesser.record().notes;
    for (place, &digit) in game.attempt().puzzle.secret.digits().iter().enumerate() {
        assert!(notes.shows(Fact::at(digit, place)));
    }
    assert_eq!(solve(&mut game).board().outcome, Some(Outcome::Won));
    assert_eq!(game.history().puzzles.assisted(), 1);
}

#[test]
fn hints_asked_for_faster_than_they_come_give_one_step() {
    let mut game = Driver::new();
    game.keys("[hard-puzzle]").rush("h y h h").finish_thinking();
    assert_eq!(
        game.attempt().aided.hint.moment().map(|moment| moment.step),
        game.attempt().puzzle.steps.first()
    );
}

#[test]
fn an_unfinished_puzzle_comes_back_with_its_notes_and_its_help() {
    let folder = TempDir::new().unwrap();
    let mut first = window(&folder, Start::Puzzle(PuzzleChoice::OfLevel(Level::Hard)));
    let puzzle = first.keys("h y h h h h h h h h h").attempt().puzzle.clone();
    let record = first.attempt().aided.guesser.record().clone();
    drop(first);

    let easy = window(&folder, Start::Puzzle(PuzzleChoice::OfLevel(Level::Easy)));
    assert_eq!(easy.attempt().puzzle.depth, 1);
    let later = window(&folder, Start::Puzzle(PuzzleChoice::Latest));
    assert_eq!(later.attempt().puzzle, puzzle);
    assert_eq!(later.attempt().aided.guesser.record().notes, record.notes);
    assert!(!record.notes.is_empty());
    assert_eq!(later.attempt().aided.guesser.record().help, Help::Assisted);
}

#[test]
fn a_shared_puzzle_opens_by_its_id_and_counts_once() {
    let mut game = Driver::new();
    let puzzle = game.keys("[easy-puzzle]").attempt().puzzle.clone();
    let shared = solve(&mut game).keys("t Enter").copied.clone().unwrap();
    assert!(!shared.chars().any(|c| c.is_ascii_digit()), "{shared}");

    let mut friend = Driver::new();
    friend.keys("[game-id]").paste(&shared).keys("Enter");
    assert_eq!(friend.attempt().puzzle, puzzle);

    game.keys("[game-id]").paste(&shared).keys("Enter");
    assert_eq!(game.attempt().aided.guesser.record().help, Help::Practice);
    assert_eq!(solve(&mut game).history().puzzles.of(Level::Easy), 1);
}

#[test]
fn the_daily_puzzle_is_played_once_and_then_shows_its_result() {
    let folder = TempDir::new().unwrap();
    solve(&mut window(&folder, Start::daily_puzzle(TODAY)));
    let mut later = window(&folder, Start::OWN_ROUND);
    assert_eq!(
        later.keys("[daily-puzzle]").board().outcome,
        Some(Outcome::Won)
    );
    assert_eq!(later.history().puzzles.of(Level::Medium), 1);
    assert_eq!(later.history().puzzles.dailies.streak(TODAY), 1);
    assert_eq!(later.keys("Space").board().outcome, None);
}

#[test]
fn an_earlier_day_is_recorded_for_that_day_and_extends_no_streak() {
    let yesterday = date(2026, 12, 24);
    let mut game = Driver::new();
    solve(game.keys("[daily-puzzle]"));
    assert_eq!(
        game.keys("[calendar] Right Down Left Enter 2").game(),
        Start::daily_puzzle(yesterday)
    );
    solve(&mut game);
    let secret = Round::daily(2026, 12, 24).secret();
    game.keys(&format!("[calendar] Left Enter 1 {secret} Enter"));

    let history = game.history();
    assert_eq!(
        history.puzzles.dailies.result(yesterday),
        Some(DailyResult::WonLate)
    );
    assert_eq!(history.puzzles.dailies.streak(TODAY), 1);
    assert_eq!(
        history.dailies.result(yesterday),
        Some(DailyResult::WonLate)
    );
    assert_eq!(history.dailies.streak(TODAY), 0);
}

#[test]
fn the_id_of_a_day_that_has_come_nowhere_is_refused() {
    let id = PuzzleId::daily(date(2026, 12, 28));
    let refusal = Driver::new()
        .keys(&format!("[game-id] {id} Enter"))
        .refusal();
    assert!(refusal.contains("2026-12-28 has not come yet"), "{refusal}");
}

#[test]
fn rules_without_a_hard_puzzle_give_the_nearest_and_say_so() {
    let config = Config {
        rules: rules(3, 1..=3, false),
        ..Config::default()
    };
    let game = Driver::starting(config, Start::Puzzle(PuzzleChoice::New(Level::Hard)));
    assert!(game.notices().contains("The nearest is"));
}

#[test]
fn esc_leaves_a_puzzle_that_is_still_being_made() {
    assert_eq!(
        Driver::new()
            .rush("[hard-puzzle] Esc")
            .finish_thinking()
            .game(),
        Start::OWN_ROUND
    );
}

#[test]
fn a_result_that_was_copied_is_printed_on_quitting_even_after_another_game() {
    let mut game = Driver::new();
    let copied = game
        .keys("[easy-puzzle] g y t Enter")
        .copied
        .clone()
        .unwrap();
    let text = game.keys("Space g y").app.session.parting_text().unwrap();
    assert!(
        text.starts_with(&copied) && text.len() > copied.len(),
        "{text}"
    );
}

#[test]
fn a_result_tells_the_wrong_answers_and_the_hints() {
    let mut game = Driver::new();
    let wrong = game.keys("[medium-puzzle]").attempt().puzzle.clues[0].guess;
    game.keys(&format!("{wrong} Enter h y h h h Esc"));
    let shared = solve(&mut game).keys("t Enter").copied.clone().unwrap();
    assert!(shared.contains("\n1 wrong answer, 2 hints\n"), "{shared}");
}

#[test]
fn a_past_puzzle_opens_its_solution() {
    let mut game = Driver::new();
    let puzzle = game.keys("[easy-puzzle]").attempt().puzzle.clone();
    solve(&mut game).keys("[round] s Tab Tab Enter");
    assert!(
        matches!(game.app.page(), Some(Page::Solution(SolutionPage::Ready(shown, _))) if *shown == puzzle)
    );
}

#[test]
fn after_one_daily_space_goes_to_the_other_and_after_both_to_the_players_round() {
    let mut game = Driver::new();
    game.keys("0123 Enter [daily-puzzle]");
    assert_eq!(
        solve(&mut game).keys("Space").game(),
        Start::daily_secret(TODAY)
    );
    assert_eq!(game.keys("g y Space").game(), Start::OWN_ROUND);
    assert_eq!(game.rows(), 1);

    let mut game = Driver::new();
    assert_eq!(
        game.keys("[daily] g y Space").game(),
        Start::daily_puzzle(TODAY)
    );
}
