//! The statistics, with the month's dailies.

use ratatui::{
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    text::Line,
};

use super::past_games;
use crate::{
    app::pages::{RecordsPage, RecordsSection},
    record::History,
    text::percent,
    ui::{
        size::Size,
        view::{FRAME_WIDTH, View},
        widgets::{Bar, Bars, Calendar, Figure, Figures, Fill, SplitLine, WrappedText},
    },
};

const PAGE_WIDTH: u16 = 84;
/// A heading, and the rows of a month or of a histogram.
const CHART_ROWS: u16 = 9;
const CHART_GAP: u16 = 4;

pub fn draw(view: &mut View, page: &RecordsPage, area: Rect) {
    let look = view.look;
    let Some(history) = &view.session.history else {
        let inner = view.page_frame(page.section.title()(look.lang), area);
        return view.render(Line::styled(look.lang.reading(), look.quiet), inner);
    };
    if page.section != RecordsSection::Statistics {
        return past_games::draw(view, history, page, area);
    }
    let title = format!(
        "{} · {}",
        look.lang.stats_title(),
        look.lang.rules(page.rules)
    );
    let width = area.width.saturating_sub(FRAME_WIDTH).min(PAGE_WIDTH);
    let remarks = remarks(view, history, page, width);
    let height = Figures::HEIGHT + remarks.height() + CHART_ROWS + 2;
    let inner = view.dialog(&title, width, height, area);
    // In a low window the remarks give way to the histogram.
    let word_rows = if inner.height < height {
        0
    } else {
        remarks.height() + 2
    };
    let [figures, words, charts] = Layout::vertical([
        Constraint::Length(Figures::HEIGHT),
        Constraint::Length(word_rows),
        Constraint::Fill(1),
    ])
    .areas(inner);
    draw_figures(view, history, page, figures);
    view.render(&remarks, words.inner(Margin::new(0, 1)));
    if view.size == Size::Compact {
        return draw_histogram(view, history, page, charts);
    }
    let [histogram, calendar] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(Calendar::WIDTH)])
            .spacing(CHART_GAP)
            .areas(charts);
    draw_histogram(view, history, page, histogram);
    draw_calendar(view, history, calendar);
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
    let tally = history.stats.of(page.rules).all;
    let mut bars = Vec::new();
    for (guesses, count) in tally.histogram(chart.height.saturating_sub(1).into()) {
        bars.push(Bar {
            label: format!("{guesses:>4} │ "),
            count,
            style: look.accent,
        });
    }
    bars.push(Bar {
        label: format!("{} │ ", look.lang.histogram_lost()),
        count: tally.lost(),
        style: look.refusal,
    });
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
