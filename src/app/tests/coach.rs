use super::*;
use crate::{solver::Budget, text::Language};

#[test]
fn a_hint_warns_then_gives_a_step_and_then_a_guess_that_is_not_played() {
    let mut game = Driver::new();
    let play = &game.keys("0123 Enter 4567 Enter h").app.play;
    assert_eq!(
        (&play.hints.tip, play.record.help),
        (&Some(Tip::Warning), Help::Unaided)
    );
    assert_eq!(
        (game.keys("h").app.play.hints.rows().to_vec(), game.entry()),
        (vec![1], "____".into())
    );
    assert!(game.keys("h").app.play.entry.code().is_ok());
    assert_eq!(
        (game.rows(), game.saved().last().unwrap().help),
        (2, Help::Assisted)
    );
}

#[test]
fn a_step_goes_into_the_notes_by_its_key_or_by_hand_and_the_next_follows() {
    let mut game = Driver::new();
    assert_eq!(
        game.keys("0123 Enter 4567 Enter h h Space h Space h")
            .app
            .play
            .hints
            .rows(),
        [1, 2]
    );
    assert_eq!(game.app.play.record.notes.get(1, 0), Some(Mark::Crossed));
    assert_eq!(game.keys("x89 Enter").app.play.hints.tip, None);
}

#[test]
fn a_guess_that_cannot_be_the_secret_says_so() {
    let mut game = Driver::new();
    game.keys("5230 Enter 5231 Enter p a");
    let said = game
        .app
        .play
        .hints
        .describe(Language::En, game.app.cx.config.notation)
        .unwrap();
    assert!(
        said.ends_with("on purpose: a guess that fits might leave 4 secrets."),
        "{said}"
    );
    let review = game.keys("5234 Enter").app.play.review.as_ref().unwrap();
    assert_eq!(
        review
            .turns
            .iter()
            .map(|turn| turn.ruled_out.map(|it| it.row))
            .collect::<Vec<_>>(),
        [None, None, Some(1), None]
    );
}

#[test]
fn typing_replaces_a_suggested_guess() {
    assert_eq!(Driver::new().keys("0123 Enter h h h 45").entry(), "45__");
}

#[test]
fn a_hint_depends_on_the_clues_alone() {
    let hint = |secret| {
        let round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code(secret)).unwrap();
        Driver::playing(Config::default(), round)
            .keys("0123 Enter 5346 Enter h h h")
            .entry()
    };
    assert_eq!(hint("5234"), hint("1436"));
}

#[test]
fn a_late_hint_does_not_overwrite_what_was_typed_meanwhile() {
    let mut game = Driver::new();
    let question = game.keys("0123 Enter h h").rush("h").asked.clone().unwrap();
    let answer = question.answer(&Budget::unlimited()).unwrap();
    game.rush("98")
        .send(Message::Answer(Box::new((question, answer))));
    assert_eq!(game.entry(), "98__");
}

#[test]
fn answers_that_arrive_after_a_new_round_began_are_dropped() {
    for keys in ["0123 Enter", "0123 Enter h h", "5234 Enter r Esc"] {
        let mut game = Driver::with(Config {
            coach: if keys.len() > 10 {
                Coach::Off
            } else {
                Coach::Counts
            },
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
    assert_eq!(
        Driver::with(Config {
            coach: Coach::Off,
            ..Config::default()
        })
        .rush("0123 Enter")
        .asked,
        None
    );
}

#[test]
fn counts_and_pencil_marks_are_no_help_but_the_panel_is() {
    let mut game = Driver::new();
    let play = &game.keys("0123 Enter x788 o5 Enter").app.play;
    assert_eq!(
        (
            play.record.notes.get(0, 7),
            play.record.notes.get(0, 5),
            play.record.notes.get(0, 8),
            play.record.help
        ),
        (
            Some(Mark::Crossed),
            Some(Mark::Circled),
            None,
            Help::Unaided
        )
    );
    assert_eq!(game.keys("c c").app.play.record.help, Help::Assisted);
}

#[test]
fn a_retry_is_practice_and_leaves_the_finished_round_as_it_was() {
    let mut game = Driver::new();
    let finished = game
        .keys("0123 Enter 5346 Enter 5431 Enter 5234 Enter")
        .app
        .play
        .record
        .clone();
    assert!(
        matches!(game.requests.last(), Some(Request::SaveMistakes(key, sum)) if *key == finished.key && (sum - 0.1417).abs() < 1e-4)
    );
    game.keys("r Down Down Enter");
    assert_eq!(
        (game.rows(), game.app.play.record.help),
        (2, Help::Practice)
    );
    let retry = &game.app.play.record;
    assert!(retry.key != finished.key && retry.round.secret() != finished.round.secret());
    assert_eq!(retry.round.clues(), &finished.round.clues()[..2]);
}

#[test]
fn the_coach_is_asked_for_one_round_and_never_comes_unasked_to_a_puzzle_or_a_duel() {
    assert_eq!(
        Driver::new()
            .keys("0123 Enter c n 2 0123 Enter")
            .app
            .play
            .record
            .help,
        Help::Unaided
    );
    for opening in ["n 7 1", "n 8 1 d d"] {
        let mut game = Driver::with(Config {
            coach: Coach::Full,
            ..Config::default()
        });
        let play = match &game.keys(opening).app.front {
            Some(Front::Puzzle(puzzle)) => puzzle.game.clone().unwrap().1,
            Some(Front::Duel(duel)) => duel.sides().unwrap()[0].clone(),
            _ => panic!("{opening}"),
        };
        assert!(!play.board.shows_a_panel(&game.app.cx), "{opening}");
    }
}
