//! What is drawn on terminals that lack characters, and for input methods that take keys.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{TWO_GUESSES, text_of};
use crate::{
    app::testing::Driver,
    config::Config,
    os::Terminal,
    text::Language,
    ui::{Quirks, draw},
};

/// The signs of the Windows Glyph List 4, which the old console's fonts cover, that the game needs.
const SMALL_FONT: &str = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐░▒▓■□▲►▼◄○●♦←↑→↓·×";

/// The signs that both the kernel's font and Debian's default one have, and that the game needs.
const LINUX_FONT: &str = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝█░▒■▲▶▼◀•♦←↑→↓·×";

fn screen_on(terminal: Terminal, game: &Driver, width: u16, height: u16) -> String {
    let quirks = Quirks {
        terminal,
        ..Quirks::default()
    };
    let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
    draw(&game.app, quirks, &mut buf);
    text_of(&buf)
}

#[test]
fn a_console_is_given_only_characters_that_its_font_has() {
    let scripts = [
        "",
        "n",
        "?",
        "x89 Enter o3 Enter",
        "Tab",
        "p Tab y",
        "p Tab y Tab 5431",
        "5234 Enter",
        "5234 Enter r",
        "5234 Enter s",
        "5234 Enter t",
        "[settings]",
        "[calendar]",
        "[lesson] Space Space Space",
    ];
    for script in scripts {
        let mut game = Driver::new();
        game.keys(TWO_GUESSES).keys(script);
        for (width, height) in [(40, 12), (80, 24), (120, 30), (200, 50)] {
            let screen = screen_on(Terminal::OldConsole, &game, width, height);
            // The button for the next language names it in Chinese.
            let lacking = screen
                .replace("中文", "")
                .chars()
                .find(|&sign| !sign.is_ascii() && !SMALL_FONT.contains(sign));
            assert_eq!(lacking, None, "{screen}");
            let screen = screen_on(Terminal::LinuxConsole, &game, width, height);
            let is_in_font = |sign: char| sign.is_ascii() || LINUX_FONT.contains(sign);
            assert!(screen.chars().all(is_in_font), "{screen}");
        }
    }
}

#[test]
fn a_choice_of_ascii_wins_over_what_the_terminal_needs() {
    for (terminal, ascii, is_ascii) in [
        (Terminal::Modern, None, false),
        (Terminal::Modern, Some(true), true),
        (Terminal::OldEastAsianConsole, None, true),
        (Terminal::OldEastAsianConsole, Some(false), false),
    ] {
        let game = Driver::with(Config {
            ascii,
            ..Config::default()
        });
        assert_eq!(screen_on(terminal, &game, 80, 24).is_ascii(), is_ascii);
    }
}

#[test]
fn in_ascii_the_language_of_a_worksheet_is_named_by_its_tag() {
    let mut game = Driver::with(Config {
        ascii: Some(true),
        ..Config::default()
    });
    game.keys("n [worksheet] Down Down Down Left");
    let screen = game.screen(80, 24);
    assert!(screen.contains(Language::ZhTw.tag()), "{screen}");
    assert!(screen.is_ascii(), "{screen}");
}

#[test]
fn the_traditional_chinese_first_screen_says_what_works_under_zhuyin_until_a_digit_comes() {
    for (width, height) in [(40, 12), (80, 24)] {
        let mut game = Driver::new();
        game.app.session.lang = Language::ZhTw;
        assert!(game.screen(width, height).contains("注音"));
        assert!(!game.keys("5").screen(width, height).contains("注音"));
    }
}
