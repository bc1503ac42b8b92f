//! What the first screen says: the goal, and one worked example.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{input::keys, play::Board},
    game::{Code, Example},
    ui::{
        cells::middle_of,
        look::Look,
        view::View,
        widgets::{WrappedText, padded},
    },
};

/// The example's lines are written to fit so many columns.
const EXAMPLE_WIDTH: u16 = 30;
/// The example's rows, with the blank one above them.
const EXAMPLE_ROWS: u16 = 5;
/// In a wider box the text would stray from the example under it.
const WIDEST_TEXT: u16 = 34;

pub fn draw(view: &mut View, board: Board, area: Rect) {
    let look = view.look;
    let inner = view.panel(look.lang.how_to_play(), area);
    let mut text = WrappedText::new(inner.width.min(WIDEST_TEXT));
    text.add(&look.lang.goal(board.rules, board.limit), look.strong);

    let example = Example::for_newcomers();
    let is_legal = |code: Code| board.rules.code(code.digits()).is_ok();
    let has_room = inner.width >= EXAMPLE_WIDTH && inner.height >= text.height() + EXAMPLE_ROWS;
    if has_room {
        text.add_gap();
    }
    if has_room && is_legal(example.secret) && is_legal(example.clue.guess) {
        add_example(look, example, &mut text);
    } else {
        look.add_legend(&mut text);
    }

    let mut room = inner;
    if inner.height > text.height() {
        let [above, buttons] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inner);
        view.buttons(&[keys::LANGUAGE], buttons);
        room = above;
    }
    let words = middle_of(room, text.width, text.height());
    view.render(&text, words);
}

/// Says how to score the computer's guess.
pub fn draw_scoring(view: &mut View, area: Rect) {
    let look = view.look;
    let inner = view.panel(look.lang.how_to_play(), area);
    let mut text = WrappedText::new(inner.width.min(WIDEST_TEXT));
    text.add(look.lang.how_to_score(), look.strong);
    if inner.height > text.height() + 2 {
        text.add_gap();
    }
    look.add_legend(&mut text);
    let words = middle_of(inner, text.width, text.height());
    view.render(&text, words);
}

fn add_example(look: Look, example: Example, text: &mut WrappedText) {
    let lang = look.lang;
    let Example { secret, clue } = example;
    let label_width = lang
        .example_secret()
        .width()
        .max(lang.example_guess().width())
        + 2;
    for (label, code, other) in [
        (lang.example_secret(), secret, clue.guess),
        (lang.example_guess(), clue.guess, secret),
    ] {
        let mut line = Line::from(padded(label, label_width));
        for (digit, opposite) in code.digits().iter().zip(other.digits()) {
            let style = if digit == opposite {
                look.bull
            } else if other.digits().contains(digit) {
                look.cow
            } else {
                Style::new()
            };
            line.push_span(Span::styled(format!(" {digit}"), style));
        }
        text.add_line(line);
    }
    let [bulls, cows] = look.short_halves(clue.score.bulls(), clue.score.cows());
    text.add_item(
        Span::styled(format!(" ● {bulls}  "), look.bull),
        lang.example_bull(),
        Style::new(),
    );
    text.add_item(
        Span::styled(format!(" ○ {cows}  "), look.cow),
        lang.example_cows(),
        Style::new(),
    );
}
