use super::*;

#[test]
fn keys_drive_the_four_phases() {
    let mut game = Driver::with(limited(2));
    for (keys, phase) in [
        ("012 Enter", Phase::Entering),
        ("3 Enter", Phase::Scored),
        ("Space b Right Left Backspace Esc Enter", Phase::Scored),
        ("5", Phase::Entering),
        ("234 Enter", Phase::Won),
        ("12 Esc", Phase::Won),
        ("Enter Enter Enter", Phase::Won),
        ("Space", Phase::Entering),
    ] {
        assert_eq!(game.keys(keys).app.play.phase, phase, "{keys}");
    }
    assert_eq!(
        Driver::with(limited(2))
            .keys("0123 Enter 4567 Enter")
            .app
            .play
            .phase,
        Phase::Lost
    );
}

#[test]
fn edits_the_entry() {
    for (keys, entry) in [
        ("12", "12__"),
        ("1234 Backspace Backspace", "12__"),
        ("1234 Left Left 9", "1294"),
        ("1234 Left Left Left Delete", "1_34"),
        ("Right Right 7 Esc 1", "1___"),
        ("Up Right Right Right", "0123"),
        ("Down Right Up Right Down Right", "9102"),
        ("x01 Enter Up Right", "23__"),
        ("0123 Enter Left 9", "9123"),
        ("0123 Enter 4567 Enter Tab Up Enter Right Up", "0423"),
        ("0134 Left Left Left Up Up", "0534"),
        ("１２", "12__"),
        ("12 WheelUp WheelDown", "12__"),
    ] {
        assert_eq!(Driver::new().keys(keys).entry(), entry, "{keys}");
    }
}

#[test]
fn arrows_and_enter_alone_make_any_guess_in_13_keys_on_average() {
    let keys_for = |guess: &Code| {
        let (mut entry, mut keys) = (Entry::new(Rules::CLASSIC), 0);
        for (place, &digit) in guess.digits().iter().enumerate() {
            let dialled = |key| {
                let mut entry = entry.clone();
                let turns =
                    (0..).find(|_| entry.slots()[place] == Some(digit) || entry.edit(key).is_err());
                (turns.unwrap(), entry)
            };
            let (turns, after) = [Key::Up, Key::Down]
                .map(dialled)
                .into_iter()
                .min_by_key(|found| found.0)
                .unwrap();
            // Right goes on to the next slot, and Enter follows the last.
            (entry, keys) = (after, keys + turns + 1);
            entry.edit(Key::Right).unwrap();
        }
        assert_eq!(entry.code(), Ok(*guess));
        keys
    };
    assert_eq!(
        (Rules::CLASSIC.codes().iter().map(keys_for).sum::<usize>() as f64 / 5040.0).round(),
        13.0
    );
    assert_eq!(keys_for(&code("0123")), 5);
}

#[test]
fn the_dial_skips_what_the_rules_exclude() {
    let config = Config {
        rules: rules(4, 0..=5, false).with_leading_zero(false),
        ..Config::default()
    };
    assert_eq!(
        Driver::with(config).keys("Up Right Down Right").entry(),
        "102_"
    );
}

#[test]
fn a_refusal_names_its_cause_keeps_the_entry_and_costs_no_try() {
    for (keys, entry, refusal) in [
        ("11", "11__", "1 is repeated"),
        ("1231 Enter", "1231", "1 is repeated"),
        ("12345", "1234", "Too many digits"),
        ("12 Enter", "12__", "Too few digits"),
        ("1z", "1___", "\"z\" is not a digit"),
        ("u", "____", "That key works in the projector view"),
        ("r", "____", "There is no finished round"),
        ("p k", "____", "Type a whole guess first"),
        ("0123 Enter", "0123", "Already tried, in row 1"),
    ] {
        let mut game = Driver::new();
        game.keys("0123 Enter").keys(keys);
        assert!(
            game.refusal().starts_with(refusal),
            "{keys}: {}",
            game.refusal()
        );
        assert_eq!((game.entry().as_str(), game.rows()), (entry, 1));
    }
}

#[test]
fn a_paste_is_text_and_never_a_command() {
    let mut game = Driver::new();
    game.keys("9").send(Message::Paste("5, 3, 4, 6\n".into()));
    assert_eq!((game.entry().as_str(), game.rows()), ("5346", 0));
    game.send(Message::Paste("\x1bq".into()));
    assert_eq!(
        (game.entry().as_str(), game.refusal().as_str()),
        ("5346", "\"<U+001B>\" is not a digit.")
    );
}

#[test]
fn giving_up_and_starting_anew_ask_first_and_count_as_losses() {
    for keys in ["g", "n Enter"] {
        let mut game = Driver::new();
        game.keys("0123 Enter").keys(keys).keys("Esc");
        assert!(game.app.play.is_under_way() && game.app.page().is_none());
        game.keys(keys).keys("y");
        assert_eq!(
            game.saved().last().unwrap().round.outcome(),
            Some(Outcome::Lost)
        );
    }
    assert!(Driver::new().keys("n Enter").saved().is_empty());
}

#[test]
fn a_friends_secret_is_practice_and_its_refusals_name_no_digit() {
    let mut game = Driver::new();
    assert_eq!(game.keys("n 3 7789").refusal(), "");
    assert_eq!(
        game.keys("Enter").refusal(),
        "The secret must be 4 digits, all different."
    );
    let record = &game.keys("7890 Enter").app.play.record;
    assert_eq!(
        (record.round.secret(), record.help),
        (code("7890"), Help::Practice)
    );
}

#[test]
fn a_game_id_is_typed_or_pasted_in_any_case() {
    let mut game = Driver::with(limited(3));
    assert!(game.keys("n 4 zmacnn Enter").refusal().contains("wrong"));
    let round = &game.keys("Backspace z Enter").app.play.record.round;
    assert_eq!(
        (round.secret(), round.limit()),
        (code("5234"), Limit::CLASSIC)
    );
    game.keys("n 4")
        .send(Message::Paste("Your turn: bullcow --game YEM-KTC\n".into()));
    assert_eq!(
        game.keys("Enter").app.play.record.round.secret(),
        code("0123")
    );
}

#[test]
fn a_resumed_round_keeps_its_rules_and_one_key_starts_the_new_ones() {
    let mut round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code("5234")).unwrap();
    round.guess(code("0123")).unwrap();
    let mut game = Driver::playing(limited(6), round.clone());
    assert!(game.keys("12").notices().contains("6 tries"));
    assert!(game.keys("l").notices().contains("6 次机会"));
    assert_eq!(
        (game.keys("f y").round().limit, game.rows()),
        (limited(6).limit, 0)
    );
    assert_eq!(
        Driver::playing(Config::default(), round).keys("f y").rows(),
        1
    );
}

#[test]
fn only_a_finished_round_is_shared_on_leaving() {
    let mut game = Driver::new();
    assert!(game.keys("5346 Enter").app.parting_round().is_none());
    assert!(
        Driver::new()
            .keys("5346 Enter n 1 y")
            .app
            .parting_round()
            .is_none()
    );
    let record = game.keys("5234 Enter Space").app.parting_round().unwrap();
    assert_eq!(
        Language::En.share(&record, false),
        "Bulls and Cows: cracked it!\n●○○·\n●●●●\nYour turn: bullcow --game ZMA-CNZ"
    );
}

#[test]
fn keys_typed_while_the_daily_round_is_fetched_go_to_it() {
    let (mut game, daily) = (
        Driver::new(),
        Record::daily(jiff::civil::date(2026, 12, 25)),
    );
    game.store = None;
    game.rush("n 2 0123 Enter 45")
        .send(Message::Store(store::Response::Opened(daily.clone())));
    assert_eq!((game.rows(), game.entry().as_str()), (1, "45__"));
    assert!(game.saved().iter().all(|record| record.key == daily.key));
}

#[test]
fn trouble_with_saving_is_not_dismissed_before_it_has_been_drawn() {
    let mut game = Driver::new();
    game.send(Message::Store(store::Response::Error(
        store::StoreError::NoHome,
    )));
    assert!(game.keys("0123 Enter").notices().starts_with("Can't save"));
    game.send(Message::Drawn(Viewport::default()));
    assert!(game.keys("Esc").notices().is_empty());
}

#[test]
fn every_letter_that_works_can_be_reached_by_f1_the_arrows_and_enter() {
    for opening in [
        "0123 Enter",
        "p 0123 Enter",
        "5234 Enter",
        "5234 Enter r",
        "n 5",
        "n 6 Space",
        "n 7 1",
        "n 8 1",
    ] {
        let screen = |keys: &str| {
            let mut game = Driver::new();
            let app = &game.keys(opening).keys(keys).app;
            (
                app.page().map(std::mem::discriminant),
                app.cx.lang,
                app.cx.projector,
                app.play.record.clone(),
                app.front.is_some(),
            )
        };
        let listed = Commands::among(&Driver::new().keys(opening).app.keys()).bindings;
        for (row, binding) in listed.iter().enumerate() {
            let Key::Char(letter) = binding.keys[0] else {
                panic!("{binding:?}")
            };
            let typed = if letter == ' ' {
                "Space".into()
            } else {
                letter.to_string()
            };
            assert_eq!(
                screen(&format!("F1 {} Enter", "Down ".repeat(row))),
                screen(&typed),
                "{opening}, {letter}"
            );
        }
    }
    let mut game = Driver::new();
    assert_eq!(
        game.keys("0123 Enter F1 Down Enter F1 Down Enter")
            .app
            .play
            .hints
            .rows(),
        [1]
    );
}

#[test]
fn a_game_id_can_be_dialled_with_the_arrows() {
    // ZMACNZ: each letter starts at A.
    let dial = format!(
        "Up Down Right {} Right Right Up Up Right {} Right Down",
        "Up ".repeat(9),
        "Up ".repeat(10)
    );
    let mut game = Driver::playing(
        Config::default(),
        Round::new(Rules::CLASSIC, Limit::CLASSIC, code("1234")).unwrap(),
    );
    assert_eq!(
        game.keys("F1 Enter 4")
            .keys(&dial)
            .keys("Enter")
            .app
            .play
            .record
            .round
            .secret(),
        code("5234")
    );
}
