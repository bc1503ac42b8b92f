//! The review: a line for each guess, and words and a chart for the chosen one.

use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
    text::Line,
    widgets::Row,
};

use crate::{
    app::{
        pages::{ReviewPage, ReviewSection},
        scroll::Scroll,
    },
    solver::Turn,
    ui::{
        layout::{split_right, split_top},
        look::Look,
        size::Size,
        view::View,
        widgets::{Replies, RepliesColumn, ScrollWindow, WrappedText},
    },
};

/// The table's columns and its pointer need so much of the page, and the chart has the rest.
const TABLE_WIDTH: u16 = 44;
const CHART_GAP: u16 = 2;
/// The table leaves so many rows for the words about the chosen guess.
const WORD_ROWS: u16 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Number,
    Guess,
    Score,
    Left,
    Best,
    Mistake,
    Luck,
}

pub fn draw(view: &mut View, page: &ReviewPage, area: Rect) {
    let look = view.look;
    let lang = look.lang;
    let title = match page.side {
        Some((opponent, side)) => {
            format!("{} · {}", lang.review_title(), lang.side(opponent, side))
        }
        None => lang.review_title().into(),
    };
    if view.size == Size::Compact {
        let inner = view.render_block_with_more(view.block(&title, look.accent), area);
        match page.section {
            ReviewSection::Table => {
                let rest = draw_sum(view, page, inner);
                let words = words(view, page, rest.width);
                let (table, below) = split_top(rest, table_rows(page));
                draw_table(view, page, table);
                if below.height > words.height() {
                    view.render(&words, split_top(below, 1).1);
                }
            }
            ReviewSection::Words => {
                view.scrolled(&words(view, page, inner.width), Scroll::TOP, inner)
            }
            ReviewSection::Chart => draw_chart(view, page, inner),
        }
        return;
    }

    let inner = view.page_frame(&title, area);
    let rest = draw_sum(view, page, inner);
    let (_, rest) = split_top(rest, 1);
    let (left, chart) = split_right(
        rest,
        rest.width
            .saturating_sub(TABLE_WIDTH.max(rest.width / 2) + CHART_GAP),
    );
    let (left, _) = split_right(left, CHART_GAP);

    let (table, below) = split_top(
        left,
        table_rows(page).min(left.height.saturating_sub(WORD_ROWS + 1)),
    );
    let (_, below) = split_top(below, 1);
    draw_table(view, page, table);
    view.render(&words(view, page, left.width), below);
    draw_chart(view, page, chart);
}

/// Draws the round's arithmetic at the top of `area`, and returns the rest.
fn draw_sum(view: &mut View, page: &ReviewPage, area: Rect) -> Rect {
    let look = view.look;
    let mut text = WrappedText::new(area.width);
    if page.review.is_complete() {
        text.add(&look.lang.review_sum(&page.review), look.accent);
    } else {
        text.add(look.lang.thinking(), look.quiet);
    }
    let (top, rest) = split_top(area, text.height());
    view.render(&text, top);
    rest
}

/// Returns the rows of the whole table, with its heading.
fn table_rows(page: &ReviewPage) -> u16 {
    u16::try_from(page.review.clues.len() + 1).unwrap_or(u16::MAX)
}

fn draw_table(view: &mut View, page: &ReviewPage, area: Rect) {
    let look = view.look;
    let turns = &page.review.turns;
    let mut columns = Column::ALL.to_vec();
    // As room runs out the count goes, and then the best guess.
    for spare in [Column::Left, Column::Best] {
        let needed: u16 = columns.iter().map(|column| column.width(page) + 1).sum();
        if needed + 1 > area.width {
            columns.retain(|&column| column != spare);
        }
    }
    let (_, body) = split_top(area, 1);
    let window = ScrollWindow::around(page.selected, turns.len(), body.height.into());
    let mut rows = Vec::new();
    for index in window.visible() {
        rows.push(Row::new(columns.iter().map(|column| {
            column.aligned(column.cell(look, index, &turns[index]))
        })));
    }
    let heading = Row::new(
        columns
            .iter()
            .map(|column| column.aligned(Line::raw(column.heading(look)))),
    );
    let widths = columns
        .iter()
        .map(|column| Constraint::Length(column.width(page)))
        .collect();
    let table = view.table(rows, widths).header(heading.style(look.quiet));
    view.render_table(table, window, page.selected, area, body);
}

impl Column {
    const ALL: [Self; 7] = [
        Self::Number,
        Self::Guess,
        Self::Score,
        Self::Left,
        Self::Best,
        Self::Mistake,
        Self::Luck,
    ];

    /// Returns the columns for its heading and for any of its cells.
    fn width(self, page: &ReviewPage) -> u16 {
        match self {
            Self::Number => page.review.clues.len().to_string().len().max(2) as u16,
            Self::Guess | Self::Left | Self::Best => page.review.rules.length().max(5) as u16,
            Self::Score => 5,
            Self::Mistake => 7,
            Self::Luck => 6,
        }
    }

    fn heading(self, look: Look) -> &'static str {
        match self {
            Self::Number => "#",
            Self::Guess => look.lang.column_guess(),
            Self::Score => look.lang.column_score(),
            Self::Left => look.lang.column_left(),
            Self::Best => look.lang.review_best(),
            Self::Mistake => look.lang.review_mistake(),
            Self::Luck => look.lang.review_luck(),
        }
    }

    fn cell(self, look: Look, index: usize, turn: &Turn) -> Line<'static> {
        let [mistake, luck] = turn.figures();
        match self {
            Self::Number => Line::raw((index + 1).to_string()),
            Self::Guess => Line::styled(turn.clue.guess.to_string(), look.strong),
            Self::Score => look.short_score(turn.clue.score),
            Self::Left => Line::raw(turn.left.to_string()),
            Self::Best if turn.best == turn.clue.guess => {
                Line::styled(turn.best.to_string(), look.quiet)
            }
            Self::Best => Line::raw(turn.best.to_string()),
            Self::Mistake if turn.is_weak() => Line::styled(mistake, look.refusal),
            Self::Mistake => Line::raw(mistake),
            Self::Luck => Line::raw(luck),
        }
    }

    fn aligned(self, line: Line<'static>) -> Line<'static> {
        match self {
            Self::Guess | Self::Score => line,
            Self::Number | Self::Left | Self::Best | Self::Mistake | Self::Luck => {
                line.right_aligned()
            }
        }
    }
}

/// Returns what there is to say about the chosen guess.
fn words(view: &View, page: &ReviewPage, width: u16) -> WrappedText {
    let look = view.look;
    let lang = look.lang;
    let mut text = WrappedText::new(width);
    let Some(turn) = page.review.turns.get(page.selected) else {
        return text;
    };
    text.add(&lang.verdict(look.notation, turn), look.strong);
    if let Some(before) = view.answers.survey(page.situation(page.selected)) {
        let sentence = match view.answers.survey(page.situation(page.selected + 1)) {
            _ if !before.few.is_empty() => {
                lang.review_choice(before.left(), lang.list(&before.few))
            }
            Some(after) if !after.few.is_empty() => {
                lang.review_left_few(before.left(), lang.list(&after.few))
            }
            _ => lang.review_left(before.left(), turn.left),
        };
        text.add(&sentence, Style::new());
    }
    text.add_gap();
    text.add(lang.review_meaning(), look.quiet);
    text
}

/// Charts the chosen guess beside the best one, once the solver has split both.
fn draw_chart(view: &mut View, page: &ReviewPage, area: Rect) {
    let look = view.look;
    let Some(turn) = page.review.turns.get(page.selected) else {
        return;
    };
    let mut guesses = vec![(turn.clue.guess, look.lang.role_yours())];
    if turn.best != turn.clue.guess {
        let role = if turn.exact {
            look.lang.role_best()
        } else {
            look.lang.role_estimate()
        };
        guesses.push((turn.best, role));
    }
    let mut columns = Vec::new();
    for (guess, role) in guesses {
        let Some(split) = view.answers.split(page.situation(page.selected), guess) else {
            return;
        };
        columns.push(RepliesColumn { guess, split, role });
    }
    view.render(
        Replies {
            look,
            columns,
            answered: Some(turn.clue.score),
            shows_bits: false,
        },
        area,
    );
}
