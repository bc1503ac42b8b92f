//! Drives the app by keys, standing in for the event loop.

use std::sync::Mutex;

use jiff::civil::date;
use rand::{SeedableRng, rngs::StdRng};

use super::{
    Answer, App, Context, Effect, Key, Message, Question, RoundView,
    modes::{Front, Lesson},
};
use crate::{
    config::{Config, Source},
    game::{Round, testing::code},
    record::{Help, Record},
    solver::Budget,
    store::{Request, Response, Store},
    text::Language,
};

pub const NAMED_KEYS: [(&str, Key); 18] = [
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Tab", Key::Tab),
    ("BackTab", Key::BackTab),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Home", Key::Home),
    ("End", Key::End),
    ("WheelUp", Key::WheelUp),
    ("WheelDown", Key::WheelDown),
    ("F1", Key::F1),
    ("Space", Key::Char(' ')),
];

pub struct Driver {
    pub app: App,
    pub requests: Vec<Request>,
    pub asked: Option<Question>,
    pub copied: Option<String>,
    /// `None` leaves the requests unanswered.
    pub store: Option<Store>,
    pub source: Option<Source>,
}

impl Driver {
    /// The classic game against 5234.
    pub fn new() -> Self {
        Self::with(Config::default())
    }

    pub fn with(config: Config) -> Self {
        Self::playing(
            config,
            Round::new(config.rules, config.limit, code("5234")).unwrap(),
        )
    }

    pub fn playing(config: Config, round: Round) -> Self {
        let mut rng = StdRng::seed_from_u64(1);
        let record = Record::new(round, Help::Unaided, &mut rng);
        let cx = Context {
            today: date(2026, 12, 25),
            ..Context::new(config, config.language.unwrap_or(Language::En), rng)
        };
        let app = App::new(cx, record, None);
        Self {
            app,
            requests: Vec::new(),
            asked: None,
            copied: None,
            store: Some(Store::disabled()),
            source: None,
        }
    }

    pub fn round(&self) -> RoundView<'_> {
        self.app.mode().round().unwrap()
    }

    pub fn lesson(&self) -> &Lesson {
        if let Some(Front::Lesson(lesson)) = &self.app.front {
            lesson
        } else {
            panic!("not in the lesson")
        }
    }

    /// Presses keys, and lets the solver finish after each. A word is a key's name or text to type.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        for key in keys_of(script) {
            self.send(Message::Key(key));
            self.finish_thinking();
        }
        self
    }

    pub fn finish_thinking(&mut self) -> &mut Self {
        while self.answer(&Budget::unlimited()) {}
        self
    }

    /// The same, faster than the solver.
    pub fn rush(&mut self, script: &str) -> &mut Self {
        keys_of(script)
            .into_iter()
            .for_each(|key| self.send(Message::Key(key)));
        self
    }

    pub fn send(&mut self, message: Message) {
        let (mut responses, mut settings): (Vec<Response>, _) = (Vec::new(), Vec::new());
        for effect in self.app.update(message) {
            match effect {
                Effect::Ask(question) => self.asked = question,
                Effect::Store(request) => {
                    self.requests.push(request.clone());
                    responses.extend(
                        self.store
                            .iter_mut()
                            .flat_map(|store| store.serve(request.clone())),
                    );
                }
                Effect::Copy(text) => self.copied = Some(text),
                Effect::Settings(request) => {
                    settings.extend(self.source.as_mut().map(|source| source.serve(request)))
                }
                Effect::Quit => {}
            }
        }
        settings
            .into_iter()
            .for_each(|response| self.send(Message::Settings(response)));
        responses
            .into_iter()
            .for_each(|response| self.send(Message::Store(response)));
    }

    /// False if nothing was asked.
    pub fn answer(&mut self, budget: &Budget) -> bool {
        let Some(question) = self.asked.take() else {
            return false;
        };
        let answer = if matches!(question, Question::Spread(_)) {
            once(&question)
        } else {
            question.answer(budget).unwrap()
        };
        self.send(Message::Answer(Box::new((question, answer))));
        true
    }
}

/// For slow questions that many tests ask.
fn once(question: &Question) -> Answer {
    static ANSWERS: Mutex<Vec<(Question, Answer)>> = Mutex::new(Vec::new());
    let mut answers = ANSWERS.lock().unwrap();
    if answers.iter().all(|(asked, _)| asked != question) {
        answers.push((
            question.clone(),
            question.answer(&Budget::unlimited()).unwrap(),
        ));
    }
    answers
        .iter()
        .find(|(asked, _)| asked == question)
        .unwrap()
        .1
        .clone()
}

fn keys_of(script: &str) -> Vec<Key> {
    let word = |word: &str| match NAMED_KEYS.iter().find(|(name, _)| *name == word) {
        Some(&(_, key)) => vec![key],
        None => word.chars().map(Key::typed).collect(),
    };
    script.split_whitespace().flat_map(word).collect()
}
