//! Figures over finished rounds, for each rule set.

use std::collections::BTreeMap;

use super::round::{Help, Record};
use crate::game::{Outcome, Rules};

/// A trend compares two runs of at most this many rounds, so that it is about recent play.
const LONGEST_RUN: usize = 10;
/// A run of fewer rounds than this says too little.
const SHORTEST_RUN: usize = 5;
/// A change in the mean mistakes of this many guesses or fewer does not matter to a player.
const SMALLEST_CHANGE: f64 = 0.1;
/// A change within this many standard errors may well be chance.
const STANDARD_ERRORS: f64 = 2.0;
/// A histogram has room for at least this many guesses, the most that perfect classic play takes.
const FEWEST_ROWS: usize = 7;

/// The figures of every rule set that has been played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats(BTreeMap<Rules, RuleSet>);

/// The figures of one rule set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleSet {
    pub all: Tally,
    /// The part of `all` that had help.
    pub assisted: Tally,
    pub streak: usize,
    pub best_streak: usize,
}

/// A count of rounds and of the wins among them.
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
    /// Counts a round, unless it is unfinished or practice. Rounds must come oldest first.
    pub fn add(&mut self, record: &Record) {
        if record.help == Help::Practice {
            return;
        }
        let won_in = match record.round.outcome() {
            Some(Outcome::Won) => Some(record.round.clues().len()),
            Some(Outcome::Lost) => None,
            None => return,
        };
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

    /// The rule sets that have been played.
    pub fn rule_sets(&self) -> impl Iterator<Item = Rules> {
        self.0.keys().copied()
    }
}

impl Trend {
    /// Finds the trend in the mistakes of each round, newest first. There is none unless the change
    /// is large enough to matter, and too large to be chance.
    pub fn of(mistakes: impl Iterator<Item = f64>) -> Option<Self> {
        let mistakes: Vec<f64> = mistakes.take(2 * LONGEST_RUN).collect();
        let rounds = mistakes.len() / 2;
        if rounds < SHORTEST_RUN {
            return None;
        }
        let lately = &mistakes[..rounds];
        let before = &mistakes[rounds..2 * rounds];
        let change = (mean(lately) - mean(before)).abs();
        let standard_error = (variance_of_mean(lately) + variance_of_mean(before)).sqrt();
        if change <= SMALLEST_CHANGE.max(STANDARD_ERRORS * standard_error) {
            return None;
        }
        Some(Self {
            rounds,
            before: mean(before),
            lately: mean(lately),
        })
    }
}

fn mean(sample: &[f64]) -> f64 {
    sample.iter().sum::<f64>() / sample.len() as f64
}

/// The square of the standard error of the sample's mean.
fn variance_of_mean(sample: &[f64]) -> f64 {
    let count = sample.len() as f64;
    let mean = mean(sample);
    let squares: f64 = sample.iter().map(|value| (value - mean).powi(2)).sum();
    squares / (count - 1.0) / count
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

    /// Makes at most `most_rows` rows, each a number of guesses and the wins that took so many. The
    /// last may stand for all longer wins too.
    pub fn histogram(&self, most_rows: usize) -> Vec<(String, usize)> {
        let longest = self.wins.keys().last().copied().unwrap_or(0);
        let last = longest.max(FEWEST_ROWS).min(most_rows);
        let mut rows = Vec::new();
        for guesses in 1..=last {
            if guesses == last && longest > last {
                let wins = self.wins.range(guesses..).map(|(_, wins)| wins).sum();
                rows.push((format!("{guesses}+"), wins));
            } else {
                let wins = self.wins.get(&guesses).copied().unwrap_or(0);
                rows.push((guesses.to_string(), wins));
            }
        }
        rows
    }

    pub fn lost(&self) -> usize {
        self.played - self.won()
    }

    /// The mean number of guesses in the rounds that were won, if any were.
    pub fn mean(&self) -> Option<f64> {
        if self.won() == 0 {
            return None;
        }
        let guesses: usize = self.wins.iter().map(|(guesses, wins)| guesses * wins).sum();
        Some(guesses as f64 / self.won() as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Limit, Round, testing::rules},
        record::GameKey,
    };

    /// Makes a round that was won in so many guesses, or else given up.
    fn record(rules: Rules, won_in: Option<usize>, help: Help) -> Record {
        let codes = rules.codes();
        let mut round = Round::new(rules, Limit::CLASSIC, codes[won_in.unwrap_or(9) - 1]).unwrap();
        for &guess in &codes[..won_in.unwrap_or(1)] {
            round.guess(guess).unwrap();
        }
        round.give_up();
        Record::with_key(GameKey::Random(0), round, help)
    }

    fn small_rules() -> Rules {
        rules(3, 1..=6, false)
    }

    fn mixed_stats() -> Stats {
        let mut stats = Stats::default();
        for (rules, won_in, help) in [
            (Rules::CLASSIC, Some(4), Help::Unaided),
            (Rules::CLASSIC, Some(6), Help::Assisted),
            (Rules::CLASSIC, None, Help::Practice),
            (small_rules(), None, Help::Unaided),
            (Rules::CLASSIC, Some(4), Help::Unaided),
            (Rules::CLASSIC, None, Help::Unaided),
            (Rules::CLASSIC, Some(6), Help::Unaided),
        ] {
            stats.add(&record(rules, won_in, help));
        }
        stats
    }

    fn trend(lately: &[f64], before: &[f64]) -> Option<Trend> {
        Trend::of([lately, before].concat().into_iter())
    }

    #[test]
    fn practice_is_left_out() {
        let classic = mixed_stats().of(Rules::CLASSIC);
        assert_eq!(classic.all.played, 5);
        assert_eq!(classic.all.won(), 4);
        assert_eq!(classic.all.mean(), Some(5.0));
    }

    #[test]
    fn assisted_rounds_are_also_counted_apart() {
        assert_eq!(mixed_stats().of(Rules::CLASSIC).assisted.played, 1);
    }

    #[test]
    fn only_a_loss_under_the_same_rules_ends_a_streak() {
        let classic = mixed_stats().of(Rules::CLASSIC);
        assert_eq!(classic.streak, 1);
        assert_eq!(classic.best_streak, 3);
    }

    #[test]
    fn each_rule_set_has_its_own_figures() {
        let small = mixed_stats().of(small_rules());
        assert_eq!(small.all.played, 1);
        assert_eq!(small.all.won(), 0);
    }

    #[test]
    fn the_last_row_of_a_short_histogram_has_the_longer_wins() {
        let rows = mixed_stats().of(Rules::CLASSIC).all.histogram(5);
        assert_eq!(rows[3..], [("4".into(), 2), ("5+".into(), 2)]);
    }

    #[test]
    fn a_clear_change_is_a_trend() {
        let expected = Trend {
            rounds: 5,
            before: 1.0,
            lately: 0.25,
        };
        assert_eq!(trend(&[0.25; 5], &[1.0; 5]), Some(expected));
    }

    #[test]
    fn a_trend_needs_enough_rounds() {
        assert_eq!(trend(&[0.25; 4], &[1.0; 4]), None);
    }

    #[test]
    fn a_tiny_change_is_no_trend() {
        assert_eq!(trend(&[0.60; 10], &[0.61; 10]), None);
    }

    #[test]
    fn noise_is_no_trend() {
        assert_eq!(
            trend(&[0.0, 2.0, 0.1, 1.5, 0.2], &[1.0, 0.3, 2.2, 0.4, 1.6]),
            None
        );
    }
}
