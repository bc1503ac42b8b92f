//! Line mode: the same app as the full screen, driven by lines, with no escape codes. A line
//! that names a command presses its key, and any other is submitted as a guess, a score or a secret.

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

/// Plays `app` in lines. An error that comes at the very end is added to `errors`, even if the
/// console fails.
pub fn run(
    app: &mut App,
    store: Option<Store>,
    source: Source,
    console: Console<impl BufRead, impl Write>,
    errors: &mut Vec<StoreError>,
) -> io::Result<()> {
    app.session.wants_projector = false;
    let mut game = LineGame::new(app, store, source, console);
    let outcome = match game.app.mode() {
        Mode::Round(_) => round::play(&mut game),
        Mode::Crack(_) => crack::play(&mut game),
        Mode::Duel(_) => duel::play(&mut game),
        Mode::Puzzle(_) => puzzle::play(&mut game),
        // It is refused before it starts, as it needs the full screen.
        Mode::WarmUp(_) | Mode::Lesson(_) => Ok(()),
    };
    if let Some(Err(error)) = game.store.map(Store::close) {
        errors.push(error);
    }
    outcome
}
