//! What every widget reads, and the small pieces that they share.

use std::{cell::Cell, fmt::Display};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, Padding, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use super::{Look, page::Page};
use crate::{
    app::{App, Extent, Scene, Viewport},
    game::{Clue, GameId, Score},
    text::Language,
};

pub struct View<'a> {
    pub app: &'a App,
    pub say: Language,
    pub look: Look,
    pub drawn: Cell<Drawn>,
}

/// What drawing found out, for the event loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drawn {
    pub viewport: Viewport,
    pub cursor: Option<Position>,
}

impl View<'_> {
    pub fn report(&self, change: impl FnOnce(&mut Drawn)) {
        let mut drawn = self.drawn.get();
        change(&mut drawn);
        self.drawn.set(drawn);
    }

    /// Draws a titled box and returns the room inside it.
    pub fn frame(&self, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
        self.frame_in(self.look.border, title, area, buf)
    }

    pub fn frame_in(&self, border: Style, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(border)
            .padding(Padding::horizontal(1))
            .title(Span::styled(format!(" {title} "), self.look.ink().bold()));
        let inner = block.inner(area);
        block.render(area, buf);
        inner
    }

    /// Writes `line` into the bottom edge of a box.
    pub fn footnote(&self, line: Line, frame: Rect, buf: &mut Buffer) {
        let edge = Rect { y: frame.bottom().saturating_sub(1), height: 1, ..frame }.intersection(frame);
        let room = centered(edge, line.width() as u16, 1);
        line.render(room, buf);
    }

    pub fn game_id(&self, frame: Rect, buf: &mut Buffer) {
        if let Scene::Play(play) = self.app.scene() {
            self.footnote(
                Line::styled(format!(" {} ", self.say.game_id(GameId::of(play.round()))), self.look.quiet),
                frame,
                buf,
            );
        }
    }

    /// Shows the part of `page` that the player has scrolled to, with a bar just right of `area`.
    pub fn scrolled(&self, page: &Page, area: Rect, buf: &mut Buffer) {
        self.scrolled_to(page, None, area, buf);
    }

    pub fn scrolled_to(&self, page: &Page, first: Option<usize>, area: Rect, buf: &mut Buffer) {
        let extent = Extent { shown: area.height.into(), hidden: page.height().saturating_sub(area.height).into() };
        let first = first.unwrap_or_else(|| self.app.page_scroll.first_row(extent));
        page.render_from(first, area, buf);
        self.scrollbar(first, extent, area, buf);
        self.report(|drawn| drawn.viewport.page = extent);
    }

    pub fn scrollbar(&self, first: usize, extent: Extent, beside: Rect, buf: &mut Buffer) {
        let area = Rect { x: beside.right(), width: 1, ..beside }.intersection(buf.area);
        if extent.hidden > 0 && !area.is_empty() {
            let mut state =
                ScrollbarState::new(extent.hidden + 1).viewport_content_length(extent.shown).position(first);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("░"))
                .track_style(self.look.border)
                .thumb_style(self.look.accent)
                .render(area, buf, &mut state);
        }
    }

    pub fn score(&self, score: Score) -> Line<'static> {
        self.halves(self.app.config.notation.parts(self.say, score), self.app.config.notation.separator())
    }

    pub fn short_score(&self, score: Score) -> Line<'static> {
        let notation = self.app.config.notation;
        self.halves(notation.short_parts(score.bulls(), score.cows()), notation.separator())
    }

    /// A score in characters that the big font has. The counts may be blanks or question marks.
    pub fn big_score(&self, bulls: impl Display, cows: impl Display) -> Line<'static> {
        self.halves(self.app.config.notation.short_parts(bulls, cows).map(|part| part.replace('=', "")), "")
    }

    /// A guess and its score, side by side.
    pub fn clue(&self, clue: Clue) -> Line<'static> {
        let mut line = Line::from(Span::styled(format!("{:#}    ", clue.guess), self.look.strong));
        line.extend(self.score(clue.score));
        line
    }

    /// How many secrets were left after `row`, if that is known and to be shown.
    pub fn left_after(&self, row: usize) -> Option<usize> {
        let board = self.app.board();
        // The class gets to guess the newest count before a panel shows it.
        let is_open_question = self.app.is_classroom()
            && self.app.classroom.panel.is_none()
            && row + 1 == board.clues.len()
            && matches!(self.app.scene(), Scene::Play(play) if play.is_under_way());
        let clues = board.clues.get(..=row).filter(|_| self.app.shows_counts() && !is_open_question)?;
        self.app.findings.left(board.rules, clues)
    }

    pub fn confetti(&self, shift: usize) -> Line<'static> {
        let look = self.look;
        let pieces = [("●", look.bull), ("*", look.accent), ("○", look.cow), ("◆", look.refusal), ("+", look.accent)];
        let piece = |(piece, style)| Span::styled(format!(" {piece} "), style);
        pieces.into_iter().cycle().skip(2 * shift).take(9 - shift).map(piece).collect::<Line>().centered()
    }

    /// The A half and the B half of something, each in its colour.
    pub fn halves(&self, [bulls, cows]: [String; 2], between: &'static str) -> Line<'static> {
        Line::from(vec![Span::styled(bulls, self.look.bull), between.into(), Span::styled(cows, self.look.cow)])
    }

    /// Sorted, so that they never tell which digit earned them.
    pub fn pegs(&self, score: Score, length: usize) -> Line<'static> {
        let (bulls, cows) = (usize::from(score.bulls()), usize::from(score.cows()));
        let mut pegs = self.halves(["●".repeat(bulls), "○".repeat(cows)], "");
        pegs.push_span(Span::styled("·".repeat(length - bulls - cows), self.look.quiet));
        pegs
    }

    pub fn short_legend(&self) -> Line<'static> {
        let [bull, cow] = self.app.config.notation.letters();
        let meanings =
            [format!("{bull} {}", self.say.bull_meaning_short()), format!("{cow} {}", self.say.cow_meaning_short())];
        self.halves(meanings, "   ")
    }

    /// What A and B mean; with a score, what it means.
    pub fn legend(&self, score: Option<Score>, page: &mut Page) {
        let notation = self.app.config.notation;
        let labels =
            score.map_or_else(|| notation.names(self.say).map(String::from), |score| notation.parts(self.say, score));
        let width = labels.iter().map(|label| Line::raw(label).width()).max().unwrap_or(0) + 2;
        let [bull, cow] = labels.map(|label| super::page::padded(&label, width));
        page.item(Span::styled(format!("● {bull}"), self.look.bull), self.say.bull_meaning(), Style::new());
        page.item(Span::styled(format!("○ {cow}"), self.look.cow), self.say.cow_meaning(), Style::new());
    }
}

pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Splits `rows` off the top of `area`.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Splits `columns` off the left of `area`.
pub fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: left.right(), width: area.width - left.width, ..*area };
    left
}

/// Draws `left`, and `right` too if there is room for both.
pub fn ends(left: Line, right: Line, area: Rect, buf: &mut Buffer) {
    if left.width() + right.width() + 2 <= area.width.into() {
        let width = right.width() as u16;
        right.render(Rect { x: area.right() - width, width, ..area }, buf);
    }
    let width = area.width.min(left.width() as u16);
    left.render(Rect { width, ..area }, buf);
}
