//! Words for what the solver finds.

use super::Language;
use crate::{
    game::{Rules, ScoreError},
    solver::Strategy,
};

impl Language {
    pub fn bad_reply(self, rules: Rules, error: ScoreError) -> String {
        match error {
            ScoreError::Unreadable => self.reply_unreadable().into(),
            ScoreError::TooMany => self.reply_too_many(rules.length()),
            ScoreError::LoneCow => self.reply_lone_cow(rules.length() - 1),
        }
    }

    /// A strategy's name, and its rule.
    pub fn strategy(self, strategy: Strategy) -> (&'static str, &'static str) {
        match strategy {
            Strategy::Optimal => (self.strategy_optimal(), self.strategy_optimal_rule()),
            Strategy::Entropy => (self.strategy_entropy(), self.strategy_entropy_rule()),
            Strategy::Minimax => (self.strategy_minimax(), self.strategy_minimax_rule()),
            Strategy::Consistent => (self.strategy_consistent(), self.strategy_consistent_rule()),
        }
    }
}
