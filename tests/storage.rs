//! Saving, with real processes.
#![cfg(unix)]

mod common;

use std::{fs, thread, time::Duration};

use bullcow::game::{GameId, Limit, Round, Rules};
use common::Home;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rustix::process::Signal;

/// The classic game against 5234.
const GAME: &str = "--game zma-cnz";
const RECORDS: &str = include_str!("samples/format-1/records.txt");
const ROUND: &str = include_str!("samples/format-1/rounds/00000000000000b1.txt");
const ROUND_FILE: &str = "data/bullcow/rounds/00000000000000b1.txt";

fn saved_rounds(home: &Home) -> String {
    let files = fs::read_dir(home.path("data/bullcow/rounds"))
        .into_iter()
        .flatten()
        .flatten();
    files
        .filter_map(|file| fs::read_to_string(file.path()).ok())
        .collect()
}

fn played(home: &Home) -> u64 {
    home.json("stats")["played"].as_u64().unwrap()
}

#[test]
fn a_round_survives_a_kill_and_a_start_that_asks_for_another() {
    let home = Home::new();
    let mut game = home.open(GAME);
    game.wait_for("q quit")
        .send("5346\r")
        .wait_until("a save", |_| saved_rounds(&home).contains("5346"))
        .signal(Signal::KILL)
        .exit_code();
    assert!(!saved_rounds(&home).contains("5234"));
    // Rounds are ordered by their files' times, which some systems keep only to 10 ms.
    thread::sleep(Duration::from_millis(20));
    for args in ["--secret 1234", "--guess-limit 5", "--daily", "lesson"] {
        let mut other = home.open(args);
        assert!(!other.wait_for("q quit").text().contains("Carrying on"));
        assert_eq!(other.send("6789\r\x03").exit_code(), 0);
    }
    home.open("").wait_for("1A2B").send("0123\rq").exit_code();
    home.open("")
        .wait_for("Carrying on")
        .wait_for("1A2B")
        .send("5234\r")
        .wait_for("You won in 3")
        .send("q")
        .exit_code();
    assert_eq!(played(&home), 1);
    home.open("--daily --plain")
        .wait_for("6789 ")
        .wait_for("Guess 2 of 10");
}

#[test]
fn an_edited_limit_is_announced_and_one_key_away() {
    let home = Home::new();
    home.write(ROUND_FILE, ROUND)
        .write("config.toml", "guess_limit = 6");
    home.open("")
        .wait_for("Guess 3 of 10")
        .wait_for("Press f")
        .send("fy")
        .wait_for("Guess 1 of 6");
}

#[test]
fn kills_at_random_moments_leave_the_old_state_or_the_new() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..40 {
        let home = Home::new();
        let mut game = home.write(ROUND_FILE, ROUND).open("");
        game.wait_for("q quit").send("5431\r1436\r5234\r");
        thread::sleep(Duration::from_micros(
            2f64.powf(rng.random_range(4.0..14.0)) as u64,
        ));
        game.signal(Signal::KILL).exit_code();

        let mut again = home.open("--plain");
        let text = again.wait_for(" of 10:").text();
        assert!(!text.contains("damaged"), "{text}");
        if text.contains("Carrying on") {
            again.send("5234\n").wait_for("You won");
        }
        again.send("q\n").exit_code();
        assert_eq!(played(&home), 1);
    }
}

#[test]
fn eight_windows_at_once_lose_no_round_and_count_none_twice() {
    let home = Home::new();
    home.write(ROUND_FILE, ROUND);
    thread::scope(|scope| {
        for window in 0..8 {
            let home = &home;
            scope.spawn(move || {
                // Whichever window gets the saved round wins it; the others start none.
                let mut plain = home.open("");
                let keys = if plain.wait_for("q quit").text().contains("Carrying on") {
                    "5234\rq"
                } else {
                    "q"
                };
                assert_eq!(plain.send(keys).exit_code(), 0);
                for &secret in &Rules::CLASSIC.codes()[5 * window..][..5] {
                    let id =
                        GameId::of(&Round::new(Rules::CLASSIC, Limit::CLASSIC, secret).unwrap());
                    let mut game = home.open(&format!("--game {id}"));
                    assert_eq!(
                        game.wait_for("q quit")
                            .send(&format!("5346\r{secret}\rq"))
                            .exit_code(),
                        0
                    );
                }
                let mut daily = home.open("--daily");
                let keys = if daily.wait_for("q quit").text().contains("Daily, ") {
                    "gyq"
                } else {
                    "q"
                };
                assert_eq!(daily.send(keys).exit_code(), 0);
            });
        }
    });
    let stats = home.json("stats");
    assert_eq!(
        (&stats["played"], &stats["won"]),
        (&(1 + 8 * 5 + 1).into(), &(1 + 8 * 5).into())
    );
}

#[test]
fn files_cut_at_every_length_never_stop_the_game() {
    for length in 0..RECORDS.len() {
        let home = Home::new();
        home.write("data/bullcow/records.txt", &RECORDS[..length])
            .write(ROUND_FILE, &ROUND[..length % ROUND.len()]);
        assert_eq!(home.open("").wait_for("q quit").send("gyq").exit_code(), 0);
        assert!(played(&home) >= 1);
    }
}

#[test]
fn with_a_full_disk_or_no_folder_the_game_plays_on_and_says_so() {
    for setup in ["ulimit -f 0", ": > data"] {
        for args in [GAME.to_owned(), format!("{GAME} --plain")] {
            let home = Home::new();
            home.open_after(setup, &args)
                .wait_for("Guess 1")
                .send("5346\n")
                .wait_for("Can't save")
                .send("5234\n")
                .wait_for("You won")
                .send("q\n")
                .wait_for("could not be saved");
        }
    }
}

#[test]
fn a_read_only_folder_still_resumes_its_round_and_says_that_it_cannot_save() {
    // Permissions do not bind root, who cannot open a folder as the lock file either.
    let setup = "chmod -R a-w data; mkdir data/bullcow/lock 2>/dev/null";
    for args in ["--plain", "--plain --game zma-cnz"] {
        let home = Home::new();
        home.write(ROUND_FILE, ROUND);
        home.open_after(setup, args)
            .wait_for("Can't save")
            .wait_for("Guess 3 of 10");
        assert_eq!(saved_rounds(&home), ROUND);

        // The home folder cannot be removed until it can be written.
        let chmod = home.command_of("chmod".as_ref(), "-R u+w data").status();
        assert!(chmod.unwrap().success());
    }
}

#[test]
fn piped_input_neither_resumes_nor_leaves_a_file() {
    let home = Home::new();
    home.feed(GAME, "5346\n5234\n");
    assert!(!home.path("data").exists());
    assert_eq!(home.write(ROUND_FILE, ROUND).run("").out, "");
    assert_eq!(saved_rounds(&home), ROUND);
}

#[test]
fn the_statistics_open_in_the_game() {
    let home = Home::new();
    home.write("data/bullcow/records.txt", RECORDS)
        .open("")
        .wait_for("q quit")
        .send("s")
        .wait_for("Played 3, won 2")
        .wait_for("5.21");
}

#[test]
fn a_second_window_says_that_the_daily_is_open_elsewhere() {
    let home = Home::new();
    let mut first = home.open("--daily");
    first.wait_for("Daily, ");
    assert!(
        !home
            .open("--daily")
            .wait_for("another window")
            .text()
            .contains("Daily, ")
    );
}

#[test]
fn a_reveal_outlasts_a_restart() {
    let home = Home::new();
    assert_eq!(
        home.open(GAME).wait_for("q quit").send("pvyq").exit_code(),
        0
    );
    assert_eq!(home.open("").wait_for("q quit").send("q").exit_code(), 0);
    home.open(GAME)
        .wait_for("seen here before")
        .send("5234\rq")
        .wait_for("(Practice.)");
    assert_eq!(played(&home), 0);
}

#[test]
fn a_game_id_leads_back_to_the_saved_round() {
    let home = Home::new();
    home.write(ROUND_FILE, ROUND)
        .open("--game yem-ktc")
        .wait_for("q quit")
        .send("0123\r ")
        .wait_for("Guess 3 of 10");
}

#[test]
fn review_with_no_codes_is_of_the_last_round_and_unreadable_records_are_a_failure() {
    let home = Home::new();
    assert!(home.run("review").status == 1 && home.run("review 5234").status == 2);
    assert_eq!(
        home.write("data/bullcow/records.txt", RECORDS)
            .json("review")["turns"][1]["guess"],
        "615"
    );

    let home = Home::new();
    let ran = home
        .write("data/bullcow/records.txt/folder", "")
        .run("stats");
    assert!(
        ran.status == 1 && ran.out.is_empty() && ran.err.contains("records.txt"),
        "{ran:?}"
    );
}
