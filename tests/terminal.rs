//! The full screen, end to end on a pseudo-terminal.
#![cfg(unix)]

mod common;

use std::time::Duration;

use common::{Home, pty::Pty};
use rustix::process::Signal;

fn started(home: &Home) -> Pty {
    let mut game = home.open("--secret 5234");
    game.wait_for("q quit");
    game
}

#[test]
fn a_round_is_won_and_shared_on_leaving() {
    let home = Home::new();
    let mut game = started(&home);
    game.send("0123\r5346\r")
        .wait_for("49 secrets still fit")
        .send("5234\r")
        .wait_for("You won in 3 guesses");
    assert_eq!(game.send("q").exit_code(), 0);
    assert!(
        game.is_restored()
            && game
                .text()
                .contains("○○··\n●○○·\n●●●●\nYour turn: bullcow --game ZMA-CNZ"),
        "{}",
        game.text()
    );
}

#[test]
fn a_round_is_lost_at_the_configured_limit() {
    let home = Home::new();
    let mut game = started(home.write("config.toml", "guess_limit = 2"));
    game.send("0123\r")
        .wait_for("Guess 2 of 2")
        .send("4567\r")
        .wait_for("5234.");
    assert!(game.text().contains("Out of tries"));
}

#[test]
fn the_terminal_is_restored_however_the_game_is_ended() {
    let home = Home::new();
    let endings: [fn(&mut Pty) -> &mut Pty; 5] = [
        |game| game.send("q"),
        |game| game.send("\x03"),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::INT),
        |game| game.signal(Signal::HUP),
    ];
    for end in endings {
        let mut game = started(&home);
        assert!(!game.is_restored());
        assert!(end(&mut game).exit_code() == 0 && game.is_restored());
    }
}

#[test]
fn a_bad_config_stops_before_the_screen_opens() {
    let home = Home::new();
    let mut game = home.write("config.toml", "guess_limit = ten").open("");
    assert!(game.exit_code() == 2 && !game.output.contains(&0x1b));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_suspends_and_resumes() {
    let home = Home::new();
    let mut game = started(&home);
    let stat = format!("/proc/{}/stat", game.pid());
    game.send("5346\r\x1a").wait_until("stop", |game| {
        game.is_restored() && std::fs::read_to_string(&stat).unwrap().contains(") T ")
    });
    game.signal(Signal::CONT)
        .wait_for("1A2B")
        .send("5234\r")
        .wait_for("You won in 2");
    assert!(!game.is_restored());
}

#[test]
fn the_process_ends_when_the_terminal_goes_away_even_with_no_sighup() {
    let home = Home::new();
    // Only a session's leader gets SIGHUP, and this one ignores it and waits for the game.
    let script = format!("trap '' HUP; '{}'; exit 7", common::BULLCOW);
    assert_eq!(
        home.open_program("/bin/sh", ["-c", &script])
            .wait_for("q quit")
            .hang_up()
            .exit_code(),
        7
    );
}

#[test]
fn no_key_is_lost_in_a_burst() {
    let home = Home::new();
    let mut game = home.open("--secret 9876 --guess-limit 0");
    let guesses: String = bullcow::game::Rules::CLASSIC.codes()[..700]
        .iter()
        .map(|guess| format!("{guess}\r"))
        .collect();
    game.wait_for("q quit")
        .send(&guesses)
        .send("9876\r")
        .wait_for("You won in 701 guesses");
}

#[test]
fn odd_keys_pastes_and_the_wheel_work() {
    let home = Home::new();
    // Ctrl-H, a full-width digit, the wheel, Ctrl-J; then Esc hard before a digit, and a paste.
    started(&home)
        .send("539\x08４\x1b[<64;5;5M6\n")
        .wait_for("1A2B")
        .send("99\x1b1\x1b[200~5 2 3 4\x1b[201~\r")
        .wait_for("You won in 2");
}

#[test]
fn no_mouse_movement_is_asked_for_and_a_report_is_never_typed() {
    let home = Home::new();
    let mut game = started(&home);
    assert!(
        !["?1002h", "?1003h"]
            .iter()
            .any(|mode| String::from_utf8_lossy(&game.output).contains(mode))
    );
    game.send("53\x1b\x1b[<64;47;9M5346\r").wait_for("1A2B");
}

#[test]
fn the_largest_window_is_drawn_on_in_part() {
    let home = Home::new();
    let mut game = started(&home);
    game.output.clear();
    game.report_size(u16::MAX, u16::MAX)
        .wait_until("a redraw", |game| game.output.len() > 1000);
    assert!(game.send("q").exit_code() == 0 && game.is_restored());
}

#[test]
fn a_resize_and_ctrl_l_redraw() {
    let home = Home::new();
    let mut game = started(&home);
    game.resize(30, 8)
        .wait_for("40x12")
        .resize(80, 24)
        .wait_for("q quit")
        .output
        .clear();
    game.send("\x0c").wait_until("a redraw", |game| {
        String::from_utf8_lossy(&game.output).contains("History")
    });
}

#[test]
fn an_idle_game_writes_nothing() {
    let home = Home::new();
    let mut game = started(&home);
    while game.read(Duration::from_millis(500)) != Some(0) {}
    assert_eq!(
        game.send("\x1b[<35;5;5M").read(Duration::from_millis(300)),
        Some(0),
        "not even when the mouse moves"
    );
}

#[test]
fn the_environment_chooses_language_colour_and_line_mode() {
    let home = Home::new();
    home.open_after("export LANG=zh_CN.UTF-8", "")
        .wait_for("猜数字")
        .send("l")
        .wait_for("猜數字")
        .send("l")
        .wait_for("Bulls and Cows");
    assert!(
        !String::from_utf8_lossy(
            &home
                .open_after("export NO_COLOR=1", "")
                .wait_for("q quit")
                .output
        )
        .contains("38;")
    );
    let mut dumb = home.open_after("export TERM=dumb", "--secret 5234");
    assert!(
        !dumb
            .wait_for("Guess 1 of 10:")
            .send("5346\n")
            .wait_for("5346 1A2B")
            .output
            .contains(&0x1b)
    );
}

#[test]
fn a_full_repaint_shows_what_the_frames_before_it_built_up() {
    let home = Home::new();
    let mut game = home
        .write("config.toml", "language = 'zh'\ntheme = 'dark'")
        .open("--secret 5234");
    let built_up = game
        .wait_for("退出")
        .send("5346\r")
        .wait_for("216")
        .send("n")
        .wait_for("↑↓ 选择  l 繁體中文  q 退出")
        .text();
    game.output.clear();
    game.send("\x0c").wait_until("a repaint", |game| {
        game.output.len() > 1000 && game.text() == built_up
    });
}

#[test]
fn ctrl_z_frees_the_shell_even_when_a_script_started_the_game() {
    let home = Home::new();
    let mut shell = home.open_program("/bin/sh", ["-i"]);
    shell
        .send(&format!(
            "sh -c \"'{}' --secret 5234; :\"\n",
            common::BULLCOW
        ))
        .wait_for("q quit");
    shell
        .send("5346\r\x1a")
        .wait_for("Stopped")
        .send("echo free$((6 * 7))\n")
        .wait_for("free42");
    shell
        .send("fg\n")
        .wait_for("1A2B")
        .send("5234\r")
        .wait_for("You won in 2")
        .send("q")
        .wait_for("Your turn");
}

#[test]
fn clicks_work_the_result_is_copied_and_the_settings_make_the_users_file() {
    let home = Home::new();
    let mut game = started(&home);
    game.send("5234\x1b[<0;14;24M\x1b[<0;14;24m")
        .wait_for("You won with")
        .send("y")
        .wait_for("Copied");
    assert!(String::from_utf8_lossy(&game.output).contains("\x1b]52;c;"));
    game.send("n9\x1b[D")
        .wait_for("saved in")
        .send("q")
        .exit_code();
    assert!(home.run("config").out.contains("guess_limit = 9\n"));
}

#[test]
fn kill_ends_a_game_that_ctrl_z_has_stopped() {
    let home = Home::new();
    let mut shell = home.open_program("/bin/bash", ["--norc", "-i"]);
    shell
        .send(&format!("'{}' --secret 5234\n", common::BULLCOW))
        .wait_for("q quit")
        .send("\x1a")
        .wait_for("Stopped");
    let script = "id=$(jobs -p); kill %1; while kill -0 $id 2>/dev/null; do sleep 0.1; done; echo gone$((6 * 7))\n";
    assert!(
        shell
            .send(script)
            .wait_for("gone42")
            .text()
            .contains("Done")
    );
}
