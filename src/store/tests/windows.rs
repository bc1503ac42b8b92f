//! Which game a window gets, after a restart or beside another window.

use jiff::civil::date;

use super::{Disk, daily, record};
use crate::{
    game::{
        Limit, Rules,
        testing::{code, rules},
    },
    record::{GameKey, Help, Record},
    store::{Found, Query, Store},
};

#[test]
fn a_round_belongs_to_one_window_at_a_time() {
    let disk = Disk::empty();
    let mut first = disk.window();
    first.save_round(record(1, &["0123"]));
    assert_eq!(disk.window().any_round(), None);
    drop(first);
    assert_eq!(disk.window().any_round(), Some(record(1, &["0123"])));
}

#[test]
fn the_daily_round_is_in_one_window_even_before_its_first_guess() {
    let disk = Disk::empty();
    let mut first = disk.window();
    assert_eq!(first.open(daily()), Some(daily()));
    assert_eq!(disk.window().open(daily()), None);
}

#[test]
fn the_daily_round_resumes_and_then_shows_its_result() {
    let disk = Disk::empty();
    let mut first = disk.window();
    let mut played = first.open(daily()).unwrap();
    played.round.guess(code("0123")).unwrap();
    first.save_round(played.clone());
    drop(first);

    let mut second = disk.window();
    assert_eq!(second.open(daily()), Some(played.clone()));
    played.round.give_up();
    second.save_round(played.clone());
    assert_eq!(second.played(), 1);
    assert_eq!(disk.window().open(daily()), Some(played));
}

#[test]
fn no_restart_washes_help_out() {
    for (first, again) in [(daily(), daily()), (record(1, &[]), record(2, &[]))] {
        for help in [Help::Assisted, Help::Practice] {
            for has_plain_start in [false, true] {
                let disk = Disk::empty();
                disk.window().save_round(Record {
                    help,
                    ..first.clone()
                });
                if has_plain_start {
                    assert_eq!(disk.window().any_round().unwrap().help, help);
                }
                assert_eq!(disk.window().open(again.clone()).unwrap().help, help);
            }
        }
    }
}

#[test]
fn a_game_id_resumes_in_one_window() {
    let disk = Disk::empty();
    disk.window().save_round(record(1, &["0123"]));
    let mut store = disk.window();
    assert_eq!(store.open(record(2, &[])), Some(record(1, &["0123"])));
    assert_eq!(disk.window().open(record(3, &[])), None);
}

#[test]
fn a_game_id_is_practice_once_finished() {
    let disk = Disk::empty();
    let mut store = disk.window();
    store.save_round(record(1, &["0123"]));
    store.save_round(record(1, &["0123", "5234"]));
    let practice = Record {
        help: Help::Practice,
        ..record(3, &[])
    };
    assert_eq!(disk.window().open(record(3, &[])), Some(practice));
}

#[test]
fn the_daily_is_practice_after_its_id_but_not_after_meeting_its_secret_long_ago() {
    for (day, help) in [
        (1, Help::Unaided),
        (24, Help::Practice),
        (25, Help::Practice),
    ] {
        let disk = Disk::empty();
        let mut earlier = Record {
            key: GameKey::Random(1),
            date: Some(date(2026, 12, day)),
            ..daily()
        };
        earlier.round.give_up();
        disk.window().save_round(earlier);
        assert_eq!(disk.window().open(daily()).unwrap().help, help);
    }
}

#[test]
fn an_ordinary_round_is_no_daily_and_has_the_rules_and_limit_asked_for() {
    let disk = Disk::empty();
    let mut first = disk.window();
    let mut played = daily();
    played.round.guess(code("0123")).unwrap();
    first.save_round(played);
    first.save_round(record(1, &["0123"]));
    drop(first);

    let mut store = disk.window();
    let mut find = |rules, limit| store.find(Query::OrdinaryRound { rules, limit });
    assert_eq!(find(Rules::CLASSIC, Limit::UNLIMITED), Found::Nothing);
    assert_eq!(find(rules(3, 1..=6, false), Limit::CLASSIC), Found::Nothing);
    assert_eq!(
        find(Rules::CLASSIC, Limit::CLASSIC),
        Found::Round(Box::new(record(1, &["0123"])))
    );
    // Only the daily round is left, since this window holds the other.
    assert_eq!(find(Rules::CLASSIC, Limit::CLASSIC), Found::Nothing);
}

#[test]
fn looking_for_a_game_to_resume_makes_no_folder() {
    let disk = Disk::empty();
    let mut store = Store::in_folder(disk.path("data"));
    assert_eq!(store.any_round(), None);
    assert_eq!(store.duel(None), None);
    assert_eq!(store.waiting(), []);
    assert!(!disk.path("data").exists());
}
