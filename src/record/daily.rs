//! How each day's secret, or each day's puzzle, went.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::round::Help;
use crate::game::Outcome;

/// The results of one kind of daily game.
#[derive(Debug, Default)]
pub struct Dailies(BTreeMap<Date, DailyResult>);

/// How a daily game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyResult {
    Won,
    /// It was begun after its day, so it is no part of a streak.
    WonLate,
    Lost,
    Practice,
}

impl Dailies {
    /// Adds the result of a day, unless that has one already.
    pub fn add(&mut self, date: Date, result: DailyResult) {
        self.0.entry(date).or_insert(result);
    }

    /// Returns how the game of `date` ended, if it was finished.
    pub fn result(&self, date: Date) -> Option<DailyResult> {
        self.0.get(&date).copied()
    }

    /// Counts the days in a row that were won. Today's game may be yet to play.
    pub fn streak(&self, today: Date) -> usize {
        let last_day = match self.result(today) {
            Some(_) => Some(today),
            None => today.yesterday().ok(),
        };
        std::iter::successors(last_day, |day| day.yesterday().ok())
            .take_while(|&day| self.result(day) == Some(DailyResult::Won))
            .count()
    }
}

impl DailyResult {
    pub fn of(outcome: Outcome, help: Help, is_late: bool) -> Self {
        match outcome {
            _ if help == Help::Practice => Self::Practice,
            Outcome::Won if is_late => Self::WonLate,
            Outcome::Won => Self::Won,
            Outcome::Lost => Self::Lost,
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_waits_for_today_and_ends_at_anything_but_a_win_on_the_day() {
        let mut dailies = Dailies::default();
        for (day, result) in [
            (1, DailyResult::Won),
            (3, DailyResult::Won),
            (4, DailyResult::Won),
            (5, DailyResult::Lost),
            (5, DailyResult::Won),
            (6, DailyResult::Won),
            (7, DailyResult::Practice),
            (8, DailyResult::WonLate),
            (9, DailyResult::Won),
        ] {
            dailies.add(date(2027, 1, day), result);
        }
        let streaks = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|day| dailies.streak(date(2027, 1, day)));
        assert_eq!(streaks, [1, 1, 1, 2, 0, 1, 0, 0, 1]);
    }
}
