//! What the history shows, whether in text or in block digits.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::{digit_entry::Slots, scroll_window::ScrollWindow, spotlight::Spotlight};
use crate::{
    app::{input::Scroll, play::RowCursor},
    game::{Clue, Limit, Notes, Rules},
    ui::look::Look,
};

#[derive(Clone)]
pub struct HistoryRows<'a> {
    pub look: Look,
    pub rules: Rules,
    /// The tries that are not used yet are numbered too.
    pub limit: Limit,
    pub clues: &'a [Clue],
    /// How many secrets were left after each row, as far as that is known. Without it there is no such column.
    pub counts: Option<&'a [usize]>,
    pub pending: Option<PendingRow>,
    pub notes: Notes,
    pub lit: Spotlight,
    pub cursor: RowCursor,
}

/// The row that has no score yet.
#[derive(Clone)]
pub struct PendingRow {
    pub guess: Slots,
    /// The score that is being typed, when the computer guesses.
    pub score: Option<Slots>,
}

impl<'a> HistoryRows<'a> {
    /// Makes a history of `clues` and nothing else.
    pub fn of(look: Look, rules: Rules, clues: &'a [Clue]) -> Self {
        Self {
            look,
            rules,
            limit: Limit::UNLIMITED,
            clues,
            counts: None,
            pending: None,
            notes: Notes::default(),
            lit: Spotlight::default(),
            cursor: RowCursor::AT_END,
        }
    }

    /// Returns the rows that have something in them.
    pub fn used(&self) -> usize {
        self.clues.len() + usize::from(self.pending.is_some())
    }

    /// Returns the used rows that are in view, if there is room for `shown`.
    pub(super) fn window(&self, shown: usize) -> ScrollWindow {
        match (self.cursor.selected, self.lit.rows.first()) {
            (Some(row), _) => ScrollWindow::around(row, self.used(), shown),
            (None, Some(lit)) if self.cursor.scroll == Scroll::End => {
                ScrollWindow::at(Scroll::At(lit - 1), self.used(), shown)
            }
            (None, _) => ScrollWindow::at(self.cursor.scroll, self.used(), shown),
        }
    }

    /// Returns the rows to draw: those in `window`, and unused tries to fill any spare room.
    pub(super) fn drawn_rows(&self, window: ScrollWindow) -> std::ops::Range<usize> {
        let numbered = self.limit.guesses().unwrap_or(0).max(self.used());
        window.first..numbered.min(window.first + window.extent.shown)
    }

    /// Returns the row that the pointer is at: the chosen one, or else the pending one.
    pub(super) fn pointed_row(&self) -> Option<usize> {
        match self.cursor.selected {
            Some(row) => Some(row),
            None => self.pending.as_ref().map(|_| self.clues.len()),
        }
    }

    /// Returns the columns of the highest row number that the limit allows.
    pub(super) fn number_width(&self) -> u16 {
        let highest = self.limit.guesses().unwrap_or(self.used());
        highest.to_string().len().max(2) as u16
    }

    /// Returns the columns of the highest count of secrets.
    pub(super) fn count_width(&self) -> u16 {
        self.rules.code_count().to_string().len() as u16
    }

    pub(super) fn is_lit(&self, row: usize) -> bool {
        self.lit.rows.contains(&(row + 1))
    }

    /// Whether other rows are lit, so that this one is dim.
    pub(super) fn is_dimmed(&self, row: usize) -> bool {
        !self.lit.rows.is_empty() && !self.is_lit(row)
    }

    pub(super) fn is_lit_digit(&self, row: usize, digit: u8) -> bool {
        self.is_lit(row) && self.lit.digits.contains(digit)
    }

    pub(super) fn number(&self, row: usize) -> Span<'static> {
        if self.is_lit(row) && self.lit.is_clash {
            let width = usize::from(self.number_width()) - 1;
            return Span::styled(
                format!("!{:>width$}", row + 1),
                self.look.refusal.reversed(),
            );
        }
        let style = if self.is_lit(row) {
            self.look.accent_tile
        } else if self.is_dimmed(row) {
            self.look.border
        } else if self.pointed_row() == Some(row) {
            self.look.accent
        } else if row < self.clues.len() {
            Style::new()
        } else {
            self.look.border
        };
        Span::styled(
            format!("{:>1$}", row + 1, self.number_width().into()),
            style,
        )
    }

    /// Returns how many secrets were left after `row`. A row that wins leaves nothing to count.
    pub(super) fn count(&self, row: usize) -> Option<usize> {
        if self.clues.get(row)?.score.wins(self.rules) {
            return None;
        }
        self.counts?.get(row).copied()
    }

    /// Returns the digits of the guess in `row`, a span for each.
    pub(super) fn digits(&self, row: usize) -> Vec<Span<'static>> {
        match (self.clues.get(row), &self.pending) {
            (Some(clue), _) => self.played_digits(row, *clue),
            (None, Some(pending)) if row == self.clues.len() => self.typed_digits(&pending.guess),
            (None, _) => Vec::new(),
        }
    }

    /// Returns the score that is being typed in `row`, in the letters of block digits.
    pub(super) fn typed_score(&self, row: usize) -> Option<Line<'static>> {
        let score = self.pending.as_ref()?.score.as_ref()?;
        if row != self.clues.len() {
            return None;
        }
        let count = |half: usize| score.slots[half].symbol.unwrap_or('_');
        Some(self.look.block_score(count(0), count(1)))
    }

    fn played_digits(&self, row: usize, clue: Clue) -> Vec<Span<'static>> {
        let mut digits = Vec::new();
        for (place, &digit) in clue.guess.digits().iter().enumerate() {
            let style = if self.is_lit_digit(row, digit) && self.lit.rules_out(digit) {
                self.look.refusal.reversed()
            } else if self.is_lit_digit(row, digit) {
                self.look.accent_tile
            } else if self.is_dimmed(row) {
                self.look.border
            } else if clue.score.wins(self.rules) {
                self.look.bull
            } else {
                self.look.noted_digit(self.notes, place, digit)
            };
            digits.push(Span::styled(digit.to_string(), style));
        }
        digits
    }

    fn typed_digits(&self, guess: &Slots) -> Vec<Span<'static>> {
        let mut digits = Vec::new();
        for (place, slot) in guess.slots.iter().enumerate() {
            let style = match slot.symbol {
                _ if guess.cursor == Some(place) => self.look.accent,
                Some(_) => slot.style,
                None => self.look.border,
            };
            digits.push(Span::styled(slot.symbol.unwrap_or('_').to_string(), style));
        }
        digits
    }
}

pub fn dimmed(mut line: Line<'static>, look: Look) -> Line<'static> {
    line.style = Style::new();
    for span in &mut line.spans {
        span.style = look.border;
    }
    line
}
