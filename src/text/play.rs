//! Words for the rules, a round and its refusals.

use super::notation::Notation;
use super::{language::Language, layout::printable};
use crate::game::{Code, CodeError, Example, GuessError, Limit, Outcome, Round, Rules};

impl Language {
    /// Explains the score of one guess under `rules`.
    pub fn worked_example(self, notation: Notation, rules: Rules) -> Option<String> {
        let Example { secret, clue } = Example::under(rules)?;
        let mut bulls = Vec::new();
        let mut cows = Vec::new();
        for (digit, opposite) in clue.guess.digits().iter().zip(secret.digits()) {
            if digit == opposite {
                bulls.push(digit);
            } else if secret.digits().contains(digit) {
                cows.push(digit);
            }
        }
        let score = notation.show(self, clue.score);
        Some(self.rules_example(
            bulls.len(),
            secret,
            clue.guess,
            score,
            self.all_of(&bulls),
            self.all_of(&cows),
        ))
    }

    /// Says why a guess or a secret was refused.
    pub fn refusal(self, rules: Rules, error: impl Into<GuessError>) -> String {
        match error.into() {
            GuessError::Illegal(error) => self.illegal_code(rules, error),
            GuessError::AlreadyTried(row) => self.already_tried(row),
            GuessError::Over => self.round_over().into(),
        }
    }

    /// Says why `rules` exclude a code.
    fn illegal_code(self, rules: Rules, error: CodeError) -> String {
        match error {
            CodeError::NotADigit(c) => self.not_a_digit(printable(&c.to_string())),
            CodeError::TooLong(_) => self.too_many_digits(rules.length()),
            CodeError::TooShort(found) => self.too_few_digits(rules.length(), found),
            CodeError::Excluded(digit) => {
                self.digit_excluded(digit, rules.digits().start(), rules.digits().end())
            }
            CodeError::LeadingZero => self.leading_zero_excluded().into(),
            CodeError::Repeated(digit) => self.digit_repeated(digit),
        }
    }

    /// Describes the rules, as in "4 digits, all different".
    pub fn rules(self, rules: Rules) -> String {
        let digits = rules.digits();
        let length = if digits == (0..=9) {
            self.rules_length(rules.length())
        } else {
            self.rules_length_of(rules.length(), digits.start(), digits.end())
        };
        let repeats = if rules.allows_repeats() {
            self.rules_repeats()
        } else {
            self.rules_distinct()
        };
        let mut parts = vec![length.as_str(), repeats];
        if !rules.allows_leading_zero() {
            parts.push(self.rules_no_leading_zero());
        }
        parts.join(self.comma())
    }

    /// Describes the rules and the limit, as in "4 digits, all different, 10 tries".
    pub fn rules_and_limit(self, rules: Rules, limit: Limit) -> String {
        let tries = match limit.guesses() {
            Some(tries) => self.tries(tries),
            None => self.tries_unlimited().into(),
        };
        [self.rules(rules), tries].join(self.comma())
    }

    /// Says which guess this is, as in "Guess 3 of 10".
    pub fn guess_number(self, number: usize, limit: Limit) -> String {
        match limit.guesses() {
            Some(limit) => self.guess_of(number, limit),
            None => self.guess_unlimited(number),
        }
    }

    /// Says how a puzzle ended, once it has.
    pub fn puzzle_ending(self, outcome: Option<Outcome>, secret: Code) -> Option<String> {
        match outcome? {
            Outcome::Won => Some(self.puzzle_solved().into()),
            Outcome::Lost => Some(self.gave_up(secret)),
        }
    }

    /// Says what the player is to do.
    pub fn goal(self, rules: Rules, limit: Limit) -> String {
        let digits = if rules.allows_repeats() {
            self.rules_length(rules.length())
        } else {
            self.goal_digits(rules.length())
        };
        match limit.guesses() {
            Some(guesses) => self.goal_within(digits, guesses),
            None => self.rules_goal(digits),
        }
    }

    /// Names a row of the notes: the secret as a whole, or a place.
    pub fn notes_row(self, row: usize) -> &'static str {
        self.notes_rows().split(' ').nth(row).unwrap_or_default()
    }

    /// Says how a round ended, once it has.
    pub fn ending(self, round: &Round) -> Option<String> {
        let ending = match round.outcome()? {
            Outcome::Won => self.won(round.clues().len()),
            Outcome::Lost if round.tries_left() == Some(0) => self.lost(round.secret()),
            Outcome::Lost => self.gave_up(round.secret()),
        };
        Some(ending)
    }
}
