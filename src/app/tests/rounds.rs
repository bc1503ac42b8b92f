//! The player's own round, the daily, set secrets, game ids and past rounds.

use tempfile::TempDir;

use super::limited;
use crate::{
    app::{
        input::Viewport,
        message::Message,
        pages::Page,
        session::Animation,
        start::{RoundChoice, Start},
        testing::{Driver, TODAY},
    },
    config::Config,
    game::{Limit, Outcome, Round, Rules, testing::code},
    record::{Help, Record},
    store::{Found, Request, Response, Store, StoreError},
};

const DAILY_SECRET: &str = "0258";

fn reviewed_secret(game: &Driver) -> String {
    let Some(Page::Review(page)) = game.app.page() else {
        panic!("no review");
    };
    page.record.round.secret().to_string()
}

#[test]
fn giving_up_and_starting_anew_ask_first_and_count_as_losses() {
    for keys in ["g", "[round]"] {
        let mut game = Driver::new();
        game.keys("0123 Enter").keys(keys).keys("Esc");
        assert!(game.round().guesser.is_under_way());
        assert!(game.app.page().is_none());
        game.keys(keys).keys("y");
        assert_eq!(
            game.saved().last().unwrap().round.outcome(),
            Some(Outcome::Lost)
        );
    }
}

#[test]
fn a_round_with_no_guess_is_no_loss() {
    assert!(Driver::new().keys("[round]").saved().is_empty());
}

#[test]
fn a_friends_secret_is_practice_and_its_refusals_name_no_digit() {
    let mut game = Driver::new();
    assert_eq!(game.keys("[set-secret] 7789").refusal(), "");
    assert_eq!(
        game.keys("Enter").refusal(),
        "The secret must be 4 digits, all different."
    );
    let record = game.keys("7890 Enter").record();
    assert_eq!(record.round.secret(), code("7890"));
    assert_eq!(record.help, Help::Practice);
}

#[test]
fn a_game_id_is_typed_or_pasted_in_any_case() {
    let mut game = Driver::with(limited(3));
    assert!(
        game.keys("[game-id] zmacnn Enter")
            .refusal()
            .contains("wrong")
    );
    let round = &game.keys("Backspace z Enter").record().round;
    assert_eq!(round.secret(), code("5234"));
    assert_eq!(round.limit(), Limit::CLASSIC);

    game.keys("[game-id]")
        .paste("Your turn: bullcow --game YEM-KTC\n");
    assert_eq!(game.keys("Enter").record().round.secret(), code("0123"));
}

#[test]
fn a_game_id_can_be_dialled_with_the_arrows() {
    let round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code("1234")).unwrap();
    let mut game = Driver::playing(Config::default(), round);
    // Each letter of ZMACNZ starts at A.
    game.keys("[game-id] Up Down");
    game.keys("Right").keys(&"Up ".repeat(9));
    game.keys("Right Right Up Up");
    game.keys("Right").keys(&"Up ".repeat(10));
    game.keys("Right Down Enter");
    assert_eq!(game.record().round.secret(), code("5234"));
}

#[test]
fn only_a_finished_round_is_shared_on_leaving() {
    let mut game = Driver::new();
    assert!(game.keys("5346 Enter").app.session.parting_text().is_none());
    assert!(
        Driver::new()
            .keys("5346 Enter [round] y")
            .app
            .session
            .parting_text()
            .is_none()
    );
    let text = game
        .keys("5234 Enter Space")
        .app
        .session
        .parting_text()
        .unwrap();
    assert_eq!(
        text,
        "Bulls and Cows: cracked it!\n●○○·\n●●●●\nYour turn: bullcow --game ZMA-CNZ"
    );
}

#[test]
fn keys_typed_while_the_daily_round_is_fetched_go_to_it() {
    let daily = Record::daily(TODAY);
    let mut game = Driver::new();
    game.store = None;
    game.rush("[daily] 0123 Enter 45");
    game.send(Message::Store(Response::Found(Found::Round(Box::new(
        daily.clone(),
    )))));
    assert_eq!(game.rows(), 1);
    assert_eq!(game.entry(), "45__");
    assert!(game.saved().iter().all(|record| record.key == daily.key));
}

#[test]
fn trouble_with_saving_is_not_dismissed_before_it_has_been_drawn() {
    let mut game = Driver::new();
    game.send(Message::Store(Response::Error(StoreError::NoHome)));
    assert!(game.keys("0123 Enter").notices().starts_with("Can't save"));
    game.send(Message::Drawn(Viewport::default()));
    assert_eq!(game.keys("Esc").notices(), "");
}

#[test]
fn any_other_round_sets_the_players_own_aside_and_comes_back_to_it() {
    for away in [
        "[daily]",
        "[set-secret] 9876 Enter",
        "[game-id] yemktc Enter",
    ] {
        for back in [
            "Esc",
            "[round]",
            "4567 Enter Esc",
            "4567 Enter [round]",
            "4567 Enter g y Esc",
        ] {
            let mut game = Driver::new();
            let own = game.keys("0123 Enter x7 Enter 53").record().clone();
            assert_eq!(game.keys(away).rows(), 0, "{away}");
            assert_eq!(*game.keys(back).record(), own, "{away}, {back}");
            assert_eq!(game.entry(), "53__", "{away}, {back}");
        }
    }
}

#[test]
fn the_daily_carries_on_with_no_folder_to_save_it_in() {
    let mut game = Driver::new();
    assert_eq!(game.keys("[daily] 0123 Enter [daily]").rows(), 1);
    assert_eq!(game.keys("[round] 4567 Enter 4568 Enter [daily]").rows(), 1);
    assert_eq!(game.keys("Esc [daily]").rows(), 1);
    assert_eq!(game.keys(DAILY_SECRET).keys("Enter Esc").rows(), 2);
    assert_eq!(
        game.keys("[daily] t Enter").board().outcome,
        Some(Outcome::Won)
    );
    let shared = game.copied.unwrap();
    assert!(
        shared.starts_with("Bulls and Cows daily 2026-12-25: 2/10\n"),
        "{shared}"
    );
}

#[test]
fn a_held_enter_gives_nothing_up() {
    for keys in ["n Enter Enter Enter Enter", "g Enter Enter"] {
        assert!(
            Driver::new()
                .keys("0123 Enter")
                .keys(keys)
                .round()
                .guesser
                .is_under_way(),
            "{keys}"
        );
    }
}

#[test]
fn a_question_names_the_streaks_that_a_yes_would_end() {
    let mut game = Driver::new();
    assert!(
        game.keys("0123 Enter g")
            .question()
            .ends_with("It counts as a loss.")
    );
    game.keys("Esc 5234 Enter [daily]")
        .keys(DAILY_SECRET)
        .keys("Enter");
    let tomorrow = TODAY.tomorrow().unwrap();
    game.app.session.today = tomorrow;
    let secret = Record::daily(tomorrow).round.secret();
    game.keys(&format!("[daily] {secret} Enter"));
    game.app.session.today = tomorrow.tomorrow().unwrap();
    assert!(
        game.keys("[daily] g")
            .question()
            .ends_with("streak of 3 wins. It ends your 2 days in a row.")
    );
    for keys in ["Esc 0123 Enter p v", "Esc u"] {
        assert!(
            game.keys(keys)
                .question()
                .ends_with("only as practice. It ends your 2 days in a row.")
        );
    }
}

#[test]
fn a_game_whose_secret_has_been_shown_is_practice() {
    for shown in ["5234 Enter", "g y", "p v y v [round] y"] {
        let mut game = Driver::new();
        game.keys(shown).keys("[game-id] zmacnz Enter");
        assert_eq!(game.record().help, Help::Practice, "{shown}");
        assert!(game.notices().contains("seen here before"), "{shown}");
        assert!(
            game.keys("5234 Enter t Enter")
                .copied
                .as_ref()
                .unwrap()
                .contains("(Practice.)")
        );
    }
}

#[test]
fn the_id_of_the_daily_is_the_daily() {
    let mut game = Driver::new();
    assert_eq!(
        game.keys("[game-id] nxfhpd Enter 1234 Enter [round] [daily]")
            .rows(),
        1
    );
}

#[test]
fn a_second_window_cannot_open_a_round_that_is_on_the_board_in_the_first() {
    let daily = Start::Round(RoundChoice::Daily(TODAY));
    let by_id = Start::of_id("ZMA-CNZ".parse().unwrap(), TODAY);
    for game in [Start::OWN_ROUND, daily, by_id] {
        for moves in ["", "0123 Enter"] {
            let folder = TempDir::new().unwrap();
            let open = |game| {
                Driver::opening(
                    Config::default(),
                    game,
                    Store::in_folder(folder.path().into()),
                )
            };
            let mut first = open(game.clone());
            let id = first.keys(moves).board().id.unwrap();

            let mut second = open(Start::of_id(id, TODAY));
            assert!(
                second.notices().contains("another window"),
                "{game:?}, {moves}"
            );
            assert_eq!(second.game(), Start::OWN_ROUND);
            second.keys(&format!("Esc [game-id] {id} Enter"));
            assert!(
                second.notices().contains("another window"),
                "{game:?}, {moves}"
            );
        }
    }
}

#[test]
fn r_reaches_the_last_round_and_the_list_any_round() {
    let mut game = Driver::new();
    game.keys("5234 Enter [daily]")
        .keys(DAILY_SECRET)
        .keys("Enter [round] 12 r");
    assert_eq!(reviewed_secret(&game), DAILY_SECRET);
    assert_eq!(
        reviewed_secret(game.keys("r s Tab Down Down Enter")),
        "5234"
    );
    assert!(matches!(
        game.keys("Esc").app.page(),
        Some(Page::Records(_))
    ));
    assert_eq!(game.keys("Esc").entry(), "12__");
}

#[test]
fn the_records_are_read_once_however_often_they_are_asked_for_meanwhile() {
    let mut game = Driver::new();
    game.store = None;
    game.keys("sssssss s 5234 Enter");
    let readings = game
        .requests
        .iter()
        .filter(|&request| *request == Request::LoadHistory);
    assert_eq!(readings.count(), 1);
    game.send(Message::Store(Response::History(Box::default())));
    assert_eq!(game.history().stats.of(Rules::CLASSIC).streak, 1);
}

#[test]
fn a_score_and_a_win_are_animated_unless_the_settings_say_not() {
    let mut game = Driver::new();
    game.keys("0123 Enter 0123 Enter Esc 5234 Enter r Esc");
    assert_eq!(game.animations, [Animation::Score(0), Animation::Win]);

    let mut still = Driver::with(Config {
        animations: false,
        ..Config::default()
    });
    assert_eq!(still.keys("0123 Enter 5234 Enter").animations, []);
}
