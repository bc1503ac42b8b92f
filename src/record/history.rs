//! Every finished round, packed so that a million fit in memory.

use std::{collections::BTreeSet, hash::BuildHasher};

use hashbrown::HashTable;
use jiff::civil::Date;
use rustc_hash::FxBuildHasher;

use super::{
    daily::{Dailies, DailyResult},
    puzzles::Puzzles,
    round::{GameKey, Help, Record},
    stats::{Stats, Trend},
};
use crate::game::{Code, GameId, Rules};

/// A code of up to six digits, two to a byte.
type PackedCode = [u8; 3];

/// The finished rounds and solved puzzles, and the figures that come from them.
#[derive(Debug, Default)]
pub struct History {
    pub stats: Stats,
    /// The daily secrets.
    pub dailies: Dailies,
    pub puzzles: Puzzles,
    /// The rounds, oldest first.
    rounds: Vec<PackedRound>,
    /// The guesses of all rounds, one round after another.
    guesses: Vec<PackedCode>,
    /// Indexes into `rounds`, found by key. The standard map would hold every key a second time,
    /// which takes the peak memory for a million rounds from about 72 MiB to about 132 MiB.
    by_key: HashTable<u32>,

    /// The guesses that had a hint: an index into `rounds`, and the number of the guess.
    hinted: BTreeSet<(u32, usize)>,
}

/// A finished round without its guesses.
#[derive(Debug)]
struct PackedRound {
    key: GameKey,
    id: GameId,
    help: Help,
    is_late: bool,
    date: Option<Date>,
    /// This is NaN until it is known, because an `Option` would take twice the room.
    mistakes: f32,
    /// Where the round's guesses start in `History::guesses`.
    first_guess: u32,
}

impl History {
    /// Adds a round. Rounds must come oldest first. One that is unfinished is left out, and of one
    /// that is here already only the mistakes are taken.
    pub fn add(&mut self, record: &Record) {
        let Some(outcome) = record.round.outcome() else {
            return;
        };
        if self.index_of(record.key).is_none() {
            self.push(record);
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
        let Some(index) = self.index_of(key) else {
            return;
        };
        let round = &mut self.rounds[index];
        if round.mistakes().is_none() {
            round.mistakes = mistakes as f32;
        }
    }

    /// The number of rounds.
    pub fn len(&self) -> usize {
        self.rounds.len()
    }

    /// The round that has `age` newer ones.
    pub fn get(&self, age: usize) -> Option<Record> {
        let index = self.len().checked_sub(age + 1)?;
        let packed = &self.rounds[index];
        let mut round = packed.id.round();
        for &guess in self.guesses_of(index) {
            round.replay(unpack(guess, packed.id.rules()));
        }
        // Every round here is finished, so one that its guesses do not end was given up.
        round.give_up();
        let hinted = self.hinted.range((index as u32, 0)..(index as u32 + 1, 0));
        Some(Record {
            hinted: hinted.map(|&(_, guess)| guess).collect(),
            is_late: packed.is_late,
            date: packed.date,
            mistakes: packed.mistakes(),
            ..Record::with_key(packed.key, round, packed.help)
        })
    }

    /// The newest round that has a guess to review.
    pub fn last(&self) -> Option<Record> {
        (0..self.len())
            .filter_map(|age| self.get(age))
            .find(Record::has_guess)
    }

    /// The trend in the mistakes under `rules`. Only unaided rounds show the player's skill.
    pub fn trend(&self, rules: Rules) -> Option<Trend> {
        let mistakes = self
            .rounds
            .iter()
            .rev()
            .filter(|round| round.id.rules() == rules && round.help == Help::Unaided)
            .filter_map(PackedRound::mistakes);
        Trend::of(mistakes)
    }

    fn push(&mut self, record: &Record) {
        let index = self.rounds.len() as u32;
        self.rounds.push(PackedRound {
            key: record.key,
            id: GameId::of(&record.round),
            help: record.help,
            is_late: record.is_late,
            date: record.date,
            mistakes: f32::NAN,
            first_guess: self.guesses.len() as u32,
        });
        for clue in record.round.clues() {
            self.guesses.push(pack(clue.guess));
        }
        for &guess in &record.hinted {
            self.hinted.insert((index, guess));
        }
        let hash_at = |&index: &u32| hash(self.rounds[index as usize].key);
        self.by_key.insert_unique(hash(record.key), index, hash_at);
    }

    fn index_of(&self, key: GameKey) -> Option<usize> {
        let has_key = |&index: &u32| self.rounds[index as usize].key == key;
        let index = self.by_key.find(hash(key), has_key)?;
        Some(*index as usize)
    }

    fn guesses_of(&self, index: usize) -> &[PackedCode] {
        let start = self.rounds[index].first_guess as usize;
        match self.rounds.get(index + 1) {
            Some(next) => &self.guesses[start..next.first_guess as usize],
            None => &self.guesses[start..],
        }
    }
}

impl PackedRound {
    fn mistakes(&self) -> Option<f64> {
        if self.mistakes.is_nan() {
            None
        } else {
            Some(self.mistakes.into())
        }
    }
}

fn hash(key: GameKey) -> u64 {
    FxBuildHasher.hash_one(key)
}

fn pack(code: Code) -> PackedCode {
    let mut bytes = PackedCode::default();
    for (place, digit) in code.digits().iter().enumerate() {
        bytes[place / 2] |= digit << shift(place);
    }
    bytes
}

fn unpack(bytes: PackedCode, rules: Rules) -> Code {
    Code::from_fn(rules.length(), |place| {
        (bytes[place / 2] >> shift(place)) & 0xF
    })
}

/// How far up its byte the digit of `place` is. The first digit of each two has the high half.
fn shift(place: usize) -> u32 {
    if place.is_multiple_of(2) { 4 } else { 0 }
}

#[cfg(test)]
mod tests {

    use proptest::prelude::*;

    use super::*;
    use crate::game::{
        Limit, Round,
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
