//! The scrollable history table, in text and in big digits.

use std::ops::Range;

use ratatui::{
    layout::Flex,
    widgets::{Row, Table},
};

use super::{Drawn, Lettering, scrollbar};
use crate::{
    app::{Extent, Scroll},
    game::{Clue, Code, Limit, Rules, Score},
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct History<'a> {
    pub look: Look,
    pub rules: Rules,
    pub limit: Limit,
    pub clues: &'a [Clue],
    /// How many secrets were left after each row, as far as it is known. `None` drops the column.
    pub left: Option<&'a [usize]>,
    /// Whether a row awaits its score, and the guess in it if there is one yet.
    pub current: Option<Option<Code>>,
    pub scroll: Scroll,
    pub header: bool,
}

/// How much of a row fits. Each is tried in turn.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Spaced,
    Tight,
    Short,
}

impl History<'_> {
    /// The rows in view, with the bar for the rest. Unused tries only fill spare room.
    fn window(&self, room: usize, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) -> Range<usize> {
        let used = self.clues.len() + usize::from(self.current.is_some());
        let extent = Extent { shown: room, hidden: used.saturating_sub(room) };
        scrollbar(self.look, self.scroll, extent, area, buf);
        drawn.viewport.history = extent;
        let first = self.scroll.first_row(extent);
        first..self.limit.guesses().unwrap_or(used).min(first + room)
    }

    fn left_after(&self, row: usize) -> String {
        self.left.and_then(|left| left.get(row)).map(usize::to_string).unwrap_or_default()
    }

    fn score(&self, score: Score, detail: Detail) -> Line<'static> {
        if detail == Detail::Short { self.look.short_score(score) } else { self.look.score(score) }
    }

    /// Of the widest score and the gap after it, so that the pegs never move.
    fn score_width(&self, detail: Detail) -> usize {
        Score::new(self.rules, 0, 0).map_or(0, |score| self.score(score, detail).width())
            + 1
            + usize::from(detail == Detail::Spaced)
    }

    fn row(&self, row: usize, detail: Detail) -> Row<'static> {
        let (look, length) = (self.look, self.rules.length());
        let number = |style: Style| Line::styled((row + 1).to_string(), style).right_aligned();
        let code = |code: Code| if detail == Detail::Spaced { format!("{code:#}") } else { code.to_string() };
        match (self.clues.get(row), self.current) {
            (Some(clue), _) => {
                let mut result = self.score(clue.score, detail);
                result.push_span(" ".repeat(self.score_width(detail).saturating_sub(result.width())));
                result.extend(look.pegs(clue.score, length));
                let left = Line::raw(self.left_after(row)).right_aligned();
                Row::new([number(Style::new()), Line::styled(code(clue.guess), look.strong), result, left])
            }
            (None, Some(guess)) if row == self.clues.len() => {
                let blanks = vec!["_"; length].join(if detail == Detail::Spaced { " " } else { "" });
                Row::new([number(look.accent), Span::styled(guess.map_or(blanks, code), look.accent).into()])
            }
            _ => Row::new([number(look.quiet)]),
        }
    }

    fn widths(&self, detail: Detail, last_row: usize) -> Vec<u16> {
        let length = self.rules.length();
        let guess = if detail == Detail::Spaced { 2 * length - 1 } else { length };
        let left = self.left.map(|_| self.rules.code_count().to_string().len().max(4));
        let widths = [last_row.to_string().len().max(2), guess.max(5), self.score_width(detail) + length];
        widths.into_iter().chain(left).map(|width| width as u16).collect()
    }
}

impl StatefulWidget for History<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let (lang, header_rows) = (self.look.lang, if self.header { 1 + u16::from(area.height > 12) } else { 0 });
        let body = Rect { y: area.y + header_rows, height: area.height.saturating_sub(header_rows), ..area };
        let is_airy = self.limit.guesses().is_some_and(|limit| usize::from(body.height) + 1 >= 2 * limit.max(10));
        let window = self.window(body.height.div_ceil(1 + u16::from(is_airy)).into(), body, buf, drawn);

        let fits = |&(detail, gap): &(Detail, u16)| {
            let widths = self.widths(detail, window.end);
            widths.iter().sum::<u16>() + gap * (widths.len() as u16 - 1) + 2 * gap.saturating_sub(2) <= area.width
        };
        let layouts =
            [(Detail::Spaced, 5), (Detail::Spaced, 3), (Detail::Spaced, 2), (Detail::Tight, 2), (Detail::Tight, 1)];
        let (detail, gap) = layouts.into_iter().find(fits).unwrap_or((Detail::Short, 1));

        let rows = window.clone().map(|row| self.row(row, detail).bottom_margin(is_airy.into()));
        let mut table = Table::new(rows, self.widths(detail, window.end)).column_spacing(gap).flex(Flex::Center);
        if self.header {
            let [number, left] = ["#", lang.column_left()].map(|heading| Line::raw(heading).right_aligned());
            let headings = Row::new([number, lang.column_guess().into(), lang.column_result().into(), left]);
            table = table.header(headings.style(self.look.quiet).bottom_margin(header_rows - 1));
        }
        Widget::render(table, area, buf);
    }
}

/// The history in big digits if `rows` of it fit so, and else in text.
pub struct BigHistory<'a> {
    pub history: History<'a>,
    pub rows: u16,
}

impl StatefulWidget for BigHistory<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let (history @ History { look, rules, clues, .. }, rows) = (self.history, self.rows);
        let number_width = (clues.len() + 1).to_string().len().max(2);
        let left_width = history.left.map_or(0, |_| (rules.code_count() / 3).to_string().len() + 1);
        let characters = number_width + rules.length() + look.big_score(0, 0).width() + left_width + 2;
        let lettering = Lettering::fitting(look, characters, area.width, area.height / rows);
        if lettering.height() == 1 {
            return History { header: area.height > rows, ..history }.render(area, buf, drawn);
        }
        let pitch = (area.height / rows).min(lettering.height() + 2);
        let window = history.window((area.height / pitch).into(), area, buf, drawn);
        let room = centered(area, area.width, pitch * rows.max(window.len() as u16));
        for (row, top) in window.zip(room.rows().step_by(pitch.into())) {
            let style = if row == clues.len() && history.current.is_some() { look.accent } else { look.border };
            let mut line = Line::from(Span::styled(format!("{:>number_width$} ", row + 1), style));
            if let Some(clue) = clues.get(row) {
                line.push_span(Span::styled(format!("{} ", clue.guess), look.strong));
                line.extend(look.big_score(clue.score.bulls(), clue.score.cows()));
                line.push_span(Span::styled(format!("{:>left_width$}", history.left_after(row)), look.accent));
            }
            line.push_span(" ".repeat(characters.saturating_sub(line.width())));
            lettering.draw(&line, Rect { height: pitch, ..top }.intersection(room), buf);
        }
    }
}
