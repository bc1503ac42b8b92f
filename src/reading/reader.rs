//! The notation that all the scores of one input share.

use super::{
    counts,
    error::ReadError,
    line::{self, Written},
    pegs::{self, SETS},
    words::{Half, Token, fold, has_bare_count, meaning_of_b, tokens},
};
use crate::game::{Clue, Code, Rules, Score, ScoreError};

/// Reads scores in the light of all the others that it has learnt from.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub rules: Rules,
    /// What a B with no partner means, if no score shows that. Without this, it is refused.
    usual_b: Option<Half>,
    has_b_as_bulls: bool,
    has_b_as_cows: bool,
    /// For each set of pegs, whether a score uses another set of its family.
    ruled_out: [bool; SETS.len()],
}

impl Reader {
    pub fn new(rules: Rules, usual_b: Option<Half>) -> Self {
        Self {
            rules,
            usual_b,
            has_b_as_bulls: false,
            has_b_as_cows: false,
            ruled_out: [false; SETS.len()],
        }
    }

    /// Takes note of what the score `text` shows of its writer's notation.
    pub fn learn(&mut self, text: &str) {
        let text = fold(text);
        match meaning_of_b(&text) {
            Some(Half::Bulls) => self.has_b_as_bulls = true,
            Some(Half::Cows) => self.has_b_as_cows = true,
            None => {}
        }
        let fits = |set: &pegs::PegSet| set.read(&text, self.rules.length()).is_some();
        let fitting: Vec<&pegs::PegSet> = SETS.iter().filter(|set| fits(set)).collect();
        for (index, set) in SETS.iter().enumerate() {
            let has_rival = fitting.iter().any(|other| other.family == set.family);
            if has_rival && !fitting.contains(&set) {
                self.ruled_out[index] = true;
                self.has_b_as_bulls |= *set == pegs::B_AS_COWS;
            }
        }
    }

    pub fn score(self, text: &str) -> Result<Score, ReadError> {
        let [bulls, cows] = self.counts(text)?;
        // A bare number is half a score, unless it leaves no room for a B.
        let wins = bulls.map(usize::from) == Some(self.rules.length());
        if cows.is_none() && !wins && has_bare_count(&fold(text)) {
            return Err(ReadError::Incomplete);
        }
        Score::new(self.rules, bulls.unwrap_or(0), cows.unwrap_or(0)).map_err(ReadError::Score)
    }

    /// Returns the bulls and the cows of a score that is being typed, as far as they are known.
    pub fn counts_so_far(self, text: &str) -> [Option<u8>; 2] {
        let without_last_word = text.trim_end_matches(|last: char| !last.is_numeric());
        match self.counts(text) {
            Ok(counts) => counts,
            Err(ReadError::Ambiguous([first, _])) => first.map(Some),
            Err(_) => self.counts(without_last_word).unwrap_or_default(),
        }
    }

    /// Returns the guess that `text` has, if any, and the text of its score, which may be empty.
    pub fn split(self, text: &str) -> Result<(Option<Code>, String), ReadError> {
        let text = fold(text);
        if line::count_guesses(&text, self.rules.length()) == 0 {
            return Ok((None, text.trim().into()));
        }
        match &line::clues(&text, self.rules.length())?[..] {
            [written] => Ok((Some(self.guess(written)?), written.score.clone())),
            _ => Err(ReadError::NotAClue),
        }
    }

    pub(super) fn clue(self, written: &Written) -> Result<Clue, ReadError> {
        let guess = self.guess(written)?;
        match tokens(&written.score)[..] {
            [] => return Err(ReadError::NotAClue),
            // In a table, `5072,,4` has lost its bulls.
            [Token::Count(_)] => return Err(ReadError::Incomplete),
            _ => {}
        }
        let score = self.score(&written.score)?;
        Ok(Clue { guess, score })
    }

    fn guess(self, written: &Written) -> Result<Code, ReadError> {
        match self.rules.code(&written.digits) {
            Ok(guess) => Ok(guess),
            Err(error) if self.score(&written.score).is_ok() => {
                Err(ReadError::OfOtherRules(written.digits.clone(), error))
            }
            Err(error) => Err(ReadError::Guess(error)),
        }
    }

    fn counts(self, text: &str) -> Result<[Option<u8>; 2], ReadError> {
        let text = fold(text);
        let text = text.trim();
        if pegs::is_nothing(text) {
            return Ok([Some(0), Some(0)]);
        }
        match self.pegs(text)? {
            Some(counts) => Ok(counts.map(Some)),
            None => counts::read(text, self.lone_b()),
        }
    }

    /// Returns the bulls and the cows on which the sets of pegs agree, if any can read `text`.
    fn pegs(self, text: &str) -> Result<Option<[u8; 2]>, ReadError> {
        let mut readings = Vec::new();
        let mut is_pegs = false;
        for (set, is_ruled_out) in SETS.iter().zip(self.ruled_out) {
            let Some(counts) = set.read(text, self.rules.length()) else {
                continue;
            };
            is_pegs = true;
            if !is_ruled_out && !readings.contains(&counts) {
                readings.push(counts);
            }
        }
        match readings[..] {
            [] if is_pegs => Err(ReadError::MixedSigns),
            [] => Ok(None),
            // In `5072 - ++` the dash may be a separator.
            [[bulls, cows]]
                if cows > 0
                    && let Some(dashes) = leading_dashes(text) =>
            {
                let fewer = cows.saturating_sub(dashes);
                Err(ReadError::Ambiguous([[bulls, cows], [bulls, fewer]]))
            }
            [counts] => Ok(Some(counts)),
            [one, other, ..] => Err(ReadError::Ambiguous([one, other])),
        }
    }

    fn lone_b(self) -> Option<Half> {
        match (self.has_b_as_bulls, self.has_b_as_cows) {
            (false, false) => self.usual_b,
            (true, false) => Some(Half::Bulls),
            (false, true) => Some(Half::Cows),
            (true, true) => None,
        }
    }
}

/// Counts the dashes at the start of `text`, if a space parts them from the rest.
fn leading_dashes(text: &str) -> Option<u8> {
    let (first, _) = text.split_once(' ')?;
    if first.chars().any(|sign| sign != '-') {
        return None;
    }
    first.len().try_into().ok()
}

// This stands here so that `game` need not know the notations.
impl Score {
    /// Reads `1A2B`, `X=1 Y=2`, `1 bull, 2 cows`, `1 2` or `12`, in any letter case or width, and the
    /// forms of other versions of the game, such as `1S2B`, `+1 -2` and `●○○`.
    /// A count of 0 may be left out if the other is named, as in `1A` and `2B`.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ScoreError> {
        match Reader::new(rules, Some(Half::Cows)).score(text) {
            Ok(score) => Ok(score),
            Err(ReadError::Score(error)) => Err(error),
            Err(_) => Err(ScoreError::Unreadable),
        }
    }
}
