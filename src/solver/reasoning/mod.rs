//! Reasoning as a person does it: a ladder of small techniques, of which the easiest that works is
//! taken, one idea a step.
//!
//! | Module | Job |
//! |---|---|
//! | `reasoner` | a whole solution, or the steps of a hint |
//! | `trial`, `clash` | trying a mark, and what that breaks |
//! | `telling` | leaving out what the answer does not need |
//! | `ladder` | the order of the techniques |
//! | `groups`, `two_rows`, `one_row`, `notes_alone` | a function for each technique |
//! | `known` | what a technique looks at |
//! | `walk` | going through steps on the board |
//! | `step`, `digits` | what comes out |

mod clash;
mod digits;
mod groups;
mod known;
mod ladder;
mod notes_alone;
mod one_row;
mod reasoner;
mod step;
mod telling;
#[cfg(test)]
mod tests;
mod trial;
mod two_rows;
mod walk;

pub use digits::Digits;
pub use reasoner::{Effort, Lead, Reasoner};
pub use step::{Clash, ClashKind, Group, GroupSource, Step, Tally, Technique};
pub use walk::{Moment, MomentKind, Walk};
