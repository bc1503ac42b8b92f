//! How the ids of games and puzzles are spelt. Stored and shared ids depend on it, so it must never
//! change.
//!
//! A number is written in base 19, one letter for each figure. The letters are shuffled so that
//! they hide what is in it, and a check letter is added.

use super::{code::fold_width, mix::mix, rules::Rules};

/// These letters stay distinct on a blackboard. Their number is prime, which the check letter
/// needs.
pub const ALPHABET: &[u8; 19] = b"ABCDEFHJKMNPRSTWXYZ";
const BASE: u64 = ALPHABET.len() as u64;

/// Each letter is shuffled this many times.
const SHUFFLES: u64 = 2;
/// This is more than any id has letters, so each step of each shuffle has a number of its own.
const STEPS_PER_SHUFFLE: u64 = 16;

// Each field of the packed rules has room for so many values.
const DIGITS: u64 = 10;
const YES_OR_NO: u64 = 2;

/// Packed rules count the length of their codes from this one.
const SHORTEST_CODE: usize = 3;

/// Why some text is not a [`GameId`](super::GameId).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameIdError {
    /// The text has this character, which no id has.
    #[error("no game id has the character {0:?}")]
    Character(char),
    /// The text has this many letters, where a round's id has 6 or 11.
    #[error("a game id has 6 or 11 letters, not {0}")]
    Length(usize),
    /// The letters do not check out.
    #[error("a letter of the game id is wrong")]
    Mistyped,
}

/// Spells `number` in `count` letters and a check letter, in groups with hyphens between them.
pub fn spell(number: u64, count: usize) -> String {
    let mut letters = to_figures(number, BASE, count);
    shuffle(&mut letters);
    letters.push(check_letter(&letters));

    let group_size = if letters.len() <= 6 { 3 } else { 4 };
    let mut text = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let is_lone_last = index == count;
        if index > 0 && index % group_size == 0 && !is_lone_last {
            text.push('-');
        }
        text.push(char::from(ALPHABET[letter as usize]));
    }
    text
}

/// Undoes [`spell`] for either of two `counts`. Returns the number, and which count it has.
pub fn read(text: &str, counts: [usize; 2]) -> Result<(u64, usize), GameIdError> {
    let mut letters = read_letters(text)?;
    if !counts.iter().any(|count| letters.len() == count + 1) {
        return Err(GameIdError::Length(letters.len()));
    }
    let check = letters.pop();
    if check != Some(check_letter(&letters)) {
        return Err(GameIdError::Mistyped);
    }
    unshuffle(&mut letters);
    let mut fields = Fields(0);
    for &letter in &letters {
        fields.push(letter, BASE);
    }
    Ok((fields.0, letters.len()))
}

/// A number that holds a stack of smaller ones, as 1234 holds 12 and 34.
pub struct Fields(pub u64);

impl Fields {
    /// Appends `value`, which must be less than `room`.
    pub fn push(&mut self, value: u64, room: u64) {
        self.0 = self.0 * room + value;
    }

    /// Takes off the last value, which was pushed with this `room`.
    pub fn pop(&mut self, room: u64) -> u64 {
        let value = self.0 % room;
        self.0 /= room;
        value
    }
}

/// Returns the last `count` figures of `number` in `base`, from left to right.
pub fn to_figures(number: u64, base: u64, count: usize) -> Vec<u64> {
    let mut fields = Fields(number);
    let mut figures = vec![0; count];
    for figure in figures.iter_mut().rev() {
        *figure = fields.pop(base);
    }
    figures
}

/// Packs `rules` into a number.
pub fn pack_rules(rules: Rules) -> u64 {
    let mut fields = Fields((rules.length() - SHORTEST_CODE) as u64);
    fields.push(rules.allows_repeats().into(), YES_OR_NO);
    fields.push(rules.allows_leading_zero().into(), YES_OR_NO);
    fields.push(u64::from(*rules.digits().start()), DIGITS);
    fields.push(u64::from(*rules.digits().end()), DIGITS);
    fields.0
}

/// Undoes [`pack_rules`], if the fields of `number` make rules.
pub fn unpack_rules(number: u64) -> Option<Rules> {
    let mut fields = Fields(number);
    let highest = fields.pop(DIGITS) as u8;
    let lowest = fields.pop(DIGITS) as u8;
    let leading_zero = fields.pop(YES_OR_NO) == 1;
    let repeats = fields.pop(YES_OR_NO) == 1;
    let length = fields.0 as usize + SHORTEST_CODE;
    let rules = Rules::new(length, lowest..=highest, repeats).ok()?;
    Some(rules.with_leading_zero(leading_zero))
}

/// Reads each letter of `text` as its position in the alphabet, and skips hyphens and white space.
fn read_letters(text: &str) -> Result<Vec<u64>, GameIdError> {
    let mut letters = Vec::new();
    for c in text.chars().map(fold_width) {
        if c == '-' || c.is_whitespace() {
            continue;
        }
        let capital = c.to_ascii_uppercase();
        let position = ALPHABET
            .iter()
            .position(|&letter| char::from(letter) == capital)
            .ok_or(GameIdError::Character(c))?;
        letters.push(position as u64);
    }
    Ok(letters)
}

/// Makes each letter depend on all the others, so that similar games have unlike ids.
fn shuffle(letters: &mut [u64]) {
    for pass in 0..SHUFFLES {
        for index in 0..letters.len() {
            letters[index] = (letters[index] + offset(letters, index, pass)) % BASE;
        }
    }
}

/// Undoes [`shuffle`], last step first.
fn unshuffle(letters: &mut [u64]) {
    for pass in (0..SHUFFLES).rev() {
        for index in (0..letters.len()).rev() {
            letters[index] = (letters[index] + BASE - offset(letters, index, pass)) % BASE;
        }
    }
}

/// Returns what a pass of the shuffle adds to one letter. It depends on the other letters alone, so
/// it can be taken off again.
fn offset(letters: &[u64], index: usize, pass: u64) -> u64 {
    let step = pass * STEPS_PER_SHUFFLE + index as u64;
    let mut fields = Fields(step);
    for (other, &letter) in letters.iter().enumerate() {
        if other != index {
            fields.push(letter, BASE);
        }
    }
    mix(fields.0) % BASE
}

/// Returns the letter that ends an id. Each place has its own weight, so one wrong letter or two
/// swapped ones change it.
fn check_letter(letters: &[u64]) -> u64 {
    let mut sum = 0;
    for (weight, letter) in (1..).zip(letters) {
        sum += weight * letter;
    }
    sum % BASE
}
