//! Reading scores and clues as people write them, in this game's notations and in those of others.
//!
//! Every character is accounted for. What is not understood is refused, and never dropped.
//!
//! | Module | Reads |
//! |---|---|
//! | `guess` | the guess at the start of a clue |
//! | `counts` | a score with numbers, such as `1A2B`, `+1 -2` or `(1,2)` |
//! | `pegs` | a score with a sign for each digit, such as `●○○·` or `fermi pico pico` |

mod counts;
mod guess;
mod pegs;
#[cfg(test)]
mod tests;

use super::{
    clue::Clue,
    code::{Code, CodeError, fold_width},
    rules::Rules,
    score::{Score, ScoreError},
};

/// One of the two counts of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Bulls,
    Cows,
}

/// Why some text is not a score or a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// This word or character belongs to no notation.
    Unknown(String),
    /// There is one number, and nothing says which count it is.
    Incomplete,
    /// The text may mean either of these pairs of bulls and cows.
    Ambiguous([[u8; 2]; 2]),
    Score(ScoreError),
    /// A clue has a score and no guess, or a guess and no score.
    HalfAClue,
    Guess(CodeError),
    /// The clue is whole, but the rules exclude a guess of these digits.
    OfOtherRules(Vec<u8>, CodeError),
}

const UNREADABLE: ReadError = ReadError::Score(ScoreError::Unreadable);

/// Reads scores and clues under some rules.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub rules: Rules,
    /// What a B means that has no partner to take its meaning from. Without this, it is refused.
    pub lone_b: Option<Half>,
}

impl Reader {
    /// Returns the reader for a game that has the score or clue `text`. If that uses B for the other
    /// half, there is no telling what a lone B means.
    pub fn beside(self, text: &str) -> Self {
        let Ok((_, score)) = self.split(text) else {
            return self;
        };
        match counts::read(&score, self.lone_b) {
            Ok(read)
                if read
                    .partnered_b
                    .is_some_and(|half| Some(half) != self.lone_b) =>
            {
                Self {
                    lone_b: None,
                    ..self
                }
            }
            _ => self,
        }
    }

    pub fn score(self, text: &str) -> Result<Score, ReadError> {
        let text = folded(text);
        let [bulls, cows] = match pegs::read(&text, self.rules.length()) {
            Some(counts) => counts?,
            None => counts::read(&text, self.lone_b)?.completed(self.rules.length())?,
        };
        Score::new(self.rules, bulls, cows).map_err(ReadError::Score)
    }

    /// Returns the bulls and the cows of a score that is being typed, as far as they are known.
    pub fn counts_so_far(self, text: &str) -> Option<[Option<u8>; 2]> {
        let text = folded(text);
        match pegs::read(&text, self.rules.length()) {
            Some(counts) => Some(counts.ok()?.map(Some)),
            None => Some(counts::read(&text, self.lone_b).ok()?.counts),
        }
    }

    /// Reads a guess and its score.
    pub fn clue(self, text: &str) -> Result<Clue, ReadError> {
        match self.split(text)? {
            (Some(guess), rest) if !rest.is_empty() => Ok(Clue {
                guess,
                score: self.score_after_guess(&rest)?,
            }),
            _ => Err(ReadError::HalfAClue),
        }
    }

    /// Returns the guess that `text` starts with, if any, and the text of its score.
    pub fn split(self, text: &str) -> Result<(Option<Code>, String), ReadError> {
        let text = folded(&self.without_label(text));
        let Some((digits, rest)) = guess::split_off(&text, self.rules.length()) else {
            return Ok((None, text));
        };
        match self.rules.code(&digits) {
            Ok(guess) => Ok((Some(guess), rest.into())),
            Err(error) if self.score(rest).is_ok() => Err(ReadError::OfOtherRules(digits, error)),
            Err(error) => Err(ReadError::Guess(error)),
        }
    }

    /// Reads a score that follows a guess. There `A0B` is refused: a guess that is a digit short has
    /// taken its first count.
    pub fn score_after_guess(self, text: &str) -> Result<Score, ReadError> {
        let score = self.score(text)?;
        if counts::read(&folded(text), self.lone_b).is_ok_and(|read| read.has_spare_name) {
            return Err(UNREADABLE);
        }
        Ok(score)
    }

    /// Reads a score that was typed on the full screen. There `1B2` is refused: it is what is left
    /// of `H1B2` when its first key is taken for a command.
    pub fn typed_score(self, text: &str, follows_guess: bool) -> Result<Score, ReadError> {
        if let Ok(read) = counts::read(&folded(text), self.lone_b)
            && read.lacks_last_name
            && let [Some(one), Some(other)] = read.counts
        {
            return Err(ReadError::Ambiguous([[other, one], [one, other]]));
        }
        if follows_guess {
            self.score_after_guess(text)
        } else {
            self.score(text)
        }
    }

    /// Returns `text` without the number or the bullet of a row, if a guess follows that.
    pub fn without_label(self, text: &str) -> String {
        // The case is kept, because an error may quote the result.
        let text = half_width(text);
        match guess::after_label(&text.to_ascii_lowercase()) {
            Some(rest) if self.starts_with_guess(rest) => text[text.len() - rest.len()..].into(),
            _ => text,
        }
    }

    pub fn starts_with_guess(self, text: &str) -> bool {
        guess::split_off(&folded(text), self.rules.length()).is_some()
    }
}

fn folded(text: &str) -> String {
    half_width(text).to_ascii_lowercase()
}

/// Returns `text` at half width, without the marks that only style an emoji.
fn half_width(text: &str) -> String {
    const EMOJI_STYLE: char = '\u{FE0F}';

    let fold = |character| match character {
        '−' | '–' | '—' => '-',
        '。' => '.',
        _ if character.is_whitespace() => ' ',
        _ => fold_width(character),
    };
    let characters = text
        .trim()
        .chars()
        .filter(|&character| character != EMOJI_STYLE);
    characters.map(fold).collect()
}

/// Whether `character` only keeps two things apart, or encloses them.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;:=/|&()[]\"'个個".contains(character)
}
