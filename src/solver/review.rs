//! A round taken apart into skill and luck, both measured in guesses.
//!
//! With V the mean further guesses of perfect play, and Q the same when the guess is played first:
//! mistake = Q - V(before) and luck = (Q - 1) - V(after). Summed over a won round, that gives
//! guesses = par + mistakes - luck. A guess that was best for the guess limit is no mistake.

use std::time::{Duration, Instant};

use super::{Advice, BestGuess, Budget, Position, Shortfall, Solver, Verdict, heuristic};
use crate::game::{Clue, Code, Limit, Round, Rules};

/// Grows by turns, so that rows can be shown as they come.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub rules: Rules,
    limit: Limit,
    pub clues: Vec<Clue>,
    pub turns: Vec<Turn>,
    /// How many guesses the coach needs for the secret of a won round, where its play is proven.
    pub coach_guesses: Option<usize>,
    /// Perfect play from where the last turn left off.
    next: Option<Advice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub clue: Clue,
    /// How many secrets fitted before it, and after it.
    pub fitted: usize,
    pub left: usize,
    pub best: Code,
    pub before: f64,
    pub after: f64,
    pub mistake: f64,
    pub exact: bool,
    /// The guess that wins most often in the tries that were left, where the least total does not.
    pub for_the_limit: Option<Code>,
    /// The first earlier row by which the guess could not be the secret.
    pub ruled_out: Option<Verdict>,
    /// Why the best guess was better, if it was.
    pub shortfall: Option<Shortfall>,
    /// Of this turn and all before it.
    mistakes_so_far: f64,
}

impl Turn {
    pub fn has_won(&self) -> bool {
        self.after == 0.0
    }

    /// The guesses that the score saved, which is negative if it cost some.
    pub fn luck(&self) -> f64 {
        // Rounding keeps an exact zero from showing as -0.00.
        ((self.before + self.mistake - 1.0 - self.after) * 1e12).round() / 1e12 + 0.0
    }

    /// The mistake and the luck to two places, with `~` before an estimate.
    pub fn figures(&self) -> [String; 2] {
        shown(self.hundredths(), self.exact)
    }

    /// Running totals are rounded, and not each figure alone, so that those shown add up exactly.
    fn hundredths(&self) -> [i64; 2] {
        let mistake =
            hundredths(self.mistakes_so_far) - hundredths(self.mistakes_so_far - self.mistake);
        [
            mistake,
            hundredths(self.before) + mistake - 100 - hundredths(self.after),
        ]
    }
}

/// The nudge keeps a half that two sums reach by different roundings from going both ways.
fn hundredths(guesses: f64) -> i64 {
    (guesses * 100.0 + 1e-7).round() as i64
}

fn shown([mistakes, luck]: [i64; 2], exact: bool) -> [String; 2] {
    let mark = if exact { "" } else { "~" };
    [
        format!("{mark}{:.2}", mistakes as f64 / 100.0),
        format!("{mark}{:+.2}", luck as f64 / 100.0),
    ]
}

impl Review {
    pub fn of(round: &Round) -> Self {
        Self {
            rules: round.rules(),
            limit: round.limit(),
            clues: round.clues().to_vec(),
            turns: Vec::new(),
            coach_guesses: None,
            next: None,
        }
    }

    pub fn complete(round: &Round) -> Self {
        let mut review = Self::of(round);
        review.advance(&Budget::unlimited(), Duration::MAX);
        review
    }

    pub fn is_complete(&self) -> bool {
        self.turns.len() == self.clues.len()
    }

    /// Works out one more turn, and goes on with the next for as long as `time` lasts.
    pub fn advance(&mut self, budget: &Budget, time: Duration) {
        let start = Instant::now();
        let Ok(mut position) = Position::new(self.rules, &self.clues[..self.turns.len()]) else {
            return;
        };
        while let Some(&clue) = self.clues.get(self.turns.len()) {
            let Some(following) = position.after(clue) else {
                return;
            };
            self.add_turn(&position, clue, &following, budget);
            if clue.score.wins(self.rules) && self.is_exact() {
                self.coach_guesses = self.play_as_coach(clue.guess, budget);
            }
            if start.elapsed() >= time || budget.is_cancelled() {
                return;
            }
            position = following;
        }
    }

    fn add_turn(&mut self, position: &Position, clue: Clue, following: &Position, budget: &Budget) {
        let best = self.next.unwrap_or_else(|| self.best(position, budget));
        let mut played = None;
        if best.exact {
            let judged =
                Solver::new().judge(position, clue.guess, &budget.for_a_player(self.rules));
            played = Some(judged).filter(|judged| judged.exact);
        }
        let mut for_the_limit = None;
        if played.is_some() {
            for_the_limit = self.for_the_limit(position, clue.guess, best.guess, budget);
        }
        let excess = match played {
            _ if for_the_limit == Some(clue.guess) => 0,
            Some(played) => played.total - best.total,
            None => {
                // Estimates are compared with estimates, so that their bias cancels.
                let rough = |guess| heuristic::estimate(position, guess).total;
                rough(clue.guess).saturating_sub(rough(best.guess))
            }
        };
        self.next = if clue.score.wins(self.rules) {
            None
        } else {
            Some(self.best(following, budget))
        };

        let earlier = &self.clues[..self.turns.len()];
        let mut shortfall = None;
        if excess > 0 {
            shortfall = Some(Shortfall::of(position, earlier, clue.guess, best.guess));
        }
        let turn = Turn {
            clue,
            fitted: position.candidates().len(),
            left: following.candidates().len(),
            best: if excess == 0 { clue.guess } else { best.guess },
            before: position.mean(best.total),
            after: self.next.map_or(0.0, |next| following.mean(next.total)),
            mistake: position.mean(excess),
            for_the_limit,
            ruled_out: Verdict::against(clue.guess, earlier).next(),
            shortfall,
            mistakes_so_far: self.mistakes() + position.mean(excess),
            exact: played.is_some() && self.next.is_none_or(|next| next.exact),
        };
        self.turns.push(turn);
    }

    /// Plays the best guess until it finds `secret`, and returns how many that took.
    fn play_as_coach(&self, secret: Code, budget: &Budget) -> Option<usize> {
        let mut position = Position::new(self.rules, &[]).ok()?;
        let mut guesses = 0;
        while !position.is_won() {
            let tries_left = self.limit.guesses().map(|limit| limit - guesses);
            if tries_left == Some(0) {
                return None;
            }
            let best = BestGuess::new(&position, tries_left, budget);
            if best.is_estimate() {
                return None;
            }
            position = position.after(Clue::of(secret, best.guess))?;
            guesses += 1;
        }
        Some(guesses)
    }

    fn best(&self, position: &Position, budget: &Budget) -> Advice {
        Solver::new().best(position, &budget.for_a_player(self.rules))
    }

    /// Returns the guess that wins most often in the tries left, if that is proven not to be `best`.
    /// Among equals it is the one that was `played`.
    fn for_the_limit(
        &self,
        position: &Position,
        played: Code,
        best: Code,
        budget: &Budget,
    ) -> Option<Code> {
        let solver = Solver::new();
        let tries = self.limit.guesses()? - self.turns.len();
        let budget = budget.for_a_limit(self.rules);
        let most = solver.within_unless(position, tries, best, &budget);
        if !most.exact || most.guess == best {
            return None;
        }
        let is_as_good = played == most.guess
            || solver.wins_with(position, played, tries, &budget) == Some(most.wins);
        Some(if is_as_good { played } else { most.guess })
    }

    pub fn par(&self) -> f64 {
        self.turns.first().map_or(0.0, |turn| turn.before)
    }

    pub fn mistakes(&self) -> f64 {
        self.turns.last().map_or(0.0, |turn| turn.mistakes_so_far)
    }

    /// Par, the mistakes and the luck, as they are shown.
    pub fn figures(&self) -> [String; 3] {
        let mut sums = [0, 0];
        for turn in &self.turns {
            let [mistake, luck] = turn.hundredths();
            sums[0] += mistake;
            sums[1] += luck;
        }
        let [par, _] = shown([hundredths(self.par()), 0], self.is_exact());
        let [mistakes, luck] = shown(sums, self.is_exact());
        [par, mistakes, luck]
    }

    pub fn is_exact(&self) -> bool {
        self.turns.iter().all(|turn| turn.exact)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        game::testing::{code, rules},
        solver::tests::Unpruned,
    };

    #[test]
    fn agrees_with_the_worked_round() {
        let mut round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code("5234")).unwrap();
        for guess in ["0123", "5346", "5431", "5234"] {
            round.guess(code(guess)).unwrap();
        }
        let review = Review::complete(&round);
        let rows: Vec<_> = review
            .turns
            .iter()
            .map(|turn| format!("{} {:.4} {:.4}", turn.left, turn.mistake, turn.luck()))
            .collect();
        assert_eq!(
            rows,
            [
                "1260 0.0000 -0.1901",
                "49 0.0397 0.6469",
                "3 0.1020 0.2313",
                "1 0.0000 0.6667"
            ]
        );
        assert!(review.is_exact());
    }

    #[test]
    fn the_coach_needs_one_guess_for_its_own_opening_and_never_more_than_seven() {
        let coach_guesses = |secret| {
            let mut round = Round::new(Rules::CLASSIC, Limit::CLASSIC, secret).unwrap();
            round.guess(secret).unwrap();
            Review::complete(&round).coach_guesses.unwrap()
        };
        assert_eq!(coach_guesses(code("0123")), 1);
        for secret in Rules::CLASSIC.codes().into_iter().skip(1).step_by(500) {
            assert!((2..=7).contains(&coach_guesses(secret)));
        }
    }

    /// A won round in which about half the guesses ignore the clues.
    fn careless_round(rules: Rules, rng: &mut StdRng) -> Round {
        let mut round = Round::new(rules, Limit::UNLIMITED, rules.random_code(rng)).unwrap();
        while round.outcome().is_none() {
            let fitting = *Position::new(rules, round.clues())
                .unwrap()
                .candidates()
                .choose(rng)
                .unwrap();
            let _ = round.guess(*[fitting, rules.random_code(rng)].choose(rng).unwrap());
        }
        round
    }

    #[test]
    fn every_figure_agrees_with_an_unpruned_search() {
        let mut rng = StdRng::seed_from_u64(8);
        for rules in [
            rules(3, 1..=5, false),
            rules(3, 0..=3, true).with_leading_zero(false),
        ]
        .repeat(10)
        {
            let round = careless_round(rules, &mut rng);
            let review = Review::complete(&round);
            assert!(review.is_complete() && review.is_exact());
            for (row, turn) in review.turns.iter().enumerate() {
                let [here, next] = [row, row + 1]
                    .map(|rows| Position::new(rules, &round.clues()[..rows]).unwrap());
                let mean =
                    |total, position: &Position| total as f64 / position.candidates().len() as f64;
                let unpruned = Unpruned::of(&here);
                let (before, played) = (
                    mean(unpruned.least(), &here),
                    mean(unpruned.total(turn.clue.guess), &here),
                );
                let after = if next.is_won() {
                    0.0
                } else {
                    mean(Unpruned::of(&next).least(), &next)
                };
                let errors = [
                    turn.before - before,
                    turn.mistake - (played - before),
                    turn.luck() - (played - 1.0 - after),
                ];
                assert!(
                    errors.iter().all(|error| error.abs() < 1e-9),
                    "{turn:?}: {errors:?}"
                );
                assert_eq!(
                    (turn.left, unpruned.total(turn.best)),
                    (next.candidates().len(), unpruned.least())
                );
            }
        }
    }

    #[test]
    fn a_position_keeps_only_the_clues_that_told_something() {
        let clues: Vec<Clue> = Rules::CLASSIC
            .codes()
            .into_iter()
            .map(|guess| Clue::of(code("9876"), guess))
            .collect();
        let position = Position::new(Rules::CLASSIC, &clues).unwrap();
        assert!(position.is_won() && position.clues().len() < 30);
    }

    #[test]
    fn classic_rounds_are_reviewed_exactly_and_bigger_ones_to_the_end() {
        let mut rng = StdRng::seed_from_u64(8);
        for rules in [Rules::CLASSIC; 60]
            .into_iter()
            .chain([rules(5, 0..=9, false)])
        {
            let review = Review::complete(&careless_round(rules, &mut rng));
            assert!(review.is_complete() && (review.is_exact() || rules != Rules::CLASSIC));
            let read = |figure: &str| figure.replace(['~', '.'], "").parse::<i64>().unwrap();
            let [par, mistakes, luck] = review.figures().map(|figure| read(&figure));
            let column = |figure: usize| {
                review
                    .turns
                    .iter()
                    .map(|turn| read(&turn.figures()[figure]))
                    .sum()
            };
            assert_eq!(
                [par + mistakes - luck, mistakes, luck],
                [100 * review.turns.len() as i64, column(0), column(1)]
            );
        }
    }
}
