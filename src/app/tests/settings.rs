use std::fs;

use tempfile::TempDir;

use super::*;
use crate::config::{Source, ThemeName, WriteError};

/// A game whose settings come from a file of these `bytes`.
fn with_file(bytes: &[u8]) -> (Driver, TempDir, std::path::PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, bytes).unwrap();
    let source = Source {
        file: Some(path.clone()),
        flags: Vec::new(),
    };
    let mut game = Driver::with(source.load().unwrap().config);
    game.source = Some(source);
    (game, folder, path)
}

#[test]
fn a_change_is_written_with_comments_order_spelling_and_line_endings_kept() {
    let before = "\u{FEFF}# mine 我的\r\ntheme = 'light'\r\n\r\nGuess-Limit = 8   # tries\r\n";
    let (mut game, _folder, path) = with_file(before.as_bytes());
    game.keys("n 9 Right Down Right Esc");
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        before.replace("= 8", "= 9") + "code_length = 5\r\n"
    );
    assert_eq!(
        (game.round().limit.guesses(), game.round().rules.length()),
        (Some(9), 5)
    );
}

#[test]
fn a_change_that_cannot_be_written_holds_until_quitting() {
    for (bytes, is_read_only) in [
        (&b"# \xB4\xCE\nguess_limit = 10"[..], false),
        (b"guess_limit = 10", true),
    ] {
        let (mut game, _folder, path) = with_file(bytes);
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(matches!(
            game.keys("n 9 Left").app.cx.settings_file,
            Some(Err(_))
        ));
        assert_eq!(
            (
                game.keys("Esc g y Space").round().limit.guesses(),
                fs::read(&path).unwrap()
            ),
            (Some(9), bytes.into())
        );
    }
}

#[test]
fn the_file_is_read_again_for_each_round_and_a_faulty_one_changes_nothing() {
    let (mut game, _folder, path) = with_file(b"");
    game.keys("0123 Enter");
    fs::write(&path, "guess_limit = 6\ntheme = 'dark'").unwrap();
    assert_eq!(game.keys("n Esc").round().limit, Limit::CLASSIC);
    assert_eq!(
        (
            game.keys("5234 Enter Space").round().limit.guesses(),
            game.app.cx.config.theme
        ),
        (Some(6), ThemeName::Dark)
    );
    fs::write(&path, "guess_limit = ten").unwrap();
    assert_eq!(game.keys("g y Space").round().limit.guesses(), Some(6));
    assert!(
        game.notices()
            .contains("line 1: guess_limit cannot be `ten`")
    );
}

#[test]
fn every_setting_turns_to_another_value_and_back() {
    let config = Config {
        limit: Limit::new(42).unwrap(),
        ..Config::default()
    };
    let limits = [true, false].map(|forwards| {
        crate::config::SETTINGS[0]
            .turned(config, forwards)
            .limit
            .guesses()
    });
    assert_eq!(limits, [Some(50), Some(30)]);
    for row in 0..Dial::all().len() {
        let mut game = Driver::new();
        assert_ne!(
            game.keys("n 9")
                .keys(&"Down ".repeat(row))
                .keys("Right")
                .app
                .cx
                .config,
            Config::default(),
            "{row}"
        );
        assert_eq!(game.keys("Left").app.cx.config, Config::default(), "{row}");
    }
}

#[test]
fn an_edit_made_while_the_page_is_open_is_shown_and_not_overwritten() {
    let (mut game, _folder, path) = with_file(b"guess_limit = 8");
    game.keys("n 9");
    fs::write(&path, "guess_limit = 12").unwrap();
    assert_eq!(game.keys("Right").app.cx.config.limit.guesses(), Some(12));
    game.keys("Left");
    assert_eq!(fs::read_to_string(path).unwrap().trim(), "guess_limit = 11");
}

#[test]
fn the_page_tells_a_faulty_file_from_a_mended_one_and_its_offer_works() {
    let (mut game, _folder, path) = with_file(b"");
    fs::write(&path, "guess_limt = 5").unwrap();
    assert!(matches!(
        game.keys("0123 Enter n 9").app.cx.settings_file,
        Some(Err(WriteError::Faulty))
    ));
    fs::write(&path, "").unwrap();
    assert!(matches!(&game.keys("Right").app.cx.settings_file, Some(Ok(file)) if *file == path));
    assert_eq!(game.keys("f y").round().limit.guesses(), Some(11));
}
