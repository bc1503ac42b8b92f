//! The three ways to write a score.

use std::fmt::Display;

use super::language::Language;
use crate::{
    game::{Rules, Score},
    reading::{Half, Reader},
};

/// A way to write a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A score is written `1A2B`.
    Ab,
    /// A score is written `X=1 Y=2`.
    Xy,
    /// A score is written `1 bull 2 cows`, in the words of the language.
    BullsCows,
}

impl Notation {
    /// Writes `score` in this notation.
    pub fn show(self, lang: Language, score: Score) -> String {
        self.parts(lang, score).join(self.separator())
    }

    /// Returns the reader of scores in any notation. This one only settles what a B means when no score shows it.
    pub fn reader(self, rules: Rules) -> Reader {
        let lone_b = match self {
            Self::Ab | Self::Xy => Half::Cows,
            Self::BullsCows => Half::Bulls,
        };
        Reader::new(rules, Some(lone_b))
    }

    /// Writes the A half and the B half apart, because the screen colours them differently.
    pub fn parts(self, lang: Language, score: Score) -> [String; 2] {
        self.parts_of(lang, score.bulls().into(), score.cows().into())
    }

    /// Does the same for counts that need not make a score.
    pub fn parts_of(self, lang: Language, bulls: usize, cows: usize) -> [String; 2] {
        match self {
            Self::BullsCows => [lang.bulls(bulls), lang.cows(cows)],
            Self::Ab | Self::Xy => self.short_parts(bulls, cows),
        }
    }

    /// Writes the halves in letters and digits alone, for the big font and for tight columns.
    pub fn short_parts(self, bulls: impl Display, cows: impl Display) -> [String; 2] {
        let [a, b] = self.letters();
        if self == Self::Xy {
            [format!("{a}={bulls}"), format!("{b}={cows}")]
        } else {
            [format!("{bulls}{a}"), format!("{cows}{b}")]
        }
    }

    /// The letters that stand for the two halves.
    pub fn letters(self) -> [&'static str; 2] {
        match self {
            Self::Ab => ["A", "B"],
            Self::Xy => ["X", "Y"],
            Self::BullsCows => ["B", "C"],
        }
    }

    /// The text that stands between the two halves.
    pub fn separator(self) -> &'static str {
        if self == Self::Ab { "" } else { " " }
    }

    /// The names by which a sentence calls an A and a B.
    pub fn names(self, lang: Language) -> [&'static str; 2] {
        if self == Self::BullsCows {
            [lang.bull(), lang.cow()]
        } else {
            self.letters()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::code;

    #[test]
    fn every_notation_reads_back() {
        let score = Score::of(code("5234"), code("5346"));
        for (notation, english) in [
            (Notation::Ab, "1A2B"),
            (Notation::Xy, "X=1 Y=2"),
            (Notation::BullsCows, "1 bull 2 cows"),
        ] {
            assert_eq!(notation.show(Language::En, score), english);
            for text in [
                english,
                &notation.show(Language::Zh, score),
                &notation.short_parts(1, 2).concat(),
            ] {
                assert_eq!(Score::parse(Rules::CLASSIC, text), Ok(score), "{text}");
            }
        }
    }
}
