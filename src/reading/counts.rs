//! Scores with numbers: two counts, each of which may have a name before it or after it.

use super::{
    error::{ReadError, UNREADABLE},
    words::{Half, Token, meaning_of_b, tokens},
};

/// Returns the bulls and the cows, as far as they are written. A B with no partner is `lone_b`.
pub fn read(text: &str, lone_b: Option<Half>) -> Result<[Option<u8>; 2], ReadError> {
    use Token::{B, Count, Name, Other};

    let text = text.strip_suffix(['.', '!']).unwrap_or(text);
    let b = meaning_of_b(text).or(lone_b);
    let written = tokens(text);
    let is_signed = has_signs(text);
    let mut named = Vec::new();
    for (index, &token) in written.iter().enumerate() {
        let is_inside = index > 0 && index + 1 < written.len();
        match token {
            Other("+") if is_signed => named.push(Name(Half::Bulls)),
            Other("-") if is_signed => named.push(Name(Half::Cows)),
            Other("-") if is_inside => {}
            Other(word) => return Err(ReadError::Unknown(word.into())),
            B => named.push(b.map_or(B, Name)),
            Count(_) | Name(_) => named.push(token),
        }
    }

    // In `1B2B` either B may be the bulls, and in `2 +1` the sign may belong to either number.
    if let [Count(one), B, Count(other), B]
    | [B, Count(one), B, Count(other)]
    | [Count(one), Other("+"), Count(other)] = written[..]
    {
        return Err(ReadError::Ambiguous([[one, other], [other, one]]));
    }
    let (half, first, second) = match named[..] {
        [Count(count), B] | [B, Count(count)] => {
            return Err(ReadError::Ambiguous([[count, 0], [0, count]]));
        }
        // `1B2` is what the screen gets of `H1B2`, whose first key is a command.
        [Count(one), Name(Half::Cows), Count(other)] => {
            return Err(ReadError::Ambiguous([[other, one], [one, other]]));
        }
        [Count(one)] => (Half::Bulls, one, None),
        [Count(one), Name(half)] | [Name(half), Count(one)] => (half, one, None),
        [Count(one), Count(other)] | [Count(one), Name(Half::Bulls), Count(other)] => {
            (Half::Bulls, one, Some(other))
        }
        [Count(one), Name(half), Count(other), Name(last)]
        | [Name(half), Count(one), Name(last), Count(other)]
            if half != last =>
        {
            (half, one, Some(other))
        }
        _ => return Err(UNREADABLE),
    };
    match half {
        Half::Bulls => Ok([Some(first), second]),
        Half::Cows => Ok([second, Some(first)]),
    }
}

/// Whether the counts are named by plus and minus. A dash between two numbers only parts them, and
/// a sign that touches no number may be a cell that stands for 0.
fn has_signs(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let signs_touch_numbers = text.match_indices(['+', '-']).all(|(index, _)| {
        text[..index].ends_with(is_digit) || text[index + 1..].starts_with(is_digit)
    });
    let is_dash_between = matches!(tokens(text)[..], [_, Token::Other("-"), _]);
    signs_touch_numbers && !is_dash_between && !text.contains(char::is_alphabetic)
}
