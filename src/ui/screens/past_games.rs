//! The lists of past rounds and puzzles.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Row,
};

use crate::{
    app::pages::{RecordsPage, RecordsSection},
    game::Outcome,
    record::{Help, History, PuzzleRecord, Record},
    ui::{view::View, widgets::ScrollWindow},
};

/// The columns of the date, the result, the secret and the mistakes. The remarks have the rest.
const ROUND_WIDTHS: &[u16] = &[11, 12, 7, 9];
/// The columns of the date or the id, the result and the level.
const PUZZLE_WIDTHS: &[u16] = &[15, 8, 7];
const POINTER_WIDTH: u16 = 2;

pub fn draw(view: &mut View, history: &History, page: &RecordsPage, area: Rect) {
    let lang = view.look.lang;
    let inner = view.page_frame(page.section.title()(lang), area);
    let games = page.section.len(history);
    if games == 0 {
        return view.render(Line::raw(lang.nothing_finished()), inner);
    }
    let [_header, body] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inner);
    let window = ScrollWindow::around(page.selected, games, body.height.into());
    let mut rows = Vec::new();
    let headings;
    let widths;
    if page.section == RecordsSection::Puzzles {
        for record in window.visible().filter_map(|age| history.puzzles.get(age)) {
            rows.push(puzzle_row(view, &record));
        }
        headings = vec![
            lang.kind_puzzle(),
            lang.column_result(),
            lang.sheet_label_level(),
        ];
        widths = PUZZLE_WIDTHS;
    } else {
        for record in window.visible().filter_map(|age| history.get(age)) {
            rows.push(round_row(view, page, &record));
        }
        headings = vec![
            lang.column_date(),
            lang.column_result(),
            lang.label_secret(),
            lang.story_label_mistakes(),
        ];
        widths = ROUND_WIDTHS;
    }
    let header = Row::new(headings).style(view.look.quiet);
    let table = view
        .table(rows, columns_within(inner.width, widths))
        .header(header);
    view.render_table(table, window, page.selected, 1, inner, body);
}

/// The columns go from the right as room runs out.
fn columns_within(room: u16, widths: &[u16]) -> Vec<Constraint> {
    let mut columns = Vec::new();
    let mut used = POINTER_WIDTH;
    for &width in widths {
        if used + width <= room {
            columns.push(Constraint::Length(width));
        }
        used += width + 1;
    }
    if used < room {
        columns.push(Constraint::Fill(1));
    }
    columns
}

fn puzzle_row(view: &View, record: &PuzzleRecord) -> Row<'static> {
    let look = view.look;
    let lang = look.lang;
    let name = match record.id.date() {
        Some(date) => date.to_string(),
        None => record.id.to_string(),
    };
    let result = match record.outcome {
        Some(Outcome::Won) => Span::styled(lang.result_solved(), look.bull),
        _ => Span::raw(lang.result_gave_up()),
    };
    let mut remarks: Vec<String> = Vec::new();
    if record.id.date().is_some() {
        remarks.push(lang.daily().into());
    }
    remarks.extend(lang.puzzle_effort(record));
    if record.help == Help::Assisted && record.hints == 0 {
        remarks.push(lang.with_help().into());
    }
    Row::new([
        Span::raw(name),
        result,
        Span::raw(lang.level(record.level)),
        Span::styled(remarks.join(lang.comma()), look.quiet),
    ])
}

fn round_row(view: &View, page: &RecordsPage, record: &Record) -> Row<'static> {
    let look = view.look;
    let lang = look.lang;
    let round = &record.round;
    let date = record
        .daily_date()
        .or(record.date)
        .map(|date| date.to_string());
    let mut result = Span::raw(lang.round_result(round));
    if round.outcome() == Some(Outcome::Won) {
        result.style = look.bull;
    }
    let mistakes = record.mistakes.map(|mistakes| format!("{mistakes:.2}"));
    let mut remarks: Vec<String> = Vec::new();
    if record.is_daily() {
        remarks.push(lang.daily().into());
    }
    match record.help {
        Help::Unaided => {}
        Help::Assisted => remarks.push(lang.with_help().into()),
        Help::Practice => remarks.push(lang.practice().into()),
    }
    if round.rules() != page.rules {
        remarks.push(lang.rules(round.rules()));
    }
    Row::new([
        Span::raw(date.unwrap_or_default()),
        result,
        Span::raw(round.secret().to_string()),
        Span::raw(mistakes.unwrap_or_default()),
        Span::styled(remarks.join(lang.comma()), look.quiet),
    ])
}
