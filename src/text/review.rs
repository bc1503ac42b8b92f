//! The review in plain words.

use super::language::Language;
use crate::{
    game::{Code, Limit},
    solver::{Review, Shortfall, Turn},
};

/// A guess is good if its mistake costs less than this many guesses, and weak otherwise.
const SMALL_MISTAKE: f64 = 0.15;

/// A win in so few guesses gets the warmest praise, and one in so many the next.
const BRILLIANT: usize = 3;
const WELL_PLAYED: usize = 5;

impl Language {
    /// Praises a win in so many `guesses`.
    pub fn praise(self, guesses: usize, limit: Limit) -> &'static str {
        match guesses {
            ..=BRILLIANT => self.praise_brilliant(),
            _ if limit.guesses() == Some(guesses) => self.praise_just_in_time(),
            _ if guesses <= WELL_PLAYED => self.praise_well_played(),
            _ => self.praise_nicely_done(),
        }
    }

    /// Says one thing about a finished round, if its review has found anything to say.
    pub fn round_verdict(self, review: &Review) -> Option<String> {
        let last = review.turns.last()?;
        if last.has_won() {
            review
                .coach_guesses
                .map(|guesses| self.coach_would_need(guesses))
        } else {
            Some(self.secrets_were_left(last.left))
        }
    }

    /// Says what par, the mistakes and the luck are, each with its figure.
    pub fn review_figures(self, review: &Review) -> Vec<String> {
        let [par, mistakes, luck] = review.figures();
        let mut sentences = vec![
            self.par_is(par),
            self.mistakes_are(mistakes),
            self.luck_is(luck),
        ];
        if review.turns.last().is_some_and(Turn::has_won) {
            sentences.push(self.figures_add_up(review.turns.len()));
        }
        sentences
    }

    /// Says in one sentence what was good about a guess, or what would have been better and why.
    pub fn verdict(self, turn: &Turn) -> String {
        match turn.for_the_limit {
            Some(safest) if safest == turn.clue.guess => {
                return self.verdict_best_for_limit().into();
            }
            Some(safest) if let Some(verdict) = turn.ruled_out => {
                return self.verdict_unfit_for_limit(verdict.row, safest);
            }
            Some(safest) => return self.verdict_limit(safest),
            None => {}
        }
        match turn.lesson() {
            Some(shortfall) => self.why_better(turn.best, shortfall),
            None if turn.has_won() && turn.fitted == 1 => self.verdict_only_one().into(),
            None if turn.has_won() => self.verdict_picked(turn.fitted),
            None if turn.mistake == 0.0 && turn.exact => {
                self.verdict_perfect(turn.fitted, turn.left)
            }
            None => self.verdict_good(turn.fitted, turn.left),
        }
    }

    fn why_better(self, best: Code, shortfall: &Shortfall) -> String {
        match *shortfall {
            Shortfall::Certain => self.contrast_certain(best),
            Shortfall::DigitWasOut { digit, ref rows } => {
                self.rows_had_ruled_out(rows.len(), self.numbered(rows), digit)
            }
            Shortfall::Worst { played, best: most } => self.contrast_worst(best, most, played),
            Shortfall::Chance { secrets } => self.contrast_chance(best, secrets),
            Shortfall::FewerScores => self.contrast_scores(best),
            Shortfall::Later => self.contrast_later(best),
        }
    }
}

impl Review {
    /// Returns the index of the turn that cost the most, of those that have a lesson.
    pub(crate) fn costliest_turn(&self) -> Option<usize> {
        let mut costliest = None;
        let mut most = 0.0;
        for (index, turn) in self.turns.iter().enumerate() {
            if turn.lesson().is_some() && turn.mistake > most {
                costliest = Some(index);
                most = turn.mistake;
            }
        }
        costliest
    }
}

impl Turn {
    /// Whether the guess cost enough to be pointed out in the table.
    pub fn is_weak(&self) -> bool {
        self.mistake >= SMALL_MISTAKE
    }

    /// Returns why another guess was better, if that is worth telling. A guess that won is left alone.
    pub fn lesson(&self) -> Option<&Shortfall> {
        let shortfall = self.shortfall.as_ref()?;
        let is_worth_telling = self.is_weak() || shortfall.is_oversight();
        (is_worth_telling && !self.has_won()).then_some(shortfall)
    }
}
