//! The stacks of games and of pages, and the moves from one game to another.

mod command;
mod navigator;
mod stack;

pub use command::{AppCommand, Command, Departure};
pub use navigator::Navigator;
