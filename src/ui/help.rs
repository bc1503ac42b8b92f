//! The help page: the rules and every key.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::{
    keys::words,
    page::{Page, padded},
    view::View,
};
use crate::{
    app::{Command, Scene},
    game::{Example, GameId},
};

const COLUMN: usize = 37;

pub fn write(view: &View, page: &mut Page) {
    let (say, board) = (view.say, view.app.board());
    let Example { secret, clue } = Example::new();
    page.text(say.rules_goal(say.rules_and_limit(board.rules, board.limit)), view.look.strong);
    view.legend(None, page);
    page.text(say.rules_example(secret, clue.guess, view.score(clue.score)), Style::new());

    let letters = |commands: &[Command]| {
        commands.iter().map(|&command| (command.letter().to_string(), words(view, command).1)).collect()
    };
    let named = |keys: &[(&str, &'static str)]| keys.iter().map(|&(key, action)| (key.to_owned(), action)).collect();
    let typing = [
        ("0-9", say.help_type()),
        ("Enter", say.help_guess()),
        ("← →", say.help_move()),
        ("↑ ↓", say.help_change()),
        ("Backspace", say.help_erase()),
        ("Esc", say.help_escape()),
        ("Tab", say.help_tab()),
        ("PgUp PgDn", say.help_scroll()),
    ];
    let lesson = [(say.key_space(), say.help_next()), ("→ PgDn", say.help_next()), ("← PgUp", say.help_previous())];
    let mut sections = vec![
        (say.help_keys(), named(&typing)),
        ("", letters(&Command::GAME)),
        (say.help_classroom(), letters(&Command::CLASSROOM)),
    ];
    if view.app.is_classroom() {
        sections.rotate_right(1);
    }
    if view.app.lesson().is_some() {
        sections.insert(0, (say.kind_lesson(), named(&lesson)));
    }
    for (heading, keys) in sections {
        write_keys(view, heading, keys, page);
    }
    if let Scene::Play(play) = view.app.scene() {
        page.gap().text(say.help_game_id(GameId::of(play.round())), Style::new());
    }
}

/// In two columns where they fit.
fn write_keys(view: &View, heading: &str, keys: Vec<(String, &str)>, page: &mut Page) {
    if !heading.is_empty() {
        page.gap().text(heading, view.look.strong);
    }
    let key = |key: &str| Span::styled(padded(key, 10), view.look.accent);
    if usize::from(page.width) < 2 * COLUMN {
        for (name, action) in &keys {
            page.item(key(name), action, Style::new());
        }
        return;
    }
    for pair in keys.chunks(2) {
        page.line(
            pair.iter().flat_map(|(name, action)| [key(name), padded(action, COLUMN - 10).into()]).collect::<Line>(),
        );
    }
}
