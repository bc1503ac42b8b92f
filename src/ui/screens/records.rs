//! The statistics, the daily calendar and the list of past rounds.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Row,
};

use crate::{
    app::pages::{RecordsPage, RecordsSection},
    game::Outcome,
    record::{Help, History, Record},
    text::percent,
    ui::{
        size::Size,
        view::{FRAME_WIDTH, View},
        widgets::{
            Bar, Bars, Calendar, Figure, Figures, Fill, ScrollWindow, SplitLine, WrappedText,
        },
    },
};

const PAGE_WIDTH: u16 = 84;
/// A heading, and the seven rows of a month or of a histogram.
const CHART_ROWS: u16 = 8;
const CHART_GAP: u16 = 4;
/// The columns of the date, the result, the secret and the mistakes. The remarks have the rest.
const COLUMN_WIDTHS: [u16; 4] = [11, 12, 7, 9];
/// The page grows with the list up to so many rounds, and then that scrolls.
const MOST_LISTED: usize = 15;
const LEAST_LIST_ROWS: u16 = 4;

pub fn draw(view: &mut View, page: &RecordsPage, area: Rect) {
    let look = view.look;
    let title = format!(
        "{} · {}",
        look.lang.stats_title(),
        look.lang.rules(page.rules)
    );
    let width = area.width.saturating_sub(FRAME_WIDTH).min(PAGE_WIDTH);
    let Some(history) = &view.session.history else {
        let inner = view.dialog(&title, width, 1, area);
        view.render(Line::styled(look.lang.reading(), look.quiet), inner);
        return;
    };
    if view.size == Size::Compact {
        let inner = view.render_block_with_more(view.block(&title, look.accent), area);
        match page.section {
            RecordsSection::Rounds => {
                let [figures, mut list] = Layout::vertical([
                    Constraint::Length(Figures::HEIGHT + 1),
                    Constraint::Fill(1),
                ])
                .areas(inner);
                draw_figures(view, history, page, figures);
                // The remarks come before the list only where they leave it some rows.
                let remarks = remarks(view, history, page, width);
                if history.len() == 0 || list.height > remarks.height() + LEAST_LIST_ROWS {
                    let [words, rest] = Layout::vertical([
                        Constraint::Length(remarks.height() + 1),
                        Constraint::Fill(1),
                    ])
                    .areas(list);
                    view.render(&remarks, words);
                    list = rest;
                }
                draw_list(view, history, page, list);
            }
            RecordsSection::Histogram => draw_histogram(view, history, page, inner),
            RecordsSection::Calendar => draw_calendar(view, history, inner),
        }
        return;
    }

    let remarks = remarks(view, history, page, width);
    let list_rows = match history.len().min(MOST_LISTED) as u16 {
        0 => 0,
        rounds => rounds + 1,
    };
    let height = Figures::HEIGHT + remarks.height() + CHART_ROWS + list_rows + 3;
    let inner = view.dialog(&title, width, height, area);
    // In a low window the list gives way first, and then the charts.
    let [figures, words, charts_and_list] = Layout::vertical([
        Constraint::Length(Figures::HEIGHT + 1),
        Constraint::Length(remarks.height() + 1),
        Constraint::Fill(1),
    ])
    .areas(inner);
    let [charts, _gap, list] = Layout::vertical([
        Constraint::Length(CHART_ROWS),
        Constraint::Max(1),
        Constraint::Fill(1),
    ])
    .areas(charts_and_list);
    let [histogram, calendar] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(Calendar::WIDTH)])
            .spacing(CHART_GAP)
            .areas(charts);
    draw_figures(view, history, page, figures);
    view.render(&remarks, words);
    draw_histogram(view, history, page, histogram);
    draw_calendar(view, history, calendar);
    draw_list(view, history, page, list);
}

fn draw_figures(view: &mut View, history: &History, page: &RecordsPage, area: Rect) {
    let lang = view.look.lang;
    let set = history.stats.of(page.rules);
    let won = if set.all.played == 0 {
        "-".into()
    } else {
        percent(set.all.won(), set.all.played)
    };
    let figures = vec![
        Figure {
            name: lang.figure_played(),
            value: set.all.played.to_string(),
        },
        Figure {
            name: lang.figure_won(),
            value: won,
        },
        Figure {
            name: lang.figure_streak(),
            value: set.streak.to_string(),
        },
        Figure {
            name: lang.figure_best_streak(),
            value: set.best_streak.to_string(),
        },
    ];
    view.render(
        Figures {
            look: view.look,
            figures,
        },
        area,
    );
}

/// Returns what the figures leave unsaid.
fn remarks(view: &View, history: &History, page: &RecordsPage, width: u16) -> WrappedText {
    let lang = view.look.lang;
    let set = history.stats.of(page.rules);
    let mut sentences = lang.stats_of_skill(
        history,
        page.rules,
        view.answers.best_guess(page.opening(), None),
    );
    if set.all.played == 0 {
        sentences.push(lang.stats_none().into());
    }
    if set.assisted.played > 0 {
        sentences.push(lang.rounds_with_help(set.assisted.played));
    }
    sentences.extend(lang.puzzles(&history.puzzles));
    sentences.extend(lang.daily_streaks(history, view.session.today));
    let mut text = WrappedText::new(width);
    text.add_centered(&lang.sentences(sentences), Style::new());
    text
}

fn draw_histogram(view: &mut View, history: &History, page: &RecordsPage, area: Rect) {
    let look = view.look;
    let [heading, chart] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let mut bars = Vec::new();
    for (guesses, count) in history
        .stats
        .of(page.rules)
        .all
        .histogram(chart.height.into())
    {
        bars.push(Bar {
            label: format!("{guesses:>3} │ "),
            count,
            style: look.accent,
        });
    }
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(0);
    view.render(
        Line::styled(look.lang.stats_histogram(), look.quiet),
        heading,
    );
    view.render(
        Bars {
            look,
            bars,
            most,
            pitch: 1,
            fill: Fill::Squares,
        },
        chart,
    );
}

fn draw_calendar(view: &mut View, history: &History, area: Rect) {
    let look = view.look;
    let today = view.session.today;
    let heading = SplitLine {
        left: Line::styled(look.lang.month(today), look.quiet),
        right: Line::styled(Calendar::kinds(look), look.quiet),
    };
    let heading_rows = u16::from(area.height >= CHART_ROWS);
    let [top, grid] =
        Layout::vertical([Constraint::Length(heading_rows), Constraint::Fill(1)]).areas(area);
    view.render(heading, top);
    view.render_tracked(
        Calendar {
            look,
            history,
            today,
            selected: today,
        },
        grid,
    );
}

fn draw_list(view: &mut View, history: &History, page: &RecordsPage, area: Rect) {
    let lang = view.look.lang;
    if history.len() == 0 {
        return;
    }
    let [_header, body] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let window = ScrollWindow::around(page.selected, history.len(), body.height.into());
    let mut rows = Vec::new();
    for age in window.visible() {
        if let Some(record) = history.get(age) {
            rows.push(table_row(view, page, &record));
        }
    }
    // The columns go from the right as room runs out. The pointer has the first two cells.
    let mut widths = Vec::new();
    let mut used = 2;
    for width in COLUMN_WIDTHS {
        if used + width <= area.width {
            widths.push(Constraint::Length(width));
        }
        used += width + 1;
    }
    if used < area.width {
        widths.push(Constraint::Fill(1));
    }
    let headings = [
        lang.column_date(),
        lang.column_result(),
        lang.label_secret(),
        lang.story_label_mistakes(),
    ];
    let table = view
        .table(rows, widths)
        .header(Row::new(headings).style(view.look.quiet));
    view.render_table(table, window, page.selected, 1, area, body);
}

fn table_row(view: &View, page: &RecordsPage, record: &Record) -> Row<'static> {
    let look = view.look;
    let lang = look.lang;
    let round = &record.round;
    let date = record
        .daily_date()
        .or(record.date)
        .map(|date| date.to_string());
    let result = match round.outcome() {
        Some(Outcome::Won) => Span::styled(lang.result_won(round.clues().len()), look.bull),
        _ if round.tries_left() == Some(0) => Span::raw(lang.result_lost()),
        _ => Span::raw(lang.result_gave_up()),
    };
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
