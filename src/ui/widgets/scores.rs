//! Scores and digits in their colours. Green means A and amber means B. They are ink and never a
//! filled tile, so that the scores of adjacent rows cannot run together.

use std::fmt::Display;

use ratatui::{
    style::Style,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::wrapped_text::{WrappedText, padded};
use crate::{
    game::{Mark, Notes, Score},
    text::Notation,
    ui::look::Look,
};

impl Look {
    /// Returns the score in its notation. "1 bull" is as wide as "2 bulls", so that rows line up.
    pub fn score(self, score: Score) -> Line<'static> {
        let [mut bulls, cows] = self.notation.parts(self.lang, score);
        if self.notation == Notation::BullsCows {
            bulls = padded(&bulls, self.lang.bulls(0).width());
        }
        self.halves(score, bulls, self.notation.separator(), cows)
    }

    /// Returns the score in four cells, whatever the notation.
    pub fn short_score(self, score: Score) -> Line<'static> {
        let [bulls, cows] = self.short_halves(score.bulls(), score.cows());
        self.halves(score, bulls, "", cows)
    }

    /// Returns a score for block digits, whose letters are in lower case. The counts may be blanks
    /// or question marks.
    pub fn block_score(self, bulls: impl Display, cows: impl Display) -> Line<'static> {
        let [bulls, cows] = self.short_halves(bulls, cows);
        Line::from(vec![
            Span::styled(bulls.to_lowercase(), self.bull),
            Span::styled(cows.to_lowercase(), self.cow),
        ])
    }

    /// Returns a score with its meaning, such as "1A2B  1 in place, 2 elsewhere", or as much of that
    /// as fits in `width`.
    pub fn score_in_words(self, score: Score, width: u16) -> Line<'static> {
        let mut line = self.short_score(score);
        let words = format!(
            "  {}",
            self.lang.score_in_words(score.bulls(), score.cows())
        );
        if line.width() + words.width() <= width.into() {
            line.push_span(words);
        }
        line
    }

    /// Adds two lines that say what A and B mean.
    pub fn add_legend(self, text: &mut WrappedText) {
        let lang = self.lang;
        let [bull, cow] = self.notation.names(lang);
        let width = bull.width().max(cow.width()) + 2;
        let bull = Span::styled(format!("● {}", padded(bull, width)), self.bull);
        let cow = Span::styled(format!("○ {}", padded(cow, width)), self.cow);
        if bull.width() + lang.bull_meaning().width() <= text.width.into() {
            text.add_item(bull, lang.bull_meaning(), Style::new());
            text.add_item(cow, lang.cow_meaning(), Style::new());
        } else {
            text.add_item(bull, lang.bull_meaning_short(), Style::new());
            text.add_item(cow, lang.cow_meaning_short(), Style::new());
        }
    }

    /// Returns how `digit` looks in `place`, counted from 0, in the light of `notes`.
    pub fn noted_digit(self, notes: Notes, place: usize, digit: u8) -> Style {
        match (notes.of_digit(digit), notes.in_place(place, digit)) {
            (Some(Mark::Crossed), _) => self.border.crossed_out(),
            (_, Some(Mark::Circled)) => self.bull.underlined(),
            (Some(Mark::Circled), Some(Mark::Crossed)) => self.cow.underlined().italic(),
            (Some(Mark::Circled), None) => self.accent.underlined(),
            (None, Some(Mark::Crossed)) => Style::new().italic(),
            (None, None) => self.strong,
        }
    }

    /// Returns the two halves of a score in two cells each.
    pub fn short_halves(self, bulls: impl Display, cows: impl Display) -> [String; 2] {
        self.notation
            .short_parts(bulls, cows)
            .map(|half| half.replace('=', ""))
    }

    /// A count of 0 is left faint, so that what was found stands out.
    fn halves(
        self,
        score: Score,
        bulls: String,
        between: &'static str,
        cows: String,
    ) -> Line<'static> {
        let style = |count: u8, colour: Style| if count == 0 { self.quiet } else { colour };
        Line::from(vec![
            Span::styled(bulls, style(score.bulls(), self.bull)),
            Span::raw(between),
            Span::styled(cows, style(score.cows(), self.cow)),
        ])
    }
}
