//! From crossterm's events to the event loop's.

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::event::Event;
use crate::app::{
    input::{Key, Text},
    message::Input,
};

/// Returns the events that `input` stands for. There may be none, or two.
pub fn translate(input: TerminalEvent) -> Vec<Event> {
    match input {
        // Windows reports releases too.
        TerminalEvent::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        TerminalEvent::Mouse(mouse) => translate_mouse(mouse),
        TerminalEvent::Paste(text) => vec![Event::Input(Input::Text(Text::Paste(text)))],
        TerminalEvent::Resize(..) => vec![Event::Redraw],
        _ => Vec::new(),
    }
}

fn translate_mouse(mouse: MouseEvent) -> Vec<Event> {
    match mouse.kind {
        MouseEventKind::ScrollUp => vec![pressed(Key::WheelUp)],
        MouseEventKind::ScrollDown => vec![pressed(Key::WheelDown)],
        MouseEventKind::Down(MouseButton::Left) => {
            vec![Event::Click(Position::new(mouse.column, mouse.row))]
        }
        _ => Vec::new(),
    }
}

fn translate_key(key: KeyEvent) -> Vec<Event> {
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    // Windows reports AltGr, which some layouts need for ordinary characters, as both at once.
    let is_alt_gr = cfg!(windows) && has_alt && has_control;
    let mut events = Vec::new();
    if has_alt && !is_alt_gr && is_sent_as_character(key.code) {
        // On Windows, Alt is Alt, and the game has no use for it.
        if cfg!(windows) {
            return events;
        }
        // Elsewhere, Esc with another key hard on its heels is the same bytes as Alt with that key.
        events.push(pressed(Key::Esc));
    }
    let event = match key.code {
        KeyCode::Char(c) if has_control && !is_alt_gr => control_key(c),
        code => plain_key(code).map(pressed),
    };
    if let Some(event) = event {
        events.push(event);
    }
    events
}

/// Whether a terminal sends the key as one character, and not as an escape sequence.
fn is_sent_as_character(code: KeyCode) -> bool {
    matches!(
        code,
        KeyCode::Char(_) | KeyCode::Enter | KeyCode::Backspace | KeyCode::Tab
    )
}

fn control_key(c: char) -> Option<Event> {
    let event = match c.to_ascii_lowercase() {
        'c' | 'd' => Event::Quit,
        'z' if cfg!(unix) => Event::Suspend,
        'l' => Event::Redraw,
        'v' => Event::PasteClipboard,
        // What some terminals send for Backspace and for the keypad's Enter.
        'h' => pressed(Key::Backspace),
        'j' => pressed(Key::Enter),
        _ => return None,
    };
    Some(event)
}

fn plain_key(code: KeyCode) -> Option<Key> {
    let key = match code {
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
    };
    Some(key)
}

fn pressed(key: Key) -> Event {
    Event::Input(Input::Key(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(input: KeyEvent) -> Vec<Key> {
        let mut keys = Vec::new();
        for event in translate(TerminalEvent::Key(input)) {
            if let Event::Input(Input::Key(key)) = event {
                keys.push(key);
            }
        }
        keys
    }

    fn keys_for(c: char, modifiers: KeyModifiers) -> Vec<Key> {
        keys(KeyEvent::new(KeyCode::Char(c), modifiers))
    }

    #[test]
    fn some_control_characters_are_backspace_and_enter() {
        assert_eq!(keys_for('h', KeyModifiers::CONTROL), [Key::Backspace]);
        assert_eq!(keys_for('j', KeyModifiers::CONTROL), [Key::Enter]);
    }

    #[test]
    fn control_with_a_digit_types_nothing() {
        assert_eq!(keys_for('4', KeyModifiers::CONTROL), []);
    }

    #[test]
    fn shift_types_its_character() {
        assert_eq!(keys_for('4', KeyModifiers::SHIFT), [Key::Digit(4)]);
    }

    #[test]
    fn control_with_alt_is_altgr_on_windows_and_elsewhere_esc_and_a_control_key() {
        let keys = keys_for('h', KeyModifiers::CONTROL | KeyModifiers::ALT);
        if cfg!(windows) {
            assert_eq!(keys, [Key::Char('h')]);
        } else {
            assert_eq!(keys, [Key::Esc, Key::Backspace]);
        }
    }

    #[test]
    fn alt_is_esc_and_then_the_key_except_on_windows() {
        let keys = keys_for('4', KeyModifiers::ALT);
        if cfg!(windows) {
            assert_eq!(keys, []);
        } else {
            assert_eq!(keys, [Key::Esc, Key::Digit(4)]);
        }
    }

    #[test]
    fn full_width_characters_are_the_ordinary_keys() {
        assert_eq!(keys_for('４', KeyModifiers::NONE), [Key::Digit(4)]);
        assert_eq!(keys_for('Ｑ', KeyModifiers::NONE), [Key::Char('q')]);
        assert_eq!(keys_for('？', KeyModifiers::NONE), [Key::Char('?')]);
    }

    #[test]
    fn ctrl_v_asks_for_the_clipboard() {
        assert!(matches!(control_key('v'), Some(Event::PasteClipboard)));
    }

    #[test]
    fn drops_releases() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(keys(release), []);
    }
}
