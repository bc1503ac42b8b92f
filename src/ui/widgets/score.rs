//! Scores, pegs and their legend, in the colours of A and B.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::{Lines, padded};
use crate::{game::Score, text::Notation, ui::prelude::*};

/// How many cells a score may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    Full,
    Short,
    /// Four, in any notation.
    Bare,
}

impl Look {
    pub fn score(self, score: Score) -> Line<'static> {
        self.halves(
            self.notation.parts(self.lang, score),
            self.notation.separator(),
        )
    }

    pub fn short_score(self, score: Score) -> Line<'static> {
        self.halves(
            self.notation.short_parts(score.bulls(), score.cows()),
            self.notation.separator(),
        )
    }

    /// A score in characters that the big font has. The counts may be blanks or question marks.
    pub fn big_score(self, bulls: impl Display, cows: impl Display) -> Line<'static> {
        self.halves(
            self.notation
                .short_parts(bulls, cows)
                .map(|part| part.replace('=', "")),
            "",
        )
    }

    /// The same for a known score, with a count of 0 left faint.
    pub fn big_score_of(self, score: Score) -> Line<'static> {
        self.faint_if_zero(score, self.big_score(score.bulls(), score.cows()))
    }

    /// Each half on a filled tile, which is as bright on white as on black.
    pub fn tiles(self, score: Score, wording: Wording, is_padded: bool) -> Line<'static> {
        let short = self.notation.short_parts(score.bulls(), score.cows());
        let ([bulls, cows], between) = match wording {
            // "1 bull" is as wide as "2 bulls", so that the rows line up.
            Wording::Full if self.notation == Notation::BullsCows => {
                let ([bulls, cows], lang) = (self.notation.parts(self.lang, score), self.lang);
                (
                    [
                        padded(&bulls, lang.bulls(0).width()),
                        padded(&cows, lang.cows(0).width()),
                    ],
                    " ",
                )
            }
            Wording::Full | Wording::Short => (short, self.notation.separator()),
            Wording::Bare => (short.map(|half| half.replace('=', "")), ""),
        };
        let outer = if is_padded { " " } else { "" };
        let (inner, between) = if is_padded {
            (between, "")
        } else {
            ("", between)
        };
        let tiles = [
            Span::styled(format!("{outer}{bulls}{inner}"), self.bull_tile),
            between.into(),
            Span::styled(format!("{inner}{cows}{outer}"), self.cow_tile),
        ];
        self.faint_if_zero(score, tiles.into_iter().collect())
    }

    fn faint_if_zero(self, score: Score, mut halves: Line<'static>) -> Line<'static> {
        for (half, count) in halves
            .iter_mut()
            .step_by(2)
            .zip([score.bulls(), score.cows()])
        {
            half.style = if count == 0 { self.quiet } else { half.style };
        }
        halves
    }

    pub fn confetti(self, shift: usize) -> Line<'static> {
        let pieces = [
            ("●", self.bull),
            ("*", self.accent),
            ("○", self.cow),
            ("◆", self.refusal),
            ("+", self.accent),
        ];
        let piece = |(piece, style)| Span::styled(format!(" {piece} "), style);
        pieces
            .into_iter()
            .cycle()
            .skip(2 * shift)
            .take(9 - shift)
            .map(piece)
            .collect::<Line>()
            .centered()
    }

    /// The A half and the B half of something, each in its colour.
    pub fn halves(self, [bulls, cows]: [String; 2], between: &'static str) -> Line<'static> {
        Line::from(vec![
            Span::styled(bulls, self.bull),
            between.into(),
            Span::styled(cows, self.cow),
        ])
    }

    /// Sorted, so that they never tell which digit earned them.
    pub fn pegs(self, score: Score, length: usize) -> Line<'static> {
        let (bulls, cows) = (usize::from(score.bulls()), usize::from(score.cows()));
        self.halves(["●".repeat(bulls), "○".repeat(cows)], "")
            + Span::styled("·".repeat(length - bulls - cows), self.quiet)
    }

    pub fn short_legend(self) -> Line<'static> {
        let ([bull, cow], lang) = (self.notation.letters(), self.lang);
        self.halves(
            [
                format!("{bull} {}", lang.bull_meaning_short()),
                format!("{cow} {}", lang.cow_meaning_short()),
            ],
            "   ",
        )
    }

    /// What A and B mean.
    pub fn legend(self, lines: &mut Lines) {
        let (lang, labels) = (self.lang, self.notation.names(self.lang));
        let width = labels
            .iter()
            .map(|label| Line::raw(*label).width())
            .max()
            .unwrap_or(0)
            + 2;
        let [bull, cow] = labels.map(|label| padded(label, width));
        let meanings = match usize::from(lines.width) < width + 26 {
            true => [lang.bull_meaning_short(), lang.cow_meaning_short()],
            false => [lang.bull_meaning(), lang.cow_meaning()],
        };
        lines.item(
            Span::styled(format!("● {bull}"), self.bull),
            meanings[0],
            Style::new(),
        );
        lines.item(
            Span::styled(format!("○ {cow}"), self.cow),
            meanings[1],
            Style::new(),
        );
    }
}
