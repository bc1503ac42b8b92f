//! The F1 list and the help page, which are made from the bindings in force.

use crate::app::{
    input::{Key, Shortcut},
    pages::Page,
    testing::Driver,
};

/// Scripts that lead to each mode, in several of its states.
const OPENINGS: [&str; 13] = [
    "0123 Enter",
    "p 0123 Enter",
    "5234 Enter",
    "[daily]",
    "[crack]",
    "[crack] 4 Enter",
    "[lesson] Space",
    "[lesson] j [class-part] 0123 Enter",
    "[easy-puzzle]",
    "[easy-puzzle] g y",
    "[friend-duel]",
    "[friend-duel] d d",
    "[friend-duel] d d g y",
];

fn after(opening: &str, keys: &str) -> Driver {
    let mut game = Driver::new();
    game.keys(opening).keys(keys);
    game
}

fn help_page(opening: &str) -> Vec<Shortcut> {
    match after(opening, "?").app.page() {
        Some(Page::Help(page)) => page.shortcuts.clone(),
        page => panic!("{opening}: {page:?}"),
    }
}

fn letters_in_help(opening: &str) -> String {
    let mut letters = String::new();
    for shortcut in help_page(opening) {
        if let Key::Char(letter) = shortcut.keys[0] {
            letters.push(letter);
        }
    }
    letters
}

/// Returns all that a command may have changed.
fn state(game: &Driver) -> String {
    let app = &game.app;
    let page = app.page().map(std::mem::discriminant);
    let board = app.mode().logic().board();
    let keymap = app.keymap();
    let commands: Vec<_> = keymap.listed().map(|binding| &binding.command).collect();
    let view = (app.session.lang, app.session.wants_projector, app.is_blank);
    format!(
        "{:?} {page:?} {board:?} {commands:?} {view:?} {}",
        game.game(),
        game.has_quit
    )
}

#[test]
fn every_letter_that_works_can_be_reached_by_f1_the_arrows_and_enter() {
    for opening in OPENINGS.into_iter().chain(["5234 Enter r"]) {
        let game = after(opening, "F1");
        let Some(Page::Commands(list)) = game.app.page() else {
            panic!("{opening}");
        };
        for (row, shortcut) in list.shortcuts.iter().enumerate() {
            let chosen = after(opening, &format!("F1 {} Enter", "Down ".repeat(row)));
            let mut typed = after(opening, "");
            typed.press(shortcut.keys[0]);
            typed.finish_thinking();
            assert_eq!(
                state(&chosen),
                state(&typed),
                "{opening}, {:?}",
                shortcut.keys
            );
        }
    }
}

#[test]
fn f1_opens_no_empty_list_while_a_score_takes_every_letter() {
    assert!(after("[crack] 1", "F1").app.page().is_none());
    assert!(after("[crack] 1", "Esc F1").app.page().is_some());
}

#[test]
fn the_help_page_lists_every_letter_that_works_and_no_other() {
    for opening in OPENINGS {
        let keymap = after(opening, "").app.keymap();
        let listed = letters_in_help(opening);
        // While the computer guesses, these are part of a score.
        let spells_a_score = |letter| opening == "[crack]" && "abfoxy".contains(letter);
        for letter in ('a'..='z').filter(|&letter| !spells_a_score(letter)) {
            let works = keymap.binding(Key::Char(letter)).is_some();
            assert_eq!(listed.contains(letter), works, "{opening}, {letter}");
        }
    }
}

#[test]
fn the_help_of_a_duel_has_its_draw_and_no_hint() {
    assert!(letters_in_help("[friend-duel]").contains('d'));
    assert!(!letters_in_help("[friend-duel] d d").contains(['h', 'c']));
}

#[test]
fn a_command_from_the_list_does_no_harm_when_the_computer_has_moved_since() {
    let mut game = Driver::with(super::limited(1));
    game.keys("[perfect-duel] 9876 Enter").rush("9870 Enter g");
    let standing = game.finish_thinking().duel().standing();
    assert_eq!(game.keys("y").duel().standing(), standing);
}

#[test]
fn the_help_page_has_the_rules_of_a_game_with_no_board_yet() {
    let game = after("[settings] Down Down Right Esc [friend-duel]", "?");
    assert!(matches!(game.app.page(), Some(Page::Help(page)) if page.rules.length() == 5));
}
