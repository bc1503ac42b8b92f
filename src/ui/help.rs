//! The help page: the rules and every key.

use ratatui::{style::Style, text::Span};

use super::{
    keys::words,
    page::{Page, padded},
    view::View,
};
use crate::{app::Command, game::Example};

pub fn write(view: &View, page: &mut Page) {
    let (say, board) = (view.say, view.app.board());
    let Example { secret, clue } = Example::new();
    page.text(say.rules_goal(say.rules_and_limit(board.rules, board.limit)), view.look.strong);
    view.legend(None, page);
    page.text(say.rules_example(secret, clue.guess, view.score(clue.score)), Style::new());

    page.gap().text(say.help_keys(), view.look.strong);
    let named = [
        ("0-9", say.help_type()),
        ("← →", say.help_move()),
        ("↑ ↓", say.help_change()),
        ("Enter", say.help_guess()),
        ("Backspace", say.help_erase()),
        ("Esc", say.help_escape()),
        ("Tab", say.help_tab()),
        ("PgUp PgDn", say.help_scroll()),
    ];
    let letters = Command::ALL.map(|command| (command.letter().to_string(), words(say, command).1));
    for (key, action) in named.map(|(key, action)| (key.to_owned(), action)).into_iter().chain(letters) {
        page.item(Span::styled(padded(&key, 11), view.look.accent), action, Style::new());
    }
}
