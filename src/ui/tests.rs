use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::{
    app::{
        command::{Input, Message},
        menu_items::MenuItem,
        pages::Page,
        testing::{Driver, TODAY},
    },
    config::{Config, ThemeName},
    game::{
        Limit, Outcome, Round, Rules,
        testing::{code, rules},
    },
    text::{Language, Notation},
};

const TWO_GUESSES: &str = "0123 Enter 5346 Enter";

impl Driver {
    pub(super) fn frame(&mut self, width: u16, height: u16) -> Buffer {
        let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = draw(&self.app, Quirks::default(), &mut buf);
        self.send(Message::Drawn(drawn.viewport));
        buf
    }

    /// Clicks `right` cells into the last place on the 80x24 screen that reads `text`.
    fn click(&mut self, text: &str, right: u16) -> &mut Self {
        let (screen, mut buf) = (self.screen(80, 24), Buffer::empty(Rect::new(0, 0, 80, 24)));
        let found = (0..)
            .zip(screen.lines())
            .filter_map(|(y, line)| Some((line[..line.find(text)?].width() as u16 + right, y)))
            .last();
        let click = draw(&self.app, Quirks::default(), &mut buf)
            .click_at(found.unwrap_or_else(|| panic!("{text}:\n{screen}")).into());
        click
            .into_iter()
            .for_each(|click| self.send(Message::Input(Input::Click(click))));
        self.finish_thinking()
    }

    pub(super) fn screen(&mut self, width: u16, height: u16) -> String {
        let text = self.peek(width, height);
        self.frame(width, height);
        text
    }

    /// Returns the text of a frame, of which the app is not told.
    pub(super) fn peek(&self, width: u16, height: u16) -> String {
        let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
        draw(&self.app, Quirks::default(), &mut buf);
        let mut text = String::new();
        for y in 0..height {
            let (mut line, mut x) = (String::new(), 0);
            while x < width {
                line += buf[(x, y)].symbol();
                x += buf[(x, y)].symbol().width().max(1) as u16;
            }
            writeln!(text, "{}", line.trim_end()).unwrap();
        }
        text
    }
}

/// One snapshot for each language, of all the screens that `shoot` collects.
fn snapshots(name: &str, shoot: impl Fn(Config) -> String) {
    for (tag, language) in Language::ALL.map(|language| (language.tag(), language)) {
        let screens = shoot(Config {
            language: Some(language),
            ..Config::default()
        });
        snapshot(&format!("{name}-{tag}"), screens);
    }
}

fn snapshot(name: &str, screens: String) {
    insta::with_settings!({ snapshot_path => "../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screens);
    });
}

/// `*` in a script stands for two guesses.
fn after_each(config: Config, size: (u16, u16), scripts: &[&str]) -> String {
    let shot = |script: &&str| {
        format!(
            "> {script}\n{}",
            Driver::with(config)
                .keys(&script.replace('*', TWO_GUESSES))
                .screen(size.0, size.1)
        )
    };
    scripts.iter().map(shot).collect()
}

#[test]
fn each_phase() {
    let phases = ["", "* 545", "*", "* 5234 Enter", "* g y"];
    snapshots("phases", |config| {
        after_each(config, (80, 24), &phases)
            + &after_each(config, (60, 20), &phases)
            + &after_each(config, (40, 12), &phases)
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
        "* c x7 Enter 1785",
        "* h h",
        "[medium-puzzle] 0123 Enter",
        "[hard-puzzle] g y r Space",
        "0123 Enter g",
        "[settings] Down Right",
        "* 5431 Enter 5234 Enter r Down",
        "[crack] 02 Enter 1",
        "[crack] 00 Enter 00 Enter 5234 Enter",
    ];
    snapshots("pages", |config| after_each(config, (80, 24), &scripts));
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
        after_each(config, (80, 24), &scripts) + &after_each(config, (40, 12), &scripts[2..4])
    });
}

#[test]
fn each_panel_of_the_classroom() {
    let scripts = [
        "p *",
        "p * Tab",
        "p * Tab Tab",
        "p 0123 Enter 4567 k 5346",
        "p * BackTab",
        "p * e y Right Right",
        "p * w 1785",
        "p v y",
        "p i",
        "p * 5431 Enter Tab",
        "p [crack] 0",
    ];
    snapshots("classroom", |config| after_each(config, (80, 24), &scripts));
}

#[test]
fn large_windows_and_ascii() {
    let scripts = ["* x7 o3 Enter 54", "* 5234 Enter", "p * Tab", "p * Tab Tab"];
    snapshot(
        "large",
        [(120, 30), (200, 50)]
            .map(|size| after_each(Config::default(), size, &scripts))
            .concat(),
    );
    snapshot(
        "ascii",
        after_each(
            Config {
                ascii: true,
                ..Config::default()
            },
            (80, 24),
            &scripts,
        ),
    );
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
        let (mut game, mut styles) = (
            Driver::with(Config {
                theme,
                ..Config::default()
            }),
            Vec::new(),
        );
        writeln!(
            text,
            "> {theme:?}\n{}",
            game.keys(TWO_GUESSES)
                .keys("x7 o3 Down 5 Enter 545")
                .screen(80, 24)
        )
        .unwrap();
        for row in game.frame(80, 24).content.chunks(80) {
            for style in row.iter().map(|cell| (cell.fg, cell.bg, cell.modifier)) {
                styles.extend((!styles.contains(&style)).then_some(style));
                text.extend(('a'..).nth(styles.iter().position(|&known| known == style).unwrap()));
            }
            text.push('\n');
        }
        ('a'..)
            .zip(styles)
            .for_each(|(letter, style)| writeln!(text, "{letter} {style:?}").unwrap());
    }
    snapshot("colours", text);
}

#[test]
fn each_step_of_the_lesson() {
    snapshots("lesson", |config| {
        let mut game = Driver::with(config);
        let slides = game.keys("[lesson]").lesson().slides();
        let shot = |slide| {
            (
                format!("> {slide:?}\n{}", game.screen(80, 24)),
                game.keys("Space"),
            )
                .0
        };
        slides.into_iter().map(shot).collect()
    });
}

#[test]
fn the_statistics() {
    snapshots("stats", |config| {
        let mut game = Driver::with(config);
        for (day, script) in [
            (22, "0123 Enter h"),
            (23, "0123 Enter g y"),
            (24, "0123 Enter"),
            (25, "0123 Enter 4567 Enter"),
        ] {
            game.app.session.today = jiff::civil::date(2026, 12, day);
            let secret = game.keys("[daily]").keys(script).record().round.secret();
            game.keys(&format!("{secret} Enter"));
        }
        let mut shot = |keys: &str, width, height| {
            format!("> {keys}\n{}", game.keys(keys).screen(width, height))
        };
        [
            shot("n", 80, 24),
            shot("Esc s Down", 80, 24),
            shot("", 40, 12),
            shot("Tab", 40, 12),
            shot("Tab", 40, 12),
        ]
        .concat()
    });
}

#[test]
fn the_history_follows_the_newest_row_and_scrolls() {
    let mut game = Driver::with(Config {
        limit: Limit::UNLIMITED,
        ..Config::default()
    });
    for guess in &game.app.session.config.rules.codes()[..40] {
        game.keys(&format!("{guess} Enter"));
    }
    let mut first_row = |keys| {
        game.screen(40, 12);
        game.keys(keys)
            .screen(40, 12)
            .lines()
            .nth(1)
            .unwrap()
            .chars()
            .skip(23)
            .collect::<String>()
            .replace('▶', "")
            .split_whitespace()
            .next()
            .unwrap()
            .to_owned()
    };
    let scripts = [
        "",
        "PageUp",
        "WheelUp",
        "Home",
        "Up",
        "WheelDown WheelDown",
        "PageDown",
        "End",
        "Home Esc 9876 Enter",
    ];
    assert_eq!(
        scripts.map(&mut first_row),
        ["34", "27", "26", "1", "1", "3", "10", "34", "35"]
    );
}

#[test]
fn the_projector_keeps_ten_rows_in_view() {
    for (ascii, panel) in [(false, ""), (false, "Tab"), (true, "Tab")] {
        let mut game = Driver::with(Config {
            ascii,
            classroom: true,
            ..Config::default()
        });
        for guess in &game.app.session.config.rules.codes()[..9] {
            game.keys(&format!("{guess} Enter"));
        }
        let screen = game
            .keys(panel)
            .keys("h h h")
            .screen(80, 24)
            .replace(' ', "");
        assert!(
            screen.contains("101230A2B") && screen.contains("102534"),
            "{screen}"
        );
    }
}

#[test]
fn a_small_window_gets_a_notice_and_recovers() {
    let mut game = Driver::new();
    assert!(
        game.keys("53").screen(39, 12).contains("40x12") && game.screen(40, 11).contains("40x12")
    );
    assert_eq!(
        (game.screen(0, 0), game.screen(1, 1).lines().count()),
        (String::new(), 1)
    );
    assert!(game.screen(40, 12).contains("│ 5 │ │ 3 │"));
}

#[test]
fn no_colour_is_set_in_mono_or_under_no_color() {
    for (theme, no_color) in [(ThemeName::Mono, false), (ThemeName::Auto, true)] {
        let (mut game, mut buf) = (
            Driver::with(Config {
                theme,
                ..Config::default()
            }),
            Buffer::empty(Rect::new(0, 0, 80, 24)),
        );
        let app = &game.keys(TWO_GUESSES).keys("c 55").app;
        draw(
            app,
            Quirks {
                no_color,
                ..Quirks::default()
            },
            &mut buf,
        );
        assert!(
            buf.content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn a_dialog_keeps_its_edge_over_chinese_text() {
    for width in 76..=81 {
        let mut game = Driver::with(Config {
            language: Some(Language::Zh),
            ..Config::default()
        });
        let screen = game.keys("n").screen(width, 24);
        assert!(matches!(game.app.page(), Some(Page::Menu(_))));
        let edges = |line: &&str| {
            line.contains("│ ▶ 1")
                || (2..=9).any(|number| line.contains(&format!("│   {number}  ")))
        };
        assert_eq!(
            screen.lines().filter(edges).count(),
            MenuItem::main(TODAY).len(),
            "{screen}"
        );
    }
}

#[test]
fn the_projector_hides_the_newest_count_until_a_panel_is_open() {
    let mut game = Driver::new();
    let screen = game.keys("p").keys(TWO_GUESSES).screen(80, 24);
    assert!(
        screen.contains("1260") && !screen.contains(" 49"),
        "{screen}"
    );
    assert!(game.keys("BackTab").screen(80, 24).contains(" 49"));
}

#[test]
fn a_round_can_be_played_with_the_mouse_alone() {
    let mut game = Driver::new();
    game.click("▲", 0)
        .click("←→ move", 1)
        .click("←→ move", 1)
        .click("←→ move", 1)
        .click("Enter guess", 3);
    assert_eq!(game.board().clues[0].to_string(), "0123:0A2B");

    // Crossing 1 out, circling 5 for the first place, and making 5234 of the fetched row.
    game.click("digit   0", 10)
        .click("place 1", 18)
        .click("place 1", 18)
        .click("0A2B", 0)
        .click("▲", 0);
    for slot in [18, 12, 6] {
        game.click("▲", slot).click("│ 5 │", 2);
    }
    game.click("Enter guess", 0);
    assert_eq!(game.board().outcome, Some(Outcome::Won));

    game.click("r review", 0).click("2 5234", 0);
    assert!(matches!(game.app.page(), Some(Page::Review(page)) if page.selected == 1));
    game.click("Esc back", 0)
        .click("n new", 0)
        .click("Settings", 0)
        .click("Guess limit", 59);
    assert_eq!(game.app.session.config.limit, Limit::new(11).unwrap());
}

#[test]
fn a_dialog_keeps_clicks_from_the_board_and_takes_its_own() {
    let mut game = Driver::new();
    assert!(
        game.keys("0123 Enter g")
            .click("0A2B", 0)
            .board()
            .proposal
            .is_none()
    );
    assert_eq!(
        game.click("  yes  ", 2).board().outcome,
        Some(Outcome::Lost)
    );
}

#[test]
fn the_review_shows_ten_guesses_at_once() {
    let mut game = Driver::new();
    let guesses = &Rules::CLASSIC.codes()[..10];
    guesses
        .iter()
        .for_each(|guess| _ = game.keys(&format!("{guess} Enter")));
    let screen = game.keys("r").screen(80, 24);
    assert!(
        (1..)
            .zip(guesses)
            .all(|(row, guess)| screen.contains(&format!("{row} {guess}"))),
        "{screen}"
    );
}

#[test]
fn the_smallest_window_shows_each_whole_guess_and_score() {
    for (notation, score) in [
        (Notation::Ab, "0A6B"),
        (Notation::Xy, "X0Y6"),
        (Notation::BullsCows, "0B6C"),
    ] {
        let config = Config {
            notation,
            rules: rules(6, 0..=9, false),
            ..Config::default()
        };
        let mut game = Driver::playing(
            config,
            Round::new(config.rules, config.limit, code("523401")).unwrap(),
        );
        let screen = game.keys("012345 Enter").screen(40, 12).replace(' ', "");
        assert!(screen.contains(&format!("1012345{score}")), "{screen}");
    }
}

#[test]
fn no_entry_of_the_help_runs_into_the_next() {
    for script in [
        "* h h",
        "* p 4567",
        "5234 Enter",
        "[crack]",
        "[friend-duel]",
        "[easy-puzzle]",
        "[lesson]",
        "[lesson] j [class-part]",
    ] {
        let mut game = Driver::new();
        for shortcut in game
            .keys(&script.replace('*', TWO_GUESSES))
            .app
            .keymap()
            .shortcuts()
        {
            for lang in Language::ALL {
                let words = (shortcut.help)(lang);
                assert!(words.width() < 27, "{words}");
            }
        }
    }
}

#[test]
fn the_screen_says_who_won_when_the_computer_finds_the_secret() {
    let screen = Driver::new().keys("[crack] 4 Enter").screen(80, 24);
    assert!(screen.contains("The computer found it"), "{screen}");
    assert!(!screen.contains("You won"), "{screen}");
}

#[test]
fn nothing_on_the_projector_gives_the_last_secret_away() {
    let mut game = Driver::new();
    game.keys("p 0123 Enter 1245 Enter 6217 Enter 3254 Enter");
    for keys in ["5243 k", "Tab", "Tab", "Tab", "Tab"] {
        let screen = game.keys(keys).screen(60, 14).replace(' ', "");
        assert!(
            !screen.contains("5234") && !screen.contains("1·····5····"),
            "{screen}"
        );
    }
}

#[test]
fn a_very_wide_projector_is_told_once_how_to_enlarge_the_font() {
    let mut game = Driver::new();
    game.screen(200, 50);
    assert!(game.keys("p").screen(200, 50).contains("enlarge"));
    assert!(
        !game
            .keys("0123 Enter p p")
            .screen(200, 50)
            .contains("enlarge")
    );
}
