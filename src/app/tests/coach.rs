use super::*;
use crate::{solver::Budget, text::Language};

#[test]
fn a_hint_is_a_deduction_first_and_then_a_guess_that_is_not_played() {
    let mut game = Driver::new();
    game.keys("0123 Enter 5346 Enter h");
    assert_eq!(game.entry(), "____");
    assert!(game.app.play.tip.as_ref().unwrap().describe(Language::En).starts_with("7 is not in the secret"));
    game.keys("h");
    assert!(game.app.play.entry.code().is_ok());
    assert_eq!((game.rows(), game.saved().last().unwrap().help), (2, Help::Assisted));
}

#[test]
fn a_hint_depends_on_the_clues_alone() {
    let hint = |secret| {
        let round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code(secret)).unwrap();
        Driver::playing(Config::default(), round).keys("0123 Enter 5346 Enter h h").entry()
    };
    assert_eq!(hint("5234"), hint("1436"));
}

#[test]
fn a_late_hint_does_not_overwrite_what_was_typed_meanwhile() {
    let mut game = Driver::new();
    let question = game.keys("0123 Enter h").rush("h").asked.clone().unwrap();
    let answer = question.answer(&Budget::unlimited()).unwrap();
    game.rush("98").send(Message::Answer(Box::new((question, answer))));
    assert_eq!(game.entry(), "98__");
}

#[test]
fn answers_that_arrive_after_a_new_round_began_are_dropped() {
    for keys in ["0123 Enter", "0123 Enter h h", "5234 Enter r Esc"] {
        let mut game = Driver::with(Config {
            coach: if keys.len() > 10 { Coach::Off } else { Coach::Counts },
            ..Config::default()
        });
        let question = game.rush(keys).asked.clone().unwrap();
        let answer = question.answer(&Budget::unlimited()).unwrap();
        game.rush("n 1 y Esc");
        assert_eq!((game.rows(), &game.asked), (0, &None));
        game.send(Message::Answer(Box::new((question.clone(), answer))));
        assert!(game.app.answers.get(&question).is_none() && game.entry() == "____");
    }
}

#[test]
fn the_solver_is_left_alone_until_it_is_needed() {
    assert_eq!(Driver::new().rush("0123").asked, None);
    assert_eq!(Driver::with(Config { coach: Coach::Off, ..Config::default() }).rush("0123 Enter").asked, None);
}

#[test]
fn counts_and_pencil_marks_are_no_help_but_the_panel_is() {
    let mut game = Driver::new();
    let play = &game.keys("0123 Enter x788 o5 Enter").app.play;
    assert_eq!(
        (play.record.notes.0[0][7], play.record.notes.0[0][5], play.record.notes.0[0][8], play.record.help),
        (Some(Mark::Crossed), Some(Mark::Circled), None, Help::Unaided)
    );
    assert_eq!(game.keys("c c").app.play.record.help, Help::Assisted);
}

#[test]
fn a_retry_is_practice_and_leaves_the_finished_round_as_it_was() {
    let mut game = Driver::new();
    let finished = game.keys("0123 Enter 5346 Enter 5431 Enter 5234 Enter").app.play.record.clone();
    assert!(
        matches!(game.requests.last(), Some(Request::SaveMistakes(key, sum)) if *key == finished.key && (sum - 0.1417).abs() < 1e-4)
    );
    game.keys("r Down Down Enter");
    assert_eq!((game.rows(), game.app.play.record.help), (2, Help::Practice));
    let retry = &game.app.play.record;
    assert!(retry.key != finished.key && retry.round.secret() != finished.round.secret());
    assert_eq!(retry.round.clues(), &finished.round.clues()[..2]);
}
