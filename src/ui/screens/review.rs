//! The review: a line for each guess, and words and a chart for the chosen one.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Row,
};

use super::projector;
use crate::{
    app::pages::ReviewPage,
    ui::{
        look::Look,
        size::Size,
        view::View,
        widgets::{
            BigReplies, HistoryRows, ROWS_IN_VIEW, Replies, RepliesColumn, ScrollWindow,
            WrappedText,
        },
    },
};

/// The table's columns, its pointer and the mark of a hint need so much of the page.
const TABLE_WIDTH: u16 = 46;
/// The columns between the table and what stands beside it.
const GAP: u16 = 2;
/// The table leaves so many rows for the words about the chosen guess, and a blank one.
const WORD_ROWS: u16 = 8;
/// The projector keeps so many rows for the words, so that its digits stand still.
const PROJECTED_WORD_ROWS: u16 = 3;

/// A chart of fewer secrets would show nothing that the words do not.
const FEWEST_CHARTED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Number,
    Guess,
    Score,
    Left,
    Best,
    Mistake,
    Luck,
    Hint,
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
    if view.size == Size::Projector && !page.shows_more {
        draw_projected(view, page, &title, area);
        return;
    }
    let has_more = match view.size {
        Size::Compact | Size::Projector => true,
        Size::Standard => has_chart(view, page),
        Size::Large => false,
    };
    let block = view.block(&title, look.accent);
    let inner = if has_more {
        view.render_block_with_more(block, area)
    } else {
        view.render_block(block, area)
    };
    match view.size {
        Size::Compact => draw_compact(view, page, inner),
        Size::Standard if has_more && page.shows_more => {
            let [table, chart] = split_beside_table(inner);
            draw_table(view, page, table);
            draw_chart(view, page, chart);
        }
        Size::Standard | Size::Projector => draw_standard(view, page, inner),
        Size::Large => draw_large(view, page, inner),
    }
}

/// Draws the rows and the chosen guess's chart in block digits, over the words.
fn draw_projected(view: &mut View, page: &ReviewPage, title: &str, area: Rect) {
    let look = view.look;
    let words = verdict(view, page, area.width);
    let word_rows = words.height().max(PROJECTED_WORD_ROWS);
    let [top, bottom] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(word_rows)]).areas(area);
    view.render(&words, bottom);

    let [history, panel] = projector::split_for_panel(top);
    let mut rows = HistoryRows::of(look, page.review.rules, &page.review.clues);
    rows.cursor.selected = Some(page.selected);
    rows.lit.rows = vec![page.selected + 1];
    projector::draw_history(
        view,
        rows,
        page.review.clues.len().min(ROWS_IN_VIEW.into()) as u16,
        history,
    );
    let inner = view.render_block_with_more(view.block(title, look.accent), panel);
    if let Some(replies) = replies(view, page) {
        view.render(BigReplies(replies), inner);
    }
}

/// Draws the words, or else the table and the figures.
fn draw_compact(view: &mut View, page: &ReviewPage, area: Rect) {
    let [table, below] = split_under_table(area, table_rows(page));
    let text = if page.shows_more {
        figures(view, page, area.width)
    } else {
        words(view, page, area.width)
    };
    if page.shows_more || text.height() <= below.height {
        draw_table(view, page, table);
        view.render(&text, below);
    } else {
        view.render(&text, area);
    }
}

/// Draws the table beside the figures, over the words.
fn draw_standard(view: &mut View, page: &ReviewPage, area: Rect) {
    let [_, beside] = split_beside_table(area);
    let figures = figures(view, page, beside.width);
    let wanted = table_rows(page).max(figures.height());
    let top_rows = wanted.min(area.height.saturating_sub(WORD_ROWS));
    let [top, below] = split_under_table(area, top_rows);
    let [table, beside] = split_beside_table(top);
    draw_table(view, page, table);
    view.render(&figures, beside);
    view.render(&words(view, page, area.width), below);
}

/// Draws the table over the words, beside the figures over the chart.
fn draw_large(view: &mut View, page: &ReviewPage, area: Rect) {
    let [left, right] = split_beside_table(area);
    let [table, below] = split_under_table(left, table_rows(page).min(left.height / 2));
    draw_table(view, page, table);
    view.render(&words(view, page, left.width), below);

    let figures = figures(view, page, right.width);
    let [top, chart] = Layout::vertical([
        Constraint::Length(figures.height() + 1),
        Constraint::Fill(1),
    ])
    .areas(right);
    view.render(&figures, top);
    if has_chart(view, page) {
        draw_chart(view, page, chart);
    }
}

/// Returns the room of the table, and that beside it.
fn split_beside_table(area: Rect) -> [Rect; 2] {
    let table_width = TABLE_WIDTH.max(area.width / 2);
    Layout::horizontal([Constraint::Length(table_width), Constraint::Fill(1)])
        .spacing(GAP)
        .areas(area)
}

/// Returns the room of a table of so many `rows`, and that under it.
fn split_under_table(area: Rect, rows: u16) -> [Rect; 2] {
    let [table, _gap, below] = Layout::vertical([
        Constraint::Length(rows),
        Constraint::Max(1),
        Constraint::Fill(1),
    ])
    .areas(area);
    [table, below]
}

/// Returns par, the mistakes and the luck, each in a sentence that says what it is.
fn figures(view: &View, page: &ReviewPage, width: u16) -> WrappedText {
    let look = view.look;
    let mut text = WrappedText::new(width);
    if !page.review.is_complete() {
        text.add(look.lang.thinking(), look.quiet);
        return text;
    }
    for sentence in look.lang.review_figures(&page.review) {
        if text.height() > 0 && view.size == Size::Large {
            text.add_gap();
        }
        text.add_item(Span::styled("· ", look.quiet), &sentence, Style::new());
    }
    text
}

fn has_chart(view: &View, page: &ReviewPage) -> bool {
    let before = view.answers.survey(page.situation(page.selected));
    before.is_some_and(|survey| survey.left() >= FEWEST_CHARTED)
}

/// Returns the rows of the whole table, with its heading.
fn table_rows(page: &ReviewPage) -> u16 {
    u16::try_from(page.review.clues.len() + 1).unwrap_or(u16::MAX)
}

fn draw_table(view: &mut View, page: &ReviewPage, area: Rect) {
    let look = view.look;
    let turns = &page.review.turns;
    let mut columns = Column::ALL.to_vec();
    if page.record.hinted.is_empty() {
        columns.retain(|&column| column != Column::Hint);
    }
    // The words about the chosen guess say all that these columns do.
    for spare in [Column::Left, Column::Best, Column::Hint] {
        let needed: u16 = columns.iter().map(|column| column.width(page) + 1).sum();
        if needed + 1 > area.width {
            columns.retain(|&column| column != spare);
        }
    }
    let [_header, body] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let window = ScrollWindow::around(page.selected, turns.len(), body.height.into());
    let mut rows = Vec::new();
    for index in window.visible() {
        rows.push(Row::new(
            columns
                .iter()
                .map(|column| column.aligned(column.cell(look, page, index))),
        ));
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
    const ALL: [Self; 8] = [
        Self::Number,
        Self::Guess,
        Self::Score,
        Self::Left,
        Self::Best,
        Self::Mistake,
        Self::Luck,
        Self::Hint,
    ];

    /// Returns the columns for its heading and for any of its cells.
    fn width(self, page: &ReviewPage) -> u16 {
        match self {
            Self::Number => page.review.clues.len().to_string().len().max(2) as u16,
            Self::Guess | Self::Left | Self::Best => page.review.rules.length().max(5) as u16,
            Self::Score => 5,
            Self::Mistake => 7,
            Self::Luck => 6,
            Self::Hint => 4,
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
            Self::Hint => "",
        }
    }

    fn cell(self, look: Look, page: &ReviewPage, index: usize) -> Line<'static> {
        let turn = &page.review.turns[index];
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
            Self::Hint if page.record.hinted.contains(&(index + 1)) => {
                Line::styled(look.lang.review_hinted(), look.accent)
            }
            Self::Hint => Line::default(),
        }
    }

    fn aligned(self, line: Line<'static>) -> Line<'static> {
        match self {
            Self::Guess | Self::Score | Self::Hint => line,
            Self::Number | Self::Left | Self::Best | Self::Mistake | Self::Luck => {
                line.right_aligned()
            }
        }
    }
}

/// Returns how good the chosen guess was, and what to do next time.
fn verdict(view: &View, page: &ReviewPage, width: u16) -> WrappedText {
    let look = view.look;
    let lang = look.lang;
    let mut text = WrappedText::new(width);
    let Some(turn) = page.review.turns.get(page.selected) else {
        return text;
    };
    let number = page.selected + 1;
    text.add(
        &(lang.review_guess(number) + &lang.verdict(look.notation, turn)),
        look.strong,
    );
    if !page.is_computers()
        && let Some(advice) = lang.advice(turn)
    {
        text.add(&advice, look.accent);
    }
    text
}

/// Returns all that there is to say about the chosen guess.
fn words(view: &View, page: &ReviewPage, width: u16) -> WrappedText {
    let lang = view.look.lang;
    let mut text = verdict(view, page, width);
    let Some(turn) = page.review.turns.get(page.selected) else {
        return text;
    };
    let number = page.selected + 1;
    let mut sentences = Vec::new();
    if page.record.hinted.contains(&number) {
        sentences.push(lang.verdict_hinted().into());
    }
    if let Some(before) = view.answers.survey(page.situation(page.selected)) {
        sentences.push(match view.answers.survey(page.situation(number)) {
            _ if !before.few.is_empty() => {
                lang.review_choice(before.left(), lang.list(&before.few))
            }
            Some(after) if !after.few.is_empty() => {
                lang.review_left_few(before.left(), lang.list(&after.few))
            }
            _ => lang.review_left(before.left(), turn.left),
        });
    }
    sentences.extend(lang.luck_of_turn(turn).map(String::from));
    text.add(&lang.sentences(sentences), Style::new());
    text
}

fn draw_chart(view: &mut View, page: &ReviewPage, area: Rect) {
    let look = view.look;
    if let Some(replies) = replies(view, page) {
        let [caption, chart] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        view.render(Line::styled(look.lang.chart_counts(), look.quiet), caption);
        view.render(replies, chart);
    }
}

/// Returns the chart of the chosen guess beside the best one, once the solver has split both.
fn replies<'a>(view: &View<'a>, page: &ReviewPage) -> Option<Replies<'a>> {
    let look = view.look;
    let turn = page.review.turns.get(page.selected)?;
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
        let split = view.answers.split(page.situation(page.selected), guess)?;
        columns.push(RepliesColumn { guess, split, role });
    }
    Some(Replies {
        look,
        columns,
        answered: Some(turn.clue.score),
    })
}
