//! The pages and dialogs that open over the board and take its keys.

use super::{App, Command, Entry, Key, Kind, Mark, Mode};
use crate::{
    game::{CodeError, GameId},
    record::{Help, Record, Stats},
};

/// Room for the longest id, with its hyphens and a slip or two.
const LONGEST_ID: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Help,
    Menu {
        selected: usize,
    },
    Confirm(Risk),
    /// A friend types the secret.
    Secret(Entry),
    GameId(String),
    /// The next digit gets this mark.
    Marking(Mark),
    Review {
        selected: Option<usize>,
    },
    /// `None` while they are being read.
    Stats(Option<Stats>),
    /// The score of a row, with `shown` of its digits worked out.
    Explain {
        row: usize,
        shown: usize,
    },
    WhyNot(Entry),
    Reveal,
}

/// Something that cannot be undone, so the player is asked first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    GiveUp,
    Abandon(Kind),
    Leave,
    Explain,
    Reveal,
}

impl Overlay {
    pub fn opener(&self) -> Option<Command> {
        match self {
            Self::Help => Some(Command::Help),
            Self::Menu { .. } => Some(Command::New),
            Self::Review { .. } => Some(Command::Review),
            Self::Stats(_) => Some(Command::Stats),
            Self::Explain { .. } => Some(Command::Explain),
            Self::WhyNot(_) => Some(Command::WhyNot),
            Self::Reveal => Some(Command::Reveal),
            Self::Confirm(_) | Self::Secret(_) | Self::GameId(_) | Self::Marking(_) => None,
        }
    }

    pub(super) fn explaining_last(rows: usize) -> Self {
        Self::Explain { row: rows.saturating_sub(1), shown: 0 }
    }
}

impl App {
    /// Gives `key` to an overlay that has been taken off the screen; returns the one to show next.
    pub(super) fn press_in(&mut self, overlay: Overlay, key: Key) -> Option<Overlay> {
        match (overlay, key) {
            (_, Key::Esc)
            | (Overlay::Help | Overlay::Stats(_) | Overlay::Reveal, Key::Enter)
            | (Overlay::Confirm(_), Key::Char('n')) => None,
            (Overlay::Menu { selected }, _) => self.press_in_menu(selected, key),
            (Overlay::Confirm(risk), Key::Enter | Key::Char('y')) => self.take(risk),
            (Overlay::Secret(entry), _) => self.press_in_secret(entry, key),
            (Overlay::GameId(text), _) => self.press_in_game_id(text, key),
            (Overlay::Marking(mark), _) => {
                if let Key::Digit(digit) = key {
                    self.play.toggle_mark(digit, mark);
                }
                None
            }
            (Overlay::Review { selected }, _) => self.press_in_review(selected, key),
            (Overlay::Explain { row, shown }, _) => self.press_in_explain(row, shown, key),
            (Overlay::WhyNot(mut entry), _) => {
                if key == Key::Enter || matches!(key, Key::Digit(_)) && entry.cursor() == entry.slots().len() {
                    entry.clear();
                }
                self.refuse_code(entry.edit(key));
                Some(Overlay::WhyNot(entry))
            }
            (overlay, _) => {
                self.page_scroll.press(key, self.viewport.page);
                Some(overlay)
            }
        }
    }

    pub(super) fn paste_in(&mut self, overlay: &mut Overlay, text: &str) {
        match overlay {
            Overlay::Secret(entry) => self.refuse_secret(entry.paste(text)),
            Overlay::WhyNot(entry) => self.refuse_code(entry.paste(text)),
            // A friend's whole message may be pasted; the id is the last word that is one.
            Overlay::GameId(typed) => {
                match text.split_whitespace().rev().find_map(|word| word.parse::<GameId>().ok()) {
                    Some(id) => *typed = id.to_string(),
                    None => text.chars().for_each(|c| type_into_id(typed, Key::typed(c))),
                }
            }
            _ => {}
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

    fn take(&mut self, risk: Risk) -> Option<Overlay> {
        match risk {
            Risk::GiveUp => self.play.give_up(),
            Risk::Abandon(kind) => return self.begin(kind),
            Risk::Leave => self.switch_to(Mode::Play),
            Risk::Explain | Risk::Reveal => {
                self.play.record.helped(Help::Practice);
                return Some(if risk == Risk::Reveal {
                    Overlay::Reveal
                } else {
                    Overlay::explaining_last(self.board().clues.len())
                });
            }
        }
        None
    }

    fn press_in_secret(&mut self, mut entry: Entry, key: Key) -> Option<Overlay> {
        let result = match (key, entry.code()) {
            (Key::Enter, Ok(secret)) => {
                self.deal(Some(secret));
                self.news.add(self.say.secret_set());
                return None;
            }
            (Key::Enter, Err(error)) => Err(error),
            _ => entry.edit(key),
        };
        self.refuse_secret(result);
        Some(Overlay::Secret(entry))
    }

    /// The usual refusals name a digit, which would give part of the secret away.
    fn refuse_secret(&mut self, result: Result<(), CodeError>) {
        let (say, rules) = (self.say, self.next_rules().0);
        self.refusal = result.err().map(|error| match error {
            CodeError::Repeated(_) | CodeError::Excluded(_) => say.secret_refused(say.rules(rules)),
            _ => say.refusal(rules, error),
        });
    }

    fn press_in_game_id(&mut self, mut text: String, key: Key) -> Option<Overlay> {
        match (key, text.parse::<GameId>()) {
            (Key::Enter, Ok(id)) => {
                let record = Record::new(id.round(), Help::Unaided, &mut self.rng);
                self.start(record);
                return None;
            }
            (Key::Enter, Err(error)) => self.refusal = Some(self.say.bad_id(error)),
            _ => type_into_id(&mut text, key),
        }
        Some(Overlay::GameId(text))
    }

    fn press_in_review(&mut self, selected: Option<usize>, key: Key) -> Option<Overlay> {
        let last = self.board().clues.len().saturating_sub(1);
        let selected = match (key, selected) {
            (Key::Enter, Some(row)) => {
                self.play.rewind(row, &mut self.rng);
                self.news.add(self.say.retrying(row + 1));
                return None;
            }
            (Key::Enter | Key::Down, None) => Some(0),
            (Key::Down, Some(row)) => Some((row + 1).min(last)),
            (Key::Up, Some(row)) => row.checked_sub(1),
            _ => selected.filter(|_| !self.page_scroll.press(key, self.viewport.page)),
        };
        Some(Overlay::Review { selected })
    }

    fn press_in_explain(&self, row: usize, shown: usize, key: Key) -> Option<Overlay> {
        let (rows, length) = (self.board().clues.len(), self.board().rules.length());
        let (row, shown) = match key {
            Key::Enter if shown == length => return None,
            Key::Right | Key::Enter | Key::PageDown | Key::Char(' ') => (row, (shown + 1).min(length)),
            Key::Left | Key::Backspace | Key::PageUp => (row, shown.saturating_sub(1)),
            Key::Up if row > 0 => (row - 1, 0),
            Key::Down if row + 1 < rows => (row + 1, 0),
            _ => (row, shown),
        };
        Some(Overlay::Explain { row, shown })
    }
}

fn type_into_id(text: &mut String, key: Key) {
    match key {
        Key::Backspace | Key::Delete => drop(text.pop()),
        _ if text.len() >= LONGEST_ID => {}
        Key::Digit(digit) => text.push(char::from(b'0' + digit)),
        Key::Char(c) if c.is_ascii_graphic() => text.push(c.to_ascii_uppercase()),
        _ => {}
    }
}
