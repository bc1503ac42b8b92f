//! Words for the rules, a round and its refusals.

use super::{Language, printable};
use crate::game::{Code, CodeError, GuessError, Limit, Outcome, Round, Rules};

impl Language {
    pub fn refusal(self, rules: Rules, error: impl Into<GuessError>) -> String {
        match error.into() {
            GuessError::Illegal(CodeError::NotADigit(c)) => {
                self.not_a_digit(printable(&c.to_string()))
            }
            GuessError::Illegal(CodeError::TooLong(_)) => self.too_many_digits(rules.length()),
            GuessError::Illegal(CodeError::TooShort(found)) => {
                self.too_few_digits(rules.length(), found)
            }
            GuessError::Illegal(CodeError::Excluded(digit)) => {
                self.digit_excluded(digit, rules.digits().start(), rules.digits().end())
            }
            GuessError::Illegal(CodeError::LeadingZero) => self.leading_zero_excluded().into(),
            GuessError::Illegal(CodeError::Repeated(digit)) => self.digit_repeated(digit),
            GuessError::AlreadyTried(row) => self.already_tried(row),
            GuessError::Over => self.round_over().into(),
        }
    }

    /// Such as "4 digits, all different".
    pub fn rules(self, rules: Rules) -> String {
        let digits = rules.digits();
        let mut parts = vec![
            if digits == (0..=9) {
                self.rules_length(rules.length())
            } else {
                self.rules_length_of(rules.length(), digits.start(), digits.end())
            },
            if rules.allows_repeats() {
                self.rules_repeats()
            } else {
                self.rules_distinct()
            }
            .into(),
        ];
        if !rules.allows_leading_zero() {
            parts.push(self.rules_no_leading_zero().into());
        }
        parts.join(self.comma())
    }

    pub fn rules_and_limit(self, rules: Rules, limit: Limit) -> String {
        let limit = limit
            .guesses()
            .map_or_else(|| self.tries_unlimited().into(), |tries| self.tries(tries));
        [self.rules(rules), limit].join(self.comma())
    }

    /// Such as "Guess 3 of 10".
    pub fn guess_number(self, number: usize, limit: Limit) -> String {
        limit.guesses().map_or_else(
            || self.guess_unlimited(number),
            |limit| self.guess_of(number, limit),
        )
    }

    pub fn puzzle_ending(self, outcome: Option<Outcome>, secret: Code) -> Option<String> {
        Some(if outcome? == Outcome::Won {
            self.puzzle_solved().into()
        } else {
            self.gave_up(secret)
        })
    }

    /// How the round ended, once it has.
    pub fn ending(self, round: &Round) -> Option<String> {
        Some(match round.outcome()? {
            Outcome::Won => self.won(round.clues().len()),
            Outcome::Lost if round.tries_left() == Some(0) => self.lost(round.secret()),
            Outcome::Lost => self.gave_up(round.secret()),
        })
    }
}
