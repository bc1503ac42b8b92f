//! Every finished round and puzzle.

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::{
    daily::{Dailies, DailyResult},
    puzzles::Puzzles,
    round::{GameKey, Help, Record},
    stats::{Stats, Trend},
};
use crate::game::{Outcome, Rules};

/// The finished rounds and solved puzzles, and the figures that come from them.
#[derive(Debug, Default)]
pub struct History {
    pub stats: Stats,
    /// The daily secrets.
    pub dailies: Dailies,
    pub puzzles: Puzzles,
    /// The rounds, oldest first.
    rounds: Vec<Record>,
    /// Where in `rounds` the round of each key is.
    places: FxHashMap<GameKey, usize>,
}

impl History {
    /// Adds a round. Rounds must come oldest first. One that is unfinished is left out, and of one
    /// that is here already only the mistakes are taken.
    pub fn add(&mut self, record: &Record) {
        let Some(outcome) = record.round.outcome() else {
            return;
        };
        if !self.places.contains_key(&record.key) {
            self.places.insert(record.key, self.rounds.len());
            self.rounds.push(record.clone());
            self.stats.add(record);
            if let Some(date) = record.daily_date() {
                self.dailies
                    .add(date, DailyResult::of(outcome, record.help, record.is_late));
            }
        }
        if let Some(mistakes) = record.mistakes {
            self.add_mistakes(record.key, mistakes);
        }
    }

    /// Gives a round its mistakes, unless it has them already.
    pub fn add_mistakes(&mut self, key: GameKey, mistakes: f64) {
        if let Some(&place) = self.places.get(&key) {
            self.rounds[place].mistakes.get_or_insert(mistakes);
        }
    }

    /// The number of rounds.
    pub fn len(&self) -> usize {
        self.rounds.len()
    }

    /// The round that has `age` newer ones.
    pub fn get(&self, age: usize) -> Option<Record> {
        self.rounds.iter().rev().nth(age).cloned()
    }

    pub fn has_win(&self) -> bool {
        self.rounds
            .iter()
            .any(|record| record.round.outcome() == Some(Outcome::Won))
    }

    /// The finished daily round of `date`.
    pub fn daily(&self, date: Date) -> Option<&Record> {
        let &place = self.places.get(&GameKey::Daily(date))?;
        self.rounds.get(place)
    }

    /// The newest round that has a guess to review.
    pub fn last(&self) -> Option<Record> {
        self.rounds
            .iter()
            .rfind(|record| record.has_guess())
            .cloned()
    }

    /// The trend in the mistakes under `rules`. Only unaided rounds show the player's skill.
    pub fn trend(&self, rules: Rules) -> Option<Trend> {
        let mistakes = self
            .rounds
            .iter()
            .rev()
            .filter(|record| record.round.rules() == rules && record.help == Help::Unaided)
            .filter_map(|record| record.mistakes);
        Trend::of(mistakes)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::{
        Code, Limit, Round,
        testing::{rules_and_codes, seeded},
    };

    /// Makes a finished round with these guesses, as far as they can be played.
    fn finished(key: usize, rules: Rules, secret: Code, guesses: &[Code]) -> Record {
        let mut round = Round::new(rules, Limit::CLASSIC, secret).unwrap();
        for &guess in guesses {
            if round.guess(guess).is_err() {
                break;
            }
        }
        round.give_up();
        Record {
            mistakes: Some(0.25),
            is_late: key == 2,
            hinted: (1..key).step_by(2).collect(),
            ..Record::with_key(GameKey::Random(key as u64), round, Help::Assisted)
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn rounds_come_back_as_they_went_in_and_count_once(
            (rules, codes) in rules_and_codes::<6>(),
        ) {
            let mut records: Vec<Record> = (0..=6)
                .map(|key| finished(key, rules, codes[0], &codes[6 - key..]))
                .collect();
            let mut history = History::default();
            for record in &records {
                history.add(record);
            }
            history.add(&records[3]);

            let newest_first: Vec<Record> = (0..).map_while(|age| history.get(age)).collect();
            records.reverse();
            prop_assert_eq!(newest_first, records);
        }
    }
}
