//! The letter keys. Each means one thing on every screen.

use super::{App, Key, Overlay, Risk, Scroll};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    GiveUp,
    Language,
    Help,
    Quit,
}

impl Command {
    pub const ALL: [Self; 5] = [Self::New, Self::GiveUp, Self::Language, Self::Help, Self::Quit];

    pub fn letter(self) -> char {
        match self {
            Self::New => 'n',
            Self::GiveUp => 'g',
            Self::Language => 'l',
            Self::Help => '?',
            Self::Quit => 'q',
        }
    }

    pub fn of(key: Key) -> Option<Self> {
        Self::ALL.into_iter().find(|command| key == Key::Char(command.letter()))
    }
}

impl App {
    /// Whether `command` works now. The status bar offers only those that do.
    pub fn allows(&self, command: Command) -> bool {
        match command {
            Command::Language | Command::Quit => true,
            Command::Help => matches!(self.overlay, None | Some(Overlay::Help)),
            _ if self.overlay.is_some() => false,
            Command::New => true,
            Command::GiveUp => !self.play.phase.is_over(),
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::New => self.open(Overlay::Menu { selected: 0 }),
            Command::GiveUp => self.open(Overlay::Confirm(Risk::GiveUp)),
            Command::Language => self.say = self.say.other(),
            Command::Help if self.overlay.is_some() => self.overlay = None,
            Command::Help => self.open(Overlay::Help),
            Command::Quit => self.effects.push(super::Effect::Quit),
        }
    }

    pub(super) fn open(&mut self, overlay: Overlay) {
        self.overlay = Some(overlay);
        self.page_scroll = Scroll::TOP;
    }
}
