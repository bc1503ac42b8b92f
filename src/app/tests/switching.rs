//! Going from one game to another. Each test runs through every mode.

use tempfile::TempDir;

use crate::{
    app::{
        modes::Progress,
        pages::Page,
        start::{RoundChoice, Start},
        testing::Driver,
    },
    config::Config,
    game::testing::code,
    record::GameRef,
    store::Store,
};

/// Scripts that get each kind of game under way, with whether the store keeps it.
const UNDER_WAY: [(&str, Progress); 7] = [
    ("[round] 0123 Enter", Progress::Saved),
    ("[daily] 0123 Enter", Progress::Saved),
    ("[set-secret] 9876 Enter 0123 Enter", Progress::Saved),
    (
        "[friend-duel] 1234 Enter 5678 Enter 0123 Enter",
        Progress::Saved,
    ),
    ("[crack] 02 Enter", Progress::Saved),
    ("[easy-puzzle] x1 Enter", Progress::Saved),
    (
        "[lesson] j [class-part] 0123 Enter j [rules-part]",
        Progress::Unsaved,
    ),
];

/// Scripts that open a game and make no move in it.
const OPENED: [&str; 4] = [
    "[friend-duel] 1234 Enter 56",
    "[crack]",
    "[easy-puzzle]",
    "[lesson]",
];

/// Starts a game with one finished round behind it, and plays `script`.
fn after(script: &str) -> Driver {
    let mut game = Driver::new();
    game.keys("0123 Enter 5234 Enter").keys(script);
    game
}

/// Returns all that the player would miss if the game in front were lost.
fn state(game: &Driver) -> String {
    let mode = game.app.mode().logic();
    format!("{:?} {:?} {:?}", mode.game(), mode.progress(), mode.board())
}

fn name(game: &Driver) -> GameRef {
    game.app.nav.front().game()
}

fn every_opening() -> impl Iterator<Item = &'static str> {
    UNDER_WAY
        .into_iter()
        .map(|(script, _)| script)
        .chain(OPENED)
}

fn menu_says_waiting(game: &mut Driver, waiting: GameRef) -> bool {
    game.keys("n");
    let Some(Page::Menu(menu)) = game.app.page() else {
        panic!("no menu");
    };
    let mut entries = menu
        .items
        .iter()
        .filter(|item| item.leads_to_any(&[waiting]));
    let says_so = entries.any(|item| item.leads_to_any(&game.app.session.waiting));
    game.keys("Esc");
    says_so
}

#[test]
fn each_game_knows_whether_the_store_keeps_it() {
    for (script, progress) in UNDER_WAY {
        assert_eq!(
            after(script).app.mode().logic().progress(),
            progress,
            "{script}"
        );
    }
}

#[test]
fn a_secret_from_the_menu_starts_a_round_and_the_game_in_front_waits() {
    for script in every_opening() {
        let mut game = after(script);
        let before = state(&game);
        game.keys("[set-secret] 1234 Enter");
        assert_eq!(game.record().round.secret(), code("1234"), "{script}");
        assert!(
            matches!(game.game(), Start::Round(RoundChoice::Id(_))),
            "{script}"
        );
        assert_eq!(state(game.keys("Esc")), before, "{script}");
    }
}

#[test]
fn a_retry_sets_the_game_in_front_aside() {
    for script in every_opening() {
        for retry in ["r Down Enter", "s Tab Enter Down Enter"] {
            let mut game = after(script);
            let before = state(&game);
            assert_eq!(game.keys(retry).scores(), ["0A2B"], "{script}");
            assert!(
                matches!(game.game(), Start::Round(RoundChoice::Id(_))),
                "{script}"
            );
            assert_eq!(state(game.keys("g y Space")), before, "{script}");
        }
    }
}

#[test]
fn the_menu_shows_a_game_that_was_set_aside_and_leads_back_to_it() {
    for (script, _) in UNDER_WAY {
        let mut game = after(script);
        let before = state(&game);
        let waiting = name(&game);
        game.keys("[hard-puzzle]");
        assert!(menu_says_waiting(&mut game, waiting), "{script}");

        game.keys("n");
        while let Some(Page::Menu(menu)) = game.app.page() {
            let row = menu
                .items
                .iter()
                .position(|item| item.leads_to_any(&[waiting]))
                .unwrap();
            game.keys(&(row + 1).to_string());
        }
        assert_eq!(state(&game), before, "{script}");
    }
}

#[test]
fn leaving_asks_if_the_game_would_be_lost_and_else_says_that_it_is_kept() {
    // The player's own round is the one that the others lead back to.
    for (script, progress) in UNDER_WAY.into_iter().skip(1) {
        let mut game = Driver::new();
        let left = name(game.keys("4567 Enter").keys(script));
        game.keys("Esc");
        if progress == Progress::Unsaved {
            assert!(game.is_asking(), "{script}");
            assert_eq!(name(game.keys("n")), left, "{script}");
            game.keys("Esc y");
        } else {
            assert!(game.notices().contains("is kept"), "{script}");
        }
        assert_eq!(game.game(), Start::OWN_ROUND, "{script}");
        assert_eq!(
            menu_says_waiting(&mut game, left),
            progress == Progress::Saved,
            "{script}"
        );
    }
}

#[test]
fn quitting_asks_if_any_game_would_be_lost_even_one_that_is_set_aside() {
    for (script, progress) in UNDER_WAY {
        for next in ["", "[hard-puzzle]"] {
            let mut game = after(script);
            game.keys(next).keys("q");
            assert_eq!(
                game.has_quit,
                progress == Progress::Saved,
                "{script} {next}"
            );
            assert_eq!(
                game.app.nav.kept_games().len(),
                usize::from(progress == Progress::Saved) + usize::from(!next.is_empty())
            );
            assert!(game.keys("y").has_quit, "{script} {next}");
        }
    }
}

#[test]
fn after_a_restart_the_menu_shows_a_saved_game() {
    for script in [
        "[daily] 0123 Enter",
        "[friend-duel] 1234 Enter 5678 Enter 0123 Enter",
    ] {
        let folder = TempDir::new().unwrap();
        let open = || {
            Driver::opening(
                Config::default(),
                Start::OWN_ROUND,
                Store::in_folder(folder.path().into()),
            )
        };
        let waiting = name(open().keys(script));
        assert!(menu_says_waiting(&mut open(), waiting), "{script}");
    }
}

#[test]
fn a_change_of_rules_is_told_and_a_fresh_game_is_offered() {
    const ONE_DIGIT_MORE: &str = "[settings] Down Down Right Esc";
    for script in every_opening() {
        let mut game = after(script);
        let before = state(&game);
        game.keys(ONE_DIGIT_MORE);
        assert_eq!(state(&game), before, "{script}");
        assert!(
            game.notices().contains("Press f for a fresh game"),
            "{script}: {}",
            game.notices()
        );

        if game.keys("f").is_asking() {
            game.keys("y");
        }
        assert!(
            game.app.mode().logic().follows(&game.app.session.config),
            "{script}"
        );
        assert_eq!(game.app.session.config.rules.length(), 5);
        assert!(!game.notices().contains("keeps its rules"), "{script}");
    }
}

#[test]
fn a_game_that_is_resumed_under_other_settings_says_so_and_offers_a_fresh_one() {
    for script in [
        "0123 Enter",
        "[friend-duel] 1234 Enter 5678 Enter 0123 Enter",
    ] {
        let folder = TempDir::new().unwrap();
        let open =
            |config, game| Driver::opening(config, game, Store::in_folder(folder.path().into()));
        let saved = match open(Config::default(), Start::OWN_ROUND)
            .keys(script)
            .game()
        {
            Start::Round(_) => Start::Round(RoundChoice::Unfinished),
            duel => duel,
        };

        let mut game = open(super::limited(6), saved);
        assert_eq!(game.board().limit.guesses(), Some(10), "{script}");
        assert!(game.keys("12").notices().contains("6 tries"), "{script}");
        assert!(game.keys("l").notices().contains("6 次机会"), "{script}");
        game.keys("f y");
        assert!(
            game.app.mode().logic().follows(&game.app.session.config),
            "{script}"
        );
    }
}

#[test]
fn a_game_that_was_left_is_named_on_quitting_until_it_is_taken_up_again() {
    let mut game = Driver::new();
    let duel = name(game.keys("[friend-duel] d d"));
    assert_eq!(game.keys("Esc Esc").app.nav.kept_games(), [duel]);
    assert_eq!(game.keys("[friend-duel] g y").app.nav.kept_games(), []);
}

#[test]
fn f_gives_a_fresh_round_even_if_an_old_one_waits_beneath() {
    let mut game = Driver::new();
    game.keys("0123 Enter [daily] [settings] Right Esc f y");
    assert_eq!(game.board().limit.guesses(), Some(11));
}

#[test]
fn a_retry_leads_back_to_the_finished_duel_that_it_came_of() {
    let mut game = Driver::new();
    let before = state(game.keys("[fair-duel] d 0123 Enter g y"));
    assert_eq!(state(game.keys("r Enter Esc")), before);
}

#[test]
fn one_answer_ends_a_question_that_was_asked_twice() {
    assert!(
        Driver::new()
            .keys("[lesson] Space q q n")
            .app
            .page()
            .is_none()
    );
}

#[test]
fn leaving_asks_for_a_class_round_on_any_slide() {
    let mut game = Driver::new();
    game.keys("[lesson] j [class-part] 0123 Enter Right Right");
    assert!(game.keys("Esc").is_asking());
}
