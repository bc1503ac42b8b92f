use super::*;

const DAILY_SECRET: &str = "0258";

impl Driver {
    fn question(&self) -> String {
        let Some(Page::Confirm(confirm)) = self.app.page() else {
            panic!("nothing is asked")
        };
        confirm.question(&self.app.cx)
    }

    fn reviewed(&self) -> String {
        let Some(Page::Review(page)) = self.app.page() else {
            panic!("no review")
        };
        page.record.round.secret().to_string()
    }
}

#[test]
fn any_other_kind_of_game_sets_the_round_aside_and_comes_back_to_it() {
    for away in ["n 2", "n 3 9876 Enter", "n 4 yemktc Enter"] {
        for back in ["Esc", "n 1", "4567 Enter n 1", "4567 Enter g y Space"] {
            let mut game = Driver::new();
            let own = game.keys("0123 Enter x7 Enter 53").app.play.record.clone();
            assert_eq!(game.keys(away).rows(), 0, "{away}");
            assert_eq!(
                (
                    &game.keys(back).app.play.record.clone(),
                    game.entry().as_str()
                ),
                (&own, "53__"),
                "{back}"
            );
        }
    }
}

#[test]
fn the_daily_carries_on_with_no_folder_to_save_it_in() {
    let mut game = Driver::new();
    assert_eq!(game.keys("n 2 0123 Enter n 2").rows(), 1);
    assert_eq!(game.keys("n 1 4567 Enter 4568 Enter n 2").rows(), 1);
    assert_eq!(game.keys(DAILY_SECRET).keys("Enter Space").rows(), 2);
    assert_eq!(game.keys("n 2 y").round().phase, Phase::Won);
    let shared = game.copied.unwrap();
    assert!(
        shared.starts_with("Bulls and Cows daily 2026-12-25: 2/10, mistakes 0."),
        "{shared}"
    );
}

#[test]
fn a_held_enter_gives_nothing_up_and_the_question_names_the_streaks() {
    let mut game = Driver::new();
    assert!(
        game.keys("0123 Enter n Enter Enter Enter Enter")
            .app
            .play
            .is_under_way()
    );
    assert!(game.keys("g").question().ends_with("It counts as a loss."));
    game.keys("Esc 5234 Enter n 2")
        .keys(DAILY_SECRET)
        .keys("Enter");
    game.app.cx.today = game.app.cx.today.tomorrow().unwrap();
    assert!(
        game.keys("n 2 g")
            .question()
            .ends_with("streak of 2 wins. It ends your daily streak.")
    );
    for keys in ["Esc 0123 Enter p v", "Esc u"] {
        assert!(
            game.keys(keys)
                .question()
                .ends_with("only as practice. It ends your daily streak.")
        );
    }
}

#[test]
fn a_game_whose_secret_has_been_shown_is_practice() {
    for shown in ["5234 Enter", "g y", "p v y v n 1"] {
        let mut game = Driver::new();
        assert_eq!(
            game.keys(shown)
                .keys("n 4 zmacnz Enter")
                .app
                .play
                .record
                .help,
            Help::Practice,
            "{shown}"
        );
        assert!(game.notices().contains("seen here before"));
        assert!(
            game.keys("5234 Enter y")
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
    assert_eq!(game.keys("n 4 nxfhpd Enter 1234 Enter n 1 n 2").rows(), 1);
}

#[test]
fn r_reaches_the_last_round_and_the_list_any_round() {
    let mut game = Driver::new();
    assert_eq!(
        game.keys("5234 Enter n 2")
            .keys(DAILY_SECRET)
            .keys("Enter Space 12 r")
            .reviewed(),
        DAILY_SECRET
    );
    assert_eq!(game.keys("r s Down Down Enter").reviewed(), "5234");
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
    assert_eq!(
        game.requests
            .iter()
            .filter(|&request| *request == Request::LoadHistory)
            .count(),
        1
    );
    game.send(Message::Store(store::Response::History(Box::default())));
    assert_eq!(
        game.app.cx.history.unwrap().stats.of(Rules::CLASSIC).streak,
        1
    );
}
