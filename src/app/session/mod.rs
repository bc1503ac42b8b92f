//! What outlives a game: the settings, the notices, the solver's answers, and the effects on their way out.

mod effect;
mod finished;
mod notice;
mod questions;
mod settings_file;
mod state;

pub use effect::{Animation, Effect};
pub use finished::Finished;
pub use notice::Notice;
pub use questions::{Answer, Answers, Question, Situation};
pub use state::Session;
