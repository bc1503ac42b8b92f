//! One line of a log, in format 1. `docs/saved-data.md` describes it.

use std::fmt;

use crate::{
    game::{GameId, Outcome, Round},
    record::{Help, Record, RoundKey},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Round(Record),
    /// What the review of a finished round found.
    Mistakes(RoundKey, f64),
}

const HELPS: [(Help, &str); 3] =
    [(Help::Unaided, "unaided"), (Help::Assisted, "assisted"), (Help::Practice, "practice")];

fn ending(round: &Round) -> &'static str {
    match round.outcome() {
        None => "open",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Round(Record { key, help, round }) => {
                write!(f, "round {key} {} {} ", GameId::of(round), HELPS[*help as usize].1)?;
                round.clues().iter().try_for_each(|clue| write!(f, "{clue} "))?;
                f.write_str(ending(round))
            }
            Self::Mistakes(key, mistakes) => write!(f, "mistakes {key} {mistakes:.4} guesses"),
        }
    }
}

impl Line {
    /// `None` unless the line is whole, and its moves replay to the scores and the ending it states.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split_ascii_whitespace();
        let (kind, key, last) = (words.next()?, words.next()?.parse().ok()?, words.next_back()?);
        if kind == "mistakes" && last == "guesses" {
            let mistakes = words.next()?.parse().ok().filter(|mistakes| (0.0..1e6).contains(mistakes))?;
            return Some(Self::Mistakes(key, mistakes));
        }
        let mut round = words.next()?.parse::<GameId>().ok()?.round();
        let help = words.next().and_then(|word| HELPS.into_iter().find(|&(_, name)| name == word))?.0;
        for word in words {
            let (guess, stated) = word.split_at_checked(round.rules().length())?;
            let score = round.guess(round.rules().parse(guess).ok()?).ok()?;
            if stated.as_bytes() != [b':', b'0' + score.bulls(), b'A', b'0' + score.cows(), b'B'] {
                return None;
            }
        }
        if last == "lost" {
            round.give_up();
        }
        (kind == "round" && last == ending(&round)).then_some(Self::Round(Record { key, help, round }))
    }
}
