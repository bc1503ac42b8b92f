//! The characters and words that a score is made of.

use crate::game::{Score, fold_width};

/// One of the two counts of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Bulls,
    Cows,
}

/// What one version of the game calls the counts.
struct Names {
    bulls: &'static str,
    cows: &'static str,
    /// The half that its players mean by the letter B.
    b: Option<Half>,
}

const NAMES: [Names; 3] = [
    Names {
        bulls: "a s strike strikes h hit hits ヒット 스트라이크",
        cows: "ball balls blow blows ブロー 볼",
        b: Some(Half::Cows),
    },
    Names {
        bulls: "bull bulls bul bu black blacks 公牛 黑",
        cows: "c cow cows co w white whites 母牛 奶牛 白",
        b: Some(Half::Bulls),
    },
    Names {
        bulls: "x red reds r f fermi exact dead eat",
        cows: "y p pico partial injured bite",
        b: None,
    },
];

const NUMBERS: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];

/// These words add nothing, as in "1 black peg and 2 white pegs".
const FILLERS: &str = "and peg pegs 和";

/// These words announce a whole score, as the heading of its column or in `Reply: 1 2`.
pub const SCORE_WORDS: &str = "score result reply response feedback clue 结果 結果";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Count(u8),
    Name(Half),
    /// The letter that is cows beside A, S or H, and bulls beside C or W.
    B,
    /// Any other word, or a character that is no gap.
    Other(&'a str),
}

impl Token<'_> {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name(_) | Self::B)
    }
}

/// Returns `text` at half width, without the characters that cannot be seen.
pub fn fold(text: &str) -> String {
    const EMOJI_STYLE: char = '\u{FE0F}';
    const ZERO_WIDTH_SPACE: char = '\u{200B}';
    const BYTE_ORDER_MARK: char = '\u{FEFF}';

    let mut folded = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            EMOJI_STYLE | ZERO_WIDTH_SPACE | BYTE_ORDER_MARK => {}
            // The long dash is no minus: it stands for "nothing", or for two hyphens.
            '−' | '–' => folded.push('-'),
            '。' => folded.push('.'),
            '“' | '”' => folded.push('"'),
            '\t' => folded.push('\t'),
            _ if character.is_whitespace() => folded.push(' '),
            _ => folded.push(fold_width(character)),
        }
    }
    folded
}

/// Whether `character` only keeps two things apart, or encloses them.
pub fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;:=/|&()[]\"'`个個".contains(character)
}

/// Whether `word` is in `list`, which has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|one| one.eq_ignore_ascii_case(word))
}

/// Splits `text` at its gaps, and into runs of letters and single other characters.
pub fn words(text: &str) -> Vec<&str> {
    let is_letter = |character: char| character.is_alphabetic() && !is_gap(character);
    let mut words = Vec::new();
    let mut rest = text.trim_start_matches(is_gap);
    while let Some(first) = rest.chars().next() {
        let end = if is_letter(first) {
            rest.find(|next| !is_letter(next)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        words.push(&rest[..end]);
        rest = rest[end..].trim_start_matches(is_gap);
    }
    words
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut words = words(text);
    words.retain(|word| !is_among(word, FILLERS));
    words.into_iter().map(token).collect()
}

fn token(word: &str) -> Token<'_> {
    if let Ok(digit) = word.parse() {
        Token::Count(digit)
    } else if word.eq_ignore_ascii_case("b") {
        Token::B
    } else if NAMES.iter().any(|names| is_among(word, names.bulls)) {
        Token::Name(Half::Bulls)
    } else if NAMES.iter().any(|names| is_among(word, names.cows)) {
        Token::Name(Half::Cows)
    } else if word.eq_ignore_ascii_case("no") {
        Token::Count(0)
    } else if let Some(number) = NUMBERS.iter().position(|number| is_among(word, number)) {
        Token::Count(number as u8)
    } else {
        Token::Other(word)
    }
}

/// Returns what the writer of the score `text` means by B, if the score shows that.
pub fn meaning_of_b(text: &str) -> Option<Half> {
    let has_b = tokens(text).contains(&Token::B);
    for word in words(text) {
        match token(word) {
            Token::Name(Half::Bulls) if has_b => return Some(Half::Cows),
            Token::Name(Half::Cows) if has_b => return Some(Half::Bulls),
            _ => {}
        }
        for names in &NAMES {
            if is_among(word, names.bulls) || is_among(word, names.cows) {
                return names.b;
            }
        }
    }
    None
}

/// Whether the score `text` has a number of which only its place tells what it counts.
pub fn has_bare_count(text: &str) -> bool {
    use Token::{Count, Other};

    let mut tokens = tokens(text);
    tokens.retain(|token| !matches!(token, Other("." | "!")));
    matches!(
        tokens[..],
        [Count(_)] | [Count(_), Count(_)] | [Count(_), _, Count(_)]
    )
}

/// Whether `text` is `score` written as xAyB, which needs no word on how it was read.
pub fn is_plain_score(text: &str, score: Score) -> bool {
    let letters = words(&fold(text)).concat();
    letters.eq_ignore_ascii_case(&score.to_string())
}
