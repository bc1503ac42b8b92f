//! One round: a secret and the guesses made against it.

use super::{
    clue::Clue,
    code::{Code, CodeError},
    limit::Limit,
    rules::Rules,
    score::Score,
};

/// A secret and the guesses made against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    limit: Limit,
    secret: Code,
    clues: Vec<Clue>,
    given_up: bool,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The secret was guessed.
    Won,
    /// The tries ran out, or the player gave up.
    Lost,
}

/// Why a guess was refused. A refused guess costs no try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// The round's rules exclude the guess.
    #[error(transparent)]
    Illegal(#[from] CodeError),
    /// The guess already stands in this row, counted from 1.
    #[error("already tried in row {0}")]
    AlreadyTried(usize),
    /// The round has ended.
    #[error("the round is over")]
    Over,
}

impl Round {
    /// Starts a round, if `rules` allow `secret`.
    pub fn new(rules: Rules, limit: Limit, secret: Code) -> Result<Self, CodeError> {
        rules.code(secret.digits())?;
        Ok(Self::unchecked(rules, limit, secret))
    }

    /// Starts a round without checking `secret`, which these same rules must have made.
    pub(crate) fn unchecked(rules: Rules, limit: Limit, secret: Code) -> Self {
        Self {
            rules,
            limit,
            secret,
            clues: Vec::new(),
            given_up: false,
        }
    }

    /// Spends a try on `guess` and scores it.
    pub fn guess(&mut self, guess: Code) -> Result<Score, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        self.rules.code(guess.digits())?;
        if let Some(index) = self.clues.iter().position(|clue| clue.guess == guess) {
            return Err(GuessError::AlreadyTried(index + 1));
        }
        Ok(self.add_clue(guess))
    }

    /// Replays a stored guess and scores it, or returns `None` if the round is over.
    ///
    /// The guess was new when it was played, and to check that again for each of thousands would
    /// take quadratic time.
    pub(crate) fn replay(&mut self, guess: Code) -> Option<Score> {
        if self.outcome().is_some() {
            return None;
        }
        Some(self.add_clue(guess))
    }

    fn add_clue(&mut self, guess: Code) -> Score {
        let clue = Clue::of(self.secret, guess);
        self.clues.push(clue);
        clue.score
    }

    /// Loses the round, unless it is over already.
    pub fn give_up(&mut self) {
        if self.outcome().is_none() {
            self.given_up = true;
        }
    }

    /// Goes back to where only the first `guesses` guesses had been made.
    pub fn rewind(&mut self, guesses: usize) {
        self.clues.truncate(guesses);
        self.given_up = false;
    }

    /// How the round ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let last_guess = self.clues.last().map(|clue| clue.guess);
        if last_guess == Some(self.secret) {
            Some(Outcome::Won)
        } else if self.given_up || self.tries_left() == Some(0) {
            Some(Outcome::Lost)
        } else {
            None
        }
    }

    /// How many more guesses the limit allows, if there is one.
    pub fn tries_left(&self) -> Option<usize> {
        self.limit.guesses().map(|limit| limit - self.clues.len())
    }

    /// The guesses so far and their scores, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Which codes are legal.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many guesses are allowed.
    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// The code to be found.
    pub fn secret(&self) -> Code {
        self.secret
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::code;

    /// Plays so many wrong guesses against the secret 9876.
    fn after_misses(limit: Limit, misses: usize) -> Round {
        let mut round = Round::new(Rules::CLASSIC, limit, code("9876")).unwrap();
        for guess in Rules::CLASSIC.codes().into_iter().take(misses) {
            round.guess(guess).unwrap();
        }
        round
    }

    #[test]
    fn the_tenth_miss_loses() {
        let mut lost = after_misses(Limit::CLASSIC, 10);
        assert_eq!(lost.outcome(), Some(Outcome::Lost));
        assert_eq!(lost.guess(code("9876")), Err(GuessError::Over));
    }

    #[test]
    fn a_hit_on_the_tenth_guess_wins_for_good() {
        let mut won = after_misses(Limit::CLASSIC, 9);
        assert_eq!(won.outcome(), None);
        won.guess(code("9876")).unwrap();
        won.give_up();
        assert_eq!(won.outcome(), Some(Outcome::Won));
    }

    #[test]
    fn an_unlimited_round_goes_on_until_given_up() {
        let mut round = after_misses(Limit::UNLIMITED, 1500);
        assert_eq!(round.outcome(), None);
        assert_eq!(round.tries_left(), None);
        round.give_up();
        assert_eq!(round.outcome(), Some(Outcome::Lost));
    }

    #[test]
    fn rewinding_takes_back_guesses_and_giving_up() {
        let mut round = after_misses(Limit::UNLIMITED, 1500);
        round.give_up();
        round.rewind(2);
        assert_eq!(round.outcome(), None);
        assert_eq!(round.clues().len(), 2);
    }

    #[test]
    fn a_refused_guess_costs_no_try() {
        let mut round = after_misses(Limit::CLASSIC, 3);
        assert_eq!(round.guess(code("0124")), Err(GuessError::AlreadyTried(2)));
        assert_eq!(
            round.guess(code("1123")),
            Err(CodeError::Repeated(1).into())
        );
        assert_eq!(round.tries_left(), Some(7));
    }

    #[test]
    fn refuses_a_secret_from_other_rules() {
        assert_eq!(
            Round::new(Rules::CLASSIC, Limit::CLASSIC, code("123")),
            Err(CodeError::TooShort(3))
        );
    }
}
