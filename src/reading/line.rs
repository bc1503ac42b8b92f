//! The parts of a line. The guess is found first: what stands before it is a label, and the
//! punctuation after it is a separator.

use std::ops::Range;

use super::{
    error::ReadError,
    pegs::is_peg,
    words::{SCORE_WORDS, Token, fold, has_bare_count, is_among, is_gap, tokens},
};

/// No score has so many digits, so they are a guess.
const FEWEST_DIGITS: usize = 3;

/// A label may have a number or a time. With more digits, it may be a clue that was mistyped.
const MOST_LABEL_DIGITS: usize = 4;

/// A guess and the score after it, neither of which has been checked.
#[derive(Clone, Debug)]
pub struct Written {
    /// All of it, to be quoted.
    pub text: String,
    pub digits: Vec<u8>,
    pub score: String,
}

/// Returns how many guesses of about `length` digits `text` has.
pub fn count_guesses(text: &str, length: usize) -> usize {
    find_guesses(&fold(text), length).len()
}

/// Returns the label of a folded `line`, and the clues that follow it.
pub fn split(line: &str, length: usize) -> (&str, Vec<Written>) {
    let guesses = find_guesses(line, length);
    let mut clues = Vec::new();
    for (index, guess) in guesses.iter().enumerate() {
        let end = guesses.get(index + 1).map_or(line.len(), |next| next.start);
        let text = line[guess.start..end].trim_end_matches([' ', '\t', ',', ';']);
        clues.push(Written {
            text: text.into(),
            digits: digits(&line[guess.clone()]).collect(),
            score: score_after_guess(&line[guess.end..end]),
        });
    }
    let label_end = guesses.first().map_or(line.len(), |first| first.start);
    (&line[..label_end], clues)
}

/// Returns the clues of a folded `line`, if its label can be left out with nothing lost.
pub fn clues(line: &str, length: usize) -> Result<Vec<Written>, ReadError> {
    let (label, clues) = split(line, length);
    // In `1. 0123 1A 2. 4567 1B` the second label would pass for a count.
    let numbers_many = clues.len() > 1 && digits(label).next().is_some();
    if clues.is_empty() || !is_label(label) || numbers_many {
        return Err(ReadError::NotAClue);
    }
    Ok(clues)
}

/// Whether `text` has too few digits to be a clue, and no score.
pub fn is_label(text: &str) -> bool {
    let digit_count = digits(text).count();
    let has_named_count = tokens(text)
        .windows(2)
        .any(|pair| matches!(pair[0], Token::Count(_)) && pair[1].is_name());
    // One digit and a letter may be the name of a class, as in "3A".
    digit_count <= 1 || (digit_count <= MOST_LABEL_DIGITS && !has_named_count)
}

fn digits(text: &str) -> impl Iterator<Item = u8> {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    digits.map(|digit| digit - b'0')
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn find_guesses(line: &str, length: usize) -> Vec<Range<usize>> {
    let mut guesses = Vec::new();
    let mut position = 0;
    // The two digits that follow a guess are its counts, even if more single digits follow them.
    let mut counts_to_come: usize = 0;
    while let Some(offset) = line[position..].find(is_digit) {
        let start = position + offset;
        let mut size = unbroken_guess(&line[start..], length);
        if size.is_none() && counts_to_come == 0 && !line[..start].ends_with(is_digit) {
            size = spaced_guess(&line[start..], length);
        }
        position = start + size.unwrap_or(1);
        if size.is_some() {
            guesses.push(start..position);
            counts_to_come = 2;
        } else {
            counts_to_come = counts_to_come.saturating_sub(1);
        }
    }
    guesses
}

/// Returns the size of the guess that `text` starts with, if it is written like `5072`.
fn unbroken_guess(text: &str, length: usize) -> Option<usize> {
    let after = text.trim_start_matches(is_digit);
    let count = text.len() - after.len();
    // In `50721A2B` the last digit belongs to its letter.
    if count == length + 1 && after.starts_with(char::is_alphabetic) {
        return Some(length);
    }
    (count >= FEWEST_DIGITS).then_some(count)
}

/// Returns the size of the guess that `text` starts with, if it is written like `5 0 7 2`. Its
/// gaps are all alike, which tells it from the cells around it.
fn spaced_guess(text: &str, length: usize) -> Option<usize> {
    let mut rest = &text[1..];
    let mut count = 1;
    let mut first_gap = None;
    while count < length {
        let next = rest.trim_start_matches([' ', '\t', ',', ';', '|', '"']);
        let gap = &rest[..rest.len() - next.len()];
        let Some(after) = next.strip_prefix(is_digit) else {
            break;
        };
        let mark = gap.trim_matches(' ');
        let is_alike = *first_gap.get_or_insert(mark) == mark;
        if gap.is_empty() || !is_alike || after.starts_with(char::is_alphanumeric) {
            break;
        }
        rest = after;
        count += 1;
    }
    (count >= FEWEST_DIGITS).then_some(text.len() - rest.len())
}

/// Returns the score in `text`, without the separator and any label such as `Reply:`.
fn score_after_guess(text: &str) -> String {
    let text = text.trim_end_matches([' ', '\t', ',', ';', '|', '"']);
    if let Some((label, score)) = text.split_once(':')
        && announces(label, score)
    {
        return without_separator(score).into();
    }
    let score = without_separator(text);
    // In `5072-++` the dash is as doubtful as in `5072 - ++`.
    match score.strip_prefix("-+") {
        Some(rest) if score == text && !score.contains(is_digit) => format!("- +{rest}"),
        _ => score.into(),
    }
}

/// Whether `label` is only words that lead up to `score`.
fn announces(label: &str, score: &str) -> bool {
    let tokens = tokens(label);
    let is_all_words = tokens.iter().all(|token| matches!(token, Token::Other(_)));
    let Some(Token::Other(last)) = tokens.last() else {
        return false;
    };
    // A word that we do not know may say what a bare number counts.
    let is_harmless = last.contains(char::is_alphabetic) && !has_bare_count(score);
    is_all_words && (is_among(last, SCORE_WORDS) || is_harmless)
}

fn without_separator(text: &str) -> &str {
    if !text.contains(is_digit) {
        return without_separator_of_pegs(text);
    }
    // Stars that touch the guess are Markdown's, and no pegs.
    let text = text.trim_start_matches('*');
    let is_punctuation =
        |character: char| character == '-' || !(character.is_alphanumeric() || is_peg(character));
    let score = text.trim_start_matches(is_punctuation);
    let separator = &text[..text.len() - score.len()];
    // The dash of `5072 -2 +1` is a minus, unlike those of `5072-1-2` and `5072 -1A2B`.
    match separator.strip_suffix('-') {
        Some(before) if !before.is_empty() && !score.contains(char::is_alphabetic) => {
            &text[before.len()..]
        }
        _ => score,
    }
}

/// Any other symbol may be a peg of a set that we do not know, so only gaps, arrows and dashes go.
fn without_separator_of_pegs(text: &str) -> &str {
    let is_arrow = |character| matches!(character, '>' | '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿');
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|first| is_gap(first) || is_arrow(first));
        let after_dashes = rest.trim_start_matches(['-', '—']);
        // Among nothing but plus and minus, a hyphen is one of them.
        let may_be_minus = rest.chars().all(|sign| "+-. ".contains(sign));
        let leads_to_score = after_dashes.starts_with(|next| next != '+');
        if after_dashes == rest || may_be_minus || !leads_to_score {
            return rest;
        }
        rest = after_dashes;
    }
}
