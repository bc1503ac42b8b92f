//! The statistics, the daily calendar and the list of past rounds.

use ratatui::widgets::{Row, Table};

use super::popup::sheet;
use crate::{
    app::{
        input::{Click, Spot},
        pages::{RecordsPage, RecordsSection},
        scroll::{Extent, Scroll},
    },
    game::Outcome,
    record::{self, Help, Record},
    ui::{View, prelude::*, widgets::*},
};

/// A heading, and the seven rows of a month or of a histogram.
const CHART_ROWS: u16 = 8;

pub fn draw(view: &mut View, page: &RecordsPage, area: Rect) {
    let (look, lang) = (view.look, view.look.lang);
    let (frame, inner) = sheet(
        view,
        &format!("{} · {}", lang.stats_title(), lang.rules(page.rules)),
        area,
    );
    let Some(history) = &view.session.history else {
        return view.put(Line::styled(lang.reading(), look.quiet), inner);
    };
    let (mut figures, par) = (
        Lines::new(inner.width),
        view.answers.hint(page.opening(), None),
    );
    for (index, sentence) in lang
        .stats(history, page.rules, par)
        .into_iter()
        .chain(lang.puzzles(&history.puzzles))
        .enumerate()
    {
        figures.text(
            sentence,
            if index == 0 {
                look.strong
            } else {
                Style::new()
            },
        );
    }

    if inner.width >= 2 * Calendar::WIDTH + 4 && inner.height >= figures.height() + CHART_ROWS + 5 {
        let gap = Length((inner.height > 20).into());
        let [top, _, charts, _, list] = rows(
            inner,
            [
                Length(figures.height()),
                gap,
                Length(CHART_ROWS),
                gap,
                Fill(1),
            ],
        );
        let [histogram, _, calendar] =
            columns(charts, [Fill(1), Length(4), Length(Calendar::WIDTH + 4)]);
        view.put(&figures, top);
        draw_histogram(view, history, page, histogram);
        draw_calendar(view, history, calendar);
        return draw_list(view, history, page, list);
    }
    view.more(frame);
    let [top, rest] = split_top(inner, figures.height().min(inner.height.saturating_sub(3)));
    match page.section {
        RecordsSection::Rounds => {
            view.put(&figures, top);
            draw_list(view, history, page, rest);
        }
        RecordsSection::Histogram => draw_histogram(view, history, page, inner),
        RecordsSection::Calendar => draw_calendar(view, history, inner),
    }
}

fn draw_histogram(view: &mut View, history: &record::History, page: &RecordsPage, area: Rect) {
    let [heading, chart] = split_top(area, 1);
    let wins = history
        .stats
        .of(page.rules)
        .all
        .histogram(chart.height.into());
    let most = wins.iter().map(|(_, rounds)| *rounds).max().unwrap_or(0);
    let bars = wins
        .into_iter()
        .map(|(label, rounds)| (format!("{label:<4}"), rounds, view.look.accent))
        .collect();
    view.put(
        Line::styled(view.look.lang.stats_histogram(), view.look.quiet),
        heading,
    );
    view.put(
        Bars {
            bars,
            most,
            pitch: 1,
            fill: "█",
        },
        chart,
    );
}

fn draw_calendar(view: &mut View, history: &record::History, area: Rect) {
    let (look, today) = (view.look, view.session.today);
    let days = today
        .first_of_month()
        .series(jiff::Span::new().days(1))
        .take(today.days_in_month() as usize);
    let streak = Some(history.daily_streak(today))
        .filter(|&days| days > 0)
        .map(|days| look.lang.daily_streak(days));
    let month = Line::styled(look.lang.daily_month(look.lang.month(today)), look.quiet);
    let [heading, grid] = split_top(area, (area.height >= CHART_ROWS).into());
    view.put(
        Ends(month, Line::styled(streak.unwrap_or_default(), look.bull)),
        heading,
    );
    view.put(
        Calendar {
            look,
            today,
            results: days.map(|day| history.daily(day)).collect(),
        },
        grid,
    );
}

fn draw_list(view: &mut View, history: &record::History, page: &RecordsPage, area: Rect) {
    let (look, lang, has_header) = (
        view.look,
        view.look.lang,
        area.height > 3 && history.len() > 0,
    );
    let shown = usize::from(area.height) - usize::from(has_header);
    let extent = Extent {
        shown,
        hidden: history.len().saturating_sub(shown),
    };
    let scroll = Scroll::around(page.selected, extent);
    let row = |age: usize| {
        let record = history.get(age)?;
        let row = Row::new(
            [if age == page.selected {
                "▶".into()
            } else {
                Span::raw("")
            }]
            .into_iter()
            .chain(cells(view, page, &record)),
        );
        Some(if age == page.selected {
            row.style(look.accent)
        } else {
            row
        })
    };
    // The columns go from the right as room runs out.
    let mut room = area.width + 1;
    let widths = [1, 12, 12, 7, 9].into_iter().take_while(|width| {
        room.checked_sub(width + 1)
            .map(|left| room = left)
            .is_some()
    });
    let mut widths: Vec<Constraint> = widths.map(Length).collect();
    widths.extend((room > 10).then_some(Fill(1)));
    let mut table = Table::new(
        (scroll.first_row(extent)..)
            .take(shown)
            .map_while(row)
            .collect::<Vec<_>>(),
        widths,
    );
    if has_header {
        let headings = [
            "",
            lang.column_date(),
            lang.column_result(),
            lang.label_secret(),
            lang.story_label_mistakes(),
        ];
        table = table.header(Row::new(headings).style(look.quiet));
    }
    view.put(table, area);
    scrollbar(look, scroll, extent, area, view.buf);
    view.drawn.viewport.page = extent;
    for (age, line) in
        (scroll.first_row(extent)..history.len()).zip(area.rows().skip(has_header.into()))
    {
        view.drawn.target(line, Click::Spot(Spot::Row(age)));
    }
}

fn cells(view: &View, page: &RecordsPage, record: &Record) -> [Span<'static>; 5] {
    let (look, lang, round) = (view.look, view.look.lang, &record.round);
    let date = record
        .daily_date()
        .or(record.date)
        .map(|date| date.to_string())
        .unwrap_or_default();
    let result = match round.outcome() {
        Some(Outcome::Won) => Span::styled(lang.result_won(round.clues().len()), look.bull),
        _ if round.tries_left() == Some(0) => lang.result_lost().into(),
        _ => lang.result_gave_up().into(),
    };
    let remarks = [
        record.is_daily().then(|| lang.daily().to_owned()),
        (record.help == Help::Assisted).then(|| lang.with_help().into()),
        (record.help == Help::Practice).then(|| lang.practice().into()),
        (round.rules() != page.rules).then(|| lang.rules(round.rules())),
    ];
    let remarks = Span::styled(
        remarks
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(lang.comma()),
        look.quiet,
    );
    let mistakes = record
        .mistakes
        .map(|mistakes| format!("{mistakes:.2}"))
        .unwrap_or_default();
    [
        date.into(),
        result,
        round.secret().to_string().into(),
        mistakes.into(),
        remarks,
    ]
}
