//! Words for what the solver finds.

use super::{Language, Notation};
use crate::{
    game::{Clue, Code, Rules, ScoreError},
    solver::{Hint, Probe, Reason, Strategy, Verdict},
};

impl Language {
    pub fn bad_reply(self, rules: Rules, error: ScoreError) -> String {
        match error {
            ScoreError::Unreadable => self.reply_unreadable().into(),
            ScoreError::TooMany => self.reply_too_many(rules.length()),
            ScoreError::LoneCow => self.reply_lone_cow(rules.length() - 1),
        }
    }

    /// Why the hint's guess is the one to play.
    pub fn reason(self, hint: &Hint) -> String {
        let (secrets, worst) = (hint.secrets(), hint.split.worst());
        let reason = match hint.reason {
            Reason::OnlyOne => self.reason_only_one().into(),
            Reason::LastTry => self.reason_last_try(secrets),
            Reason::WinsMost {
                tries,
                wins: Some(wins),
            } if wins == secrets => self.reason_sure(tries),
            Reason::WinsMost {
                tries,
                wins: Some(wins),
            } => self.reason_wins_most(tries, wins, secrets),
            Reason::Fewest { mean, exact: true } => self.reason_fewest(worst, secrets, mean),
            Reason::WinsMost { tries, wins: None } => self.reason_wins_estimate(tries),
            Reason::Fewest { exact: false, .. } => self.reason_estimate(worst, secrets),
        };
        let purpose = |probe: Probe| {
            probe
                .worst_if_fitting
                .map_or_else(|| self.probe().into(), |worst| self.probe_worst(worst))
        };
        self.sentences([reason].into_iter().chain(hint.probe.map(purpose)))
    }

    pub fn hint(self, hint: &Hint) -> String {
        let advice = if hint.is_estimate() {
            self.hint_good(hint.guess)
        } else {
            self.hint_best(hint.guess)
        };
        self.sentences([advice, self.reason(hint)])
    }

    /// Such as "row 2 would have been 0A1B, not 1A2B".
    pub fn ruled_out(self, notation: Notation, verdict: Verdict) -> String {
        self.row_would_be(
            verdict.row,
            notation.show(self, verdict.would_be),
            notation.show(self, verdict.clue.score),
        )
    }

    /// Whether `code` can be the secret, and if not, which row says so.
    pub fn can_it_be(self, notation: Notation, code: Code, clues: &[Clue]) -> String {
        match Verdict::against(code, clues).next() {
            None => self.can_be_secret(code),
            Some(verdict) => self.cannot_be_secret(code, self.ruled_out(notation, verdict)),
        }
    }

    pub fn wrongly_scored(self, notation: Notation, verdict: Verdict) -> String {
        let [right, given] =
            [verdict.would_be, verdict.clue.score].map(|score| notation.show(self, score));
        self.row_scored_wrongly(verdict.row, verdict.clue.guess, right, given)
    }

    pub fn strategy(self, strategy: Strategy) -> &'static str {
        match strategy {
            Strategy::Optimal => self.strategy_optimal(),
            Strategy::Entropy => self.strategy_entropy(),
            Strategy::Minimax => self.strategy_minimax(),
            Strategy::Consistent => self.strategy_consistent(),
        }
    }

    /// As it is told to a class.
    pub fn strategy_rule(self, strategy: Strategy) -> &'static str {
        match strategy {
            Strategy::Optimal => self.strategy_optimal_rule(),
            Strategy::Entropy | Strategy::Minimax => self.strategy_splitting_rule(),
            Strategy::Consistent => self.strategy_consistent_rule(),
        }
    }
}
