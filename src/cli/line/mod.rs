//! Line mode: the same games as prompts and lines, with no escape codes.

mod crack;
mod input;
mod play;

pub use crack::crack;
pub use play::play;
