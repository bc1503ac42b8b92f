//! Telling a paste from typing on Windows, which delivers both as keys.

use std::{io, time::Duration};

use crossterm::event::{Event, KeyCode};

/// Nobody types this many characters at once.
const SHORTEST_PASTE: usize = 4;
/// The most events that are taken as one paste.
const LONGEST_BURST: usize = 1 << 16;
/// The longest pause inside a paste.
const LONGEST_PAUSE: Duration = Duration::from_millis(15);

/// Reads the events that come at once with `first`. Returns them as they are, or as one paste.
pub fn gather(
    first: Event,
    mut read_within: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let mut burst = vec![first];
    while let Some(patience) = patience_after(&burst)
        && let Some(event) = read_within(patience)?
    {
        burst.push(event);
    }
    match pasted_text(&burst) {
        Some(text) => Ok(vec![Event::Paste(text)]),
        None => Ok(burst),
    }
}

/// Returns how long to wait for more of `burst`, unless it is at its end.
///
/// Shift's own records stand around each capital of a paste. crossterm drops them, but a read that
/// does not wait stops at one, as if nothing more had come.
fn patience_after(burst: &[Event]) -> Option<Duration> {
    let last = character_of(burst.last()?)?;
    if burst.len() >= LONGEST_BURST {
        return None;
    }
    // A digit that is typed must not be held up. One that is pasted has its release right behind it.
    if burst.len() == 1 && last.is_ascii_digit() {
        return Some(Duration::ZERO);
    }
    Some(LONGEST_PAUSE)
}

/// Returns what was pasted, if `burst` looks like a paste. Digits alone may as well be keys, but
/// letters would run as commands.
fn pasted_text(burst: &[Event]) -> Option<String> {
    let mut text = String::new();
    for event in burst {
        if event.is_key_press() {
            text.push(character_of(event)?);
        }
    }
    let is_long = text.trim().chars().count() >= SHORTEST_PASTE;
    if is_long && text.contains(char::is_alphabetic) {
        Some(text)
    } else {
        None
    }
}

/// Returns the character of a key that is pressed or released.
fn character_of(event: &Event) -> Option<char> {
    match event.as_key_event()?.code {
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    /// The records that wait in a console. `None` is Shift going down or up.
    struct Console(VecDeque<Option<Event>>);

    impl Console {
        fn after_pasting(text: &str) -> Self {
            let mut records = VecDeque::new();
            for character in text.chars() {
                let code = match character {
                    '\n' => KeyCode::Enter,
                    _ => KeyCode::Char(character),
                };
                let press = Some(key(code, KeyEventKind::Press));
                let release = Some(key(code, KeyEventKind::Release));
                if character.is_ascii_uppercase() {
                    records.extend([None, press, release, None]);
                } else {
                    records.extend([press, release]);
                }
            }
            Self(records)
        }

        /// Reads as crossterm does, which looks at one record only if it has no time.
        fn read_within(&mut self, patience: Duration) -> Option<Event> {
            loop {
                let record = self.0.pop_front()?;
                if record.is_some() || patience.is_zero() {
                    return record;
                }
            }
        }

        fn gather(&mut self) -> Vec<Event> {
            let first = self.read_within(Duration::MAX).unwrap();
            gather(first, |patience| Ok(self.read_within(patience))).unwrap()
        }
    }

    fn key(code: KeyCode, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    #[test]
    fn a_burst_with_letters_is_one_paste_wherever_its_capitals_are() {
        for text in ["ZMA-CNZ", "1A2B", "Cracked it!\nbullcow --game ZMA-CNZ"] {
            let events = Console::after_pasting(text).gather();
            assert_eq!(events, [Event::Paste(text.into())]);
        }
    }

    #[test]
    fn a_short_burst_or_one_of_digits_stays_keys() {
        for text in ["5346\n", "x89\n"] {
            let events = Console::after_pasting(text).gather();
            assert_eq!(events.len(), 2 * text.len());
        }
    }

    #[test]
    fn a_digit_or_an_arrow_is_never_held_up() {
        let digit = key(KeyCode::Char('5'), KeyEventKind::Press);
        let arrow = key(KeyCode::Up, KeyEventKind::Press);
        assert_eq!(patience_after(&[digit]), Some(Duration::ZERO));
        assert_eq!(patience_after(&[arrow]), None);
    }
}
