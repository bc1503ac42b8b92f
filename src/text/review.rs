//! The review in plain words.

use super::{language::Language, notation::Notation};
use crate::solver::{Contrast, Remedy, Review, Shortfall, Turn};

/// Smaller mistakes show as 0.00 in the review.
const UNSEEN: f64 = 0.005;
/// A guess is good if its mistake costs less than this many guesses, and weak otherwise.
const SMALL_MISTAKE: f64 = 0.15;
/// Luck is mentioned if it saves or costs this many guesses or more.
const NOTABLE_LUCK: f64 = 0.2;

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

    /// Judges the guess of one turn, and says why the best was better.
    pub fn verdict(self, notation: Notation, turn: &Turn) -> String {
        let mut sentences = vec![self.skill_of_turn(turn)];
        if let Some(shortfall) = turn.visible_shortfall() {
            sentences.extend(self.fault(notation, turn, shortfall));
            sentences.push(self.contrast(turn, shortfall.contrast));
        }
        if let Some(safer) = turn.for_the_limit
            && safer != turn.clue.guess
        {
            sentences.push(self.verdict_limit(safer));
        }
        self.sentences(sentences)
    }

    /// Says what to do differently next time, if the guess was not the best.
    pub fn advice(self, turn: &Turn) -> Option<String> {
        let advice = match turn.visible_shortfall()?.remedy {
            Remedy::LeaveOut { .. } => self.advice_leave_out().into(),
            Remedy::FitTheRows => self.advice_fit().into(),
            Remedy::Probe => self.advice_probe(turn.best),
            Remedy::MoreNewDigits { played, best } => self.advice_more_new(turn.best, best, played),
            Remedy::FewerNewDigits { played, best } => {
                self.advice_fewer_new(turn.best, best, played)
            }
            Remedy::NewPlaces => self.advice_new_places().into(),
            Remedy::KeepPlace(digit) => self.advice_keep_place(turn.best, digit),
            Remedy::TryAgainstEach => self.advice_try_each().into(),
            Remedy::None if turn.is_weak() => self.advice_vary().into(),
            Remedy::None => self.advice_none().into(),
        };
        Some(advice)
    }

    /// Says how lucky a turn's score was, if that is worth saying.
    pub fn luck_of_turn(self, turn: &Turn) -> Option<&'static str> {
        if turn.luck() >= NOTABLE_LUCK {
            Some(self.verdict_lucky())
        } else if turn.luck() <= -NOTABLE_LUCK {
            Some(self.verdict_unlucky())
        } else {
            None
        }
    }

    fn skill_of_turn(self, turn: &Turn) -> String {
        if turn.for_the_limit == Some(turn.clue.guess) {
            self.verdict_best_for_limit().into()
        } else if turn.mistake == 0.0 && turn.exact && turn.for_the_limit.is_none() {
            self.verdict_perfect().into()
        } else if turn.visible_shortfall().is_none() {
            self.verdict_good().into()
        } else if !turn.is_weak() {
            self.verdict_nearly_best(turn.best)
        } else if turn.has_won() {
            self.verdict_gamble(turn.best)
        } else {
            self.verdict_weak(turn.best)
        }
    }

    /// Says what the earlier rows had against the guess, where that is what made it worse.
    fn fault(self, notation: Notation, turn: &Turn, shortfall: &Shortfall) -> Option<String> {
        match shortfall.remedy {
            Remedy::LeaveOut { digit, ref rows } => {
                Some(self.rows_had_ruled_out(rows.len(), self.numbered(rows), digit))
            }
            Remedy::FitTheRows => {
                let verdict = turn.ruled_out?;
                Some(self.verdict_unfit(
                    turn.clue.guess,
                    verdict.row,
                    verdict.clue.guess,
                    notation.show(self, verdict.would_be),
                    notation.show(self, verdict.clue.score),
                ))
            }
            _ => None,
        }
    }

    fn contrast(self, turn: &Turn, contrast: Contrast) -> String {
        match contrast {
            Contrast::Certain => self.contrast_certain(turn.best),
            Contrast::Worst { played, best } => self.contrast_worst(played, turn.best, best),
            Contrast::Chance { secrets } => self.contrast_chance(turn.best, secrets),
            Contrast::Scores { played, best } => self.contrast_scores(turn.best, best, played),
            Contrast::Later => self.contrast_later(turn.best),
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
