//! Saving, with real processes.
#![cfg(unix)]

mod common;

use std::{fs, ops::Range, thread, time::Duration};

use bullcow::game::{Code, GameId, Limit, Round, Rules};
use common::{Home, pty::Pty};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rustix::process::Signal;

/// These arguments open the classic game against 5234.
const GAME: &str = "--game zma-cnz";
/// These records have three classic rounds that count, of which two were won.
const RECORDS: &str = include_str!("samples/format-1/records.txt");
const RECORDS_FILE: &str = "data/bullcow/records.txt";
/// This is a round of [`GAME`] with two guesses in it.
const ROUND: &str = include_str!("samples/format-1/rounds/00000000000000b1.txt");
const ROUND_FILE: &str = "data/bullcow/rounds/00000000000000b1.txt";
const CTRL_C: &str = "\x03";

/// Starts the game on the full screen, and waits for its first frame.
fn started(home: &Home, args: &str) -> Pty {
    let mut game = home.open(args);
    game.wait_for("q quit");
    game
}

/// Quits the full screen, and checks that the game ends well.
#[track_caller]
fn quit(game: &mut Pty) {
    game.send("q");
    assert_eq!(game.exit_code(), 0);
}

/// Kills the game, and waits until it has gone.
fn kill(game: &mut Pty) {
    game.signal(Signal::KILL).exit_code();
}

/// Returns the text of all the saved rounds, one after another.
fn saved_rounds(home: &Home) -> String {
    let mut text = String::new();
    let Ok(entries) = fs::read_dir(home.path("data/bullcow/rounds")) else {
        return text;
    };
    // A running game may remove a file between the listing and the reading.
    for entry in entries.flatten() {
        text += &fs::read_to_string(entry.path()).unwrap_or_default();
    }
    text
}

/// Returns the number of classic rounds in the statistics.
fn played(home: &Home) -> u64 {
    home.json("stats")["played"].as_u64().unwrap()
}

#[test]
fn a_round_survives_a_kill_and_a_start_that_asks_for_another() {
    let home = Home::new();
    let mut game = started(&home, GAME);
    game.send("5346\r");
    game.wait_until("a save", |_| saved_rounds(&home).contains("5346"));
    kill(&mut game);
    assert!(!saved_rounds(&home).contains("5234"));

    for args in ["--secret 1234", "--guess-limit 5", "--daily", "lesson"] {
        let mut other = started(&home, args);
        assert!(!other.text().contains("Carrying on"), "{args}");
        other.send(&format!("6789\r{CTRL_C}"));
        assert_eq!(other.exit_code(), 0, "{args}");
    }

    // Rounds are ordered by their files' times, which some systems keep only to 10 ms.
    thread::sleep(Duration::from_millis(20));
    let mut resumed = home.open(GAME);
    resumed.wait_for("1A2B");
    resumed.send("0123\rq").exit_code();

    let mut resumed_again = home.open("");
    resumed_again.wait_for("Carrying on").wait_for("1A2B");
    resumed_again.send("5234\r").wait_for("You won in 3");
    resumed_again.send("q").exit_code();
    assert_eq!(played(&home), 1);

    let mut daily = home.open("--daily --plain");
    daily.wait_for("6789 ").wait_for("Guess 2 of 10");
}

#[test]
fn an_edited_limit_is_announced_and_one_key_away() {
    let home = Home::new();
    home.write(ROUND_FILE, ROUND);
    home.write("config.toml", "guess_limit = 6");
    let mut game = home.open("");
    game.wait_for("Guess 3 of 10").wait_for("Press f");
    game.send("fy").wait_for("Guess 1 of 6");
}

/// Draws a pause of 16 µs to 16 ms. Each doubling is as likely as any other, so that kills land
/// among the saves on a fast disk and on a slow one.
fn random_pause(rng: &mut StdRng) -> Duration {
    const DOUBLINGS: Range<f64> = 4.0..14.0;
    let microseconds = rng.random_range(DOUBLINGS).exp2();
    Duration::from_micros(microseconds as u64)
}

#[test]
fn kills_at_random_moments_leave_the_old_state_or_the_new() {
    const KILLS: usize = 40;
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..KILLS {
        let home = Home::new();
        home.write(ROUND_FILE, ROUND);
        let mut game = started(&home, "");
        game.send("5431\r1436\r5234\r");
        thread::sleep(random_pause(&mut rng));
        kill(&mut game);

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

/// Wins the saved round if this window gets it, and otherwise starts no round.
fn win_the_saved_round_if_free(home: &Home) {
    let mut game = started(home, "");
    if game.text().contains("Carrying on") {
        game.send("5234\r");
    }
    quit(&mut game);
}

/// Opens the classic game against `secret` by its id, and wins it with the second guess.
fn win_against(home: &Home, secret: Code) {
    let round = Round::new(Rules::CLASSIC, Limit::CLASSIC, secret).unwrap();
    let mut game = started(home, &format!("--game {}", GameId::of(&round)));
    game.send(&format!("5346\r{secret}\r"));
    quit(&mut game);
}

/// Gives the daily round up, unless another window has it.
fn give_up_the_daily_if_free(home: &Home) {
    let mut game = started(home, "--daily");
    if game.text().contains("Daily secret, ") {
        game.send("gy");
    }
    quit(&mut game);
}

#[test]
fn eight_windows_at_once_lose_no_round_and_count_none_twice() {
    const WINDOWS: usize = 8;
    const ROUNDS_EACH: usize = 5;
    let home = &Home::new();
    home.write(ROUND_FILE, ROUND);
    let secrets = Rules::CLASSIC.codes();
    thread::scope(|scope| {
        for own_secrets in secrets.chunks(ROUNDS_EACH).take(WINDOWS) {
            scope.spawn(move || {
                win_the_saved_round_if_free(home);
                for &secret in own_secrets {
                    win_against(home, secret);
                }
                give_up_the_daily_if_free(home);
            });
        }
    });

    // The saved round is one more win, and the daily is the only loss.
    let wins = WINDOWS * ROUNDS_EACH + 1;
    let stats = home.json("stats");
    assert_eq!(stats["won"], wins);
    assert_eq!(stats["played"], wins + 1);
}

#[test]
fn files_cut_at_every_length_never_stop_the_game() {
    for length in 0..RECORDS.len() {
        let home = Home::new();
        home.write(RECORDS_FILE, &RECORDS[..length]);
        // The round's file is the shorter, so its cuts start over.
        home.write(ROUND_FILE, &ROUND[..length % ROUND.len()]);
        let mut game = started(&home, "");
        game.send("gy");
        quit(&mut game);
        assert!(played(&home) >= 1, "{length}");
    }
}

#[test]
fn with_a_full_disk_or_no_folder_the_game_plays_on_and_says_so() {
    const FULL_DISK: &str = "ulimit -f 0";
    const FILE_IN_PLACE_OF_THE_FOLDER: &str = ": > data";
    for setup in [FULL_DISK, FILE_IN_PLACE_OF_THE_FOLDER] {
        for flag in ["", "--plain"] {
            let home = Home::new();
            let mut game = home.open_after(setup, &format!("{GAME} {flag}"));
            game.wait_for("Guess 1");
            game.send("5346\n").wait_for("Can't save");
            game.send("5234\n").wait_for("You won");
            game.send("q");
            if flag.is_empty() {
                game.wait_for("Some moves are not saved").send("y");
            }
            game.send("\n").wait_for("could not be saved");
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
fn piped_input_leaves_no_file() {
    let home = Home::new();
    home.feed(GAME, "5346\n5234\n");
    assert!(!home.path("data").exists());
}

#[test]
fn piped_input_leaves_a_saved_round_alone() {
    let home = Home::new();
    home.write(ROUND_FILE, ROUND);
    assert_eq!(home.run("").out, "");
    assert_eq!(saved_rounds(&home), ROUND);
}

#[test]
fn the_statistics_open_in_the_game() {
    const MEAN_OF_PERFECT_PLAY: &str = "5.21";
    let home = Home::new();
    home.write(RECORDS_FILE, RECORDS);
    let mut game = started(&home, "");
    game.send("s").wait_for("66.7%");
    game.wait_for(MEAN_OF_PERFECT_PLAY);
}

#[test]
fn a_second_window_says_that_the_daily_is_open_elsewhere() {
    let home = Home::new();
    let mut first = home.open("--daily");
    first.wait_for("Daily secret, ");
    let mut second = home.open("--daily");
    second.wait_for("another window");
    assert!(!second.text().contains("Daily secret, "));
}

#[test]
fn a_reveal_outlasts_a_restart() {
    let home = Home::new();
    let mut revealed = started(&home, GAME);
    // These keys open the projector view, ask for the secret and say yes.
    revealed.send("pvy");
    quit(&mut revealed);
    // A plain start clears away the log of a round that has no guess.
    quit(&mut started(&home, ""));

    let mut again = home.open(GAME);
    again.wait_for("seen here before");
    again.send("5234\rq").wait_for("(Practice.)");
    assert_eq!(played(&home), 0);
}

#[test]
fn a_game_id_leads_back_to_the_saved_round() {
    let home = Home::new();
    home.write(ROUND_FILE, ROUND);
    let mut game = started(&home, "--game yem-ktc");
    // The secret is 0123, and Space goes on from the result.
    game.send("0123\r ").wait_for("Guess 3 of 10");
}

#[test]
fn review_fails_when_there_is_no_round() {
    assert_eq!(Home::new().run("review").status, 1);
}

#[test]
fn review_refuses_a_secret_with_no_guesses() {
    assert_eq!(Home::new().run("review 5234").status, 2);
}

#[test]
fn review_with_no_codes_is_of_the_last_round() {
    let home = Home::new();
    home.write(RECORDS_FILE, RECORDS);
    let review = home.json("review");
    assert_eq!(review["turns"][1]["guess"], "615");
}

#[test]
fn unreadable_records_are_a_failure() {
    let home = Home::new();
    fs::create_dir_all(home.path(RECORDS_FILE)).unwrap();
    let ran = home.run("stats");
    assert_eq!(ran.status, 1, "{ran:?}");
    assert_eq!(ran.out, "");
    assert!(ran.err.contains("records.txt"), "{ran:?}");
}

#[test]
fn a_script_is_refused_the_game_that_a_window_is_playing() {
    for game in [GAME, "puzzle --daily"] {
        let home = Home::new();
        let mut window = home.open(game);
        window.wait_for("q quit");
        let ran = home.feed(game, "g\n");
        assert_eq!(ran.status, 1);
        assert_eq!(ran.out, "");
        assert!(ran.err.contains("another window"), "{ran:?}");
    }
}

#[test]
fn a_puzzle_that_is_left_is_named_by_its_id() {
    let home = Home::new();
    let mut window = home.open("puzzle");
    window.wait_for("Notes").send("x5\rq");
    window.wait_for("bullcow --game ");
}

#[test]
fn a_worksheet_that_cannot_be_written_leaves_the_old_one_whole() {
    let home = Home::new();
    home.write("sheet.html", "old");
    let mut game = home.open_after("ulimit -f 0", "puzzle --sheet 1 --output sheet.html");
    assert_eq!(game.wait_for("sheet.html").send("y\r").exit_code(), 1);
    assert!(game.has_written("the disk is full"), "{}", game.text());
    assert_eq!(fs::read_to_string(home.path("sheet.html")).unwrap(), "old");
}

#[test]
fn the_status_bar_says_that_it_cannot_save_until_it_can() {
    let home = Home::new();
    let mut game = home.open_after(": > data", GAME);
    game.wait_for("Guess 1").send("5346\r");
    game.wait_for("Can't save:").send("0123\r");
    game.wait_until("only the lasting warning", |pty| {
        pty.text().contains("Guess 3") && !pty.text().contains("Can't save:")
    });
    assert!(game.text().contains("Can't save"));
    fs::remove_file(home.path("data")).unwrap();
    game.send("4567\r");
    game.wait_until("no warning", |pty| !pty.text().contains("Can't save"));
}
