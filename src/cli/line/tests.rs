use std::io;

use tempfile::NamedTempFile;

use super::{Console, run};
use crate::{
    app::{modes::Mode, testing::Driver},
    cli::lines::Lines,
    config::Source,
    text::Language,
};

/// Returns what the two ways of playing must agree on. A script is not kept waiting for a review
/// that it has not asked for, and it reads the real date, so those are left out.
fn state(game: &Driver) -> String {
    let board = game.board();
    let mut state = format!("{:?} {:?}", board.clues, board.outcome);
    if let Mode::Round(mode) = game.app.mode() {
        let record = mode.round.record();
        state += &format!(
            "{:?} {:?} {:?} {:?}",
            record.key, record.round, record.help, record.notes
        );
    }
    state
}

/// After `opening`, the full screen gets `keys` and line mode gets `lines`.
fn assert_alike(opening: &str, keys: &str, lines: &str) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, "guess_limit = 4").unwrap();
    let source = Source {
        file: Some(file.path().into()),
        flags: Vec::new(),
    };
    let config = source.load().unwrap().config;

    let mut screen = Driver::with(config);
    screen.keys(opening).keys(keys);
    let mut plain = Driver::with(config);
    let console = Console {
        input: Lines::new(lines.as_bytes()),
        output: io::sink(),
        lang: Language::En,
        is_person: false,
    };
    run(
        &mut plain.keys(opening).app,
        None,
        source,
        console,
        &mut Vec::new(),
    )
    .unwrap();

    assert!(!screen.board().clues.is_empty());
    assert_eq!(state(&plain), state(&screen), "{keys}");
}

#[test]
fn the_same_moves_give_the_same_round_in_line_mode_and_on_the_full_screen() {
    assert_alike(
        "",
        "0123 Enter 1123 Enter Esc 0123 Enter Esc 5346 Enter",
        "0123\n1123\n0123\n5346\n",
    );
    assert_alike(
        "",
        "0123 Enter h y a y Esc 5234 Enter r Esc",
        "0123\nh\na\n5234\nr\n",
    );
    assert_alike("", "0123 Enter g y Space 4567 Enter", "0123\ng\nn\n4567\n");
    assert_alike(
        "",
        "0123 Enter 0124 Enter 0125 Enter 0126 Enter",
        "0123\n0124\n0125\n0126\n",
    );
}

#[test]
fn the_other_modes_go_alike_too() {
    assert_alike(
        "[crack]",
        "2b Enter 31 Enter 11 Enter u 2b1a Enter",
        "2b\n31\n11\nu\n2b1a\n",
    );
    assert_alike(
        "[crack]",
        "00 Enter 00 Enter 5234 Enter y",
        "00\n00\n5234\ny\n",
    );
    assert_alike("[easy-puzzle]", "0123 Enter g y Space", "0123\ng\nn\n");
    assert_alike(
        "[fair-duel]",
        "d 0123 Enter g y Space 9876 Enter 4567 Enter",
        "d\n0123\ng\nn\n9876\n4567\n",
    );
}
