//! What nearly every widget and screen needs.

pub use ratatui::{layout::Constraint::*, prelude::*};

pub use super::{layout::*, look::Look};
