//! Line mode: the same app as the full screen, driven by lines, with no escape codes. Each line
//! becomes a command of the mode.

mod console;
mod crack;
mod duel;
mod game;
mod puzzle;
mod round;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};

pub use console::Console;
use game::LineGame;

use crate::{
    app::{App, modes::Mode},
    config::Source,
    store::{Store, StoreError},
};

/// Plays `app` in lines. Returns the errors that came at the very end.
pub fn run(
    app: &mut App,
    store: Store,
    source: Source,
    console: Console<impl BufRead, impl Write>,
) -> io::Result<Vec<StoreError>> {
    app.session.wants_projector = false;
    let mut game = LineGame::new(app, store, source, console);
    let outcome = match game.app.mode() {
        Mode::Round(_) => round::play(&mut game),
        Mode::Crack(_) => crack::play(&mut game),
        Mode::Duel(_) => duel::play(&mut game),
        Mode::Puzzle(_) => puzzle::play(&mut game),
        // The other modes need the full screen.
        _ => Ok(()),
    };
    let closed = game.store.close();
    outcome?;
    Ok(closed.err().into_iter().collect())
}
