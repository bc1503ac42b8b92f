//! The review in plain words.

use super::language::Language;
use crate::{
    game::Code,
    solver::{Review, Shortfall, Turn},
};

/// Smaller mistakes show as 0.00 in the review.
const UNSEEN: f64 = 0.005;
/// A guess is good if its mistake costs less than this many guesses, and weak otherwise.
const SMALL_MISTAKE: f64 = 0.15;

/// Mistakes that cost a round less than so many guesses still make near-perfect play, or good play.
const NEAR_PERFECT: f64 = 0.3;
const GOOD: f64 = 1.0;
/// From here on, the verdict speaks of several guesses.
const SEVERAL: f64 = 2.0;
/// Luck that is worth less than so many guesses goes unmentioned.
const NOTABLE_IN_A_ROUND: f64 = 0.75;

impl Language {
    /// Says in a few sentences how well a round was played, and how lucky it was.
    pub fn round_verdict(self, review: &Review) -> Vec<String> {
        let is_won = review.turns.last().is_some_and(Turn::has_won);
        let skill = match review.mistakes() {
            ..GOOD if !is_won => self.play_sound(),
            ..UNSEEN if review.is_exact() => self.play_perfect(),
            ..NEAR_PERFECT => self.play_near_perfect(),
            NEAR_PERFECT..GOOD => self.play_good(),
            GOOD..SEVERAL => self.play_improvable(),
            _ => self.play_much_improvable(),
        };
        let mut sentences = vec![skill.to_owned()];
        let luck: f64 = review.turns.iter().map(Turn::luck).sum();
        if luck >= NOTABLE_IN_A_ROUND {
            sentences.push(self.luck_good().into());
        } else if luck <= -NOTABLE_IN_A_ROUND {
            sentences.push(self.luck_bad().into());
        }
        sentences.push(match review.turns.last() {
            Some(last) if !last.has_won() => self.secrets_were_left(last.left),
            _ if review.is_exact() => self.par_averages(review.par()),
            _ => self.stats_par_estimate(review.par()),
        });
        sentences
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
            Some(safest) => return self.verdict_limit(safest),
            None => {}
        }
        match turn.visible_shortfall() {
            _ if turn.has_won() && turn.fitted == 1 => self.verdict_only_one().into(),
            _ if turn.has_won() => self.verdict_picked(turn.fitted),
            Some(shortfall) if turn.is_weak() || shortfall.is_oversight() => {
                self.why_better(turn.best, shortfall)
            }
            _ if turn.mistake == 0.0 && turn.exact => self.verdict_perfect(turn.fitted, turn.left),
            _ => self.verdict_good(turn.fitted, turn.left),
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
    /// Returns the index of the turn that cost the most, if any cost enough to show.
    pub(crate) fn costliest_turn(&self) -> Option<usize> {
        let mut costliest = None;
        let mut most = 0.0;
        for (index, turn) in self.turns.iter().enumerate() {
            if turn.visible_shortfall().is_some() && turn.mistake > most {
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

    fn visible_shortfall(&self) -> Option<&Shortfall> {
        self.shortfall.as_ref().filter(|_| self.mistake >= UNSEEN)
    }
}
