//! Scores with no numbers: a peg, or a word, for each digit that scored.

use super::words::{is_among, is_gap};

/// Sets of one family give different meanings to like signs, so one input uses only one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Shapes,
    Keys,
    Letters,
    Words,
}

/// One way to write pegs. Each list has spaces between its signs.
#[derive(Debug, PartialEq, Eq)]
pub struct PegSet {
    pub family: Family,
    bulls: &'static str,
    cows: &'static str,
    /// The signs for a digit that scored nothing.
    misses: &'static str,
}

pub const SETS: [PegSet; 9] = [
    PegSet::new(Family::Shapes, "● ⚫ 🔴", "○ ◯ ⚪", "· . _"),
    PegSet::new(Family::Shapes, "🟢 🟩", "🟡 🟨", "⚪ ⚫ ⬜ ⬛"),
    PegSet::new(Family::Keys, "*", "o", "."),
    PegSet::new(Family::Keys, "+", "-", "."),
    PegSet::new(Family::Keys, "+", "", "-"),
    PegSet::new(Family::Letters, "black b", "white w", "- _"),
    PegSet::new(Family::Words, "fermi f", "pico p", "bagels bagel"),
    NOTHING_SCORED,
    B_AS_COWS,
];

/// A dash or an `o` may be written for "nothing". That is never the only reading, so it is refused.
const NOTHING_SCORED: PegSet = PegSet::new(Family::Keys, "", "", "- o");

/// `bb` may be two of the B of 1A2B, until another row has white pegs.
pub const B_AS_COWS: PegSet = PegSet::new(Family::Letters, "", "b", "");

/// Whether `text` is a word that is a whole score of 0A0B.
pub fn is_nothing(text: &str) -> bool {
    is_among(text, "bagels bagel none nothing out 아웃 낫싱")
}

/// Whether `character` stands for a bull or a cow in some set.
pub fn is_peg(character: char) -> bool {
    let is_in = |set: &PegSet| set.bulls.contains(character) || set.cows.contains(character);
    character != ' ' && SETS.iter().any(is_in)
}

impl PegSet {
    const fn new(
        family: Family,
        bulls: &'static str,
        cows: &'static str,
        misses: &'static str,
    ) -> Self {
        Self {
            family,
            bulls,
            cows,
            misses,
        }
    }

    /// Returns the bulls and the cows, if this set writes `text` for a code of `length` digits.
    pub fn read(&self, text: &str, length: usize) -> Option<[u8; 2]> {
        let text = text.to_ascii_lowercase();
        let mut rest = text.trim_start_matches(is_gap);
        let mut tally = [0_u8; 3];
        while !rest.is_empty() {
            let (kind, after) = self.strip_sign(rest)?;
            tally[kind] = tally[kind].saturating_add(1);
            rest = after.trim_start_matches(is_gap);
        }
        let [bulls, cows, misses] = tally;
        let signs: usize = tally.into_iter().map(usize::from).sum();
        let fits = if misses == 0 {
            signs > 0
        } else if self.bulls.is_empty() {
            signs < length
        } else {
            // Whoever writes the misses writes them all.
            signs == length
        };
        fits.then_some([bulls, cows])
    }

    /// Returns the kind of the sign that `text` starts with, as its place in a tally, and what follows it.
    fn strip_sign<'a>(&self, text: &'a str) -> Option<(usize, &'a str)> {
        for (kind, signs) in [self.bulls, self.cows, self.misses].into_iter().enumerate() {
            for sign in signs.split_whitespace() {
                if let Some(rest) = text.strip_prefix(sign) {
                    return Some((kind, rest));
                }
            }
        }
        None
    }
}
