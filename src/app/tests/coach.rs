//! Hint, the coach and the review.

use crate::{
    app::{message::Message, play::Hint, testing::Driver},
    config::{Coach, Config},
    game::{Limit, Mark, Round, Rules, testing::code},
    record::Help,
    solver::Budget,
    store::Request,
    text::{Language, Notation},
};

fn coached(coach: Coach) -> Driver {
    Driver::with(Config {
        coach,
        ..Config::default()
    })
}

/// Works out the answer to the question in hand, without giving it to the app yet.
fn late_answer(game: &Driver) -> Message {
    let question = game.asked.clone().unwrap();
    let answer = question.answer(&Budget::unlimited()).unwrap();
    Message::Answer(Box::new((question, answer)))
}

#[test]
fn a_hint_asks_first_and_gives_a_step_and_the_best_guess_is_not_played() {
    let mut game = Driver::new();
    game.keys("0123 Enter 4567 Enter h");
    assert!(game.is_asking());
    assert_eq!(game.record().help, Help::Unaided);

    assert_eq!(game.keys("y").round().hint.moment().unwrap().rows(), [1, 2]);
    assert_eq!(game.entry(), "____");

    assert!(game.keys("a y").board().proposal.is_some());
    assert_eq!(game.rows(), 2);
    assert_eq!(game.saved().last().unwrap().help, Help::Assisted);
}

fn hint(game: &Driver) -> String {
    let said = game.round().hint.describe(Language::En, Notation::Ab);
    said.unwrap_or_default()
}

#[test]
fn the_hint_key_nudges_then_gives_the_reason_then_writes_the_marks_and_nudges_again() {
    let mut game = Driver::new();
    assert_eq!(
        hint(game.keys("0123 Enter 4567 Enter h y")),
        "Look at rows 1 and 2."
    );
    assert!(hint(game.keys("h")).ends_with("so 8 and 9 are out."));
    assert!(game.record().notes.is_empty());

    assert!(hint(game.keys("h")).starts_with("Look at row"));
    assert_eq!(game.record().notes.of_digit(8), Some(Mark::Crossed));
}

#[test]
fn esc_puts_a_hint_away_before_it_clears_the_entry() {
    let mut game = Driver::new();
    game.keys("0123 Enter 4567 Enter 52 h y h Esc");
    assert_eq!(game.round().hint, Hint::None);
    assert_eq!(game.entry(), "52__");
    assert!(game.record().notes.is_empty());
}

#[test]
fn a_wrong_mark_is_named_and_stays_until_its_reason_has_been_shown() {
    let mut game = Driver::new();
    assert_eq!(
        hint(game.keys("6789 Enter o7 Enter h y")),
        "Your notes say that 7 is in, but the rows prove that wrong. Look at row 1."
    );
    assert_eq!(
        game.keys("h").record().notes.of_digit(7),
        Some(Mark::Circled)
    );
    assert_eq!(
        game.keys("h").record().notes.of_digit(7),
        Some(Mark::Crossed)
    );
}

#[test]
fn a_guess_that_cannot_be_the_secret_says_so() {
    let mut game = Driver::new();
    game.keys("5230 Enter 5231 Enter a y");
    let said = game
        .round()
        .hint
        .describe(Language::En, Notation::Ab)
        .unwrap();
    assert!(
        said.ends_with("but a guess that can might leave 4."),
        "{said}"
    );

    let review = game
        .keys("Enter 5234 Enter")
        .round()
        .review
        .as_ref()
        .unwrap();
    let rows: Vec<_> = review
        .turns
        .iter()
        .map(|turn| turn.ruled_out.map(|verdict| verdict.row))
        .collect();
    assert_eq!(rows, [None, None, Some(1), None]);
}

#[test]
fn typing_replaces_a_suggested_guess() {
    assert_eq!(Driver::new().keys("0123 Enter a y 45").entry(), "45__");
}

#[test]
fn a_hint_depends_on_the_clues_alone() {
    let hint = |secret| {
        let round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code(secret)).unwrap();
        Driver::playing(Config::default(), round)
            .keys("0123 Enter 5346 Enter a y")
            .entry()
    };
    assert_eq!(hint("5234"), hint("1436"));
}

#[test]
fn a_late_hint_does_not_overwrite_what_was_typed_meanwhile() {
    let mut game = Driver::new();
    let answer = late_answer(game.keys("0123 Enter a").rush("y"));
    game.rush("98").send(answer);
    assert_eq!(game.entry(), "98__");
}

#[test]
fn answers_that_arrive_after_a_new_round_began_are_dropped() {
    for (coach, keys) in [
        (Coach::Counts, "0123 Enter"),
        (Coach::Off, "0123 Enter h y"),
        (Coach::Off, "5234 Enter r Esc"),
    ] {
        let mut game = coached(coach);
        let question = game.rush(keys).asked.clone().unwrap();
        let answer = late_answer(&game);
        game.rush("[round] y Esc");
        assert_eq!(game.rows(), 0, "{keys}");
        assert_eq!(game.asked, None, "{keys}");

        game.send(answer);
        assert!(game.app.answers.get(&question).is_none(), "{keys}");
        assert_eq!(game.entry(), "____", "{keys}");
    }
}

#[test]
fn the_solver_is_left_alone_until_it_is_needed() {
    assert_eq!(Driver::new().rush("0123").asked, None);
    assert_eq!(coached(Coach::Off).rush("0123 Enter").asked, None);
}

#[test]
fn counts_and_pencil_marks_are_no_help_but_the_panel_is() {
    let mut game = Driver::new();
    let record = game.keys("0123 Enter x788 o5 Enter").record();
    assert_eq!(record.notes.get(0, 7), Some(Mark::Crossed));
    assert_eq!(record.notes.get(0, 5), Some(Mark::Circled));
    assert_eq!(record.notes.get(0, 8), None);
    assert_eq!(record.help, Help::Unaided);
    assert_eq!(game.keys("c y c").record().help, Help::Assisted);
}

#[test]
fn the_mistakes_of_a_finished_round_are_saved() {
    let mut game = Driver::new();
    game.keys("0123 Enter 5346 Enter 5431 Enter 5234 Enter");
    let Some(&Request::SaveMistakes(key, sum)) = game.requests.last() else {
        panic!("{:?}", game.requests.last());
    };
    assert_eq!(key, game.record().key);
    assert!((sum - 0.1417).abs() < 1e-4);
}

#[test]
fn a_retry_is_practice_and_leaves_the_finished_round_as_it_was() {
    let mut game = Driver::new();
    let finished = game
        .keys("0123 Enter 5346 Enter 5431 Enter 5234 Enter")
        .record()
        .clone();
    let retry = game.keys("r Home Down Down Enter").record();
    assert_eq!(retry.help, Help::Practice);
    assert_ne!(retry.key, finished.key);
    assert_ne!(retry.round.secret(), finished.round.secret());
    assert_eq!(retry.round.clues(), &finished.round.clues()[..2]);
}

#[test]
fn the_coach_is_asked_for_one_round() {
    let mut game = Driver::new();
    assert_eq!(
        game.keys("0123 Enter c y [daily] 0123 Enter").record().help,
        Help::Unaided
    );
}

#[test]
fn the_coach_never_comes_unasked_to_a_puzzle_or_a_duel() {
    let mut game = coached(Coach::Full);
    game.keys("[easy-puzzle]");
    assert!(!game.attempt().aided.panels.gives_help(&game.app.session));
    game.keys("[friend-duel] d d");
    assert!(!game.duel().panels.gives_help(&game.app.session));
}
