//! The state machine. [`App::update`] takes a message and returns effects; nothing here does I/O.
//!
//! A key goes to the first that wants it: a letter [`Command`], the open [`Overlay`], navigation,
//! and then the round, whose [`Phase`] it drives. Start at `App::press` and `Play::press`.

mod classroom;
mod coach;
mod command;
mod crack;
mod entry;
mod findings;
mod lesson;
mod menu;
mod message;
mod overlay;
mod play;
mod reply;
mod scene;
mod scroll;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use rand::rngs::StdRng;

pub use classroom::{Classroom, Panel};
pub use command::Command;
pub use crack::{Crack, Refusal, Stage};
pub use entry::Entry;
pub use findings::{Answer, Findings, Question, Situation};
pub use lesson::{Lesson, Slide};
pub use menu::Kind;
pub use message::{Effect, Errand, Extent, Key, Message, Viewport};
pub use overlay::{Overlay, Risk};
pub use play::{Mark, Phase, Play, Request, Told};
pub use reply::Reply;
pub use scene::{Mode, Scene};
pub use scroll::Scroll;

use crate::{
    config::{Coach, Config},
    game::GuessError,
    record::{Help, Record},
    text::Language,
};

pub struct App {
    pub config: Config,
    pub say: Language,
    pub play: Play,
    pub mode: Mode,
    pub overlay: Option<Overlay>,
    pub classroom: Classroom,
    pub coach_panel: bool,
    pub findings: Findings,
    /// Why the last key was refused.
    pub refusal: Option<String>,
    /// Sentences that stay until Enter or Esc, so that typing at once does not wipe them.
    pub news: Vec<String>,
    pub focus: Focus,
    pub history_scroll: Scroll,
    pub page_scroll: Scroll,
    /// The round that ended last, to be shared on leaving.
    finished: Option<Record>,
    offers_fresh: bool,
    asked: Option<Question>,
    viewport: Viewport,
    rng: StdRng,
    effects: Vec<Effect>,
}

/// What Up and Down act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Entry,
    History,
}

impl App {
    pub fn new(config: Config, say: Language, record: Record, rng: StdRng) -> Self {
        let mut app = Self {
            config,
            say,
            play: Play::new(record),
            mode: Mode::Play,
            overlay: None,
            classroom: Classroom::new(config.classroom),
            coach_panel: config.coach == Coach::Full,
            findings: Findings::default(),
            refusal: None,
            news: Vec::new(),
            focus: Focus::Entry,
            history_scroll: Scroll::End,
            page_scroll: Scroll::TOP,
            finished: None,
            offers_fresh: false,
            asked: None,
            viewport: Viewport::default(),
            rng,
            effects: Vec::new(),
        };
        app.greet();
        app
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Key(key) => self.press(key),
            Message::Paste(text) => self.paste(&text),
            Message::Drawn(viewport) => self.viewport = viewport,
            Message::Answer(found) => self.receive(found.0, found.1),
            Message::Daily(record) => {
                self.overlay = None;
                self.start(record);
            }
            Message::Stats(stats) => {
                if let Some(Overlay::Stats(shown)) = &mut self.overlay {
                    *shown = Some(stats);
                }
            }
            Message::News(text) => self.news.push(text),
        }
        self.use_findings();
        self.note_help();
        self.save();
        self.ask_next();
        std::mem::take(&mut self.effects)
    }

    /// The round to share on leaving: the last to end, unless another has got under way since.
    pub fn parting_round(&self) -> Option<&Record> {
        self.finished.as_ref().filter(|_| !self.play.is_under_way())
    }

    fn press(&mut self, key: Key) {
        self.refusal = None;
        if let Some(command) = Command::of(key).filter(|&command| self.allows(command)) {
            if command != Command::Fresh {
                self.drop_news();
            }
            return self.run(command);
        }
        if matches!(key, Key::Enter | Key::Esc) {
            self.drop_news();
        }
        if let Some(overlay) = self.overlay.take() {
            self.overlay = self.press_in(overlay, key);
        } else if !self.navigate(key) {
            self.press_on_board(key);
        }
    }

    /// False if `key` is not one that moves between slides, panels or rows of the history.
    fn navigate(&mut self, key: Key) -> bool {
        let (is_at_rest, is_over) = (
            self.is_at_rest(),
            self.board().phase == Phase::Won || self.crack().is_none() && self.board().phase.is_over(),
        );
        let is_slide = matches!(self.scene(), Scene::Slide(_));
        let turns_the_page = is_slide
            || matches!(key, Key::PageUp | Key::PageDown | Key::Char(' '))
            || matches!(key, Key::Left | Key::Right) && is_at_rest;
        match (key, &mut self.mode) {
            (Key::Esc, Mode::Crack(_) | Mode::Lesson(_)) if is_at_rest && self.focus == Focus::Entry => {
                if self.leaving_loses() { self.open(Overlay::Confirm(Risk::Leave)) } else { self.switch_to(Mode::Play) }
            }
            (Key::WheelUp | Key::WheelDown, _) if is_slide => return self.page_scroll.press(key, self.viewport.page),
            (_, Mode::Lesson(lesson)) if turns_the_page => {
                lesson.press(key);
                (self.classroom.panel, self.page_scroll) = (None, Scroll::TOP);
            }
            (Key::Tab | Key::BackTab, _) => self.next_panel(key == Key::Tab),
            (Key::Esc, _) if self.focus == Focus::History => self.focus = Focus::Entry,
            (Key::Up | Key::Down, _) if self.focus == Focus::Entry && !is_over => return false,
            _ => return self.history_scroll.press(key, self.viewport.history),
        }
        true
    }

    fn next_panel(&mut self, forwards: bool) {
        if self.is_classroom() {
            self.classroom.step(forwards);
        }
        self.focus = if self.focus == Focus::Entry && !self.is_classroom() { Focus::History } else { Focus::Entry };
    }

    fn press_on_board(&mut self, key: Key) {
        self.focus = Focus::Entry;
        if key == Key::Enter {
            self.history_scroll = Scroll::End;
        }
        if let Some(crack) = self.crack_mut() {
            let result = crack.press(key);
            self.refuse_reply(result);
        } else if key == Key::Enter && self.play.phase.is_over() {
            self.deal(None);
        } else {
            let result = self.play.press(key);
            self.refuse_code(result);
        }
    }

    fn paste(&mut self, text: &str) {
        if let Some(mut overlay) = self.overlay.take() {
            self.paste_in(&mut overlay, text);
            self.overlay = Some(overlay);
        } else if let Some(crack) = self.crack_mut() {
            let result = crack.paste(text);
            self.refuse_reply(result);
        } else if matches!(self.scene(), Scene::Play(_)) {
            let result = self.play.paste(text);
            self.refuse_code(result);
        }
    }

    fn refuse_code(&mut self, result: Result<(), impl Into<GuessError>>) {
        self.refusal = result.err().map(|error| self.say.refusal(self.board().rules, error));
    }

    fn refuse_reply(&mut self, result: Result<(), Refusal>) {
        let (say, rules) = (self.say, self.board().rules);
        self.refusal = result.err().map(|refusal| match refusal {
            Refusal::Incomplete => say.reply_incomplete().into(),
            Refusal::Reply(error) => say.bad_reply(rules, error),
            Refusal::Secret(error) => say.refusal(rules, error),
        });
    }

    fn drop_news(&mut self) {
        self.news.clear();
        self.offers_fresh = false;
    }

    /// A panel that has clues to work on is help, just as a hint is.
    fn note_help(&mut self) {
        let is_helping = self.shows_a_panel() || matches!(self.overlay, Some(Overlay::WhyNot(_)));
        if is_helping && matches!(self.scene(), Scene::Play(play) if play.is_under_way()) {
            self.play.record.helped(Help::Assisted);
        }
    }

    fn save(&mut self) {
        if let Some(record) = self.play.take_unsaved().filter(|_| self.lesson().is_none()) {
            self.finished = record.is_over().then(|| record.clone());
            self.effects.push(Effect::Store(Errand::Save(record)));
        }
    }
}
