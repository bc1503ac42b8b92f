//! The full screen, end to end on a pseudo-terminal.
#![cfg(unix)]

mod common;

use std::time::Duration;

use bullcow::game::Rules;
use common::{BULLCOW, Home, pty::Pty};
use rustix::process::Signal;

// A terminal sends these for keys, pastes and the mouse.
const ESC: &str = "\x1b";
const LEFT: &str = "\x1b[D";
const CTRL_C: &str = "\x03";
const CTRL_H: &str = "\x08";
const CTRL_J: &str = "\n";
const CTRL_L: &str = "\x0c";
const CTRL_Z: &str = "\x1a";
const PASTE_START: &str = "\x1b[200~";
const PASTE_END: &str = "\x1b[201~";
const WHEEL_UP: &str = "\x1b[<64;5;5M";
const MOUSE_MOVED: &str = "\x1b[<35;5;5M";

/// Drawing the whole screen takes more than this many bytes.
const WHOLE_SCREEN: usize = 1000;

/// Starts a round against the secret 5234, and waits for its first frame.
fn started(home: &Home) -> Pty {
    let mut game = home.open("--secret 5234");
    game.wait_for("q quit");
    game
}

/// Returns what a terminal sends for a click on a cell, counted from 1.
fn click(column: u16, row: u16) -> String {
    format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")
}

/// Starts a game, ends it with `end`, and checks that it leaves cleanly.
#[track_caller]
fn assert_restored_after(end: fn(&mut Pty) -> &mut Pty) {
    let home = Home::new();
    let mut game = started(&home);
    assert!(!game.is_restored());
    end(&mut game);
    assert_eq!(game.exit_code(), 0);
    assert!(game.is_restored());
}

#[test]
fn a_round_is_won_and_shared_on_leaving() {
    let home = Home::new();
    let mut game = started(&home);
    game.send("0123\r5346\r")
        .wait_for("1A2B  1 in place, 2 elsewhere");
    game.send("5234\r").wait_for("You won in 3 guesses");
    game.send("q");
    assert_eq!(game.exit_code(), 0);
    assert!(game.is_restored());
    let screen = game.text();
    let shared = "○○··\n●○○·\n●●●●\nYour turn: bullcow --game ZMA-CNZ";
    assert!(screen.contains(shared), "{screen}");
}

#[test]
fn a_round_is_lost_at_the_configured_limit() {
    let home = Home::new();
    home.write("config.toml", "guess_limit = 2");
    let mut game = started(&home);
    game.send("0123\r").wait_for("Guess 2 of 2");
    game.send("4567\r").wait_for("Not this time");
    assert!(game.text().contains("Out of tries"));
}

#[test]
fn the_terminal_is_restored_however_the_game_is_ended() {
    assert_restored_after(|game| game.send("q"));
    assert_restored_after(|game| game.send(CTRL_C));
    assert_restored_after(|game| game.signal(Signal::TERM));
    assert_restored_after(|game| game.signal(Signal::INT));
    assert_restored_after(|game| game.signal(Signal::HUP));
}

#[test]
fn ctrl_c_ends_a_search_with_the_best_so_far() {
    let home = Home::new();
    home.write("config.toml", "code_length = 6");
    let mut solve = home.open("solve --time 1000");
    solve.wait_for("Best total").send(CTRL_C);
    assert_eq!(solve.exit_code(), 0);
    let screen = solve.text();
    assert!(screen.contains("in total over all the secrets"), "{screen}");
    assert!(!screen.contains("^C"), "{screen}");
}

#[test]
fn a_bad_config_stops_before_the_screen_opens() {
    let home = Home::new();
    home.write("config.toml", "guess_limit = ten");
    let mut game = home.open("");
    assert_eq!(game.exit_code(), 2);
    assert!(!game.has_written(ESC));
}

/// Whether Linux says that the process is stopped, which is the state `T`.
#[cfg(target_os = "linux")]
fn is_stopped(game: &Pty) -> bool {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", game.pid())).unwrap();
    stat.contains(") T ")
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_suspends_and_resumes() {
    let home = Home::new();
    let mut game = started(&home);
    game.send("5346\r").send(CTRL_Z);
    game.wait_until("stop", |game| game.is_restored() && is_stopped(game));
    game.signal(Signal::CONT).wait_for("1A2B");
    game.send("5234\r").wait_for("You won in 2");
    assert!(!game.is_restored());
}

#[test]
fn ctrl_z_frees_the_shell_even_when_a_script_started_the_game() {
    let home = Home::new();
    let mut shell = home.open_program("/bin/sh", ["-i"]);
    let script = format!("sh -c \"'{BULLCOW}' --secret 5234; :\"\n");
    shell.send(&script).wait_for("q quit");
    shell.send("5346\r").send(CTRL_Z).wait_for("Stopped");
    // The sum tells the command's output from its echo.
    shell.send("echo free$((6 * 7))\n").wait_for("free42");
    shell.send("fg\n").wait_for("1A2B");
    shell.send("5234\r").wait_for("You won in 2");
    shell.send("q").wait_for("Your turn");
}

#[test]
fn kill_ends_a_game_that_ctrl_z_has_stopped() {
    let home = Home::new();
    let mut shell = home.open_program("/bin/bash", ["--norc", "-i"]);
    let command = format!("'{BULLCOW}' --secret 5234\n");
    shell.send(&command).wait_for("q quit");
    shell.send(CTRL_Z).wait_for("Stopped");
    let kill_and_wait = "id=$(jobs -p); kill %1; \
        while kill -0 $id 2>/dev/null; do sleep 0.1; done; \
        echo gone$((6 * 7))\n";
    shell.send(kill_and_wait).wait_for("gone42");
    assert!(shell.text().contains("Done"));
}

#[test]
fn the_process_ends_when_the_terminal_goes_away_even_with_no_sighup() {
    let home = Home::new();
    // Only a session's leader gets SIGHUP, and this one ignores it and waits for the game.
    let script = format!("trap '' HUP; '{BULLCOW}'; exit 7");
    let mut shell = home.open_program("/bin/sh", ["-c", &script]);
    shell.wait_for("q quit").hang_up();
    assert_eq!(shell.exit_code(), 7);
}

#[test]
fn no_key_is_lost_in_a_burst() {
    let home = Home::new();
    let mut game = home.open("--secret 9876 --guess-limit 0");
    let guesses: String = Rules::CLASSIC.codes()[..700]
        .iter()
        .map(|guess| format!("{guess}\r"))
        .collect();
    game.wait_for("q quit").send(&guesses);
    game.send("9876\r").wait_for("You won in 701 guesses");
}

#[test]
fn odd_keys_pastes_and_the_wheel_work() {
    let home = Home::new();
    let mut game = started(&home);
    // Ctrl-H erases, a full-width digit counts, the wheel types nothing, and Ctrl-J is Enter.
    game.send(&format!("539{CTRL_H}４{WHEEL_UP}6{CTRL_J}"));
    game.wait_for("1A2B");
    // Esc comes hard before a digit, and then comes a paste.
    game.send(&format!("99{ESC}1{PASTE_START}5 2 3 4{PASTE_END}\r"));
    game.wait_for("You won in 2");
}

#[test]
fn no_mouse_movement_is_asked_for() {
    const REPORT_DRAGS: &str = "?1002h";
    const REPORT_ALL_MOVEMENT: &str = "?1003h";
    let home = Home::new();
    let game = started(&home);
    assert!(!game.has_written(REPORT_DRAGS));
    assert!(!game.has_written(REPORT_ALL_MOVEMENT));
}

#[test]
fn a_mouse_report_hard_after_esc_is_never_typed() {
    const REPORT: &str = "\x1b[<64;47;9M";
    let home = Home::new();
    let mut game = started(&home);
    game.send(&format!("53{ESC}{REPORT}5346\r"));
    game.wait_for("1A2B");
}

#[test]
fn a_click_plays_the_guess_and_the_result_is_copied() {
    const SET_CLIPBOARD: &str = "\x1b]52;c;";
    let home = Home::new();
    let mut game = started(&home);
    // This cell is in "Enter guess", on the line of keys.
    game.send("5234").send(&click(14, 24));
    game.wait_for("You won with");
    game.send("t").wait_for("Your turn: bullcow --game");
    game.send("\r").wait_for("you can now paste");
    assert!(game.has_written(SET_CLIPBOARD));
}

#[test]
fn the_settings_make_the_users_file() {
    let home = Home::new();
    let mut game = started(&home);
    game.send("n").choose("Settings");
    game.send(LEFT).wait_for("saved in");
    game.send("q").exit_code();
    assert!(home.run("config").out.contains("guess_limit = 9\n"));
}

#[test]
fn the_largest_window_is_drawn_on_in_part() {
    let home = Home::new();
    let mut game = started(&home);
    game.output.clear();
    game.report_size(u16::MAX, u16::MAX);
    game.wait_until("a redraw", |game| game.output.len() > WHOLE_SCREEN);
    game.send("q");
    assert_eq!(game.exit_code(), 0);
    assert!(game.is_restored());
}

#[test]
fn a_resize_and_ctrl_l_redraw() {
    let home = Home::new();
    let mut game = started(&home);
    game.resize(30, 8).wait_for("40x12");
    game.resize(80, 24).wait_for("q quit");
    game.output.clear();
    game.send(CTRL_L);
    game.wait_until("a redraw", |game| game.has_written("History"));
}

#[test]
fn a_full_repaint_shows_what_the_frames_before_it_built_up() {
    let home = Home::new();
    home.write("config.toml", "language = 'zh'\ntheme = 'dark'");
    let mut game = home.open("--secret 5234");
    game.wait_for("退出");
    game.send("5346\r").wait_for("216");
    game.send("n").wait_for("↑↓ 选择  l 繁體中文  q 退出");
    let built_up = game.text();
    game.output.clear();
    game.send(CTRL_L).wait_until("a repaint", |game| {
        game.output.len() > WHOLE_SCREEN && game.text() == built_up
    });
}

#[test]
fn an_idle_game_writes_nothing_even_when_the_mouse_moves() {
    let home = Home::new();
    let mut game = started(&home);
    game.send("0123\r5234\r").wait_for("You won");
    // The game may still be celebrating.
    while game.read(Duration::from_millis(500)) != Some(0) {}
    game.send(MOUSE_MOVED);
    assert_eq!(game.read(Duration::from_millis(300)), Some(0));
}

#[test]
fn the_locale_chooses_the_language_and_l_goes_through_the_others() {
    let home = Home::new();
    let mut game = home.open_after("export LANG=zh_CN.UTF-8", "");
    game.wait_for("猜数字");
    game.send("l").wait_for("猜數字");
    game.send("l").wait_for("Bulls and Cows");
}

#[test]
fn no_color_turns_the_colours_off() {
    const SET_FOREGROUND: &str = "38;";
    let home = Home::new();
    let mut game = home.open_after("export NO_COLOR=1", "");
    game.wait_for("q quit");
    assert!(!game.has_written(SET_FOREGROUND));
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    let home = Home::new();
    let mut game = home.open_after("export TERM=dumb", "--secret 5234");
    game.wait_for("Guess 1 of 10:");
    game.send("5346\n").wait_for("5346 1A2B");
    assert!(!game.has_written(ESC));
}

#[test]
fn the_mouse_is_left_to_the_terminal_until_the_settings_ask_for_it() {
    let home = Home::new();
    home.write("config.toml", "mouse = false");
    let mut game = started(&home);
    assert!(!game.has_written("\x1b[?1000h"));

    game.send("n").choose("Settings").wait_for("Mouse");
    // End and ↑ go to the last row but one, and Space switches it.
    game.send("\x1b[F\x1b[A ");
    game.wait_until("the mouse to be taken", |game| {
        game.has_written("\x1b[?1000h")
    });
}

#[test]
fn enter_ends_the_notes_and_a_second_enter_plays_the_guess() {
    let home = Home::new();
    started(&home).send("5346x89\r\r").wait_for("1A2B");
}
