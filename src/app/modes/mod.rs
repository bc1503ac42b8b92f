//! The ways of playing. They are equals: each has its own state and commands, and none imports another.

mod crack;
mod duel;
mod lesson;
mod logic;
mod mode;
mod puzzle;
mod round;
mod warm_up;

pub use duel::{DuelMode, DuelStage};
pub use lesson::LessonMode;
pub use logic::{ModeLogic, Progress};
pub use mode::{Mode, ModeCommand};
pub use puzzle::{Attempt, PuzzleMode};
