//! The review in plain words.

use super::{language::Language, notation::Notation};
use crate::solver::{Review, Turn};

/// A guess is good if its mistake costs less than this many guesses, and weak otherwise.
const SMALL_MISTAKE: f64 = 0.15;
/// A guess is wasted if its mistake costs this many guesses or more.
const BIG_MISTAKE: f64 = 0.5;
/// Luck is mentioned if it saves or costs this many guesses or more.
const NOTABLE_LUCK: f64 = 0.2;

/// Smaller mistakes show as 0.00 in the review.
const UNSEEN: f64 = 0.005;
/// Mistakes that cost a round less than so many guesses still make near-perfect play, or good play.
const NEAR_PERFECT: f64 = 0.3;
const GOOD: f64 = 1.0;
/// Luck that is worth less than so many guesses goes unmentioned.
const NOTABLE_IN_A_ROUND: f64 = 0.75;

impl Language {
    /// Says in a few sentences how well a round was played, and how lucky it was.
    pub fn round_verdict(self, review: &Review) -> Vec<String> {
        let skill = match review.mistakes() {
            ..UNSEEN if review.is_exact() => self.play_perfect(),
            ..NEAR_PERFECT => self.play_near_perfect(),
            NEAR_PERFECT..GOOD => self.play_good(),
            _ => self.play_wasteful(),
        };
        let mut sentences = vec![skill.to_owned()];
        let luck: f64 = review.turns.iter().map(Turn::luck).sum();
        if luck >= NOTABLE_IN_A_ROUND {
            sentences.push(self.luck_good().into());
        } else if luck <= -NOTABLE_IN_A_ROUND {
            sentences.push(self.luck_bad().into());
        }
        if review.is_exact() {
            sentences.push(self.par_averages(review.par()));
        } else {
            sentences.push(self.stats_par_estimate(review.par()));
        }
        sentences
    }

    /// Judges one turn: how good its guess was, and how lucky its reply.
    pub fn verdict(self, notation: Notation, turn: &Turn) -> String {
        let has_won = turn.after == 0.0;
        if has_won && turn.is_weak() {
            return self.verdict_gamble(turn.best);
        }
        let mut sentences = vec![self.skill_of_turn(turn).to_owned()];
        if let Some(verdict) = turn.ruled_out {
            sentences.push(self.verdict_unfit(turn.clue.guess, self.ruled_out(notation, verdict)));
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

impl Review {
    /// Returns the number of the guess that cost the most, if any cost enough to be pointed out.
    pub(crate) fn costliest_guess(&self) -> Option<usize> {
        let weak = (1..).zip(&self.turns).filter(|(_, turn)| turn.is_weak());
        let (number, _) =
            weak.max_by(|(_, one), (_, other)| one.mistake.total_cmp(&other.mistake))?;
        Some(number)
    }
}

impl Turn {
    /// Whether the guess cost enough to be pointed out.
    pub fn is_weak(&self) -> bool {
        self.mistake >= SMALL_MISTAKE
    }
}
