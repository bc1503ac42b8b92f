//! The review in plain words.

use super::{Language, Notation};
use crate::solver::{Review, Turn};

const SMALL_MISTAKE: f64 = 0.15;
const BIG_MISTAKE: f64 = 0.5;
const NOTABLE_LUCK: f64 = 0.2;

impl Language {
    pub fn verdict(self, notation: Notation, turn: &Turn) -> String {
        if turn.after == 0.0 && turn.is_weak() {
            return self.verdict_gamble(turn.best);
        }
        let skill = match turn.mistake {
            _ if turn.for_the_limit == Some(turn.clue.guess) => self.verdict_best_for_limit(),
            0.0 if turn.for_the_limit.is_some() => self.verdict_good(),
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
        let safer = turn
            .for_the_limit
            .filter(|&guess| guess != turn.clue.guess)
            .map(|guess| self.verdict_limit(guess));
        let unfit = turn
            .ruled_out
            .map(|verdict| self.verdict_unfit(self.ruled_out(notation, verdict)));
        self.sentences(
            [skill.to_owned()]
                .into_iter()
                .chain(unfit)
                .chain([luck.into()])
                .chain(safer),
        )
    }

    /// Of a complete review. Luck keeps the sign that it has in the rows.
    pub fn review_sum(self, review: &Review) -> String {
        let ([par, mistakes, luck], taken) = (review.figures(), review.turns.len());
        let luck = if luck.contains('-') {
            format!("({luck})")
        } else {
            luck.replace('+', "")
        };
        self.sum(
            par,
            mistakes,
            luck,
            review.still_needed().map_or_else(
                || self.sum_won(taken),
                |more| self.sum_unfinished(taken, more),
            ),
        )
    }
}

impl Turn {
    pub fn is_weak(&self) -> bool {
        self.mistake >= SMALL_MISTAKE
    }
}
