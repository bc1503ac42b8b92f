//! The settings page, and the file behind it.

use std::{collections::VecDeque, fs, path::PathBuf};

use tempfile::TempDir;

use super::limited;
use crate::{
    app::{pages::SettingsRow, testing::Driver},
    config::{Config, SETTINGS, Source, ThemeName, WriteError},
    game::Limit,
};

/// A `config.toml` in a folder of its own.
struct File {
    path: PathBuf,
    _folder: TempDir,
}

impl File {
    fn new(bytes: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let file = Self {
            path: folder.path().join("config.toml"),
            _folder: folder,
        };
        file.write(bytes);
        file
    }

    fn write(&self, bytes: impl AsRef<[u8]>) {
        fs::write(&self.path, bytes).unwrap();
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    /// Starts a game whose settings come from this file.
    fn game(&self) -> Driver {
        let source = Source {
            file: Some(self.path.clone()),
            flags: Vec::new(),
        };
        let mut game = Driver::with(source.load().unwrap().config);
        game.source = Some(source);
        game
    }
}

fn limit_in_play(game: &Driver) -> Option<usize> {
    game.board().limit.guesses()
}

#[test]
fn a_change_is_written_with_comments_order_spelling_and_line_endings_kept() {
    let before = "\u{FEFF}# mine 我的\r\ntheme = 'light'\r\n\r\nGuess-Limit = 8   # tries\r\n";
    let file = File::new(before);
    let mut game = file.game();
    game.keys("[settings] Right Down Right Esc");
    assert_eq!(
        file.text(),
        before.replace("= 8", "= 9") + "code_length = 5\r\n"
    );
    assert_eq!(limit_in_play(&game), Some(9));
    assert_eq!(game.board().rules.length(), 5);
}

#[test]
fn a_change_that_cannot_be_written_holds_until_quitting() {
    for (bytes, is_read_only) in [
        (&b"# \xB4\xCE\nguess_limit = 10"[..], false),
        (b"guess_limit = 10", true),
    ] {
        let file = File::new(bytes);
        let mut game = file.game();
        let mut permissions = file.path.metadata().unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(&file.path, permissions).unwrap();

        game.keys("[settings] Left");
        assert!(matches!(game.app.session.settings_file.path, Some(Err(_))));
        assert_eq!(limit_in_play(game.keys("Esc g y Space")), Some(9));
        assert_eq!(fs::read(&file.path).unwrap(), bytes);
    }
}

#[test]
fn no_key_waits_for_the_settings_to_be_saved() {
    let file = File::new("guess_limit = 8");
    let mut game = file.game();
    game.delayed_settings = Some(VecDeque::new());
    game.keys("[settings] Right Right Esc g y Space 0123 Enter");
    assert_eq!(game.rows(), 1);
    assert_eq!(limit_in_play(&game), Some(10));
    assert_eq!(file.text(), "guess_limit = 8");

    // The menu had the file read before the change, and that must not undo it.
    assert_eq!(game.finish_settings().app.session.config, limited(10));
    assert_eq!(file.text(), "guess_limit = 10");
    assert_eq!(game.notices(), "");
}

#[test]
fn the_file_is_read_again_for_each_round_and_a_faulty_one_changes_nothing() {
    let file = File::new("");
    let mut game = file.game();
    game.keys("0123 Enter");
    file.write("guess_limit = 6\ntheme = 'dark'");
    assert_eq!(limit_in_play(game.keys("n Esc")), Some(10));
    assert_eq!(limit_in_play(game.keys("5234 Enter Space")), Some(6));
    assert_eq!(game.app.session.config.theme, ThemeName::Dark);

    file.write("guess_limit = ten");
    assert_eq!(limit_in_play(game.keys("g y Space")), Some(6));
    assert!(
        game.notices()
            .contains("line 1: guess_limit cannot be `ten`")
    );
}

#[test]
fn the_next_game_of_any_kind_follows_the_file() {
    for finished in [
        "5234 Enter",
        "[crack] 4 Enter",
        "[easy-puzzle] g y",
        "[friend-duel] d d g y",
    ] {
        let file = File::new("");
        let mut game = file.game();
        game.keys(finished);
        file.write("code_length = 3");
        game.keys("Space");
        assert_eq!(game.app.session.config.rules.length(), 3, "{finished}");
        assert!(
            game.app.mode().logic().follows(&game.app.session.config),
            "{finished}"
        );
        assert_eq!(game.notices(), "", "{finished}");
    }
}

#[test]
fn a_limit_from_the_file_steps_to_the_usual_ones_beside_it() {
    let config = limited(42);
    assert_eq!(
        SETTINGS[0].turned(config, true).limit,
        Limit::new(50).unwrap()
    );
    assert_eq!(
        SETTINGS[0].turned(config, false).limit,
        Limit::new(30).unwrap()
    );
}

#[test]
fn every_setting_steps_to_another_value_and_back() {
    for row in 0..SettingsRow::all().len() {
        let mut game = Driver::new();
        game.keys("[settings]").keys(&"Down ".repeat(row));
        assert_ne!(
            game.keys("Right").app.session.config,
            Config::default(),
            "{row}"
        );
        assert_eq!(
            game.keys("Left").app.session.config,
            Config::default(),
            "{row}"
        );
    }
}

#[test]
fn an_edit_made_while_the_page_is_open_is_shown_and_not_overwritten() {
    let file = File::new("guess_limit = 8");
    let mut game = file.game();
    game.keys("[settings]");
    file.write("guess_limit = 12");
    assert_eq!(game.keys("Right").app.session.config, limited(12));
    game.keys("Left");
    assert_eq!(file.text().trim(), "guess_limit = 11");
}

#[test]
fn the_page_tells_a_faulty_file_from_a_mended_one_and_its_offer_works() {
    let file = File::new("");
    let mut game = file.game();
    file.write("guess_limt = 5");
    game.keys("0123 Enter [settings]");
    assert!(matches!(
        game.app.session.settings_file.path,
        Some(Err(WriteError::Faulty))
    ));

    file.write("");
    game.keys("Right");
    assert!(matches!(&game.app.session.settings_file.path, Some(Ok(path)) if *path == file.path));
    assert_eq!(limit_in_play(game.keys("f y")), Some(11));
}

#[test]
fn a_secret_keeps_the_rules_that_it_was_typed_for() {
    let file = File::new("");
    let mut game = file.game();
    file.write("code_length = 5");
    game.delayed_settings = Some(VecDeque::new());
    game.keys("[set-secret]")
        .finish_settings()
        .keys("1234 Enter");
    assert_eq!(game.board().rules.length(), 4);
}

#[test]
fn a_typed_number_takes_effect_at_once() {
    for (keys, line) in [
        ("15", "guess_limit = 15"),
        ("1000", "guess_limit = 100"),
        ("8 Enter 5 Enter", "guess_limit = 5"),
        ("15 Backspace 7", "guess_limit = 7"),
        ("0", "guess_limit = 0"),
        ("Down Down 35", "code_length = 5"),
        ("Down Down Down 27", "digits = \"2-7\""),
    ] {
        let mut game = Driver::new();
        let settings = game
            .keys("[settings]")
            .keys(keys)
            .app
            .session
            .config
            .to_toml();
        assert!(
            settings.lines().any(|written| written == line),
            "{keys}:\n{settings}"
        );
    }
}

#[test]
fn a_typed_number_that_is_not_allowed_changes_nothing() {
    for keys in [
        "Down 3",
        "Down Down 9",
        "Down Down Down 72",
        "Down Down Down 12",
    ] {
        let mut game = Driver::new();
        game.keys("[settings]").keys(keys);
        assert_eq!(game.app.session.config, Config::default(), "{keys}");
        assert_ne!(game.refusal(), "", "{keys}");
    }
}

#[test]
fn the_arrows_step_from_any_range_of_digits() {
    for (keys, digits) in [
        ("Right", 2..=8),
        ("Left", 2..=6),
        ("Right Right Right", 1..=9),
    ] {
        let mut game = Driver::new();
        game.keys("[settings] Down Down Down 27").keys(keys);
        assert_eq!(game.app.session.config.rules.digits(), digits, "{keys}");
    }
}
