//! The review: a line for each guess, and words and a chart for the chosen one.

use ratatui::widgets::{Row, Table};

use super::popup::sheet;
use crate::{
    app::{
        input::{Click, Spot},
        pages::{ReviewPage, ReviewSection},
        scroll::{Extent, Scroll},
    },
    solver::{Survey, Turn},
    ui::{View, prelude::*, widgets::*},
};

const CHART_WIDTH: u16 = 30;

pub fn draw(view: &mut View, page: &ReviewPage, area: Rect) {
    let (look, lang, review) = (view.look, view.look.lang, &page.review);
    let whose = page
        .side
        .map(|(opponent, side)| format!(" · {}", lang.side(opponent, side)));
    let (frame, inner) = sheet(
        view,
        &format!("{}{}", lang.review_title(), whose.unwrap_or_default()),
        area,
    );
    let mut sum = Lines::new(inner.width);
    match review.is_complete() {
        true => sum.text(lang.review_sum(review), look.accent),
        false => sum.text(lang.thinking(), look.quiet),
    };
    let has_chart = inner.width >= CHART_WIDTH + 44 && inner.height >= 12;
    let [top, rest] = split_top(inner, sum.height() + u16::from(inner.height > 18));
    let [left, _, right] = columns(
        rest,
        [
            Fill(1),
            Length(2 * u16::from(has_chart)),
            Length(if has_chart {
                (inner.width * 2 / 5).max(CHART_WIDTH)
            } else {
                0
            }),
        ],
    );
    let words = words(view, page, left.width);
    if !has_chart {
        view.more(frame);
        match page.section {
            ReviewSection::Words => return view.scrolled(&words, Scroll::TOP, inner),
            ReviewSection::Chart => return draw_chart(view, page, inner),
            ReviewSection::Table => {}
        }
    }
    let pitch = 1 + u16::from(left.height >= 28);
    let table_rows = (1 + pitch * review.clues.len().min(100) as u16)
        .min(left.height.saturating_sub(5).max(left.height.min(5)));
    let [table, _, bottom] = rows(
        left,
        [
            Length(table_rows),
            Length((left.height > table_rows + 5).into()),
            Fill(1),
        ],
    );
    view.put(&sum, top);
    draw_table(view, page, pitch, table);
    if bottom.height >= words.height().min(3) {
        view.put(&words, bottom);
    }
    if has_chart {
        draw_chart(view, page, right);
    }
}

fn draw_table(view: &mut View, page: &ReviewPage, pitch: u16, area: Rect) {
    let (look, lang, turns) = (view.look, view.look.lang, &page.review.turns);
    let shown = usize::from(area.height.saturating_sub(1) / pitch);
    let extent = Extent {
        shown,
        hidden: turns.len().saturating_sub(shown),
    };
    let scroll = Scroll::around(page.selected, extent);
    let window = scroll.first_row(extent)..turns.len().min(scroll.first_row(extent) + shown);

    let code = page.review.rules.length().max(5) as u16;
    let score = turns
        .first()
        .map_or(4, |turn| look.short_score(turn.clue.score).width() as u16)
        .max(5);
    let number = 1 + turns.len().to_string().len().max(2) as u16;
    let mut columns = vec![0, 1, 2, 3, 4, 5, 6];
    let widths = [number, code, score, code, code, 7, 6];
    // As room runs out, the count goes, then the best guess.
    for column in [3, 4] {
        if columns
            .iter()
            .map(|&column| widths[column] + 1)
            .sum::<u16>()
            > area.width + 1
        {
            columns.retain(|&kept| kept != column);
        }
    }
    let row = |cells: [Line<'static>; 7]| {
        Row::new(columns.iter().map(|&column| {
            if matches!(column, 1 | 2 | 4) {
                cells[column].clone()
            } else {
                cells[column].clone().right_aligned()
            }
        }))
    };
    let headings = [
        "#",
        lang.column_guess(),
        lang.column_score(),
        lang.column_left(),
        lang.review_best(),
        lang.review_mistake(),
        lang.review_luck(),
    ];
    let rows = window.clone().map(|index| {
        row(cells(look, index, &turns[index], index == page.selected)).top_margin(pitch - 1)
    });
    let spare = area
        .width
        .saturating_sub(columns.iter().map(|&column| widths[column]).sum());
    let table = Table::new(rows, columns.iter().map(|&column| widths[column]))
        .column_spacing((spare / 7).clamp(1, 4));
    view.put(
        table.header(row(headings.map(Line::raw)).style(look.quiet)),
        area,
    );
    scrollbar(look, scroll, extent, area, view.buf);
    view.drawn.viewport.page = extent;
    for (index, line) in window.zip(area.rows().skip(pitch.into()).step_by(pitch.into())) {
        view.drawn.target(line, Click::Spot(Spot::Row(index)));
    }
}

fn cells(look: Look, index: usize, turn: &Turn, is_selected: bool) -> [Line<'static>; 7] {
    let [mistake, luck] = turn.figures();
    [
        if is_selected {
            Line::styled(format!("▶{:>2}", index + 1), look.accent)
        } else {
            (index + 1).to_string().into()
        },
        Line::styled(
            turn.clue.guess.to_string(),
            if is_selected {
                look.accent
            } else {
                look.strong
            },
        ),
        look.tiles(turn.clue.score, Wording::Short, false),
        turn.left.to_string().into(),
        Line::styled(
            turn.best.to_string(),
            if turn.best == turn.clue.guess {
                look.quiet
            } else {
                Style::new()
            },
        ),
        Line::styled(
            mistake,
            if turn.is_weak() {
                look.refusal
            } else {
                Style::new()
            },
        ),
        luck.into(),
    ]
}

fn words(view: &View, page: &ReviewPage, width: u16) -> Lines {
    let (look, lang, mut lines) = (view.look, view.look.lang, Lines::new(width));
    let Some(turn) = page.review.turns.get(page.selected) else {
        return lines;
    };
    lines.text(lang.verdict(look.notation, turn), look.strong);
    if let [Some(before), after] =
        [0, 1].map(|rows| view.answers.survey(page.situation(page.selected + rows)))
    {
        let listed = |survey: &Survey| {
            survey
                .few
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let sentence = match after {
            _ if !before.few.is_empty() => lang.review_choice(before.left(), listed(before)),
            Some(after) if !after.few.is_empty() => {
                lang.review_left_few(before.left(), listed(after))
            }
            _ => lang.review_left(before.left(), turn.left),
        };
        lines.text(sentence, Style::new());
    }
    lines.gap().text(lang.review_meaning(), look.quiet);
    lines
}

fn draw_chart(view: &mut View, page: &ReviewPage, area: Rect) {
    let (answers, lang) = (view.answers, view.look.lang);
    let Some(turn) = page.review.turns.get(page.selected) else {
        return;
    };
    let guesses = [
        (turn.clue.guess, lang.role_yours()),
        (
            turn.best,
            if turn.exact {
                lang.role_best()
            } else {
                lang.role_estimate()
            },
        ),
    ];
    let column = |&(guess, role): &(_, _)| {
        Some(Column {
            guess,
            role,
            split: answers.split(page.situation(page.selected), guess)?,
        })
    };
    let columns: Option<Vec<Column>> = guesses[..if turn.best == turn.clue.guess { 1 } else { 2 }]
        .iter()
        .map(column)
        .collect();
    view.put(
        columns.map(|columns| Replies {
            shows_bits: false,
            look: view.look,
            columns,
            answered: Some(turn.clue.score),
        }),
        area,
    );
}
