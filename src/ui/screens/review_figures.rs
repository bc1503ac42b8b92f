//! The arithmetic of the review: a table of mistakes and luck, its legend, and a chart of the chosen guess.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Row,
};

use crate::{
    app::pages::ReviewPage,
    ui::{
        look::Look,
        size::Size,
        view::View,
        widgets::{Replies, RepliesColumn, ScrollWindow, WrappedText},
    },
};

/// The table's columns and its pointer need so much of the page.
const TABLE_WIDTH: u16 = 44;
/// The columns between the table and the chart.
const GAP: u16 = 2;
const LEAST_TABLE_ROWS: u16 = 3;
/// A chart of fewer secrets would show nothing that the table does not.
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
}

pub fn draw(view: &mut View, page: &ReviewPage, area: Rect) {
    let mut left = area;
    if view.size != Size::Compact {
        let table_width = TABLE_WIDTH.max(area.width / 2);
        let chart;
        [left, chart] = Layout::horizontal([Constraint::Length(table_width), Constraint::Fill(1)])
            .spacing(GAP)
            .areas(area);
        draw_chart(view, page, chart);
    }
    let legend = figures(view, page, left.width);
    let spare_rows = left.height.saturating_sub(legend.height() + 1);
    // Half a legend would explain nothing.
    if spare_rows < LEAST_TABLE_ROWS {
        return draw_table(view, page, left);
    }
    let rows = table_rows(page).min(spare_rows);
    let [table, _gap, below] = Layout::vertical([
        Constraint::Length(rows),
        Constraint::Max(1),
        Constraint::Fill(1),
    ])
    .areas(left);
    draw_table(view, page, table);
    view.render(&legend, below);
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

/// Returns the rows of the whole table, with its heading.
fn table_rows(page: &ReviewPage) -> u16 {
    u16::try_from(page.review.clues.len() + 1).unwrap_or(u16::MAX)
}

fn draw_table(view: &mut View, page: &ReviewPage, area: Rect) {
    let look = view.look;
    let turns = &page.review.turns;
    let mut columns = Column::ALL.to_vec();
    for spare in [Column::Best, Column::Left] {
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
    view.render_table(table, window, page.selected, 1, area, body);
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

fn draw_chart(view: &mut View, page: &ReviewPage, area: Rect) {
    let look = view.look;
    let turn = page.review.turns.get(page.selected);
    if turn.is_some_and(|turn| turn.fitted >= FEWEST_CHARTED)
        && let Some(replies) = replies(view, page)
    {
        let [caption, chart] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        view.render(Line::styled(look.lang.chart_counts(), look.quiet), caption);
        view.render(replies, chart);
    }
}

/// Returns the chart of the chosen guess beside the best one, once the solver has split both.
pub fn replies<'a>(view: &View<'a>, page: &ReviewPage) -> Option<Replies<'a>> {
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
        coming: None,
        columns,
        answered: Some(turn.clue.score),
    })
}
