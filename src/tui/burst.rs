//! Telling a paste from typing on Windows, which delivers both as keys.

use std::{io, time::Duration};

use crossterm::event::{Event, KeyCode, KeyModifiers};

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
    if character_of(&first).is_none() {
        return Ok(vec![first]);
    }
    let mut burst = vec![first];
    let mut next = None;
    while next.is_none()
        && burst.len() < LONGEST_BURST
        && let Some(event) = read_within(patience_after(&burst))?
    {
        if character_of(&event).is_some() {
            burst.push(event);
        } else {
            next = Some(event);
        }
    }
    let mut events = match pasted_text(&burst) {
        Some(text) => vec![Event::Paste(text)],
        None => burst,
    };
    events.extend(next);
    Ok(events)
}

/// Returns how long to wait for more of `burst`.
///
/// Shift's own records stand around each capital of a paste. crossterm drops them, but a read that
/// does not wait stops at one, as if nothing more had come.
fn patience_after(burst: &[Event]) -> Duration {
    // A digit that is typed must not be held up. One that is pasted has its release right behind it.
    if let [only] = burst
        && character_of(only).is_some_and(|character| character.is_ascii_digit())
    {
        return Duration::ZERO;
    }
    LONGEST_PAUSE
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
    let key = event.as_key_event()?;
    match key.code {
        // Ctrl with Alt is AltGr, which types characters.
        _ if key.modifiers == KeyModifiers::CONTROL => None,
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crossterm::event::{KeyEvent, KeyEventKind};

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
        for event in [digit, arrow] {
            let events = gather(event.clone(), |patience| {
                assert_eq!(patience, Duration::ZERO);
                Ok(None)
            });
            assert_eq!(events.unwrap(), [event]);
        }
    }

    #[test]
    fn the_event_that_ends_a_paste_is_kept() {
        let control_c = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
        for event in [Event::Resize(80, 24), control_c] {
            let mut console = Console::after_pasting("ZMA-CNZ");
            console.0.push_back(Some(event.clone()));
            assert_eq!(console.gather(), [Event::Paste("ZMA-CNZ".into()), event]);
        }
    }
}
