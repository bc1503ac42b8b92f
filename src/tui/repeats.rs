//! Telling a key that is held down from one that is pressed again.

use std::time::{Duration, Instant};

use crate::app::input::Key;

/// A held key repeats every 30 to 90 ms, and a finger needs 150.
const LONGEST_PAUSE: Duration = Duration::from_millis(120);

/// Remembers the last presses. Most terminals report a held key as so many presses, so only their
/// rhythm tells.
#[derive(Default)]
pub struct Repeats {
    last: Option<(Key, Instant)>,
    before_last: Option<Key>,
}

impl Repeats {
    /// Takes note of a press, and says whether it is part of a held key's fast stream.
    ///
    /// A second press never is: a held key pauses before its first repeat, as a finger does.
    pub fn is_repeat(&mut self, key: Key, now: Instant) -> bool {
        let Some((last, then)) = self.last.replace((key, now)) else {
            return false;
        };
        let before_last = self.before_last.replace(last);
        last == key && before_last == Some(key) && now - then < LONGEST_PAUSE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the times, in milliseconds, of those presses of one key that are no repeats.
    fn acting(times: &[u64]) -> Vec<u64> {
        let start = Instant::now();
        let mut repeats = Repeats::default();
        let mut acting = times.to_vec();
        acting.retain(|&time| !repeats.is_repeat(Key::Enter, start + Duration::from_millis(time)));
        acting
    }

    #[test]
    fn every_press_of_a_finger_acts() {
        let times = [0, 150, 300, 450, 950, 1450];
        assert_eq!(acting(&times), times);
        assert_eq!(acting(&[0, 60]), [0, 60]);
    }

    #[test]
    fn a_held_key_acts_twice_and_the_next_press_acts_again() {
        assert_eq!(acting(&[0, 500, 530, 560, 650, 800]), [0, 500, 800]);
    }

    #[test]
    fn another_key_ends_the_stream() {
        let now = Instant::now();
        let mut repeats = Repeats::default();
        for key in [Key::Enter, Key::Enter, Key::Esc, Key::Enter, Key::Enter] {
            assert!(!repeats.is_repeat(key, now));
        }
    }
}
