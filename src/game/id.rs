//! Game ids. Stored and shared ids depend on this mapping, so it must never change.
//!
//! A game is packed into a decimal number, which `letters` spells.

use std::{fmt, str::FromStr};

use super::{
    code::Code,
    letters::{Fields, GameIdError, pack_rules, read, spell, to_figures, unpack_rules},
    limit::Limit,
    round::Round,
    rules::Rules,
};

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

/// A round's rules, limit and disguised secret, as a few letters such as `ZMA-CNZ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId {
    rules: Rules,
    limit: Limit,
    secret: Code,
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
        let text = spell(self.pack(), self.letter_count());
        f.pad(&text)
    }
}

/// Reads any letter case and width, with or without the hyphens.
impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let (number, letter_count) = read(text, [SHORT, LONG])?;
        Self::unpack(number, letter_count).ok_or(GameIdError::Mistyped)
    }
}

/// Returns the decimal number that `secret` spells.
fn pack_secret(secret: Code) -> u64 {
    let mut fields = Fields(0);
    for &digit in secret.digits() {
        fields.push(digit.into(), DIGITS);
    }
    fields.0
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
