//! No slip of a finger gives an answer away or costs anything.

use proptest::{prelude::*, sample::Index};

use crate::{
    app::{
        input::Key,
        message::{Input, Message},
        modes::{Mode, Progress},
        pages::Page,
        play::Hint,
        testing::{Driver, NAMED_KEYS},
    },
    config::{Coach, Config},
    game::{GameId, Notes, testing::seeded},
    record::Help,
    solver::Level,
};

/// Scripts that lead into every mode, and to its questions and endings.
const STARTS: [&str; 17] = [
    "",
    "0123 Enter 5346",
    "0123 Enter x89 Enter h y",
    "0123 Enter 5346 Enter a",
    "0123 Enter 5234",
    "p 0123 Enter 5346 Enter",
    "[daily] 0123 Enter",
    "[crack] 01 Enter 01 Enter",
    "[crack] 00 Enter 00 Enter 5234",
    "[easy-puzzle] x1 Enter",
    "[easy-puzzle] h y Space",
    "[easy-puzzle] g y",
    "[friend-duel]",
    "[friend-duel] d d 0123",
    "[easy-duel] d g y",
    "[lesson] j [class-part] 0123 Enter 4567 Enter",
    "[lesson] j [crack-part] 01 Enter 01 Enter",
];

/// All that a key can change and that is more than a matter of the view or of typing.
#[derive(Debug, PartialEq)]
struct Consequences {
    board: Option<String>,
    help: Option<Help>,
    notes: Option<Notes>,
    hint: Hint,
    is_coached: bool,
    is_disclosed: bool,
    copied: Option<String>,
}

impl Consequences {
    fn of(game: &Driver) -> Self {
        let session = &game.app.session;
        let (record, hint, is_coached) = match game.app.mode() {
            Mode::Round(_) | Mode::WarmUp(_) | Mode::Lesson(_) => {
                let round = game.round();
                (
                    Some(round.record()),
                    round.hint.clone(),
                    round.panels.is_coached(session),
                )
            }
            Mode::Puzzle(_) => {
                let attempt = game.attempt();
                (
                    Some(attempt.aided.guesser.record()),
                    attempt.aided.hint.clone(),
                    false,
                )
            }
            Mode::Crack(_) => (None, game.cracker().hint.clone(), false),
            Mode::Duel(_) => (None, Hint::default(), false),
        };
        let board = game.app.mode().logic().board();
        Self {
            board: board
                .map(|board| format!("{:?} {:?} {:?}", board.id, board.clues, board.outcome)),
            help: record.map(|record| record.help),
            notes: record.map(|record| record.notes),
            hint,
            is_coached,
            is_disclosed: matches!(game.app.page(), Some(Page::Reveal(_) | Page::Explain(_))),
            copied: game.copied.clone(),
        }
    }
}

/// Returns every key but the digits, which are typed as often as they are pressed.
fn all_keys() -> Vec<Key> {
    let mut keys: Vec<Key> = ('a'..='z').map(Key::Char).collect();
    keys.extend(NAMED_KEYS.map(|(_, key)| key));
    keys
}

/// Plays `start`, and then the offered keys that `choices` pick.
fn game_after(start: &str, choices: &[Index]) -> Driver {
    let mut game = Driver::new();
    game.keys(start);
    for choice in choices {
        let shortcut = *choice.get(&game.app.keymap().shortcuts());
        // These lead out of the game, to where the arrows choose other games and rules.
        if !matches!(shortcut.keys[0], Key::Char('n' | 's' | 'q') | Key::F1) {
            game.press(*choice.get(shortcut.keys));
            game.finish_thinking();
        }
    }
    game
}

/// Whether `key` steps through pages, slides, sides or games as often as it is pressed, losing nothing.
fn only_navigates(game: &Driver, key: Key) -> bool {
    let is_in_lesson = matches!(game.app.mode(), Mode::Lesson(_));
    // Enter plays a guess or a score in the lesson's games, and so must act once there too.
    let is_playing = game.app.nav.front().board().is_some();
    let plays = matches!(key, Key::Char('a'..='z')) || (key == Key::Enter && is_playing);
    let turns_slides = is_in_lesson && !plays;
    let turns_sides = matches!(
        (game.app.mode(), key),
        (Mode::Duel(_), Key::Tab | Key::BackTab)
    );
    key == Key::Esc || turns_slides || turns_sides
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_key_that_is_held_down_does_no_more_than_one_press(
        choices in prop::collection::vec(any::<Index>(), 0..4),
    ) {
        for start in STARTS {
            for key in all_keys() {
                let mut game = game_after(start, &choices);
                if only_navigates(&game, key) {
                    continue;
                }
                game.press(key);
                let once = Consequences::of(game.finish_thinking());
                for _ in 0..3 {
                    game.send(Message::Input(Input::Repeat(key)));
                    let mut held = Consequences::of(game.finish_thinking());
                    // A page that shows the secret may be closed again.
                    held.is_disclosed |= once.is_disclosed;
                    prop_assert_eq!(&held, &once, "{:?} after {}", key, start);
                }
            }
        }
    }
}

#[test]
fn the_key_that_opens_a_question_or_ends_a_game_leaves_that_on_show() {
    let is_over = |game: &Driver| game.app.nav.front().progress() == Progress::Over;
    let in_menus = ["0123 Enter n", "0123 Enter g Left"];
    for start in STARTS.into_iter().chain(in_menus) {
        for key in all_keys() {
            let mut game = game_after(start, &[]);
            let was_asking = game.is_asking();
            let was_over = is_over(&game);
            game.press(key);
            let opens_a_question = !was_asking && game.finish_thinking().is_asking();
            let ends_the_game = !was_over && is_over(&game);
            game.press(key);
            game.finish_thinking();
            assert!(
                !opens_a_question || game.is_asking(),
                "{key:?} after {start}"
            );
            assert!(!ends_the_game || is_over(&game), "{key:?} after {start}");
        }
    }
}

#[test]
fn a_second_enter_mends_no_score_and_opens_no_browser() {
    let mut game = Driver::new();
    game.keys("[crack] 00 Enter 00 Enter 5234 Enter Enter");
    assert_eq!(game.scores(), ["0A0B", "0A0B"]);
    game.keys("n [worksheet] Enter Enter");
    assert!(game.worksheet.is_some());
    assert_eq!(game.opened, None);
}

#[test]
fn no_key_gives_help_however_often_it_is_pressed() {
    for start in [
        "[daily] 0123 Enter x9 Enter",
        "[daily] p 0123 Enter 4567",
        "[easy-puzzle] x9 Enter",
    ] {
        for key in all_keys() {
            let mut game = game_after(start, &[]);
            for _ in 0..4 {
                game.press(key);
                let after = Consequences::of(game.finish_thinking());
                assert_eq!(after.help, Some(Help::Unaided), "{key:?} after {start}");
                assert_eq!(after.hint, Hint::None, "{key:?} after {start}");
            }
        }
    }
}

#[test]
fn steps_never_lead_on_to_the_best_guess() {
    let id: GameId = "YAS-FXE".parse().unwrap();
    let mut game = Driver::playing(Config::default(), id.round());
    game.keys("0123 Enter 0145 Enter 6728 Enter x39 Enter h y");
    for _ in 0..30 {
        assert_eq!(game.keys("h Space").entry(), "____");
    }
    assert!(game.keys("a").is_asking());
    assert!(game.keys("y").board().proposal.is_some());
}

#[test]
fn steps_stop_short_of_the_answer_to_a_puzzle() {
    for level in Level::ALL {
        let mut game = Driver::new();
        game.keys(&format!("[{}-puzzle] c h y", level.name()));
        for _ in 0..100 {
            game.keys("h");
        }
        let attempt = game.attempt();
        let notes = attempt.aided.guesser.completed_notes();
        let codes = attempt.puzzle.rules.codes().into_iter();
        assert!(codes.filter(|&code| notes.allows(code)).count() > 1);
        assert!(game.question().contains("gives the answer away"));
    }
}

#[test]
fn the_first_help_says_what_it_costs() {
    let mut game = Driver::new();
    let question = game.keys("[daily] 0123 Enter c").question();
    assert!(question.contains("This daily will count as played with help"));
    assert!(!game.keys("y c h").is_asking());
    assert!(!game.keys("c").question().contains("will count"));
}

#[test]
fn the_setting_for_the_coach_leaves_the_daily_unaided() {
    let mut game = Driver::with(Config {
        coach: Coach::Full,
        ..Config::default()
    });
    assert_eq!(game.keys("[daily] 0123 Enter").record().help, Help::Unaided);
}

#[test]
fn a_hint_that_has_nothing_to_say_costs_nothing() {
    let mut game = Driver::new();
    game.keys("5361 Enter h y");
    assert_eq!(game.round().hint, Hint::NoReason(720));
    assert_eq!(game.record().help, Help::Unaided);
}
