use super::*;
use crate::{app::testing::Driver, config::Config, game::Limit, record::Record, text::Language};

/// After `opening`, the full screen gets `keys` and line mode gets `lines`.
fn assert_alike(opening: &str, keys: &str, lines: &str) {
    let config = Config {
        limit: Limit::new(4).unwrap(),
        ..Config::default()
    };
    let [mut screen, mut plain] = [(); 2].map(|()| Driver::with(config));
    screen.keys(opening).keys(keys);
    let console = Console {
        input: lines.as_bytes(),
        output: io::sink(),
        lang: Language::En,
        is_person: false,
    };
    run(
        &mut plain.keys(opening).app,
        Store::disabled(),
        None,
        console,
    )
    .unwrap();
    // A script is not kept waiting for a review that it has not asked for, and it reads the real date.
    let state = |game: &Driver| {
        (
            Record {
                mistakes: None,
                date: None,
                ..game.app.play.record.clone()
            },
            game.round().clues.to_vec(),
            game.round().phase,
        )
    };
    assert!(!screen.round().clues.is_empty());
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
        "0123 Enter h h h Esc 5234 Enter r Esc",
        "0123\nh\nh\n5234\nr\n",
    );
    assert_alike("", "0123 Enter g y Space 4567 Enter", "0123\ng\nn\n4567\n");
    assert_alike(
        "",
        "0123 Enter 0124 Enter 0125 Enter 0126 Enter",
        "0123\n0124\n0125\n0126\n",
    );
    assert_alike(
        "n 5",
        "2b Enter 31 Enter Esc 11 Enter u 2b1a Enter",
        "2b\n31\n11\nu\n2b1a\n",
    );
    assert_alike(
        "n 5",
        "00 Enter 00 Enter 5234 Enter Enter",
        "00\n00\n5234\ny\n",
    );
}
