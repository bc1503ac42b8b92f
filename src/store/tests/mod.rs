//! Tests of the store on real folders. A window is a `Store`, and dropping one is a kill.

mod damage;
mod failures;
mod formats;
mod read_only;
mod windows;

use std::{fs, path::PathBuf};

use jiff::civil::date;
use tempfile::TempDir;

use super::{Store, find, folder::Folder};
use crate::{
    game::{Limit, Round, Rules, testing::code},
    record::{Duel, Help, Opponent, Record, RoundKey},
};

const RECORDS_1: &str = include_str!("../../../tests/samples/format-1/records.txt");
const RECORDS_2: &str = include_str!("../../../tests/samples/format-2/records.txt");
const ROUND_1: &str = include_str!("../../../tests/samples/format-1/rounds/00000000000000b1.txt");
const ROUND_2: &str = include_str!("../../../tests/samples/format-2/rounds/00000000000000b2.txt");
const DUEL: &str = include_str!("../../../tests/samples/format-2/duels/00000000000000d1.txt");

const RECORDS_FILE: &str = "records.txt";
const ROUND_FILE: &str = "rounds/00000000000000b1.txt";
const DUEL_FILE: &str = "duels/00000000000000d1.txt";
/// The log of the round whose key is 1.
const FIRST_ROUND_FILE: &str = "rounds/0000000000000001.txt";

/// A data folder of a test's own.
struct Disk(TempDir);

impl Disk {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let disk = Self::empty();
        for (name, text) in files {
            disk.write(name, text);
        }
        disk
    }

    fn window(&self) -> Store {
        Store::new(Folder::at(self.0.path().into()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// These leave any errors in the store, for `take_errors`.
impl Store {
    fn any_round(&mut self) -> Option<Record> {
        self.resume(|_| true)
    }

    /// Opens a daily round or a game id. There is none if another window has it.
    fn open(&mut self, fresh: Record) -> Option<Record> {
        find::game(&self.folder, &mut self.rounds, &mut self.errors, fresh)
    }

    fn duel(&mut self, opponent: Option<Opponent>) -> Option<Duel> {
        find::duel(&self.folder, &mut self.duels, &mut self.errors, opponent)
    }

    /// The number of rounds in the statistics.
    fn played(&mut self) -> usize {
        let stats = self.history_or_empty().stats;
        stats
            .rule_sets()
            .map(|rules| stats.of(rules).all.played)
            .sum()
    }
}

/// Makes a classic round against 5234 with these guesses.
fn record(key: u64, guesses: &[&str]) -> Record {
    let mut round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code("5234")).unwrap();
    for guess in guesses {
        round.guess(code(guess)).unwrap();
    }
    Record::with_key(RoundKey::Random(key), round, Help::Unaided)
}

/// The round that `ROUND_1` comes to.
fn sample_round() -> Record {
    Record {
        help: Help::Assisted,
        ..record(0xb1, &["0123", "5346"])
    }
}

/// The duel that `DUEL` comes to.
fn sample_duel() -> Duel {
    Disk::with(&[(DUEL_FILE, DUEL)])
        .window()
        .duel(None)
        .unwrap()
}

fn daily() -> Record {
    Record::daily(date(2026, 12, 25))
}

/// Every start of `text` but the whole.
fn cuts(text: &str) -> impl Iterator<Item = &str> {
    (0..text.len()).map(|length| &text[..length])
}
