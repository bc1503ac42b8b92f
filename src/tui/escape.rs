//! Putting together an escape sequence that a slow link has cut after its first byte.
//!
//! crossterm takes a lone `ESC` for the Esc key, and the rest of the sequence for typed characters.

use std::{io, time::Duration};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// The longest pause inside a sequence. A real Esc is held up for so long, which nobody can feel.
const LONGEST_PAUSE: Duration = Duration::from_millis(40);
/// crossterm may swallow the mark that ends a paste, so a pause ends it too. It is long, because
/// the letters of a paste must not run as commands.
const LONGEST_PAUSE_IN_PASTE: Duration = Duration::from_millis(500);
/// No key's or mouse report's sequence is longer than this.
const LONGEST_SEQUENCE: usize = 32;
/// This comes between the `ESC` and the text of a paste.
const PASTE_START: &str = "[200~";

/// Returns what `first` comes to, with any events that had to be read to find that out.
pub fn mend(
    first: Event,
    mut read_within: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    let mut next = Some(first);
    while let Some(event) = next.take() {
        if event != key(KeyCode::Esc) {
            events.push(event);
            break;
        }
        let mut sequence = String::new();
        while !is_whole(&sequence)
            && let Some(event) = read_within(LONGEST_PAUSE)?
        {
            match character_of(&event) {
                Some(character) if goes_on(&sequence, character) => sequence.push(character),
                _ => {
                    next = Some(event);
                    break;
                }
            }
        }
        if sequence == PASTE_START {
            let mut text = String::new();
            next = read_paste(&mut text, &mut read_within)?;
            events.push(Event::Paste(text));
        } else {
            events.extend(key_of(&sequence).map(key));
        }
    }
    Ok(events)
}

/// Adds characters to `text` for as long as they come. Returns the event after them, if there is one.
fn read_paste(
    text: &mut String,
    mut read_within: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Option<Event>> {
    while let Some(event) = read_within(LONGEST_PAUSE_IN_PASTE)? {
        match character_of(&event) {
            Some(character) => text.push(character),
            None => return Ok(Some(event)),
        }
    }
    Ok(None)
}

/// Whether nothing more belongs to the sequence that has `so_far` after its `ESC`.
fn is_whole(so_far: &str) -> bool {
    match so_far {
        // The Linux console starts its function keys with two brackets.
        "" | "[" | "O" | "[[" => false,
        _ => {
            so_far.ends_with(|last| ('@'..='~').contains(&last)) || so_far.len() >= LONGEST_SEQUENCE
        }
    }
}

fn goes_on(so_far: &str, next: char) -> bool {
    match so_far {
        "" => matches!(next, '[' | 'O'),
        _ => next.is_ascii_graphic(),
    }
}

/// Returns the key that is sent as `ESC` and then `sequence`, if the game has a use for it.
fn key_of(sequence: &str) -> Option<KeyCode> {
    let code = match sequence {
        "" => KeyCode::Esc,
        "[A" | "OA" => KeyCode::Up,
        "[B" | "OB" => KeyCode::Down,
        "[C" | "OC" => KeyCode::Right,
        "[D" | "OD" => KeyCode::Left,
        "[H" | "OH" | "[1~" | "[7~" => KeyCode::Home,
        "[F" | "OF" | "[4~" | "[8~" => KeyCode::End,
        "[Z" => KeyCode::BackTab,
        "[3~" => KeyCode::Delete,
        "[5~" => KeyCode::PageUp,
        "[6~" => KeyCode::PageDown,
        "OP" | "[11~" | "[[A" => KeyCode::F(1),
        // A real Esc swallows the `ESC` of a mouse report that comes with it, as while the wheel spins.
        _ if sequence.starts_with("[<") => KeyCode::Esc,
        _ => return None,
    };
    Some(code)
}

fn character_of(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    match key.code {
        _ if !KeyModifiers::SHIFT.contains(key.modifiers) => None,
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

fn key(code: KeyCode) -> Event {
    Event::Key(KeyEvent::from(code))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns what comes of `bytes` if crossterm reads them one at a time.
    fn mended(bytes: &str) -> Vec<Event> {
        let mut waiting = bytes.chars().map(|byte| match byte {
            '\x1b' => key(KeyCode::Esc),
            other => key(KeyCode::Char(other)),
        });
        let mut events = Vec::new();
        while let Some(first) = waiting.next() {
            events.extend(mend(first, |_| Ok(waiting.next())).unwrap());
        }
        events
    }

    #[test]
    fn a_cut_sequence_is_its_key() {
        for (bytes, code) in [
            ("\x1b[A", KeyCode::Up),
            ("\x1bOD", KeyCode::Left),
            ("\x1b[3~", KeyCode::Delete),
            ("\x1b[6~", KeyCode::PageDown),
            ("\x1bOP", KeyCode::F(1)),
            ("\x1b[[A", KeyCode::F(1)),
        ] {
            let events = mended(&format!("{bytes}{bytes}5"));
            assert_eq!(
                events,
                [code, code, KeyCode::Char('5')].map(key),
                "{bytes:?}"
            );
        }
    }

    #[test]
    fn a_sequence_that_the_game_has_no_use_for_does_nothing() {
        for bytes in ["\x1b[15~", "\x1bOQ", "\x1b[1;5A", "\x1b[[E"] {
            let events = mended(&format!("{bytes}5"));
            assert_eq!(events, [key(KeyCode::Char('5'))], "{bytes:?}");
        }
    }

    #[test]
    fn a_real_esc_and_the_key_after_it_both_act() {
        let codes = [KeyCode::Esc, KeyCode::Esc, KeyCode::Char('5'), KeyCode::Esc];
        assert_eq!(mended("\x1b\x1b5\x1b"), codes.map(key));
    }

    #[test]
    fn a_cut_paste_runs_no_command() {
        let events = mended("\x1b[200~gy\x1b[201~");
        assert_eq!(events, [Event::Paste("gy".into())]);
    }
}
