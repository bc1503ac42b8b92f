//! The review page: each guess's mistake and luck, as figures, bars and a verdict.

use crate::{
    app::pages::ReviewPage,
    solver::Turn,
    text::{bar, bar_cells},
    ui::{prelude::*, widgets::*},
};

/// The cells of a bar that stand for one whole guess.
const BAR: usize = 8;
/// A narrower page gives a turn's figures a line of their own.
const ONE_LINE: u16 = 72;

/// Returns how many lines there are down to the end of the selected turn.
pub fn write(look: Look, ReviewPage { review, selected, .. }: &ReviewPage, page: &mut Lines) -> Option<u16> {
    let lang = look.lang;
    match review.is_complete().then(|| lang.review_summary(review)) {
        Some([sum, story]) => page.text(sum, look.accent).text(story, Style::new()),
        None => page.text(lang.thinking(), look.quiet),
    };
    page.gap();
    let is_wide = page.width >= ONE_LINE;
    let played = |number: &str, guess: &str, score: Line<'static>, left: &str, best: &str| {
        let length = review.rules.length().max(5) + 1;
        let mut line =
            Line::from(vec![Span::raw(format!("{number:>3} ")), Span::styled(padded(guess, length), look.strong)]);
        let gap = " ".repeat(8usize.saturating_sub(score.width()));
        line.extend(score);
        line.extend([gap, padded(left, 7), padded(best, length + 1)].map(Span::raw));
        line
    };
    let add = |page: &mut Lines, mut first: Line<'static>, figures: Line<'static>| {
        if !is_wide {
            page.line(std::mem::replace(&mut first, Line::raw("    ").style(figures.style)));
        }
        first.extend(figures);
        page.line(first);
    };
    let headings =
        played("#", lang.column_guess(), lang.column_result().into(), lang.column_left(), lang.review_best());
    let figures = padded(lang.review_mistake(), 7 + BAR) + lang.review_luck();
    add(page, headings.style(look.quiet), Line::styled(figures, look.quiet));

    let mut end_of_selected = None;
    for (row, turn) in review.turns.iter().enumerate() {
        let is_selected = *selected == Some(row);
        let number = format!("{}{:>2}", if is_selected { '▶' } else { ' ' }, row + 1);
        let line = played(
            &number,
            &turn.clue.guess.to_string(),
            look.short_score(turn.clue.score),
            &turn.left.to_string(),
            &turn.best.to_string(),
        );
        add(page, line, chart(look, turn));
        page.item("    ", lang.verdict(turn), if is_selected { look.accent } else { Style::new() });
        end_of_selected = end_of_selected.or(is_selected.then(|| page.height()));
    }
    page.gap().text(lang.review_meaning(), look.quiet);
    end_of_selected
}

/// Bad luck grows to the left of its axis, and good luck to the right.
fn chart(look: Look, turn: &Turn) -> Line<'static> {
    let [mistake, luck] = turn.figures();
    let hundredths = |guesses: f64| (guesses.clamp(0.0, 1.0) * 100.0).round() as usize;
    let cells = |guesses, width| bar(hundredths(guesses), 100, width, look.ascii);
    let side = BAR * 5 / 8;
    Line::from(vec![
        Span::raw(padded(&mistake, 6)),
        Span::styled(padded(&cells(turn.mistake, BAR), BAR + 1), look.refusal),
        Span::raw(padded(&luck, 6)),
        Span::styled(format!("{:>side$}", "█".repeat(bar_cells(hundredths(-turn.luck()), 100, side))), look.quiet),
        Span::styled("│", look.border),
        Span::styled(cells(turn.luck(), side), look.accent),
    ])
}
