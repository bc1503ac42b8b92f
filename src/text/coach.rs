//! Words for what the solver finds, and for the replies that it is given.

use super::{language::Language, notation::Notation};
use crate::{
    game::{Clue, Code},
    solver::{BestGuess, Probe, Reason, Strategy, Verdict},
};

impl Language {
    /// Says why the hint's guess is the one to play.
    pub fn reason(self, hint: &BestGuess) -> String {
        let secrets = hint.secrets();
        let worst = hint.split.worst();
        let reason = match hint.reason {
            Reason::OnlyOne => self.reason_only_one().into(),
            Reason::LastTry => self.reason_last_try(secrets),
            Reason::WinsMost { tries, wins } => match wins {
                Some(wins) if wins == secrets => self.reason_sure(tries),
                Some(wins) => self.reason_wins_most(tries, wins, secrets),
                None => self.reason_wins_estimate(tries),
            },
            Reason::Fewest { mean, exact: true } => self.reason_fewest(worst, secrets, mean),
            Reason::Fewest { exact: false, .. } => self.reason_estimate(worst, secrets),
        };
        match hint.probe {
            Some(probe) => self.sentences([reason, self.purpose_of_probe(probe)]),
            None => reason,
        }
    }

    /// Says why it pays to play a guess that cannot be the secret.
    fn purpose_of_probe(self, probe: Probe) -> String {
        match probe.worst_if_fitting {
            Some(worst) => self.probe_worst(worst),
            None => self.probe().into(),
        }
    }

    /// Names the guess to play, and says why.
    pub fn hint(self, hint: &BestGuess) -> String {
        let advice = if hint.is_estimate() {
            self.hint_good(hint.guess)
        } else {
            self.hint_best(hint.guess)
        };
        self.sentences([advice, self.reason(hint)])
    }

    /// Says how a row rules a code out, as in "row 2 would have been 0A1B, not 1A2B".
    pub fn ruled_out(self, notation: Notation, verdict: Verdict) -> String {
        self.row_would_be(
            verdict.row,
            notation.show(self, verdict.would_be),
            notation.show(self, verdict.clue.score),
        )
    }

    /// Says whether `code` can be the secret, and if not, which row says so.
    pub fn can_it_be(self, notation: Notation, code: Code, clues: &[Clue]) -> String {
        match Verdict::against(code, clues).next() {
            None => self.can_be_secret(code),
            Some(verdict) => self.cannot_be_secret(code, self.ruled_out(notation, verdict)),
        }
    }

    /// Says that a row was scored wrongly, and what its score should have been.
    pub fn wrongly_scored(self, notation: Notation, verdict: Verdict) -> String {
        let right = notation.show(self, verdict.would_be);
        let given = notation.show(self, verdict.clue.score);
        self.row_scored_wrongly(verdict.row, verdict.clue.guess, right, given)
    }

    /// Names a strategy.
    pub fn strategy(self, strategy: Strategy) -> &'static str {
        match strategy {
            Strategy::Optimal => self.strategy_optimal(),
            Strategy::Entropy => self.strategy_entropy(),
            Strategy::Minimax => self.strategy_minimax(),
            Strategy::Consistent => self.strategy_consistent(),
        }
    }

    /// Gives the rule of a strategy, as it is told to a class.
    pub fn strategy_rule(self, strategy: Strategy) -> &'static str {
        match strategy {
            Strategy::Optimal => self.strategy_optimal_rule(),
            Strategy::Entropy | Strategy::Minimax => self.strategy_splitting_rule(),
            Strategy::Consistent => self.strategy_consistent_rule(),
        }
    }
}
