//! The review in plain words.

use super::{language::Language, notation::Notation};
use crate::solver::{Review, Turn};

/// A guess is good if its mistake costs less than this many guesses, and weak otherwise.
const SMALL_MISTAKE: f64 = 0.15;
/// A guess is wasted if its mistake costs this many guesses or more.
const BIG_MISTAKE: f64 = 0.5;
/// Luck is mentioned if it saves or costs this many guesses or more.
const NOTABLE_LUCK: f64 = 0.2;

impl Language {
    /// Judges one turn: how good its guess was, and how lucky its reply.
    pub fn verdict(self, notation: Notation, turn: &Turn) -> String {
        let has_won = turn.after == 0.0;
        if has_won && turn.is_weak() {
            return self.verdict_gamble(turn.best);
        }
        let mut sentences = vec![self.skill_of_turn(turn).to_owned()];
        if let Some(verdict) = turn.ruled_out {
            sentences.push(self.verdict_unfit(self.ruled_out(notation, verdict)));
        }
        sentences.push(self.luck_of_turn(turn).to_owned());
        if let Some(safer) = turn.for_the_limit
            && safer != turn.clue.guess
        {
            sentences.push(self.verdict_limit(safer));
        }
        self.sentences(sentences)
    }

    /// Says how good a turn's guess was.
    fn skill_of_turn(self, turn: &Turn) -> &'static str {
        if turn.for_the_limit == Some(turn.clue.guess) {
            self.verdict_best_for_limit()
        } else if turn.mistake == 0.0 && turn.exact && turn.for_the_limit.is_none() {
            self.verdict_perfect()
        } else if turn.mistake < SMALL_MISTAKE {
            self.verdict_good()
        } else if turn.mistake < BIG_MISTAKE {
            self.verdict_weak()
        } else {
            self.verdict_wasted()
        }
    }

    /// Says how lucky a turn's reply was.
    fn luck_of_turn(self, turn: &Turn) -> &'static str {
        // Nothing is left to chance when one secret fits.
        if turn.before == 1.0 {
            self.verdict_certain()
        } else if turn.luck() >= NOTABLE_LUCK {
            self.verdict_lucky()
        } else if turn.luck() <= -NOTABLE_LUCK {
            self.verdict_unlucky()
        } else {
            self.verdict_ordinary()
        }
    }

    /// Adds up a complete review, as in "par 5.21 + mistakes 0.14 - luck 1.35 = 4 guesses".
    pub fn review_sum(self, review: &Review) -> String {
        let [par, mistakes, luck] = review.figures();
        // Luck keeps the sign that it has in the rows, so bad luck needs brackets.
        let luck = if luck.contains('-') {
            format!("({luck})")
        } else {
            luck.replace('+', "")
        };
        let taken = review.turns.len();
        let result = match review.still_needed() {
            Some(more) => self.sum_unfinished(taken, more),
            None => self.sum_won(taken),
        };
        self.sum(par, mistakes, luck, result)
    }
}

impl Turn {
    /// Whether the guess cost enough to be pointed out.
    pub fn is_weak(&self) -> bool {
        self.mistake >= SMALL_MISTAKE
    }
}
