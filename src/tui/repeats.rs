//! Telling a key that is held down or pressed twice from one that is meant again.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::app::input::Key;

/// A held key first repeats after 660 ms under X11, and sooner on Windows and macOS, by default.
const LONGEST_PAUSE: Duration = Duration::from_millis(700);

/// A key, or a click on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Key(Key),
    Click(Position),
}

/// Remembers the last press. Most terminals report a held key as so many presses, so only the time
/// between them tells.
#[derive(Default)]
pub struct Repeats {
    last: Option<(Press, Instant)>,
}

impl Repeats {
    /// Takes note of a press, and says whether it is hard on the heels of the same one.
    pub fn is_repeat(&mut self, press: Press, now: Instant) -> bool {
        match self.last.replace((press, now)) {
            Some((last, then)) => last == press && now - then < LONGEST_PAUSE,
            None => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_repeats_until_there_is_a_pause_or_another() {
        let start = Instant::now();
        let mut repeats = Repeats::default();
        for (key, milliseconds, expected) in [
            (Key::Enter, 0, false),
            (Key::Enter, 660, true),
            (Key::Enter, 1300, true),
            (Key::Enter, 2100, false),
            (Key::Esc, 2110, false),
            (Key::Enter, 2120, false),
        ] {
            let now = start + Duration::from_millis(milliseconds);
            assert_eq!(repeats.is_repeat(Press::Key(key), now), expected);
        }
    }
}
