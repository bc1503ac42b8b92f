//! What is being typed: a guess, a score, a secret or an id.

mod guess;
mod id;
mod score;
mod secret;

pub use guess::{Edit, Entry};
pub use id::IdEntry;
pub use score::ScoreEntry;
pub use secret::SecretEntry;
