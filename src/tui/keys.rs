//! From crossterm's events to the event loop's.

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::Event;
use crate::app::{Key, Message};

/// Drops a mouse report that lost its Esc to a real one, or to a slow line, and would arrive as
/// the typed characters `[<64;47;9M`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sieve {
    #[default]
    Clear,
    AfterEsc,
    AfterBracket,
    InReport,
}

impl Sieve {
    pub fn passes(&mut self, event: &Event) -> bool {
        let Event::Message(Message::Key(key)) = event else {
            return true;
        };
        let (next, passes) = match (*self, key) {
            (_, Key::Esc) => (Self::AfterEsc, true),
            (Self::AfterEsc, Key::Char('[')) => (Self::AfterBracket, false),
            (Self::AfterBracket, Key::Char('<'))
            | (Self::InReport, Key::Digit(_) | Key::Char(';')) => (Self::InReport, false),
            (Self::InReport, Key::Char('m')) => (Self::Clear, false),
            _ => (Self::Clear, true),
        };
        *self = next;
        passes
    }
}

/// Nobody types four characters at once. Digits alone may as well be keys, but letters would run as commands.
pub fn as_paste(burst: &[Input]) -> Option<Input> {
    let presses = burst.iter().filter(|input| !input.is_key_release());
    let text = presses.map(|input| match input.as_key_event()?.code {
        KeyCode::Char(c) => Some(c),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    });
    let text: String = text.collect::<Option<_>>()?;
    (text.trim().chars().count() >= 4 && text.contains(char::is_alphabetic))
        .then_some(Input::Paste(text))
}

pub fn translate(input: Input) -> Vec<Event> {
    match input {
        // Windows reports releases too.
        Input::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        Input::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => {
            vec![pressed(Key::WheelUp)]
        }
        Input::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
            vec![pressed(Key::WheelDown)]
        }
        Input::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            vec![Event::Click((mouse.column, mouse.row).into())]
        }
        Input::Paste(text) => vec![Event::Message(Message::Paste(text))],
        Input::Resize(..) => vec![Event::Redraw],
        _ => Vec::new(),
    }
}

fn translate_key(
    KeyEvent {
        code, modifiers, ..
    }: KeyEvent,
) -> Vec<Event> {
    let (control, alt) = (
        modifiers.contains(KeyModifiers::CONTROL),
        modifiers.contains(KeyModifiers::ALT),
    );
    let event = match code {
        // Both at once is AltGr, which some layouts need for ordinary characters.
        KeyCode::Char(c) if control && !alt => control_key(c),
        _ => plain_key(code).map(pressed),
    };
    // Esc with another key hard on its heels is the same bytes as Alt with that key. On Windows, Alt is Alt.
    let escaped = alt
        && !control
        && matches!(
            code,
            KeyCode::Char(_) | KeyCode::Enter | KeyCode::Backspace | KeyCode::Tab
        );
    if escaped && cfg!(windows) {
        return Vec::new();
    }
    escaped
        .then(|| pressed(Key::Esc))
        .into_iter()
        .chain(event)
        .collect()
}

fn control_key(c: char) -> Option<Event> {
    Some(match c.to_ascii_lowercase() {
        'c' | 'd' => Event::Quit,
        'z' => Event::Suspend,
        'l' => Event::Redraw,
        // What some terminals send for Backspace and for the keypad's Enter.
        'h' => pressed(Key::Backspace),
        'j' => pressed(Key::Enter),
        _ => return None,
    })
}

fn plain_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(c) => Key::typed(c),
        KeyCode::F(1) => Key::F1,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

fn pressed(key: Key) -> Event {
    Event::Message(Message::Key(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(event: KeyEvent) -> Vec<Key> {
        let key = |event| {
            if let Event::Message(Message::Key(key)) = event {
                Some(key)
            } else {
                None
            }
        };
        translate(Input::Key(event))
            .into_iter()
            .filter_map(key)
            .collect()
    }

    #[test]
    fn reads_keys_as_terminals_really_send_them() {
        for (c, modifiers, expected) in [
            ('h', KeyModifiers::CONTROL, &[Key::Backspace][..]),
            ('j', KeyModifiers::CONTROL, &[Key::Enter]),
            ('4', KeyModifiers::CONTROL, &[]),
            ('4', KeyModifiers::SHIFT, &[Key::Digit(4)]),
            (
                '?',
                KeyModifiers::CONTROL | KeyModifiers::ALT,
                &[Key::Char('?')],
            ),
            (
                '4',
                KeyModifiers::ALT,
                if cfg!(windows) {
                    &[]
                } else {
                    &[Key::Esc, Key::Digit(4)]
                },
            ),
            ('４', KeyModifiers::NONE, &[Key::Digit(4)]),
            ('Ｑ', KeyModifiers::NONE, &[Key::Char('q')]),
            ('？', KeyModifiers::NONE, &[Key::Char('?')]),
        ] {
            assert_eq!(
                keys(KeyEvent::new(KeyCode::Char(c), modifiers)),
                expected,
                "{c} {modifiers:?}"
            );
        }
    }

    #[test]
    fn a_burst_with_letters_is_a_paste() {
        let events = |c| {
            let code = if c == '\n' {
                KeyCode::Enter
            } else {
                KeyCode::Char(c)
            };
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Input::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        };
        for (text, is_paste) in [
            ("Cracked it!\nbullcow --game ZMA-CNZ", true),
            ("1A2B", true),
            ("5346\n", false),
            ("x89\n", false),
        ] {
            let burst: Vec<Input> = text.chars().flat_map(events).collect();
            assert_eq!(
                as_paste(&burst),
                is_paste.then(|| Input::Paste(text.into()))
            );
        }
    }

    #[test]
    fn drops_releases() {
        assert_eq!(
            keys(KeyEvent::new_with_kind(
                KeyCode::Enter,
                KeyModifiers::NONE,
                KeyEventKind::Release
            )),
            []
        );
    }
}
