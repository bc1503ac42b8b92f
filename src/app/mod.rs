//! The state machine. [`App::update`] takes a message and returns effects; nothing here does I/O.
//!
//! A key goes to the first that wants it: a letter [`Command`], the open [`Overlay`], the history's
//! scrolling, and then the round, whose [`Phase`] it drives.

mod command;
mod entry;
mod message;
mod overlay;
mod play;
mod scroll;

use rand::rngs::StdRng;

pub use command::Command;
pub use entry::Entry;
pub use message::{Effect, Extent, Key, Message, Viewport};
pub use overlay::{Kind, Overlay, Risk};
pub use play::{Phase, Play};
pub use scroll::Scroll;

use crate::{
    config::Config,
    game::{Clue, GuessError, Limit, Round, Rules},
    text::Language,
};

pub struct App {
    pub config: Config,
    pub say: Language,
    pub play: Play,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub focus: Focus,
    pub history_scroll: Scroll,
    pub page_scroll: Scroll,
    viewport: Viewport,
    rng: StdRng,
    effects: Vec<Effect>,
}

/// What the widgets need to know of the round on the screen.
pub struct Board<'a> {
    pub rules: Rules,
    pub limit: Limit,
    pub clues: &'a [Clue],
    pub phase: Phase,
}

/// What Up and Down act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Entry,
    History,
}

/// The status bar's message, until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_refusal: false }
    }

    pub fn refusal(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_refusal: true }
    }
}

impl App {
    pub fn new(config: Config, say: Language, round: Round, rng: StdRng) -> Self {
        Self {
            config,
            say,
            play: Play::new(round),
            overlay: None,
            notice: None,
            focus: Focus::Entry,
            history_scroll: Scroll::End,
            page_scroll: Scroll::TOP,
            viewport: Viewport::default(),
            rng,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Key(key) => self.press(key),
            Message::Paste(text) => self.paste(&text),
            Message::Drawn(viewport) => self.viewport = viewport,
        }
        std::mem::take(&mut self.effects)
    }

    pub fn board(&self) -> Board<'_> {
        let Play { round, phase, .. } = &self.play;
        Board { rules: round.rules(), limit: round.limit(), clues: round.clues(), phase: *phase }
    }

    fn press(&mut self, key: Key) {
        self.notice = None;
        if let Some(command) = Command::of(key).filter(|&command| self.allows(command)) {
            self.run(command);
        } else if let Some(overlay) = self.overlay.take() {
            self.overlay = self.press_in(overlay, key);
        } else if !self.browse(key) {
            self.press_on_board(key);
        }
    }

    /// False if `key` neither scrolls the history nor moves the focus.
    fn browse(&mut self, key: Key) -> bool {
        match (self.focus, key) {
            (Focus::Entry, Key::Tab | Key::BackTab) => self.focus = Focus::History,
            (Focus::History, Key::Tab | Key::BackTab | Key::Esc) => self.focus = Focus::Entry,
            (Focus::Entry, Key::Up | Key::Down) if !self.play.phase.is_over() => return false,
            _ => return self.history_scroll.press(key, self.viewport.history),
        }
        true
    }

    fn press_on_board(&mut self, key: Key) {
        self.focus = Focus::Entry;
        if key == Key::Enter {
            self.history_scroll = Scroll::End;
        }
        if key == Key::Enter && self.play.phase.is_over() {
            self.start_random();
        } else {
            let result = self.play.press(key);
            self.refuse(result);
        }
    }

    fn paste(&mut self, text: &str) {
        match &mut self.overlay {
            None => {
                let result = self.play.paste(text);
                self.refuse(result);
            }
            Some(Overlay::Secret(entry)) => {
                let result = entry.paste(text);
                self.refuse_secret(result);
            }
            Some(_) => {}
        }
    }

    fn refuse(&mut self, result: Result<(), GuessError>) {
        self.notice = result.err().map(|error| Notice::refusal(self.say.refusal(self.play.round.rules(), error)));
    }

    fn start_random(&mut self) {
        let secret = self.config.rules.random_code(&mut self.rng);
        self.start(Round::unchecked(self.config.rules, self.config.limit, secret));
    }

    fn start(&mut self, round: Round) {
        self.play = Play::new(round);
        self.focus = Focus::Entry;
        self.history_scroll = Scroll::End;
    }
}
