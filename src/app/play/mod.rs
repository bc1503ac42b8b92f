//! The parts that modes are built from: one person guessing, the same with help, and the computer
//! guessing.

mod aid;
mod attempt;
mod board;
mod coached;
mod cracker;
mod guesser;
mod hints;
mod panels;
mod rows;

pub use attempt::{Attempt, AttemptCommand};
pub use board::Board;
pub use coached::{CoachedCommand, CoachedRound};
pub use cracker::{Cracker, CrackerCommand, OwnGuess, Stage};
pub use guesser::{Guesser, GuesserCommand, GuesserEvent, Pen};
pub use hints::Hints;
#[cfg(test)]
pub use hints::Tip;
pub use panels::{Panel, Panels, Purpose};
pub use rows::RowCursor;
