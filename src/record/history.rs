//! Every finished round, packed so that a million fit in memory.

use std::{collections::BTreeMap, hash::BuildHasher};

use hashbrown::HashTable;
use jiff::civil::Date;
use rustc_hash::FxBuildHasher;

use super::{Help, Puzzles, Record, RoundKey, Stats, Trend};
use crate::game::{Code, GameId, Outcome, Rules};

#[derive(Debug, Default)]
pub struct History {
    pub stats: Stats,
    pub puzzles: Puzzles,
    /// Oldest first.
    rounds: Vec<Packed>,
    /// The guesses of all rounds, two digits to a byte.
    guesses: Vec<[u8; 3]>,
    /// Indexes into `rounds`, found by key.
    by_key: HashTable<u32>,
    dailies: BTreeMap<Date, DailyResult>,
}

#[derive(Debug)]
struct Packed {
    key: RoundKey,
    id: GameId,
    help: Help,
    date: Option<Date>,
    /// NaN until it is known.
    mistakes: f32,
    first_guess: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyResult {
    Won { guesses: usize },
    Lost,
    Practice,
}

impl History {
    /// Rounds come oldest first. One that is unfinished is left out, and of one that is here
    /// already only the mistakes are taken.
    pub fn add(&mut self, record: &Record) {
        let Record {
            key,
            help,
            date,
            round,
            ..
        } = record;
        let Some(outcome) = round.outcome() else {
            return;
        };
        if self.find(*key).is_none() {
            let (id, first_guess) = (GameId::of(round), self.guesses.len() as u32);
            self.rounds.push(Packed {
                key: *key,
                id,
                help: *help,
                date: *date,
                mistakes: f32::NAN,
                first_guess,
            });
            self.guesses
                .extend(round.clues().iter().map(|clue| pack(clue.guess)));
            let hash = |&index: &u32| FxBuildHasher.hash_one(self.rounds[index as usize].key);
            let index = self.rounds.len() as u32 - 1;
            self.by_key.insert_unique(hash(&index), index, hash);
            self.stats.add(record);
            if let RoundKey::Daily(date) = key {
                let result = match outcome {
                    _ if *help == Help::Practice => DailyResult::Practice,
                    Outcome::Won => DailyResult::Won {
                        guesses: round.clues().len(),
                    },
                    Outcome::Lost => DailyResult::Lost,
                };
                self.dailies.insert(*date, result);
            }
        }
        record
            .mistakes
            .into_iter()
            .for_each(|mistakes| self.add_mistakes(*key, mistakes));
    }

    pub fn add_mistakes(&mut self, key: RoundKey, mistakes: f64) {
        if let Some(index) = self
            .find(key)
            .filter(|&index| self.rounds[index].mistakes.is_nan())
        {
            self.rounds[index].mistakes = mistakes as f32;
        }
    }

    pub fn len(&self) -> usize {
        self.rounds.len()
    }

    /// The round that has `age` newer ones.
    pub fn get(&self, age: usize) -> Option<Record> {
        let index = self.len().checked_sub(age + 1)?;
        let Packed {
            key,
            id,
            help,
            date,
            mistakes,
            first_guess,
        } = self.rounds[index];
        let end = self
            .rounds
            .get(index + 1)
            .map_or(self.guesses.len(), |next| next.first_guess as usize);
        let mut round = id.round();
        for &guess in &self.guesses[first_guess as usize..end] {
            round.replay(unpack(guess, id.rules()));
        }
        round.give_up();
        let mistakes = (!mistakes.is_nan()).then_some(mistakes.into());
        Some(Record {
            date,
            mistakes,
            ..Record::with_key(key, round, help)
        })
    }

    /// The newest round that has a guess to review.
    pub fn last(&self) -> Option<Record> {
        (0..)
            .map_while(|age| self.get(age))
            .find(|record| !record.round.clues().is_empty())
    }

    pub fn daily(&self, date: Date) -> Option<DailyResult> {
        self.dailies.get(&date).copied()
    }

    /// The days in a row on which the daily was won. Today's may be yet to play.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(self.daily(today).is_none().into());
        days.take_while(|&day| matches!(self.daily(day), Some(DailyResult::Won { .. })))
            .count()
    }

    pub fn trend(&self, rules: Rules) -> Option<Trend> {
        let shows_skill = |round: &&Packed| {
            round.id.rules() == rules && round.help == Help::Unaided && !round.mistakes.is_nan()
        };
        Trend::of(
            self.rounds
                .iter()
                .rev()
                .filter(shows_skill)
                .map(|round| round.mistakes.into()),
        )
    }

    fn find(&self, key: RoundKey) -> Option<usize> {
        let found = self.by_key.find(FxBuildHasher.hash_one(key), |&index| {
            self.rounds[index as usize].key == key
        });
        found.map(|&index| index as usize)
    }
}

fn pack(code: Code) -> [u8; 3] {
    let digit = |place| code.digits().get(place).copied().unwrap_or(0);
    [0, 2, 4].map(|place| digit(place) << 4 | digit(place + 1))
}

fn unpack(bytes: [u8; 3], rules: Rules) -> Code {
    Code::from_fn(rules.length(), |place| {
        if place % 2 == 0 {
            bytes[place / 2] >> 4
        } else {
            bytes[place / 2] & 0xF
        }
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;
    use crate::game::{
        Limit, Round,
        testing::{rules_and_codes, seeded},
    };

    #[test]
    fn a_streak_of_days_waits_for_today_and_ends_at_a_gap_a_loss_or_practice() {
        let mut history = History::default();
        for (day, help, wins) in [
            (1, Help::Unaided, true),
            (3, Help::Unaided, true),
            (4, Help::Assisted, true),
            (5, Help::Unaided, false),
            (6, Help::Unaided, true),
            (7, Help::Practice, true),
        ] {
            let mut record = Record {
                help,
                ..Record::daily(date(2027, 1, day))
            };
            if wins {
                record.round.guess(record.round.secret()).unwrap();
            }
            record.round.give_up();
            history.add(&record);
        }
        let streaks = [1, 2, 3, 4, 5, 6, 7, 8].map(|day| history.daily_streak(date(2027, 1, day)));
        assert_eq!(streaks, [1, 1, 1, 2, 0, 1, 0, 0]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn rounds_come_back_as_they_went_in_and_count_once((rules, codes) in rules_and_codes::<6>()) {
            let record = |key: usize| {
                let mut round = Round::new(rules, Limit::CLASSIC, codes[0]).unwrap();
                let _ = codes[6 - key..].iter().try_for_each(|&guess| round.guess(guess).map(drop));
                round.give_up();
                Record { mistakes: Some(0.25), ..Record::with_key(RoundKey::Random(key as u64), round, Help::Assisted) }
            };
            let mut history = History::default();
            (0..=6).chain([3]).for_each(|key| history.add(&record(key)));
            let listed: Vec<Record> = (0..).map_while(|age| history.get(age)).collect();
            prop_assert_eq!(listed, (0..=6).rev().map(record).collect::<Vec<_>>());
        }
    }
}
