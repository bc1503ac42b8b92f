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
    pub fn add(&mut self, record: &Record) {
        let (Some(outcome), false) = (record.round.outcome(), record.help == Help::Practice) else {
            return;
        };
        let won_in = (outcome == Outcome::Won).then_some(record.round.clues().len());
        let set = self.0.entry(record.round.rules()).or_default();
        set.all.add(won_in);
        if record.help == Help::Assisted {
            set.assisted.add(won_in);
        }
        set.streak = if won_in.is_some() { set.streak + 1 } else { 0 };
        set.best_streak = set.best_streak.max(set.streak);
    }

    pub fn of(&self, rules: Rules) -> RuleSet {
        self.0.get(&rules).cloned().unwrap_or_default()
    }

    /// Those that have been played.
    pub fn rule_sets(&self) -> impl Iterator<Item = Rules> {
        self.0.keys().copied()
    }
}

impl Trend {
    /// From the mistakes of each round, newest first. `None` unless the change is large enough to matter,
    /// and more than twice its standard error.
    pub fn of(mistakes: impl Iterator<Item = f64>) -> Option<Self> {
        let mistakes: Vec<f64> = mistakes.take(20).collect();
        let rounds = Some(mistakes.len() / 2).filter(|&rounds| rounds >= 5)?;
        let [(lately, lately_error), (before, before_error)] = [0, rounds].map(|start| {
            let (part, count) = (&mistakes[start..start + rounds], rounds as f64);
            let mean = part.iter().sum::<f64>() / count;
            (
                mean,
                part.iter()
                    .map(|mistakes| (mistakes - mean).powi(2))
                    .sum::<f64>()
                    / (count - 1.0)
                    / count,
            )
        });
        let least = (2.0 * (lately_error + before_error).sqrt()).max(0.1);
        ((lately - before).abs() > least).then_some(Self {
            rounds,
            before,
            lately,
        })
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

    /// At most `most_rows` rows, each a number of guesses and the wins that took so many. The last may
    /// stand for all longer wins too.
    pub fn histogram(&self, most_rows: usize) -> Vec<(String, usize)> {
        let longest = self.wins.keys().last().copied().unwrap_or(0);
        let last = longest.max(7).min(most_rows);
        let row = |guesses: usize| match guesses == last && longest > last {
            true => (
                format!("{guesses}+"),
                self.wins.range(guesses..).map(|(_, rounds)| rounds).sum(),
            ),
            false => (
                guesses.to_string(),
                self.wins.get(&guesses).copied().unwrap_or(0),
            ),
        };
        (1..=last).map(row).collect()
    }

    /// Of the guesses in the rounds that were won.
    pub fn mean(&self) -> Option<f64> {
        let guesses: usize = self
            .wins
            .iter()
            .map(|(guesses, rounds)| guesses * rounds)
            .sum();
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
        Record::with_key(RoundKey::Random(0), round, help)
    }

    #[test]
    fn tells_rule_sets_and_help_apart_and_leaves_practice_out() {
        let (mut stats, other) = (Stats::default(), rules(3, 1..=6, false));
        for (rules, won_in, help) in [
            (Rules::CLASSIC, Some(4), Help::Unaided),
            (Rules::CLASSIC, Some(6), Help::Assisted),
            (Rules::CLASSIC, None, Help::Practice),
            (other, None, Help::Unaided),
            (Rules::CLASSIC, Some(4), Help::Unaided),
            (Rules::CLASSIC, None, Help::Unaided),
            (Rules::CLASSIC, Some(6), Help::Unaided),
        ] {
            stats.add(&record(rules, won_in, help));
        }
        let [classic, small] = [Rules::CLASSIC, other].map(|rules| stats.of(rules));
        assert_eq!(
            (classic.all.played, classic.all.won(), classic.all.mean()),
            (5, 4, Some(5.0))
        );
        assert_eq!(
            (classic.assisted.played, classic.streak, classic.best_streak),
            (1, 1, 3)
        );
        assert_eq!((small.all.played, small.all.won()), (1, 0));
        assert_eq!(
            classic.all.histogram(5)[3..],
            [("4".into(), 2), ("5+".into(), 2)]
        );
    }

    #[test]
    fn a_trend_needs_enough_rounds_and_more_than_noise() {
        let trend =
            |lately: &[f64], before: &[f64]| Trend::of([lately, before].concat().into_iter());
        assert_eq!(
            trend(&[0.25; 5], &[1.0; 5]),
            Some(Trend {
                rounds: 5,
                before: 1.0,
                lately: 0.25
            })
        );
        assert_eq!(trend(&[0.25; 4], &[1.0; 4]), None);
        assert_eq!(trend(&[0.60; 10], &[0.61; 10]), None);
        assert_eq!(
            trend(&[0.0, 2.0, 0.1, 1.5, 0.2], &[1.0, 0.3, 2.2, 0.4, 1.6]),
            None
        );
    }
}
