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

/// Our own share text, and the coloured marks of other games.
const DOTS: Pegs = Pegs {
    bulls: &["●", "⚫", "🟢", "🟩"],
    cows: &["○", "◯", "⚪", "🟡", "🟨"],
    misses: &["·", ".", "_", "⬜"],
};
const ASCII_DOTS: Pegs = Pegs {
    bulls: &["*"],
    cows: &["o"],
    misses: &["."],
};
const BLACK_AND_WHITE: Pegs = Pegs {
    bulls: &["black", "b"],
    cows: &["white", "w"],
    misses: &[".", "-", "_"],
};
const SIGNS: Pegs = Pegs {
    bulls: &["+"],
    cows: &["-"],
    misses: &["."],
};
const BAGELS: Pegs = Pegs {
    bulls: &["fermi"],
    cows: &["pico"],
    misses: &["bagels", "bagel"],
};

/// Each of these words is a whole score of 0A0B.
const NOTHING: [&str; 4] = ["bagels", "bagel", "none", "nothing"];

/// Returns the bulls and the cows, or `None` if `text` is not written in pegs.
pub fn read(text: &str, length: usize) -> Option<Result<[u8; 2], ReadError>> {
    if NOTHING.contains(&text) {
        return Some(Ok([0, 0]));
    }
    let all = [DOTS, ASCII_DOTS, SIGNS, BLACK_AND_WHITE, BAGELS];
    let [bulls, cows, misses] = all.iter().find_map(|pegs| pegs.tally(text))?;
    if bulls + cows + misses > length {
        return Some(Err(ReadError::Score(ScoreError::TooMany)));
    }
    let is_full = bulls + cows + misses == length;
    let counts = [bulls as u8, cows as u8];
    let is_made_of = |sign: char| {
        text.chars()
            .all(|character| character == sign || is_separator(character))
    };

    // Where every digit has a sign, some write a dash for a B and others for a miss.
    let has_doubtful_dashes =
        text.contains('-') && SIGNS.tally(text).is_some() && misses == 0 && (is_full || bulls == 0);
    if has_doubtful_dashes {
        return Some(Err(ReadError::Ambiguous([counts, [counts[0], 0]])));
    }
    // These may as well be zeros, or the B of 1A2B, or a stray full stop.
    if is_made_of('b') || (!is_full && (is_made_of('o') || bulls + cows == 0)) {
        return Some(Err(UNREADABLE));
    }
    Some(Ok(counts))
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
