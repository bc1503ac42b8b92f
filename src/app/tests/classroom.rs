use super::*;
use crate::solver::Position;

#[test]
fn whatever_shows_the_secret_asks_first_and_makes_the_round_practice() {
    for key in ["e", "v"] {
        let mut game = Driver::new();
        assert!(matches!(
            game.keys("p 5346 Enter").keys(key).app.page(),
            Some(Page::Confirm(_))
        ));
        assert_eq!(game.keys("Esc").app.play.record.help, Help::Unaided);
        assert_eq!(
            game.keys(key).keys("Enter").app.play.record.help,
            Help::Practice
        );
        assert!(game.keys(key).app.page().is_none());
    }
}

#[test]
fn the_computer_plays_a_move_and_the_teacher_takes_it_back() {
    let mut game = Driver::new();
    assert_eq!(
        (game.keys("p a a").rows(), game.app.play.record.help),
        (2, Help::Assisted)
    );
    assert_eq!(
        (game.keys("u").rows(), game.app.play.record.help),
        (1, Help::Practice)
    );
}

#[test]
fn panels_are_hidden_until_stepped_to_and_a_pin_lasts_one_guess() {
    let mut game = Driver::new();
    let panels =
        ["p", "Tab", "Tab", "Tab", "Tab", "BackTab"].map(|key| game.keys(key).app.play.board.panel);
    assert_eq!(
        panels,
        [
            None,
            Some(Panel::Secrets),
            Some(Panel::Replies),
            Some(Panel::Grid),
            None,
            Some(Panel::Grid)
        ]
    );
    let play = &game.keys("4567 k 5346").app.play;
    let charted: Vec<_> = play
        .board
        .charted(play.view())
        .into_iter()
        .map(|(_, guess)| guess)
        .collect();
    assert_eq!(charted, [code("4567"), code("5346")]);
    assert_eq!(game.keys("Enter").app.play.board.pinned, None);
}

#[test]
fn the_lesson_steps_both_ways_with_each_kind_of_key() {
    let mut game = Driver::new();
    let slides = game.keys("n 6").lesson().slides();
    for (&slide, key) in slides[1..].iter().zip(["Space", "Right"].iter().cycle()) {
        assert_eq!(game.keys(key).lesson().slide, slide);
    }
    for (&slide, key) in slides
        .iter()
        .rev()
        .skip(1)
        .zip(["Left", "PageUp"].iter().cycle())
    {
        assert_eq!(game.keys(key).lesson().slide, slide);
    }
}

#[test]
fn a_clicker_goes_through_the_panels_and_on_and_blanks_the_screen() {
    let mut game = Driver::new();
    game.keys("n 6 j 7");
    let panels = ["PageDown"; 3].map(|key| game.keys(key).lesson().play.board.panel);
    assert_eq!(
        panels,
        [Panel::Secrets, Panel::Replies, Panel::Grid].map(Some)
    );
    assert_eq!(game.keys("PageDown").lesson().slide, Slide::ComputerCracks);
    assert_eq!(
        ["b", "PageUp", ".", "."].map(|key| game.keys(key).app.is_blank),
        [true, false, true, false]
    );
    assert_eq!(game.keys("1a2b Enter").scores(), ["1A2B"]);
}

#[test]
fn no_slip_leaves_the_class_game() {
    let mut game = Driver::new();
    assert_eq!(game.keys("n 6 j 8 1 Space 2 Enter").scores(), ["1A2B"]);
    assert_eq!(
        game.keys("j 7 01 Space PageDown PageDown PageDown PageDown 23 Enter")
            .rows(),
        1
    );
    assert!(matches!(game.keys("q").app.page(), Some(Page::Confirm(_))));
    assert_eq!(game.keys("Enter Esc Enter j 1 j 7").rows(), 1);
}

#[test]
fn the_quiz_deals_more_and_the_lessons_puzzle_has_one_answer() {
    let mut game = Driver::new();
    let lesson = game.keys("n 6 j 2 Space Down").lesson();
    assert_eq!(
        (lesson.slide, lesson.quiz.len()),
        (
            Slide::Quiz {
                number: 1,
                answered: false
            },
            4
        )
    );
    assert_eq!(
        Position::new(Rules::CLASSIC, &lesson.puzzle.clues)
            .unwrap()
            .candidates(),
        [lesson.puzzle.secret]
    );
}

#[test]
fn the_lesson_is_classic_saves_nothing_and_gives_the_round_back() {
    let config = Config {
        rules: rules(4, 1..=6, true),
        ..limited(3)
    };
    let mut game = Driver::with(config);
    game.keys("1122 Enter n 6 End Left Left n 3 0789 Enter 0789 Enter");
    assert_eq!(
        (game.round().rules, game.round().phase),
        (Rules::CLASSIC, Phase::Won)
    );
    game.keys("Esc y");
    assert_eq!(
        (game.round().rules, game.rows(), game.saved().len()),
        (config.rules, 1, 1)
    );
}

#[test]
fn c_opens_the_grid_on_the_projector() {
    let mut game = Driver::new();
    assert_eq!(
        ["p c", "c"].map(|keys| game.keys(keys).app.play.board.panel),
        [Some(Panel::Grid), None]
    );
}
