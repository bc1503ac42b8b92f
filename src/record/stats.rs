//! Figures over finished rounds, for each rule set.

use std::collections::BTreeMap;

use super::{Help, Record};
use crate::game::{Outcome, Rules};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats(BTreeMap<Rules, RuleSet>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleSet {
    pub all: Tally,
    /// The part of `all` that had help.
    pub assisted: Tally,
    pub streak: usize,
    pub best_streak: usize,
    /// Of each unaided round that was reviewed, oldest first.
    mistakes: Vec<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub played: usize,
    /// How many rounds were won in each number of guesses.
    pub wins: BTreeMap<usize, usize>,
}

/// The mean mistakes of the latest `rounds` rounds, and of as many before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub rounds: usize,
    pub before: f64,
    pub lately: f64,
}

impl Stats {
    /// Rounds must come oldest first.
    pub fn add(&mut self, record: &Record, mistakes: Option<f64>) {
        let (Some(outcome), false) = (record.round.outcome(), record.help == Help::Practice) else { return };
        let won_in = (outcome == Outcome::Won).then_some(record.round.clues().len());
        let set = self.0.entry(record.round.rules()).or_default();
        set.all.add(won_in);
        if record.help == Help::Assisted {
            set.assisted.add(won_in);
        }
        set.mistakes.extend(mistakes.filter(|_| record.shows_skill()));
        set.streak = if won_in.is_some() { set.streak + 1 } else { 0 };
        set.best_streak = set.best_streak.max(set.streak);
    }

    /// The figures for `rules`, even if none was played, and then those for the other rule sets.
    pub fn starting_with(&self, rules: Rules) -> Vec<(Rules, RuleSet)> {
        let mut others = self.0.clone();
        [(rules, others.remove(&rules).unwrap_or_default())].into_iter().chain(others).collect()
    }
}

impl RuleSet {
    pub fn trend(&self) -> Option<Trend> {
        let rounds = (self.mistakes.len() / 2).min(10);
        let (before, lately) = self.mistakes[self.mistakes.len() - 2 * rounds..].split_at(rounds);
        let mean = |mistakes: &[f64]| mistakes.iter().sum::<f64>() / rounds as f64;
        (rounds >= 2).then(|| Trend { rounds, before: mean(before), lately: mean(lately) })
    }
}

impl Tally {
    fn add(&mut self, won_in: Option<usize>) {
        self.played += 1;
        if let Some(guesses) = won_in {
            *self.wins.entry(guesses).or_default() += 1;
        }
    }

    pub fn won(&self) -> usize {
        self.wins.values().sum()
    }

    /// Of the guesses in the rounds that were won.
    pub fn mean(&self) -> Option<f64> {
        let guesses: usize = self.wins.iter().map(|(guesses, rounds)| guesses * rounds).sum();
        (self.won() > 0).then(|| guesses as f64 / self.won() as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Limit, Round, testing::rules},
        record::RoundKey,
    };

    /// Won in so many guesses, or given up.
    fn record(rules: Rules, won_in: Option<usize>, help: Help) -> Record {
        let codes = rules.codes();
        let mut round = Round::new(rules, Limit::CLASSIC, codes[won_in.unwrap_or(9) - 1]).unwrap();
        for &guess in &codes[..won_in.unwrap_or(1)] {
            round.guess(guess).unwrap();
        }
        round.give_up();
        Record { key: RoundKey::Random(0), help, round }
    }

    #[test]
    fn tells_rule_sets_and_help_apart_and_leaves_practice_out() {
        let (mut stats, other) = (Stats::default(), rules(3, 1..=6, false));
        for (rules, won_in, help, mistakes) in [
            (Rules::CLASSIC, Some(4), Help::Unaided, 1.0),
            (Rules::CLASSIC, Some(6), Help::Assisted, 9.0),
            (Rules::CLASSIC, None, Help::Practice, 9.0),
            (other, None, Help::Unaided, 9.0),
            (Rules::CLASSIC, Some(4), Help::Unaided, 2.0),
            (Rules::CLASSIC, None, Help::Unaided, 0.5),
            (Rules::CLASSIC, Some(6), Help::Unaided, 0.0),
        ] {
            stats.add(&record(rules, won_in, help), Some(mistakes));
        }
        let [(_, classic), (_, small)] = &stats.starting_with(Rules::CLASSIC)[..] else { panic!() };
        assert_eq!((classic.all.played, classic.all.won(), classic.all.mean()), (5, 4, Some(5.0)));
        assert_eq!((classic.assisted.played, classic.streak, classic.best_streak), (1, 1, 3));
        assert_eq!(classic.trend(), Some(Trend { rounds: 2, before: 1.5, lately: 0.25 }));
        assert_eq!((small.all.played, small.all.won(), small.trend()), (1, 0, None));
    }
}
