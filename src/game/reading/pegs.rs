//! Scores with no numbers: a peg, or a word, for each digit that scored.

use super::{ReadError, UNREADABLE, is_separator};
use crate::game::ScoreError;

/// The signs of one way to write pegs.
struct Pegs {
    bulls: &'static [&'static str],
    cows: &'static [&'static str],
    /// The signs for a digit that scored nothing, which may be left out.
    misses: &'static [&'static str],
}

/// The ways to write pegs. The first two are those of our own share text.
const ALL: [Pegs; 7] = [
    Pegs {
        bulls: &["●", "⚫", "🔴"],
        cows: &["○", "◯", "⚪"],
        misses: &["·", ".", "_"],
    },
    Pegs {
        bulls: &["*"],
        cows: &["o"],
        misses: &["."],
    },
    Pegs {
        bulls: &["🟢", "🟩"],
        cows: &["🟡", "🟨"],
        misses: &["⚪", "⚫", "⬜", "⬛"],
    },
    Pegs {
        bulls: &["+"],
        cows: &["-"],
        misses: &["."],
    },
    Pegs {
        bulls: &["+"],
        cows: &[],
        misses: &["-"],
    },
    Pegs {
        bulls: &["black", "b"],
        cows: &["white", "w"],
        misses: &["-", "_"],
    },
    Pegs {
        bulls: &["fermi", "f"],
        cows: &["pico", "p"],
        misses: &["bagels", "bagel"],
    },
];

/// Each of these words is a whole score of 0A0B.
const NOTHING: [&str; 7] = ["bagels", "bagel", "none", "nothing", "out", "아웃", "낫싱"];

/// Returns the bulls and the cows, or `None` if `text` is not written in pegs.
pub fn read(text: &str, length: usize) -> Option<Result<[u8; 2], ReadError>> {
    if NOTHING.contains(&text) {
        return Some(Ok([0, 0]));
    }
    let tallies: Vec<[usize; 3]> = ALL.iter().filter_map(|pegs| pegs.tally(text)).collect();
    let is_made_of = |sign| {
        text.chars()
            .all(|character| character == sign || is_separator(character))
    };
    let mut readings = Vec::new();
    for &[bulls, cows, misses] in &tallies {
        let signs = bulls + cows + misses;
        if signs > length {
            return Some(Err(ReadError::Score(ScoreError::TooMany)));
        }
        // Whoever writes the misses writes them all. The letters may be zeros, or the B of 1A2B.
        let is_doubtful = is_made_of('b') || (signs < length && (misses > 0 || is_made_of('o')));
        let counts = [bulls as u8, cows as u8];
        if !is_doubtful && !readings.contains(&counts) {
            readings.push(counts);
        }
    }
    match readings[..] {
        [] if tallies.is_empty() => None,
        [] => Some(Err(UNREADABLE)),
        [counts] => Some(Ok(counts)),
        [one, other, ..] => Some(Err(ReadError::Ambiguous([one, other]))),
    }
}

impl Pegs {
    /// Counts the bulls, the cows and the misses, if `text` has some and nothing else.
    fn tally(&self, text: &str) -> Option<[usize; 3]> {
        let mut tally = [0; 3];
        let mut rest = text.trim_start_matches(is_separator);
        loop {
            let (kind, after) = self.strip_peg(rest)?;
            tally[kind] += 1;
            rest = after.trim_start_matches(is_separator);
            if rest.is_empty() {
                return Some(tally);
            }
        }
    }

    /// Returns the kind of the peg that `text` starts with, as its place in a tally, and what follows it.
    fn strip_peg<'a>(&self, text: &'a str) -> Option<(usize, &'a str)> {
        for (kind, signs) in [self.bulls, self.cows, self.misses].into_iter().enumerate() {
            if let Some(rest) = signs.iter().find_map(|sign| text.strip_prefix(sign)) {
                return Some((kind, rest));
            }
        }
        None
    }
}
