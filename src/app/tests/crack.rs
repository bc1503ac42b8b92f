use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    game::Score,
    solver::{Budget, Verdict},
};

fn think(crack: &mut Crack) -> Option<Code> {
    if let Some(question) = crack.question() {
        crack.hear(&question.answer(&Budget::unlimited()).unwrap());
    }
    crack.guess()
}

fn answer_truly(crack: &mut Crack, secret: Code) {
    while let Some(guess) = think(crack) {
        crack.score(Score::of(secret, guess));
    }
}

#[test]
fn every_single_wrong_reply_is_found_and_mended() {
    let (rules, mut rng) = (Rules::CLASSIC, StdRng::seed_from_u64(2));
    let scores: Vec<Score> = (0..25)
        .filter_map(|pair| Score::new(rules, pair / 5, pair % 5).ok())
        .collect();
    for secret in [(); 4].map(|()| rules.random_code(&mut rng)) {
        let mut honest = Crack::new(rules);
        while let Some(guess) = think(&mut honest) {
            // A false "all A" that fits the earlier rows ends the round, and nothing can expose it.
            for &wrong in scores
                .iter()
                .filter(|&&score| score != Score::of(secret, guess) && !score.wins(rules))
            {
                let mut crack = honest.clone();
                crack.score(wrong);
                answer_truly(&mut crack, secret);
                assert!(matches!(crack.stage, Stage::Contradicted(_)));
                let rows: Vec<usize> = Verdict::against(secret, &crack.clues)
                    .map(|verdict| verdict.row)
                    .collect();
                assert_eq!(rows, [honest.clues.len() + 1]);
                crack.mend(secret);
                answer_truly(&mut crack, secret);
                assert_eq!(crack.stage, Stage::Found(secret));
            }
            honest.score(Score::of(secret, guess));
        }
        assert!(honest.stage == Stage::Found(secret) && honest.clues.len() <= 7);
    }
}

#[test]
fn replies_are_typed_or_dialled_refused_with_a_reason_and_taken_back() {
    let mut game = Driver::new();
    assert!(
        game.keys("n 5 31 Enter")
            .refusal()
            .starts_with("Impossible")
    );
    assert!(game.keys("Esc 1 Enter").refusal().starts_with("Give both"));
    game.keys("Esc Up Right Up Up Up Enter 1a2b Enter");
    assert_eq!(game.scores(), ["0A2B", "1A2B"]);
    assert_eq!(game.keys("u").rows(), 1);
}

#[test]
fn a_typed_reply_is_read_as_a_line_is() {
    for text in [
        "2b1a",
        "1b2c",
        "x=1,y=2",
        "y2x1",
        "1bull,2cows",
        "2cows1bull",
        "1A",
        "2B",
        "12",
        "4",
    ] {
        let mut game = Driver::new();
        game.keys("n 5").keys(text).keys("Enter");
        assert_eq!(
            game.scores(),
            [Score::parse(Rules::CLASSIC, text).unwrap().to_string()],
            "{text}"
        );
        assert!(
            matches!(&game.app.front, Some(Front::Crack(crack)) if crack.board.coach.is_none())
                && game.app.page().is_none(),
            "{text}"
        );
    }
}

#[test]
fn replies_typed_ahead_of_the_computer_are_not_lost() {
    assert_eq!(
        Driver::new()
            .rush("n 5 02 Enter 12 Enter")
            .keys("Left")
            .rows(),
        2
    );
}

#[test]
fn a_contradiction_asks_for_the_secret_and_goes_on_when_mended() {
    let mut game = Driver::new();
    assert_eq!(
        game.keys("n 5 00 Enter 00 Enter").round().phase,
        Phase::Lost
    );
    game.keys("5234 Enter Enter");
    assert_eq!(game.round().clues[0], Clue::of(code("5234"), code("0123")));
    assert!(game.round().proposal.is_some());
}

#[test]
fn escape_goes_back_to_the_players_own_round() {
    let mut game = Driver::new();
    game.keys("0123 Enter n 5 02 Enter Esc y");
    assert!(game.app.front.is_none() && game.app.play.is_under_way());
}

#[test]
fn a_guess_of_ones_own_replaces_the_suggestion() {
    let clue = Clue::of(code("5234"), code("5348"));
    for keys in [
        "5348 Enter 12 Enter",
        "5348 1a2b Enter",
        "m 5349 Backspace 8 Enter 12 Enter",
        "987 Esc 5348 Space 12 Enter",
    ] {
        assert_eq!(
            Driver::new().keys("n 5").keys(keys).round().clues,
            [clue],
            "{keys}"
        );
        assert_eq!(
            Driver::new()
                .rush("n 5")
                .rush(keys)
                .finish_thinking()
                .round()
                .clues,
            [clue],
            "{keys}"
        );
    }
    assert_eq!(
        Driver::new()
            .keys("n 5 5348 Enter Esc 02 Enter")
            .round()
            .clues[0]
            .guess,
        code("0123")
    );
}

#[test]
fn the_reasons_are_at_hand_one_after_another() {
    let mut game = Driver::new();
    let Some(Front::Crack(crack)) = &game.keys("n 5 00 Enter 4567 02 Enter h h").app.front else {
        panic!()
    };
    assert_eq!(
        (crack.notes.get(0, 3), crack.hints.rows()),
        (Some(Mark::Crossed), &[2][..])
    );
}
