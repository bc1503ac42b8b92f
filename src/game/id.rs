//! Game ids. Stored and shared ids depend on this mapping, so it must never change.
//!
//! A game is packed into a decimal number, and the number is written in base 19, one letter for
//! each figure. The letters are shuffled so that they hide the secret, and a check letter is added.

use std::{fmt, str::FromStr};

use super::{
    code::{Code, fold_width},
    limit::Limit,
    mix::mix,
    round::Round,
    rules::Rules,
};

/// These letters stay distinct on a blackboard. Their number is prime, which the check letter
/// needs.
pub const ALPHABET: &[u8; 19] = b"ABCDEFHJKMNPRSTWXYZ";
const BASE: u64 = ALPHABET.len() as u64;

/// A short id has this many letters before its check letter. It is for the classic rules with a
/// limit under 100.
const SHORT: usize = 5;
/// A long id, which is for every other game, has this many letters before its check letter.
const LONG: usize = 10;

// Each field of the packed number has room for so many values.
const SHORT_LIMITS: u64 = 100;
const SHORT_SECRETS: u64 = 10_000;
const LONG_LIMITS: u64 = 1000;
const LONG_SECRETS: u64 = 1_000_000;
const DIGITS: u64 = 10;
const YES_OR_NO: u64 = 2;
/// A long id counts the length of its codes from this one.
const SHORTEST_CODE: usize = 3;

/// Each letter is shuffled this many times.
const SHUFFLES: u64 = 2;
/// This is more than any id has letters, so each step of each shuffle has a number of its own.
const STEPS_PER_SHUFFLE: u64 = 16;

/// A round's rules, limit and disguised secret, as a few letters such as `ZMA-CNZ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId {
    rules: Rules,
    limit: Limit,
    secret: Code,
}

/// Why some text is not a [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameIdError {
    /// The text has this character, which no id has.
    #[error("no game id has the character {0:?}")]
    Character(char),
    /// The text has this many letters, where an id has 6 or 11.
    #[error("a game id has 6 or 11 letters, not {0}")]
    Length(usize),
    /// The letters do not check out.
    #[error("a letter of the game id is wrong")]
    Mistyped,
}

impl GameId {
    /// The id of `round`, whatever has been guessed in it.
    pub fn of(round: &Round) -> Self {
        Self {
            rules: round.rules(),
            limit: round.limit(),
            secret: round.secret(),
        }
    }

    /// Starts a new round of this game.
    pub fn round(self) -> Round {
        Round::unchecked(self.rules, self.limit, self.secret)
    }

    /// The rules of this game.
    pub(crate) fn rules(self) -> Rules {
        self.rules
    }

    /// How many letters this id has before its check letter.
    fn letter_count(self) -> usize {
        if self.rules == Rules::CLASSIC && (self.limit.number() as u64) < SHORT_LIMITS {
            SHORT
        } else {
            LONG
        }
    }

    /// Packs the game into a number: the rules (in a long id only), the limit and the secret.
    fn pack(self) -> u64 {
        let limit = self.limit.number() as u64;
        let secret = pack_secret(self.secret);
        if self.letter_count() == SHORT {
            let mut fields = Fields(limit);
            fields.push(secret, SHORT_SECRETS);
            fields.0
        } else {
            let mut fields = Fields(pack_rules(self.rules));
            fields.push(limit, LONG_LIMITS);
            fields.push(secret, LONG_SECRETS);
            fields.0
        }
    }

    /// Finds the game that packs into `number` and has `letter_count` letters, if there is one.
    fn unpack(number: u64, letter_count: usize) -> Option<Self> {
        let mut fields = Fields(number);
        let id = if letter_count == SHORT {
            let secret = fields.pop(SHORT_SECRETS);
            let limit = fields.pop(SHORT_LIMITS);
            Self::from_numbers(Rules::CLASSIC, limit, secret)?
        } else {
            let secret = fields.pop(LONG_SECRETS);
            let limit = fields.pop(LONG_LIMITS);
            Self::from_numbers(unpack_rules(fields.0)?, limit, secret)?
        };
        // A game has one id; any other number that unpacks to it is a slip.
        if id.pack() != number || id.letter_count() != letter_count {
            return None;
        }
        Some(id)
    }

    /// Makes the id of a game, if the numbers are a limit and a secret that `rules` allow.
    fn from_numbers(rules: Rules, limit: u64, secret: u64) -> Option<Self> {
        let figures = to_figures(secret, DIGITS, rules.length());
        let digits: Vec<u8> = figures.into_iter().map(|digit| digit as u8).collect();
        Some(Self {
            rules,
            limit: Limit::new(limit as usize)?,
            secret: rules.code(&digits).ok()?,
        })
    }
}

/// Shows the letters in groups with hyphens between them.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = to_figures(self.pack(), BASE, self.letter_count());
        shuffle(&mut letters);
        letters.push(check_letter(&letters));

        let group_size = if self.letter_count() == SHORT { 3 } else { 4 };
        let mut text = String::new();
        for (index, &letter) in letters.iter().enumerate() {
            if index > 0 && index % group_size == 0 {
                text.push('-');
            }
            text.push(char::from(ALPHABET[letter as usize]));
        }
        f.pad(&text)
    }
}

/// Reads any letter case and width, with or without the hyphens.
impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let mut letters = read_letters(text)?;
        if letters.len() != SHORT + 1 && letters.len() != LONG + 1 {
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
        Self::unpack(fields.0, letters.len()).ok_or(GameIdError::Mistyped)
    }
}

/// A number that holds a stack of smaller ones, as 1234 holds 12 and 34.
struct Fields(u64);

impl Fields {
    /// Appends `value`, which must be less than `room`.
    fn push(&mut self, value: u64, room: u64) {
        self.0 = self.0 * room + value;
    }

    /// Takes off the last value, which was pushed with this `room`.
    fn pop(&mut self, room: u64) -> u64 {
        let value = self.0 % room;
        self.0 /= room;
        value
    }
}

/// Returns the last `count` figures of `number` in `base`, from left to right.
fn to_figures(number: u64, base: u64, count: usize) -> Vec<u64> {
    let mut fields = Fields(number);
    let mut figures = vec![0; count];
    for figure in figures.iter_mut().rev() {
        *figure = fields.pop(base);
    }
    figures
}

/// Returns the decimal number that `secret` spells.
fn pack_secret(secret: Code) -> u64 {
    let mut fields = Fields(0);
    for &digit in secret.digits() {
        fields.push(digit.into(), DIGITS);
    }
    fields.0
}

/// Packs `rules` into a number.
fn pack_rules(rules: Rules) -> u64 {
    let mut fields = Fields((rules.length() - SHORTEST_CODE) as u64);
    fields.push(rules.allows_repeats().into(), YES_OR_NO);
    fields.push(rules.allows_leading_zero().into(), YES_OR_NO);
    fields.push(u64::from(*rules.digits().start()), DIGITS);
    fields.push(u64::from(*rules.digits().end()), DIGITS);
    fields.0
}

/// Undoes [`pack_rules`], if the fields of `number` make rules.
fn unpack_rules(number: u64) -> Option<Rules> {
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

#[cfg(test)]
mod tests {
    use proptest::{proptest, sample::select};

    use super::*;
    use crate::game::testing::{code, rules, rules_and_codes, seeded};

    fn id(rules: Rules, limit: usize, secret: Code) -> GameId {
        GameId {
            rules,
            limit: Limit::new(limit).unwrap(),
            secret,
        }
    }

    /// Counts the places in which two ids have the same letter.
    fn shared_letters(one: &str, other: &str) -> usize {
        let pairs = one.chars().zip(other.chars());
        pairs.filter(|&(a, b)| a == b && a != '-').count()
    }

    fn assert_reads_back(game: GameId) {
        assert_eq!(game.to_string().to_lowercase().parse(), Ok(game));
    }

    fn assert_any_wrong_letter_is_caught(game: GameId) {
        let text = game.to_string().replace('-', "");
        for index in 0..text.len() {
            for wrong in '0'..='Z' {
                let copied = format!("{}{wrong}{}", &text[..index], &text[index + 1..]);
                assert_eq!(copied.parse::<GameId>().is_ok(), copied == text, "{copied}");
            }
        }
    }

    #[test]
    fn released_ids_never_change() {
        let widest = rules(6, 0..=9, true).with_leading_zero(false);
        for (rules, limit, secret, expected) in [
            (Rules::CLASSIC, 10, "5234", "ZMA-CNZ"),
            (Rules::CLASSIC, 0, "0123", "YEM-KTC"),
            (Rules::CLASSIC, 999, "9876", "XRPT-HNXS-KCT"),
            (widest, 12, "900001", "WMPP-CMNH-JZD"),
            (rules(3, 1..=6, false), 5, "615", "PZPK-PRTH-KDR"),
        ] {
            assert_eq!(id(rules, limit, code(secret)).to_string(), expected);
        }
    }

    #[test]
    fn similar_secrets_have_unlike_ids() {
        let ids: Vec<String> = Rules::CLASSIC
            .codes()
            .into_iter()
            .map(|secret| id(Rules::CLASSIC, 10, secret).to_string())
            .collect();
        let shared: usize = ids
            .windows(2)
            .map(|pair| shared_letters(&pair[0], &pair[1]))
            .sum();
        // By chance alone, 6 letters of 19 agree in 0.32 places.
        assert!(shared < 5040 * 2 / 5);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_short_id_reads_back_and_any_wrong_letter_is_caught(
            secret in select(Rules::CLASSIC.codes()),
            limit in 0..100usize,
        ) {
            let game = id(Rules::CLASSIC, limit, secret);
            assert_reads_back(game);
            assert_any_wrong_letter_is_caught(game);
        }

        #[test]
        fn an_id_of_any_rules_reads_back_and_any_wrong_letter_is_caught(
            (rules, [secret]) in rules_and_codes(),
            limit in 0..1000usize,
        ) {
            let game = id(rules, limit, secret);
            assert_reads_back(game);
            assert_any_wrong_letter_is_caught(game);
        }
    }
}
