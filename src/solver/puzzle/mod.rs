//! Puzzles: a few scored rows that leave exactly one secret.
//!
//! An id must name the same puzzle in every release. So `id`, `draft` and `depth` never change what
//! they work out, and use neither rand nor the reasoner.

mod depth;
mod draft;
mod id;
mod made;
mod search;
#[cfg(test)]
mod tests;

pub use id::PuzzleId;
pub use made::Puzzle;
pub use search::PuzzleSearch;
