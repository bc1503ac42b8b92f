//! Scores with numbers: two counts, each of which may have a name before it or after it.

use super::{Half, ReadError, UNREADABLE, is_separator};

/// The names of the bulls, in the versions of the game that people know.
const BULL_NAMES: &[&str] = &[
    "a",
    "x",
    "bull",
    "bulls",
    "bul",
    "bu",
    "s",
    "strike",
    "strikes",
    "h",
    "hit",
    "hits",
    "black",
    "blacks",
    "red",
    "reds",
    "r",
    "f",
    "exact",
    "dead",
    "eat",
    "fermi",
    "公牛",
    "黑",
    "ヒット",
    "스트라이크",
];
const COW_NAMES: &[&str] = &[
    "y",
    "c",
    "cow",
    "cows",
    "co",
    "ball",
    "balls",
    "blow",
    "blows",
    "w",
    "white",
    "whites",
    "p",
    "partial",
    "injured",
    "bite",
    "pico",
    "母牛",
    "奶牛",
    "白",
    "ブロー",
    "볼",
];

/// These words add nothing, as in "1 black peg and 2 white pegs".
const FILLERS: &[&str] = &["and", "peg", "pegs", "和"];

const NUMBER_WORDS: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Count(u8),
    Name(Half),
    /// The letter that is cows beside A, S or H, and bulls beside C or W.
    B,
}

/// A score as far as it is written.
pub struct Counts {
    /// The bulls, and then the cows.
    pub counts: [Option<u8>; 2],
    is_named: bool,
    /// Whether it ends with a name that has no count, as `A1B` does.
    pub has_spare_name: bool,
    /// Whether the cows come first and the bulls have no name, as in `1B2`.
    pub lacks_last_name: bool,
    /// What its B means, if a partner says so.
    pub partnered_b: Option<Half>,
}

impl Counts {
    /// Returns both counts. One that is left out is 0, if it is plain which that is.
    pub fn completed(self, length: usize) -> Result<[u8; 2], ReadError> {
        match self.counts {
            [None, None] => Err(UNREADABLE),
            // A bare number is half a score, unless it leaves no room for a B.
            [Some(bulls), None] if !self.is_named && usize::from(bulls) != length => {
                Err(ReadError::Incomplete)
            }
            counts => Ok(counts.map(|count| count.unwrap_or(0))),
        }
    }
}

pub fn read(text: &str, lone_b: Option<Half>) -> Result<Counts, ReadError> {
    use Token::{B, Count, Name};

    let text = text.strip_suffix(['.', '!']).unwrap_or(text);
    let mut tokens = if has_signs(text) {
        signed_tokens(text)?
    } else {
        named_tokens(text)?
    };
    if let [Count(one), B, Count(other), B] | [B, Count(one), B, Count(other)] = tokens[..] {
        return Err(ReadError::Ambiguous([[one, other], [other, one]]));
    }
    let partnered_b = meaning_of_b(&tokens);
    if let Some(index) = tokens.iter().position(|&token| token == B) {
        tokens[index] = match (partnered_b.or(lone_b), &tokens[..]) {
            (Some(half), _) => Name(half),
            (None, &[Count(count), B] | &[B, Count(count)]) => {
                return Err(ReadError::Ambiguous([[count, 0], [0, count]]));
            }
            (None, _) => return Err(UNREADABLE),
        };
    }

    let (first_half, first, second) = match tokens[..] {
        [] | [Name(_)] => (Half::Bulls, None, None),
        [Count(one)] => (Half::Bulls, Some(one), None),
        [Count(one), Count(other)] => (Half::Bulls, Some(one), Some(other)),
        [Count(one), Name(half)] | [Name(half), Count(one)] => (half, Some(one), None),
        [Count(one), Name(half), Count(other)] => (half, Some(one), Some(other)),
        [Name(half), Count(one), Name(last)] if half != last => (half, Some(one), None),
        [Count(one), Name(half), Count(other), Name(last)]
        | [Name(half), Count(one), Name(last), Count(other)]
            if half != last =>
        {
            (half, Some(one), Some(other))
        }
        _ => return Err(UNREADABLE),
    };
    Ok(Counts {
        counts: match first_half {
            Half::Bulls => [first, second],
            Half::Cows => [second, first],
        },
        is_named: tokens.iter().any(|token| matches!(token, Name(_))),
        has_spare_name: matches!(tokens[..], [Name(_), Count(_), Name(_)]),
        lacks_last_name: matches!(tokens[..], [Count(_), Name(Half::Cows), Count(_)]),
        partnered_b,
    })
}

/// Returns whichever half the partner of a B is not, if there is a B and it has one.
fn meaning_of_b(tokens: &[Token]) -> Option<Half> {
    if !tokens.contains(&Token::B) {
        None
    } else if tokens.contains(&Token::Name(Half::Cows)) {
        Some(Half::Bulls)
    } else if tokens.contains(&Token::Name(Half::Bulls)) {
        Some(Half::Cows)
    } else {
        None
    }
}

/// Whether the counts are named by plus and minus. A dash between two things only parts them.
fn has_signs(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    let has_sign = text.contains('+') || text.starts_with('-') || text.ends_with('-');
    has_sign && !text.contains(char::is_alphabetic)
}

fn signed_tokens(text: &str) -> Result<Vec<Token>, ReadError> {
    let mut tokens = Vec::new();
    for character in text.chars().filter(|&character| !is_separator(character)) {
        tokens.push(match character {
            '+' => Token::Name(Half::Bulls),
            '-' => Token::Name(Half::Cows),
            _ => count(character)?,
        });
    }
    // In `2 +1` the sign may belong to either number.
    if let [Token::Count(one), Token::Name(_), Token::Count(other)] = tokens[..] {
        return Err(ReadError::Ambiguous([[one, other], [other, one]]));
    }
    Ok(tokens)
}

fn named_tokens(text: &str) -> Result<Vec<Token>, ReadError> {
    let is_letter = |character: char| character.is_alphabetic() && !is_separator(character);
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        if is_letter(character) {
            let (word, after) =
                rest.split_at(rest.find(|next| !is_letter(next)).unwrap_or(rest.len()));
            tokens.extend(word_token(word)?);
            rest = after;
            continue;
        }
        rest = &rest[character.len_utf8()..];
        let is_dash_between = character == '-' && !tokens.is_empty() && !rest.is_empty();
        if !is_separator(character) && !is_dash_between {
            tokens.push(count(character)?);
        }
    }
    Ok(tokens)
}

fn count(character: char) -> Result<Token, ReadError> {
    match character.to_digit(10) {
        Some(digit) => Ok(Token::Count(digit as u8)),
        None => Err(ReadError::Unknown(character.into())),
    }
}

/// Returns what `word` stands for, unless it is a filler.
fn word_token(word: &str) -> Result<Option<Token>, ReadError> {
    let token = match word {
        "b" => Token::B,
        "no" => Token::Count(0),
        _ if BULL_NAMES.contains(&word) => Token::Name(Half::Bulls),
        _ if COW_NAMES.contains(&word) => Token::Name(Half::Cows),
        _ if FILLERS.contains(&word) => return Ok(None),
        _ => match NUMBER_WORDS.iter().position(|&number| number == word) {
            Some(number) => Token::Count(number as u8),
            None => return Err(ReadError::Unknown(word.into())),
        },
    };
    Ok(Some(token))
}
