//! The review in plain words.

use super::Language;
use crate::solver::{Review, Turn};

/// Below this, a figure in guesses shows as 0.00.
const NOTHING: f64 = 0.005;
const SMALL_MISTAKE: f64 = 0.15;
const BIG_MISTAKE: f64 = 0.5;
const NOTABLE_LUCK: f64 = 0.2;

impl Language {
    pub fn verdict(self, turn: &Turn) -> String {
        if turn.after == 0.0 && turn.mistake >= SMALL_MISTAKE {
            return self.verdict_gamble(turn.best);
        }
        let skill = match turn.mistake {
            _ if !turn.exact && turn.mistake < SMALL_MISTAKE => self.verdict_good(),
            0.0 => self.verdict_perfect(),
            ..SMALL_MISTAKE => self.verdict_good(),
            ..BIG_MISTAKE => self.verdict_weak(),
            _ => self.verdict_wasted(),
        };
        let luck = match turn.luck() {
            // Nothing is left to chance when one secret fits.
            _ if turn.before == 1.0 => self.verdict_certain(),
            NOTABLE_LUCK.. => self.verdict_lucky(),
            luck if luck <= -NOTABLE_LUCK => self.verdict_unlucky(),
            _ => self.verdict_ordinary(),
        };
        self.sentences([skill, luck])
    }

    /// The sum of a complete review, and then the same in words.
    pub fn review_summary(self, review: &Review) -> [String; 2] {
        let (par, mistakes, luck, taken) = (review.par(), review.mistakes(), review.luck(), review.turns.len());
        let still_needed = review.turns.last().map_or(0.0, |turn| turn.after);
        let luck_term = if luck < 0.0 { self.sum_bad_luck(-luck) } else { self.sum_good_luck(luck) };
        let result = if still_needed > 0.0 { self.sum_unfinished(taken, still_needed) } else { self.sum_won(taken) };
        let mut words = vec![
            self.story_par(par),
            if mistakes < NOTHING { self.story_no_mistakes().into() } else { self.story_mistakes(mistakes) },
            if luck < 0.0 { self.story_bad_luck(-luck) } else { self.story_good_luck(luck) },
        ];
        words.extend((!review.is_exact()).then(|| self.review_estimates().into()));
        [self.sum(par, mistakes, luck_term, result), self.sentences(words)]
    }
}
