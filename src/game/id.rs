//! Game ids. Stored and shared ids depend on this mapping, so it must never change.

use std::{fmt, str::FromStr};

use super::{Code, Limit, Round, Rules, fold_width, mix};

/// Letters that stay distinct on a blackboard. Their number is prime, which the check letter needs.
pub const ALPHABET: &[u8; 19] = b"ABCDEFHJKMNPRSTWXYZ";
const BASE: u64 = ALPHABET.len() as u64;
/// The letters before the check letter: for the classic rules with a limit under 100, and for all.
const SHORT: usize = 5;
const LONG: usize = 10;
const SHUFFLES: u64 = 2;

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
    /// A character that no id has.
    #[error("no game id has the character {0:?}")]
    Character(char),
    /// This many letters, where an id has 6 or 11.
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

    /// A new round of this game.
    pub fn round(self) -> Round {
        Round::unchecked(self.rules, self.limit, self.secret)
    }

    pub(crate) fn rules(self) -> Rules {
        self.rules
    }

    /// A decimal number: the rules (long ids only), then the limit, then the secret.
    fn pack(self) -> (u64, usize) {
        let secret = self
            .secret
            .digits()
            .iter()
            .fold(0, |number, &digit| number * 10 + u64::from(digit));
        let (rules, limit) = (self.rules, self.limit.number() as u64);
        if rules == Rules::CLASSIC && limit < 100 {
            return (limit * 10_000 + secret, SHORT);
        }
        let shape = (rules.length() as u64 - 3) * 4
            + u64::from(rules.allows_repeats()) * 2
            + u64::from(rules.allows_leading_zero());
        let rules = shape * 100 + u64::from(*rules.digits().start() * 10 + *rules.digits().end());
        ((rules * 1000 + limit) * 1_000_000 + secret, LONG)
    }

    fn unpack(number: u64, letters: usize) -> Option<Self> {
        let (rules, limit, secret) = if letters == SHORT {
            (Rules::CLASSIC, number / 10_000, number % 10_000)
        } else {
            let (shape, range) = (
                number / 100_000_000_000,
                (number / 1_000_000_000 % 100) as u8,
            );
            let rules = Rules::new(
                shape as usize / 4 + 3,
                range / 10..=range % 10,
                shape & 2 != 0,
            )
            .ok()?;
            (
                rules.with_leading_zero(shape & 1 != 0),
                number / 1_000_000 % 1000,
                number % 1_000_000,
            )
        };
        let digit =
            |place: usize| (secret / 10u64.pow((rules.length() - 1 - place) as u32) % 10) as u8;
        let secret = rules
            .code(Code::from_fn(rules.length(), digit).digits())
            .ok()?;
        // A game has one id; any other number that unpacks to it is a slip.
        Some(Self {
            rules,
            limit: Limit::new(limit as usize)?,
            secret,
        })
        .filter(|id| id.pack() == (number, letters))
    }
}

/// What a shuffle adds to one letter. It depends on the others alone, so it can be taken off again.
fn offset(letters: &[u64], index: usize, shuffle: u64) -> u64 {
    let others = letters
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != index);
    mix(
        others.fold(shuffle * 16 + index as u64, |number, (_, letter)| {
            number * BASE + letter
        }),
    ) % BASE
}

/// Each place has its own weight, so one wrong letter or two swapped ones change the sum.
fn check_letter(letters: &[u64]) -> u64 {
    letters
        .iter()
        .zip(1..)
        .map(|(letter, weight)| letter * weight)
        .sum::<u64>()
        % BASE
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, count) = self.pack();
        let mut letters: Vec<u64> = (0..count as u32)
            .rev()
            .map(|power| number / BASE.pow(power) % BASE)
            .collect();
        for shuffle in 0..SHUFFLES {
            for index in 0..count {
                letters[index] = (letters[index] + offset(&letters, index, shuffle)) % BASE;
            }
        }
        letters.push(check_letter(&letters));
        let spell = |group: &[u64]| {
            group
                .iter()
                .map(|&letter| char::from(ALPHABET[letter as usize]))
                .collect()
        };
        f.pad(
            &letters
                .chunks(if count == SHORT { 3 } else { 4 })
                .map(spell)
                .collect::<Vec<String>>()
                .join("-"),
        )
    }
}

/// Reads any letter case and width, with or without the hyphens.
impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let value = |c: char| {
            ALPHABET
                .iter()
                .position(|&letter| char::from(letter) == c.to_ascii_uppercase())
        };
        let mut letters = (text
            .chars()
            .map(fold_width)
            .filter(|&c| c != '-' && !c.is_whitespace()))
        .map(|c| {
            value(c)
                .map(|value| value as u64)
                .ok_or(GameIdError::Character(c))
        })
        .collect::<Result<Vec<u64>, _>>()?;
        if ![SHORT + 1, LONG + 1].contains(&letters.len()) {
            return Err(GameIdError::Length(letters.len()));
        }
        if letters.pop() != Some(check_letter(&letters)) {
            return Err(GameIdError::Mistyped);
        }
        for shuffle in (0..SHUFFLES).rev() {
            for index in (0..letters.len()).rev() {
                letters[index] = (letters[index] + BASE - offset(&letters, index, shuffle)) % BASE;
            }
        }
        Self::unpack(
            letters
                .iter()
                .fold(0, |number, letter| number * BASE + letter),
            letters.len(),
        )
        .ok_or(GameIdError::Mistyped)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{code, rules, rules_and_codes, seeded};

    fn id(rules: Rules, limit: usize, secret: Code) -> GameId {
        GameId {
            rules,
            limit: Limit::new(limit).unwrap(),
            secret,
        }
    }

    #[test]
    fn released_ids_never_change() {
        let games = [
            id(Rules::CLASSIC, 10, code("5234")),
            id(Rules::CLASSIC, 0, code("0123")),
            id(Rules::CLASSIC, 999, code("9876")),
            id(
                rules(6, 0..=9, true).with_leading_zero(false),
                12,
                code("900001"),
            ),
            id(rules(3, 1..=6, false), 5, code("615")),
        ];
        assert_eq!(
            games.map(|game| game.to_string()),
            [
                "ZMA-CNZ",
                "YEM-KTC",
                "XRPT-HNXS-KCT",
                "WMPP-CMNH-JZD",
                "PZPK-PRTH-KDR"
            ]
        );
    }

    #[test]
    fn similar_secrets_have_unlike_ids() {
        let ids: Vec<String> = Rules::CLASSIC
            .codes()
            .into_iter()
            .map(|secret| id(Rules::CLASSIC, 10, secret).to_string())
            .collect();
        let shared = |pair: &[String]| {
            pair[0]
                .chars()
                .zip(pair[1].chars())
                .filter(|&(a, b)| a == b && a != '-')
                .count()
        };
        // By chance alone, 6 letters of 19 agree in 0.32 places.
        assert!(ids.windows(2).map(shared).sum::<usize>() < 5040 * 2 / 5);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn an_id_reads_back_and_any_wrong_letter_is_caught((rules, [secret]) in rules_and_codes(), limit in 0..1000usize, classic in 0..5040usize) {
            for game in [id(rules, limit, secret), id(Rules::CLASSIC, limit % 100, Rules::CLASSIC.codes()[classic])] {
                let text = game.to_string().replace('-', "");
                prop_assert_eq!(game.to_string().to_lowercase().parse(), Ok(game));
                for (index, wrong) in (0..text.len()).flat_map(|index| ('0'..='Z').map(move |wrong| (index, wrong))) {
                    let copied = format!("{}{wrong}{}", &text[..index], &text[index + 1..]);
                    prop_assert_eq!(copied.parse::<GameId>().is_ok(), copied == text, "{}", copied);
                }
            }
        }
    }
}
