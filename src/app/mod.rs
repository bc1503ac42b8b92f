//! The app: a message goes in, effects come out, and nothing here does I/O.
//!
//! [`App`] only routes. A key goes to the open page, or else to the mode, where it drives the
//! round's [`Phase`]. Read `phase.rs` first, then `layer.rs` and `modes/play.rs`.

mod board;
mod coach;
mod entry;
pub mod keys;
mod layer;
mod message;
pub mod modes;
mod notice;
pub mod pages;
mod phase;
mod reply;
mod scroll;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use rand::rngs::StdRng;

pub use board::{Board, Panel, RoundView};
pub use coach::{Answer, Answers, Question, Situation};
pub use entry::Entry;
pub use layer::Context;
pub use message::{Effect, Key, Message};
pub use notice::{Notice, Notices};
pub use phase::Phase;
pub use reply::Reply;
pub use scroll::{Extent, Scroll, Viewport};

use crate::{
    config::Config,
    game::Rules,
    record::Record,
    store::{self, Request},
    text::Language,
};
use keys::{Binding, Command};
use layer::{Action, Layer, Response, open};
use modes::{Crack, Front, Lesson, Mode, Play};
use pages::{GameIdPage, HelpPage, Kind, Menu, Page, Records, Secret, confirm};

pub struct App {
    pub cx: Context,
    /// The player's own round.
    pub play: Play,
    pub front: Option<Front>,
    pub page: Option<Page>,
    pub answers: Answers,
    asked: Option<Question>,
    /// The round that ended last, to be shared on leaving.
    finished: Option<Record>,
    /// Input that came while the daily round was being fetched, and is meant for it.
    held: Option<Vec<Message>>,
    effects: Vec<Effect>,
}

impl App {
    /// With `kind`, that kind of game stands in front of `record`.
    pub fn new(config: Config, lang: Language, record: Record, kind: Option<Kind>, rng: StdRng) -> Self {
        let mut app = Self {
            cx: Context::new(config, lang, rng),
            play: Play::new(record),
            front: None,
            page: None,
            answers: Answers::default(),
            asked: None,
            finished: None,
            held: None,
            effects: Vec::new(),
        };
        app.cx.notices.lasting = Notice::greeting(&app.play.record, &config);
        app.follow(Ok(kind.map(Action::Begin)));
        app
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        self.apply(message);
        let next = self.questions().into_iter().find(|question| self.answers.get(question).is_none());
        if next != self.asked {
            self.asked.clone_from(&next);
            self.effects.push(Effect::Ask(next));
        }
        std::mem::take(&mut self.effects)
    }

    /// The keys that work now: those of the page or the mode, and then those that work everywhere.
    pub fn keys(&self) -> Vec<Binding> {
        let mut bindings = self.page.as_ref().map_or(self.mode() as &dyn Layer, Page::layer).keys(&self.cx);
        if self.page.is_none() {
            bindings.extend([keys::MENU.hidden(), keys::STATS.hidden(), keys::HELP]);
            let is_outdated = self.play.record.is_outdated(self.cx.config.rules, self.cx.config.limit);
            bindings.extend((self.front.is_none() && self.play.is_under_way() && is_outdated).then_some(keys::FRESH));
        }
        bindings.extend((!self.cx.in_lesson).then_some(keys::PROJECTOR.hidden()));
        bindings.extend([keys::LANGUAGE.shown_if(self.page.is_some()), keys::QUIT]);
        bindings
    }

    pub fn mode(&self) -> &dyn Mode {
        self.front.as_ref().map_or(&self.play, Front::mode)
    }

    /// The round to share on leaving: the last to end, unless another has got under way since.
    pub fn parting_round(&self) -> Option<&Record> {
        self.finished.as_ref().filter(|_| !self.play.is_under_way())
    }

    fn apply(&mut self, message: Message) {
        match message {
            Message::Key(_) | Message::Paste(_) if let Some(held) = &mut self.held => held.push(message),
            Message::Key(key) => self.press(key),
            Message::Paste(text) => {
                let (layer, cx) = self.top();
                cx.notices.refusal = layer.paste(&text, cx).err();
            }
            Message::Line(line) => {
                let (mode, cx) = self.mode_mut();
                cx.notices.refusal = mode.enter(&line, cx).err();
            }
            Message::Drawn(viewport) => (self.cx.viewport, self.cx.notices.must_be_seen) = (viewport, false),
            Message::Answer(found) => self.answers.file(found.0, found.1, &self.questions()),
            Message::Store(store::Response::Daily(record)) => {
                self.start(record);
                self.held.take().into_iter().flatten().for_each(|input| self.apply(input));
            }
            Message::Store(store::Response::Stats(stats)) => {
                if let Some(Page::Records(page)) = &mut self.page {
                    page.stats = Some(stats);
                }
            }
            Message::Store(store::Response::Error(error)) => self.cx.notices.add(Notice::Store(error)),
        }
        self.front.as_mut().map_or(&mut self.play as &mut dyn Mode, Front::mode_mut).update(&self.answers, &self.cx);
        self.page.iter_mut().for_each(|page| page.layer_mut().update(&self.answers, &self.cx));
        self.save();
    }

    fn press(&mut self, key: Key) {
        let bindings = self.keys();
        let command = match keys::find(&bindings, key) {
            Some(binding) => binding.command,
            None if let Some(notice) = self.not_now(key) => return self.cx.notices.refusal = Some(notice),
            // The entry says what is wrong with any other character.
            None if matches!(key, Key::Char(_)) && bindings.iter().any(|it| it.command == Command::Type) => {
                Command::Type
            }
            None => return,
        };
        if command != Command::Language {
            self.cx.notices.refusal = None;
        }
        if self.page.is_none() && (key == Key::Esc || !command.keeps_notices()) {
            self.cx.notices.dismiss();
        }
        let response = self.run(command, key);
        self.follow(response);
    }

    /// For the letter of a command that does not work on this board just now.
    fn not_now(&self, key: Key) -> Option<Notice> {
        let when = match keys::find(keys::CLASSROOM, key) {
            Some(_) if !self.cx.is_projected() => Language::when_projected,
            teaching => teaching.or(keys::find(keys::GAME, key))?.when,
        };
        self.page.is_none().then_some(Notice::Plain(when))
    }

    fn run(&mut self, command: Command, key: Key) -> Response {
        match command {
            Command::Back if self.page.is_some() => self.page = None,
            Command::Menu => return open(Page::Menu(Menu::default())),
            Command::Help => return open(Page::Help(HelpPage::new(self.mode().round()))),
            Command::Stats => {
                self.effects.push(Effect::Store(Request::LoadStats));
                let rules = self.mode().round().map_or(Rules::CLASSIC, |round| round.rules);
                return open(Page::Records(Records::new(rules)));
            }
            Command::Leave if self.mode().is_under_way() => return confirm(Language::ask_leave, Action::Leave),
            Command::Leave => self.put_in_front(None),
            Command::Fresh => return confirm(Language::ask_abandon, Action::Deal(None)),
            Command::Projector => self.cx.projector = !self.cx.projector,
            Command::Language => self.cx.lang = self.cx.lang.next(),
            Command::Quit => self.effects.push(Effect::Quit),
            _ => {
                let (layer, cx) = self.top();
                return layer.run(command, key, cx);
            }
        }
        Ok(None)
    }

    /// Carries out an action, and any that it leads to.
    fn follow(&mut self, mut response: Response) {
        while let Ok(Some(action)) = response {
            self.page = None;
            let (mode, cx) = self.mode_mut();
            response = mode.act(action, cx).and_then(|left| left.map_or(Ok(None), |action| self.act(action)));
        }
        if let Err(refusal) = response {
            self.cx.notices.refusal = Some(refusal);
        }
    }

    fn act(&mut self, action: Action) -> Response {
        let Config { rules, limit, .. } = self.cx.config;
        match action {
            Action::Open(page) => self.page = Some(*page),
            Action::Choose(kind) if self.would_lose_play(kind) => {
                return confirm(Language::ask_abandon, Action::Begin(kind));
            }
            Action::Choose(kind) | Action::Begin(kind) => return self.begin(kind),
            Action::Deal(secret) => {
                return Ok(Some(Action::Start(Record::deal(rules, limit, secret, &mut self.cx.rng))));
            }
            Action::Start(record) => self.start(record),
            Action::Leave => self.put_in_front(None),
            Action::Close | Action::GiveUp | Action::Disclose(_) | Action::Mark(..) | Action::Retry(_) => {}
        }
        Ok(None)
    }

    fn would_lose_play(&self, kind: Kind) -> bool {
        let keeps_the_round =
            matches!(kind, Kind::Crack | Kind::Lesson) || kind == Kind::Daily && self.play.record.is_daily();
        self.front.as_ref().is_some_and(|front| front.mode().is_under_way())
            || !keeps_the_round && self.play.is_under_way()
    }

    fn begin(&mut self, kind: Kind) -> Response {
        match kind {
            Kind::Random => return Ok(Some(Action::Deal(None))),
            Kind::Daily => {
                self.effects.push(Effect::Store(Request::OpenDaily));
                self.held = Some(Vec::new());
            }
            Kind::Friend => return open(Page::Secret(Secret::new(self.cx.config.rules))),
            Kind::Shared => return open(Page::GameId(GameIdPage::default())),
            Kind::Crack => self.put_in_front(Some(Front::Crack(Box::new(Crack::new(self.cx.config.rules))))),
            Kind::Lesson => {
                let lesson = Lesson::new(&mut self.cx);
                self.put_in_front(Some(Front::Lesson(Box::new(lesson))));
            }
        }
        Ok(None)
    }

    /// Makes `record` the player's own round. One that was under way is given up, and is a loss.
    fn start(&mut self, record: Record) {
        self.put_in_front(None);
        // A daily round stays saved when the day's is opened: it may be that very one.
        if self.play.is_under_way() && !(self.play.record.is_daily() && record.is_daily()) {
            self.play.give_up();
            self.save();
            self.finished = None;
        }
        self.cx.notices.lasting.extend(Notice::greeting(&record, &self.cx.config));
        self.play = Play::new(record);
    }

    fn put_in_front(&mut self, front: Option<Front>) {
        self.cx.in_lesson = matches!(front, Some(Front::Lesson(_)));
        self.front = front;
    }

    fn save(&mut self) {
        while let Some(request) = self.play.take_unsaved() {
            if let Request::Save(record) = &request {
                self.finished = record.is_over().then(|| record.clone());
            }
            self.effects.push(Effect::Store(request));
        }
    }

    fn questions(&self) -> Vec<Question> {
        let layers = self.page.iter().map(Page::layer).chain([self.mode() as &dyn Layer]);
        layers.flat_map(|layer| layer.questions(&self.cx)).collect()
    }

    fn mode_mut(&mut self) -> (&mut dyn Mode, &mut Context) {
        (self.front.as_mut().map_or(&mut self.play as &mut dyn Mode, Front::mode_mut), &mut self.cx)
    }

    /// The layer that has the keys.
    fn top(&mut self) -> (&mut dyn Layer, &mut Context) {
        let mode: &mut dyn Mode = self.front.as_mut().map_or(&mut self.play as &mut dyn Mode, Front::mode_mut);
        (self.page.as_mut().map_or(mode as &mut dyn Layer, Page::layer_mut), &mut self.cx)
    }
}
