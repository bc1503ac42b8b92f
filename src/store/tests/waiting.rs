//! The list of games that are waiting.

use std::fs;

use super::{
    DUEL, DUEL_FILE, Disk, FIRST_ROUND_FILE, ROUND_1, ROUND_FILE, daily, duel, finished_duel,
    record, sample_duel, sample_round,
};
use crate::{
    game::{GameId, Limit, Round, Rules, testing::code},
    record::{Duel, GameKey, GameRef, Help, Opponent, Record},
    store::find::MOST_WAITING,
};

fn waiting_round(record: &Record) -> GameRef {
    GameRef::Round(GameId::of(&record.round))
}

#[test]
fn rounds_dailies_and_duels_are_listed_latest_first() {
    let disk = Disk::with(&[(ROUND_FILE, ROUND_1), (DUEL_FILE, DUEL)]);
    let mut played = daily();
    played.round.guess(code("0123")).unwrap();
    disk.window().save_round(played);
    disk.set_played("rounds", sample_round().key, 3);
    disk.set_played("duels", sample_duel().series.key, 2);
    disk.set_played("rounds", daily().key, 1);
    let expected = [
        waiting_round(&sample_round()),
        GameRef::Duel(sample_duel().series.opponent),
        GameRef::DailySecret(daily().daily_date().unwrap()),
    ];
    assert_eq!(disk.window().waiting(), expected);
}

#[test]
fn games_that_are_not_under_way_are_not_listed() {
    let disk = Disk::empty();
    let mut store = disk.window();
    store.save_round(record(1, &[]));
    store.save_round(record(2, &["5234"]));
    store.save_duel(finished_duel(3, Opponent::Friend));
    store.save_duel(Duel {
        sides: None,
        ..duel(4, Opponent::Friend)
    });
    drop(store);
    assert_eq!(disk.window().waiting(), []);
}

#[test]
fn games_that_any_window_holds_are_not_listed() {
    let disk = Disk::with(&[(ROUND_FILE, ROUND_1), (DUEL_FILE, DUEL)]);
    let mut store = disk.window();
    store.any_round().unwrap();
    store.duel(None).unwrap();
    assert_eq!(store.waiting(), []);
    assert_eq!(disk.window().waiting(), []);
}

#[test]
fn only_the_latest_of_many_are_listed() {
    let disk = Disk::empty();
    let secrets = Rules::CLASSIC.codes();
    let mut expected = Vec::new();
    for (day, &secret) in (1..).zip(&secrets[..MOST_WAITING + 1]) {
        let mut round = Round::new(Rules::CLASSIC, Limit::CLASSIC, secret).unwrap();
        round.guess(code("9876")).unwrap();
        let record = Record::with_key(GameKey::Random(day), round, Help::Unaided);
        disk.window().save_round(record.clone());
        disk.set_played("rounds", record.key, day);
        expected.insert(0, waiting_round(&record));
    }
    assert_eq!(disk.window().waiting(), expected[..MOST_WAITING]);
}

#[test]
fn listing_changes_no_file_and_tells_no_error() {
    let damaged = format!("{ROUND_1}guess 54");
    let files = [
        (ROUND_FILE, damaged.as_str()),
        (
            FIRST_ROUND_FILE,
            "bullcow log 4\nround 0000000000000001 ZMA-CNZ unaided open\n",
        ),
        ("rounds/junk.txt", "junk"),
        ("rounds/newer.txt", "bullcow log 5\n"),
    ];
    let disk = Disk::with(&files);
    assert_eq!(disk.window().waiting(), [waiting_round(&sample_round())]);
    for (name, text) in files {
        assert_eq!(disk.read(name), text);
    }
    assert_eq!(fs::read_dir(disk.path("")).unwrap().count(), 1);
}

#[test]
fn listing_leaves_no_lock() {
    let disk = Disk::with(&[(ROUND_FILE, ROUND_1), (DUEL_FILE, DUEL), ("lock", "")]);
    let mut first = disk.window();
    assert_eq!(first.waiting().len(), 2);
    let mut second = disk.window();
    assert_eq!(second.any_round(), Some(sample_round()));
    assert_eq!(second.duel(None), Some(sample_duel()));
    assert!(second.take_errors().is_empty());
}
