//! Rounds, duels and puzzles as they are remembered, and the statistics of many. Nothing here
//! touches a file: that is the job of `store`.

mod crack;
mod daily;
mod duel;
mod game_ref;
mod history;
mod puzzles;
mod round;
mod stats;

pub use crack::{Crack, CrackRow};
pub use daily::DailyResult;
pub use duel::{Duel, Opponent, Series, Side, Standing};
pub use game_ref::GameRef;
pub use history::History;
pub use puzzles::{PuzzleRecord, Puzzles, Solved};
pub use round::{GameKey, Help, Record};
pub use stats::{RuleSet, Tally, Trend};

/// One win, or one day, is not a streak yet.
pub const SHORTEST_STREAK: usize = 2;
