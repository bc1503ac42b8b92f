//! The parts that modes are built from: one person guessing, the same with help, and the computer
//! guessing.

mod aid;
mod aided_guesser;
mod board;
mod cracker;
mod guesser;
mod hint;
mod panels;
mod rows;

pub use aided_guesser::{AidedCommand, AidedGuesser};
pub use board::Board;
pub use cracker::{Cracker, CrackerCommand, CrackerStage, OwnGuess};
pub use guesser::{Guesser, GuesserCommand, GuesserEvent, Pen};
pub use hint::Hint;
pub use panels::{Panel, Panels, Purpose};
pub use rows::RowCursor;
