//! Pictures in text of every screen, in every language.

use std::fmt::Write;

use super::TWO_GUESSES;
use crate::{
    app::testing::Driver,
    config::{Config, ThemeName},
    text::Language,
};

/// Takes one snapshot for each language, of all the screens that `shoot` collects.
fn snapshots(name: &str, shoot: impl Fn(Config) -> String) {
    for language in Language::ALL {
        let screens = shoot(Config {
            language: Some(language),
            ..Config::default()
        });
        snapshot(&format!("{name}-{}", language.tag()), screens);
    }
}

fn snapshot(name: &str, screens: String) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, screens));
}

/// Returns the screen after each script, at each size. In a script, `*` stands for two guesses.
fn after_each(config: Config, sizes: &[(u16, u16)], scripts: &[&str]) -> String {
    let mut text = String::new();
    for &(width, height) in sizes {
        for script in scripts {
            let mut game = Driver::with(config);
            game.keys(&script.replace('*', TWO_GUESSES));
            write!(text, "> {script}\n{}", game.screen(width, height)).unwrap();
        }
    }
    text
}

#[test]
fn each_phase() {
    let phases = ["", "* 545", "*", "* 5890 Enter 5234 Enter", "* g y"];
    snapshots("phases", |config| {
        after_each(config, &[(80, 24), (60, 20), (40, 12)], &phases)
    });
}

#[test]
fn each_page_and_the_coach() {
    let scripts = [
        "?",
        "n",
        "[set-secret] 12",
        "* F1 Down",
        "* x789 o3 Down o5",
        "* c y x7 Enter 1785",
        "* h y",
        "* h",
        "* x0123456",
        "[medium-puzzle] 0123 Enter",
        "[hard-puzzle] g y r Space",
        "0123 Enter g",
        "* 5234 Enter t",
        "[daily] 0123 Enter g y n 2",
        "* 5234 Enter s",
        "* 5234 Enter s Tab",
        "* 5431 Enter 5234 Enter r Tab",
        "[settings] Down Right",
        "* 5431 Enter 5234 Enter r Down",
        "[crack] 02 Enter 1",
        "[crack] 00 Enter 00 Enter 52",
        "[crack] 00 Enter 00 Enter 5234 Enter",
    ];
    snapshots("pages", |config| after_each(config, &[(80, 24)], &scripts));
}

#[test]
fn each_moment_of_a_hint() {
    let scripts = [
        "* h y h",
        "6789 Enter o7 Enter h y",
        "[daily-puzzle] h y h h h",
        "[game-id] ZHTS-FWFK Enter h y h h",
        "[game-id] ZHTS-FWFK Enter h y h h h h h",
        "p * h y h",
    ];
    snapshots("hints", |config| {
        after_each(config, &[(80, 24)], &scripts)
            + &after_each(config, &[(40, 12)], &scripts[..1])
            + &after_each(config, &[(120, 30)], &scripts[5..])
    });
}

#[test]
fn the_duel() {
    let race = "[friend-duel] 1234 Enter 5678 Enter 5679 Enter 0123 Enter 5678 Enter";
    let scripts = [
        "[duels]",
        "[fair-duel] 12",
        &format!("{race} x9 Enter 12"),
        &format!("{race} 1235 Enter"),
        &format!("p {race} 12"),
    ];
    snapshots("duel", |config| {
        after_each(config, &[(80, 24)], &scripts) + &after_each(config, &[(40, 12)], &scripts[2..4])
    });
}

#[test]
fn each_panel_of_the_classroom() {
    let scripts = [
        "p",
        "p *",
        "p * Tab y",
        "p * Tab y Tab",
        "p 0123 Enter 4567 k y 5346",
        "p * BackTab y",
        "p * e y Right Right",
        "p * w y 1785",
        "p v y",
        "p i",
        "p * 5431 Enter Tab y",
        "p * g y",
        "p [crack] 0",
        "p [crack] 00 Enter 00 Enter 52",
    ];
    snapshots("classroom", |config| {
        after_each(config, &[(80, 24)], &scripts)
    });
}

#[test]
fn large_windows_and_ascii() {
    let scripts = [
        "* x7 o3 Enter 54",
        "* 5234 Enter",
        "p * Tab y",
        "p * Tab y Tab",
    ];
    snapshot(
        "large",
        after_each(Config::default(), &[(120, 30), (200, 50)], &scripts),
    );
    let ascii = Config {
        ascii: Some(true),
        ..Config::default()
    };
    snapshot("ascii", after_each(ascii, &[(80, 24)], &scripts));
}

/// Each screen is followed by a letter for each cell's style, and by what the letters stand for.
#[test]
fn colours() {
    let mut text = String::new();
    for theme in [
        ThemeName::Auto,
        ThemeName::Dark,
        ThemeName::Light,
        ThemeName::Mono,
    ] {
        let mut game = Driver::with(Config {
            theme,
            ..Config::default()
        });
        game.keys(TWO_GUESSES).keys("x7 o3 Down 5 Enter 545");
        writeln!(text, "> {theme:?}\n{}", game.screen(80, 24)).unwrap();
        let mut styles = Vec::new();
        for row in game.frame(80, 24).content.chunks(80) {
            for cell in row {
                let style = (cell.fg, cell.bg, cell.modifier);
                if !styles.contains(&style) {
                    styles.push(style);
                }
                let index = styles.iter().position(|&known| known == style).unwrap();
                text.push(char::from(b'a' + index as u8));
            }
            text.push('\n');
        }
        for (letter, style) in ('a'..).zip(styles) {
            writeln!(text, "{letter} {style:?}").unwrap();
        }
    }
    snapshot("colours", text);
}

#[test]
fn each_step_of_the_lesson() {
    snapshots("lesson", |config| {
        let mut game = Driver::with(config);
        let mut text = String::new();
        for slide in game.keys("[lesson]").lesson().slides() {
            write!(text, "> {slide:?}\n{}", game.screen(80, 24)).unwrap();
            game.keys("Space");
        }
        text
    });
}

#[test]
fn the_statistics() {
    snapshots("stats", |config| {
        let mut game = Driver::with(config);
        for (day, script) in [
            (22, "0123 Enter h y"),
            (23, "0123 Enter g y"),
            (24, "0123 Enter"),
            (25, "0123 Enter 4567 Enter"),
        ] {
            game.app.session.today = jiff::civil::date(2026, 12, day);
            let secret = game.keys("[daily]").keys(script).record().round.secret();
            game.keys(&format!("{secret} Enter"));
        }
        let mut text = String::new();
        for (keys, width, height) in [
            ("n", 80, 24),
            ("Esc s Down", 80, 24),
            ("", 40, 12),
            ("Tab", 40, 12),
            ("Tab", 40, 12),
        ] {
            write!(text, "> {keys}\n{}", game.keys(keys).screen(width, height)).unwrap();
        }
        text
    });
}
