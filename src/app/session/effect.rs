//! What comes out of the app.

use super::questions::Question;
use crate::{config, store, worksheet};

/// Work for whoever drives the app, since the app does no I/O.
#[derive(Debug)]
pub enum Effect {
    /// Drop the question that the solver is on, and answer this one instead.
    Ask(Option<Question>),
    Store(store::Request),
    Settings(config::Request),
    Worksheet(worksheet::Request),
    /// Put this text on the clipboard.
    Copy(String),
    Animate(Animation),
    Quit,
}

/// A brief effect on the screen, which changes nothing in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    /// This row of the history, counted from 0, has just been scored.
    Score(usize),
    Win,
}
