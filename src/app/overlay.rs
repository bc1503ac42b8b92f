//! The pages and dialogs that open over the board and take its keys.

use super::{App, Entry, Key, Notice};
use crate::game::{CodeError, Round};

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Help,
    Menu {
        selected: usize,
    },
    Confirm(Risk),
    /// A friend types the secret.
    Secret(Entry),
}

/// The kinds of game in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Random,
    Friend,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Random, Self::Friend];
}

/// Something that cannot be undone, so the player is asked first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    GiveUp,
    Abandon(Kind),
}

impl App {
    /// Gives `key` to an overlay that has been taken off the screen; returns it if it stays open.
    pub(super) fn press_in(&mut self, overlay: Overlay, key: Key) -> Option<Overlay> {
        match (overlay, key) {
            (_, Key::Esc) | (Overlay::Help, Key::Enter) | (Overlay::Confirm(_), Key::Char('n')) => None,
            (Overlay::Menu { selected }, _) => self.press_in_menu(selected, key),
            (Overlay::Confirm(risk), Key::Enter | Key::Char('y')) => self.take(risk),
            (Overlay::Secret(entry), _) => self.press_in_secret(entry, key),
            (overlay, _) => {
                self.page_scroll.press(key, self.viewport.page);
                Some(overlay)
            }
        }
    }

    fn press_in_menu(&mut self, selected: usize, key: Key) -> Option<Overlay> {
        let kinds = Kind::ALL.len();
        let selected = match key {
            Key::Enter => return self.choose(Kind::ALL[selected]),
            Key::Digit(number) if (1..=kinds).contains(&number.into()) => {
                return self.choose(Kind::ALL[usize::from(number) - 1]);
            }
            Key::Up | Key::BackTab | Key::WheelUp => (selected + kinds - 1) % kinds,
            Key::Down | Key::Tab | Key::WheelDown => (selected + 1) % kinds,
            _ => selected,
        };
        Some(Overlay::Menu { selected })
    }

    fn choose(&mut self, kind: Kind) -> Option<Overlay> {
        if self.play.is_under_way() { Some(Overlay::Confirm(Risk::Abandon(kind))) } else { self.begin(kind) }
    }

    fn begin(&mut self, kind: Kind) -> Option<Overlay> {
        match kind {
            Kind::Random => self.start_random(),
            Kind::Friend => return Some(Overlay::Secret(Entry::new(self.config.rules))),
        }
        None
    }

    fn take(&mut self, risk: Risk) -> Option<Overlay> {
        match risk {
            Risk::GiveUp => self.play.give_up(),
            Risk::Abandon(kind) => return self.begin(kind),
        }
        None
    }

    fn press_in_secret(&mut self, mut entry: Entry, key: Key) -> Option<Overlay> {
        let result = match (key, entry.code()) {
            (Key::Enter, Ok(secret)) => {
                self.start(Round::unchecked(self.config.rules, self.config.limit, secret));
                self.notice = Some(Notice::info(self.say.secret_set()));
                return None;
            }
            (Key::Enter, Err(error)) => Err(error),
            _ => entry.edit(key),
        };
        self.refuse_secret(result);
        Some(Overlay::Secret(entry))
    }

    /// The usual refusals name a digit, which would give part of the secret away.
    pub(super) fn refuse_secret(&mut self, result: Result<(), CodeError>) {
        self.notice = result.err().map(|error| {
            Notice::refusal(match error {
                CodeError::Repeated(_) | CodeError::Excluded(_) => {
                    self.say.secret_refused(self.say.rules(self.config.rules))
                }
                _ => self.say.refusal(self.config.rules, error),
            })
        });
    }
}
