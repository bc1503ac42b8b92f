//! The computer guesses.

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    app::{
        play::{Cracker, CrackerStage, Purpose},
        session::Notice,
        start::Start,
        testing::Driver,
    },
    game::{Clue, Code, Mark, Outcome, Rules, Score, testing::code},
    solver::{Budget, Verdict},
};

/// Lets the computer think, and returns its guess if it has one.
fn think(cracker: &mut Cracker) -> Option<Code> {
    if let Some(question) = cracker.next_move() {
        cracker.receive_move(&question.answer(&Budget::unlimited()).unwrap());
    }
    cracker.guess()
}

fn answer_truly(cracker: &mut Cracker, secret: Code) {
    while let Some(guess) = think(cracker) {
        cracker.give_score(Score::of(secret, guess), "");
    }
}

/// Returns every score that could be given in place of `right`. A false "all A" that fits the
/// earlier rows ends the round, and nothing can expose it, so that is left out.
fn wrong_scores(right: Score) -> Vec<Score> {
    let mut scores = Vec::new();
    for bulls in 0..4 {
        for cows in 0..=4 {
            if let Ok(score) = Score::new(Rules::CLASSIC, bulls, cows)
                && score != right
            {
                scores.push(score);
            }
        }
    }
    scores
}

fn assert_found_and_mended(mut cracker: Cracker, wrong: Score, secret: Code) {
    let wrong_row = cracker.clues.len() + 1;
    cracker.give_score(wrong, "");
    answer_truly(&mut cracker, secret);
    assert!(matches!(cracker.stage, CrackerStage::Contradicted(_)));
    let rows: Vec<usize> = Verdict::against(secret, &cracker.clues)
        .map(|verdict| verdict.row)
        .collect();
    assert_eq!(rows, [wrong_row]);

    cracker.mend(secret);
    answer_truly(&mut cracker, secret);
    assert_eq!(cracker.stage, CrackerStage::Cracked(secret));
}

#[test]
fn every_single_wrong_score_is_found_and_mended() {
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..4 {
        let secret = Rules::CLASSIC.random_code(&mut rng);
        let mut honest = Cracker::new(Rules::CLASSIC, Purpose::Play);
        while let Some(guess) = think(&mut honest) {
            let right = Score::of(secret, guess);
            for wrong in wrong_scores(right) {
                assert_found_and_mended(honest.clone(), wrong, secret);
            }
            honest.give_score(right, "");
        }
        assert_eq!(honest.stage, CrackerStage::Cracked(secret));
        assert!(honest.clues.len() <= 7);
    }
}

#[test]
fn scores_are_typed_or_dialled_refused_with_a_reason_and_taken_back() {
    let mut game = Driver::new();
    assert!(
        game.keys("[crack] 31 Enter")
            .refusal()
            .starts_with("Impossible")
    );
    assert!(game.keys("1 Enter").refusal().starts_with("Give both"));
    game.keys("Esc Up Right Up Up Up Enter 1a2b Enter");
    assert_eq!(game.scores(), ["0A2B", "1A2B"]);
    assert_eq!(game.keys("u").rows(), 1);
}

#[test]
fn a_typed_score_is_read_as_a_line_is_and_its_letters_are_no_commands() {
    for text in [
        "2b1a",
        "1b2c",
        "x=1,y=2",
        "y2x1",
        "1bull,2cows",
        "2cows1bull",
        "1S2B",
        "1H2B",
        "2b0w",
        "-2+1",
        "(1,2)",
        "1/2",
        "fermi,pico,pico",
        "pico,pico",
        "bagels",
        "●○○·",
        "*oo.",
        "1公牛2母牛",
        "1A",
        "2B",
        "12",
        "4",
    ] {
        let mut game = Driver::new();
        game.keys("[crack]").keys(text).keys("Enter");
        let score = Score::parse(Rules::CLASSIC, text).unwrap();
        assert_eq!(game.scores(), [score.to_string()], "{text}");
        assert!(
            !game.cracker().panels.is_coached(&game.app.session),
            "{text}"
        );
        assert!(game.app.page().is_none(), "{text}");
        assert!(!game.app.session.is_projected(), "{text}");
    }
}

#[test]
fn scores_typed_ahead_of_the_computer_are_not_lost() {
    assert_eq!(
        Driver::new()
            .rush("[crack] 02 Enter 12 Enter")
            .finish_thinking()
            .rows(),
        2
    );
}

#[test]
fn a_contradiction_asks_for_the_secret_and_goes_on_when_mended() {
    let mut game = Driver::new();
    assert_eq!(
        game.keys("[crack] 00 Enter 00 Enter").board().outcome,
        Some(Outcome::Lost)
    );
    game.keys("5234 Enter y");
    assert_eq!(game.board().clues[0], Clue::of(code("5234"), code("0123")));
    assert!(game.board().proposal.is_some());
}

#[test]
fn n_declines_to_mend() {
    let mut game = Driver::new();
    game.keys("[crack] 00 Enter 00 Enter 5234 Enter n");
    assert!(matches!(
        game.cracker().stage,
        CrackerStage::Contradicted(_)
    ));
}

#[test]
fn escape_goes_back_to_the_players_own_round() {
    let mut game = Driver::new();
    game.keys("0123 Enter [crack] 02 Enter Esc y");
    assert_eq!(game.game(), Start::OWN_ROUND);
    assert_eq!(game.rows(), 1);
}

#[test]
fn a_guess_of_ones_own_replaces_the_suggestion() {
    let clue = Clue::of(code("5234"), code("5348"));
    for keys in [
        "5348 Enter 12 Enter",
        "5348 1a2b Enter",
        "5 Space 3 Space 4 Space 8 Space 1S2B Enter",
        "5348:pico,fermi,pico Enter",
        "m 5349 Backspace 8 Enter 12 Enter",
        "987 Esc 5348 Space 12 Enter",
    ] {
        assert_eq!(
            Driver::new().keys("[crack]").keys(keys).board().clues,
            [clue],
            "{keys}"
        );
        assert_eq!(
            Driver::new()
                .rush("[crack]")
                .rush(keys)
                .finish_thinking()
                .board()
                .clues,
            [clue],
            "{keys}"
        );
    }
}

#[test]
fn escape_goes_back_to_the_suggestion() {
    let mut game = Driver::new();
    assert_eq!(
        game.keys("[crack] 5348 Enter Esc 02 Enter").board().clues[0].guess,
        code("0123")
    );
}

#[test]
fn the_reasons_are_at_hand_one_after_another() {
    let mut game = Driver::new();
    let cracker = game.keys("[crack] 00 Enter 4567 02 Enter h h h").cracker();
    assert_eq!(cracker.notes.get(0, 3), Some(Mark::Crossed));
    assert_eq!(cracker.hint.moment().unwrap().rows(), [2]);
}

#[test]
fn what_is_not_understood_is_kept_and_refused() {
    let mut game = Driver::new();
    assert!(game.keys("[crack] 1q2 Enter").refusal().contains("\"q\""));
    assert!(!game.has_quit && game.rows() == 0);
    game.keys("Backspace Backspace s2b Enter");
    assert_eq!(game.scores(), ["1A2B"]);
    game.paste("5 0 7 2 2b 0w").keys("Enter");
    assert_eq!(game.board().clues[1].to_string(), "5072:2A0B");
}

#[test]
fn a_score_that_lost_its_first_key_or_has_a_doubtful_b_is_refused() {
    for keys in ["H1B2 Enter", "1B1W Enter 1A1B Enter 1B Enter"] {
        assert!(
            Driver::new()
                .keys("[crack]")
                .keys(keys)
                .refusal()
                .contains("could mean"),
            "{keys}"
        );
    }
}

#[test]
fn the_rows_so_far_settle_what_b_means_whichever_comes_first() {
    let mut game = Driver::new();
    game.keys("[crack] 5834 1C Enter 3921 1B Enter");
    assert_eq!(game.scores(), ["0A1B", "1A0B"]);

    let mut game = Driver::new();
    assert_eq!(game.keys("[crack] 3921 1B Enter").scores(), ["0A1B"]);
    assert_eq!(game.keys("5834 1C Enter").scores(), ["1A0B", "0A1B"]);
    assert!(matches!(
        game.app.session.notices.lasting[..],
        [Notice::ReadAgain { row: 0, .. }]
    ));
}

#[test]
fn a_row_that_is_taken_back_no_longer_shows_the_notation() {
    let mut game = Driver::new();
    assert_eq!(game.keys("[crack] 1C Enter u 1B Enter").scores(), ["0A1B"]);
}

#[test]
fn several_pasted_rows_are_all_taken() {
    for text in [
        "3921 1B\n5834 1C\n2765 2C\n",
        "1. 3921 1A0B\r2. 5834 0A1B\r\r3. 2765 0A2B",
        "Guess\tCows\tBulls\r\n3921\t0\t1\r\n5834\t1\t0\r\n2765\t2\t0",
        "3921:1A0B, 5834:0A1B, 2765:0A2B",
    ] {
        let mut game = Driver::new();
        game.rush("[crack]").paste(text).finish_thinking();
        let clues: Vec<String> = game.board().clues.iter().map(Clue::to_string).collect();
        assert_eq!(clues, ["3921:1A0B", "5834:0A1B", "2765:0A2B"], "{text}");
    }
}

#[test]
fn pasted_rows_are_kept_even_if_they_contradict_each_other() {
    let mut game = Driver::new();
    game.keys("[crack]")
        .paste("0123 0A0B\n0124 2A0B\n5678 1A0B");
    assert_eq!(game.finish_thinking().rows(), 3);
    assert!(matches!(
        game.cracker().stage,
        CrackerStage::Contradicted(_)
    ));
}

#[test]
fn pasted_scores_answer_one_guess_each() {
    let mut game = Driver::new();
    game.keys("[crack]").paste("1B\n2C").finish_thinking();
    assert_eq!(game.scores(), ["1A0B", "0A2B"]);
}

#[test]
fn a_paste_with_a_bad_row_names_it_and_changes_nothing() {
    let mut game = Driver::new();
    game.keys("[crack] 1a").paste("3921 1A0B\r\n\r\n5834 1Z");
    assert!(game.refusal().starts_with("line 3: `5834 1Z`"));
    assert_eq!(game.rows(), 0);
    assert_eq!(game.cracker().score.text, "1a");
}

#[test]
fn rows_that_are_pasted_one_at_a_time_are_all_taken_under_the_first_header() {
    let mut game = Driver::new();
    game.keys("[crack]").paste("3921 1A0B\r");
    game.paste("Guess\tCows\tBulls\r5834\t1\t0\r")
        .paste("2765\t2\t0");
    assert_eq!(game.scores(), ["1A0B", "0A1B", "0A2B"]);
}

#[test]
fn a_pasted_win_ends_the_game() {
    let mut game = Driver::new();
    game.keys("[crack]").paste("1325 4A0B\r5678 0A1B");
    assert_eq!(game.board().outcome, Some(Outcome::Won));
}

#[test]
fn the_score_typed_after_a_refused_one_takes_its_place() {
    for refused in ["31", "99", "3 Space 1"] {
        let mut game = Driver::new();
        game.keys(&format!("[crack] {refused} Enter 02 Enter"));
        assert_eq!(game.scores(), ["0A2B"], "{refused}");
    }
}
