//! Tests of the store on real folders. A window is a `Store`, and dropping one is a kill.

mod claims;
mod cracks;
mod damage;
mod duels;
mod failures;
mod formats;
mod locks;
mod puzzles;
mod read_only;
mod releases;
mod waiting;
mod windows;

use std::{
    fs::{self, File},
    path::PathBuf,
    time::{Duration, SystemTime},
};

use jiff::civil::date;
use tempfile::TempDir;

use super::{Found, Query, Request, Response, SavedKind, Store, folder::Folder};
use crate::{
    game::{Limit, Round, Rules, testing::code},
    record::{Duel, GameKey, GameRef, Help, Opponent, PuzzleRecord, Record, Series, Side},
    solver::PuzzleId,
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
        Store::in_folder(self.0.path().into())
    }

    /// Opens a window whose data folder, `data`, cannot be made because a file is in the way.
    fn blocked_window(&self) -> Store {
        self.write("data", "");
        Store::in_folder(self.path("data"))
    }

    fn unblock(&self) {
        fs::remove_file(self.path("data")).unwrap();
    }

    /// Opens a window of each kind that has only its memory.
    fn windows_that_cannot_write(&self) -> [Store; 2] {
        [self.blocked_window(), Store::new(Folder::nowhere())]
    }

    /// Makes the log of the game with this key look last played on this day of 1970.
    fn set_played(&self, subfolder: &str, key: GameKey, day: u64) {
        let path = self.path(&format!("{subfolder}/{key}.txt"));
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_hours(24 * day))
            .unwrap();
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

/// The queries leave any errors in the store, for `take_errors`.
impl Store {
    fn any_round(&mut self) -> Option<Record> {
        match self.find(Query::AnyRound) {
            Found::Round(record) => Some(*record),
            Found::Nothing => None,
            other => panic!("{other:?}"),
        }
    }

    /// Opens a daily round or a game id. There is none if another window has it.
    fn open(&mut self, fresh: Record) -> Option<Record> {
        match self.find(Query::Game(Box::new(fresh))) {
            Found::Round(record) => Some(*record),
            Found::OpenElsewhere => None,
            other => panic!("{other:?}"),
        }
    }

    fn duel(&mut self, opponent: Option<Opponent>) -> Option<Duel> {
        match self.find(Query::Duel(opponent)) {
            Found::Duel(duel) => Some(*duel),
            Found::Nothing => None,
            other => panic!("{other:?}"),
        }
    }

    /// Lists the waiting games, and checks that no error comes with them.
    fn waiting(&mut self) -> Vec<GameRef> {
        match &self.serve(Request::ListWaiting)[..] {
            [Response::Waiting(waiting)] => waiting.clone(),
            other => panic!("{other:?}"),
        }
    }

    /// Leaves the round or the series with this key.
    fn release(&mut self, key: GameKey) {
        for kind in [SavedKind::Round, SavedKind::Duel] {
            self.shelves.of(kind).release(key);
        }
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
    Record::with_key(GameKey::Random(key), round, Help::Unaided)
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

/// Makes a duel under way in a new series.
fn duel(key: u64, opponent: Opponent) -> Duel {
    Duel {
        hidden: None,
        series: Series {
            key: GameKey::Random(key),
            opponent,
            wins: [0, 0],
            draws: 0,
        },
        sides: Some([record(0xa1, &["0123"]), record(0xa2, &[])]),
    }
}

/// Makes a duel that the player has given up.
fn finished_duel(key: u64, opponent: Opponent) -> Duel {
    let mut duel = duel(key, opponent);
    side_one(&mut duel).round.give_up();
    duel
}

fn side_one(duel: &mut Duel) -> &mut Record {
    &mut duel.sides.as_mut().unwrap()[Side::One]
}

fn daily() -> Record {
    Record::daily(date(2026, 12, 25))
}

/// Every start of `text` but the whole.
fn cuts(text: &str) -> impl Iterator<Item = &str> {
    (0..text.len()).map(|length| &text[..length])
}

/// Returns a sample of format 2 as it is written now, which differs only in its header.
fn in_this_format(sample: &str) -> String {
    sample.replace("log 2", "log 4")
}

/// Returns the puzzle of 25 December 2026, begun on that day.
fn daily_puzzle() -> PuzzleRecord {
    let day = date(2026, 12, 25);
    PuzzleRecord::new(PuzzleId::daily(day), day)
}
