//! The review: each guess with one sentence about it. The arithmetic is in `review_figures`.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Text},
    widgets::{Cell, Row},
};

use super::{projector, review_figures};
use crate::{
    app::pages::ReviewPage,
    text::wrap,
    ui::{
        size::Size,
        view::View,
        widgets::{BigReplies, HistoryRows, ROWS_IN_VIEW, ScrollWindow, WrappedText},
    },
};

/// The pointer, the score and the gaps between the columns take so much of a row.
const FIXED_WIDTH: u16 = 2 + SCORE_WIDTH + 3 * COLUMN_GAP;
const SCORE_WIDTH: u16 = 4;
const COLUMN_GAP: u16 = 2;
/// No sentence needs more lines than this beside its guess.
const LINES_A_GUESS: u16 = 2;
/// So many rows are kept for a sentence under the guesses, so that those stand still.
const WORD_ROWS: u16 = 3;

pub fn draw(view: &mut View, page: &ReviewPage, area: Rect) {
    let lang = view.look.lang;
    let title = match page.side {
        Some((opponent, side)) => {
            format!("{} · {}", lang.review_title(), lang.side(opponent, side))
        }
        None => lang.review_title().into(),
    };
    if view.size == Size::Projector && !page.shows_figures {
        return draw_projected(view, page, &title, area);
    }
    let inner = view.page_frame(&title, area);
    let count = u16::try_from(page.review.clues.len()).unwrap_or(u16::MAX);
    if page.shows_figures {
        review_figures::draw(view, page, inner);
    } else if view.size == Size::Compact || count.saturating_mul(LINES_A_GUESS) > inner.height {
        let guesses = draw_chosen_verdict_under(view, page, inner);
        draw_guesses(view, page, 1, guesses);
    } else {
        let has_room_for_gaps = count.saturating_mul(LINES_A_GUESS + 1) <= inner.height + 1;
        draw_guesses(
            view,
            page,
            LINES_A_GUESS + u16::from(has_room_for_gaps),
            inner,
        );
    }
}

/// Draws the rows and the chosen guess's chart in block digits, over its sentence.
fn draw_projected(view: &mut View, page: &ReviewPage, title: &str, area: Rect) {
    let top = draw_chosen_verdict_under(view, page, area);
    let [history, panel] = projector::split_for_panel(top);
    let mut rows = HistoryRows::of(view.look, page.review.rules, &page.review.clues);
    rows.cursor.selected = Some(page.selected);
    rows.lit.rows = vec![page.selected + 1];
    let rows_in_view = page.review.clues.len().min(ROWS_IN_VIEW.into()) as u16;
    projector::draw_history(view, rows, rows_in_view, history);
    let inner = view.page_frame(title, panel);
    if let Some(replies) = review_figures::replies(view, page) {
        view.render(BigReplies(replies), inner);
    }
}

/// Draws the chosen guess's sentence at the bottom of `area`, and returns the rest.
fn draw_chosen_verdict_under(view: &mut View, page: &ReviewPage, area: Rect) -> Rect {
    let mut text = WrappedText::new(area.width);
    let lead = view.look.lang.review_guess(page.selected + 1);
    text.add(
        &(lead + &verdict(view, page, page.selected)),
        view.look.strong,
    );
    let word_rows = text.height().max(WORD_ROWS);
    let [top, bottom] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(word_rows)]).areas(area);
    view.render(&text, bottom);
    top
}

/// Draws a row for each guess, `pitch` lines apart. A row of one line has no room for its sentence.
fn draw_guesses(view: &mut View, page: &ReviewPage, pitch: u16, area: Rect) {
    let look = view.look;
    let clues = &page.review.clues;
    let number_width = clues.len().to_string().len() as u16;
    let guess_width = page.review.rules.length() as u16;
    let words_width = area
        .width
        .saturating_sub(FIXED_WIDTH + number_width + guess_width);
    let shown = (area.height + pitch.saturating_sub(LINES_A_GUESS)) / pitch;
    let window = ScrollWindow::around(page.selected, clues.len(), shown.into());
    let mut rows = Vec::new();
    for index in window.visible() {
        let mut cells = vec![
            Cell::from(Line::raw((index + 1).to_string()).right_aligned()),
            Cell::from(Line::styled(clues[index].guess.to_string(), look.strong)),
            Cell::from(look.short_score(clues[index].score)),
        ];
        if pitch > 1 {
            let has_lesson = page
                .review
                .turns
                .get(index)
                .is_some_and(|turn| turn.lesson().is_some());
            let style = if has_lesson {
                look.accent
            } else {
                Style::new()
            };
            let lines = wrap(&verdict(view, page, index), words_width.into());
            cells.push(Cell::from(Text::from_iter(lines).style(style)));
        }
        let height = pitch.min(LINES_A_GUESS);
        rows.push(Row::new(cells).height(height).bottom_margin(pitch - height));
    }
    let widths = [number_width, guess_width, SCORE_WIDTH, words_width].map(Constraint::Length);
    let table = view.table(rows, widths.into()).column_spacing(COLUMN_GAP);
    view.render_table(table, window, page.selected, pitch, area, area);
}

fn verdict(view: &View, page: &ReviewPage, index: usize) -> String {
    let lang = view.look.lang;
    let Some(turn) = page.review.turns.get(index) else {
        return lang.thinking().into();
    };
    let mut sentences = vec![lang.verdict(turn)];
    if page.record.hinted.contains(&(index + 1)) {
        sentences.push(lang.verdict_hinted().into());
    }
    lang.sentences(sentences)
}
