//! Finding where the guess of a clue ends, and its score begins.

use crate::game::read_digits;

/// No score has so many digits, so they are a guess.
const FEWEST_DIGITS: usize = 3;

/// These may stand between a guess and its score. One comes before those that it starts with.
const JOINTS: [&str; 12] = [
    "->", "=>", "- ", "→", ":", "=", ",", ")", "]", "\"", "'", "|",
];

/// Returns the digits of the guess that `text` starts with, and the text of its score.
/// A guess with gaps in it is taken to have `length` digits, if it has so many.
pub fn split_off(text: &str, length: usize) -> Option<(Vec<u8>, &str)> {
    let text = text.trim_start_matches(['(', '[', '"', '\'']);
    let (digits, rest) = before_colon(text, length)
        .or_else(|| unbroken(text, length))
        .or_else(|| spaced(text, length))?;
    Some((digits, without_joints(rest)))
}

/// Returns what follows a label such as `1.`, `Row 2:`, `第3次` or a bullet, if `text` starts with one.
pub fn after_label(text: &str) -> Option<&str> {
    const WORDS: [&str; 5] = ["guess", "row", "try", "第", "#"];
    const ENDS: [char; 6] = ['.', ')', ':', '次', '行', '列'];
    const BULLETS: [&str; 4] = ["- ", "* ", "• ", "|"];

    if let Some(rest) = BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet)) {
        return Some(rest.trim_start());
    }
    let numbered = WORDS
        .iter()
        .find_map(|word| text.strip_prefix(word))
        .unwrap_or(text)
        .trim_start();
    let rest = numbered.trim_start_matches(|character: char| character.is_ascii_digit());
    if numbered.len() - rest.len() >= FEWEST_DIGITS {
        return None;
    }
    let rest = rest.trim_start().strip_prefix(ENDS)?;
    Some(rest.trim_start_matches([':', ' ']))
}

/// Takes all that stands before a colon, however it is spaced, if that makes a whole guess.
fn before_colon(text: &str, length: usize) -> Option<(Vec<u8>, &str)> {
    let (guess, rest) = text.split_once(':')?;
    let digits = read_digits(guess).ok()?;
    if digits.len() != length {
        return None;
    }
    Some((digits, rest))
}

fn unbroken(text: &str, length: usize) -> Option<(Vec<u8>, &str)> {
    let mut count = text.bytes().take_while(u8::is_ascii_digit).count();
    if count < FEWEST_DIGITS {
        return None;
    }
    // In `50721A2B` the last digit belongs to its letter.
    if count == length + 1 && text[count..].starts_with(char::is_alphabetic) {
        count = length;
    }
    let (guess, rest) = text.split_at(count);
    Some((read_digits(guess).ok()?, rest))
}

/// Takes digits that each stand alone, as in `5 0 7 2`.
fn spaced(text: &str, length: usize) -> Option<(Vec<u8>, &str)> {
    let is_gap = |character: char| character.is_whitespace() || character == ',';
    let mut digits = Vec::new();
    let mut rest = text;
    while digits.len() < length {
        let mut characters = rest.trim_start_matches(is_gap).chars();
        let Some(digit) = characters.next().and_then(|digit| digit.to_digit(10)) else {
            break;
        };
        if characters.as_str().starts_with(char::is_alphanumeric) {
            break;
        }
        digits.push(digit as u8);
        rest = characters.as_str();
    }
    if digits.len() < FEWEST_DIGITS {
        return None;
    }
    Some((digits, rest))
}

fn without_joints(text: &str) -> &str {
    let mut rest = text.trim_start();
    while let Some(after) = JOINTS.iter().find_map(|joint| rest.strip_prefix(joint)) {
        // Among nothing but signs, a dash is one of them.
        if rest.chars().all(|character| "+- ".contains(character)) {
            break;
        }
        rest = after.trim_start();
    }
    // A dash before a score with letters cannot be a minus.
    match rest.strip_prefix('-') {
        Some(after) if after.contains(char::is_alphabetic) => after,
        _ => rest,
    }
}
