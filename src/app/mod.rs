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
mod navigate;
mod news;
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
pub use navigate::Focus;
pub use news::News;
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
    pub news: News,
    pub focus: Focus,
    pub history_scroll: Scroll,
    pub page_scroll: Scroll,
    /// The round that ended last, to be shared on leaving.
    finished: Option<Record>,
    /// Input that came while the daily round was being fetched, and is meant for it.
    held: Option<Vec<Message>>,
    asked: Option<Question>,
    viewport: Viewport,
    rng: StdRng,
    effects: Vec<Effect>,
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
            news: News::default(),
            focus: Focus::Entry,
            history_scroll: Scroll::End,
            page_scroll: Scroll::TOP,
            finished: None,
            held: None,
            asked: None,
            viewport: Viewport::default(),
            rng,
            effects: Vec::new(),
        };
        app.greet();
        app
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        self.apply(message);
        self.ask_next();
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, message: Message) {
        match message {
            Message::Key(_) | Message::Paste(_) if let Some(held) = &mut self.held => held.push(message),
            Message::Key(key) => self.press(key),
            Message::Paste(text) => self.paste(&text),
            Message::Drawn(viewport) => (self.viewport, self.news.must_be_seen) = (viewport, false),
            Message::Answer(found) => self.receive(found.0, found.1),
            Message::Daily(record) => {
                self.start(record);
                self.held.take().into_iter().flatten().for_each(|input| self.apply(input));
            }
            Message::Stats(stats) => {
                if let Some(Overlay::Stats(shown)) = &mut self.overlay {
                    *shown = Some(stats);
                }
            }
            Message::Trouble(text) => {
                self.news.add(text);
                self.news.must_be_seen = true;
            }
        }
        self.use_findings();
        self.note_help();
        self.save();
    }

    /// The round to share on leaving: the last to end, unless another has got under way since.
    pub fn parting_round(&self) -> Option<&Record> {
        self.finished.as_ref().filter(|_| !self.play.is_under_way())
    }

    fn press(&mut self, key: Key) {
        self.refusal = None;
        if let Some(command) = Command::of(key).filter(|&command| self.allows(command)) {
            if command != Command::Fresh {
                self.news.dismiss();
            }
            return self.run(command);
        }
        if matches!(key, Key::Enter | Key::Esc) {
            self.news.dismiss();
        }
        if let Some(overlay) = self.overlay.take() {
            self.overlay = self.press_in(overlay, key);
        } else if !self.navigate(key) {
            self.press_on_board(key);
        }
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
            self.refusal = self
                .refusal
                .take()
                .map(|refusal| self.say.sentences([refusal.as_str()].into_iter().chain(self.where_it_works(key))));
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
