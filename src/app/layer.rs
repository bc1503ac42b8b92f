//! What every mode and page is: something that owns its state, its keys and its questions.
//! Each imports all of this module.

use std::path::PathBuf;

use jiff::civil::Date;
use rand::rngs::StdRng;

pub use super::{
    Answers, Key, Notice, Question, Spot,
    keys::{self, Binding, Command},
};
use super::{
    Notices, Viewport,
    pages::{Kind, Page},
};
pub use crate::text::Language;
use crate::{
    config::{Config, WriteError},
    game::{Code, Mark},
    record::{History, Record},
};

pub trait Layer {
    /// The keys that work now, the most useful first. Of two bindings of one key, the first counts.
    fn keys(&self, cx: &Context) -> Vec<Binding>;

    /// Carries out a command from [`Layer::keys`], which `key` gave.
    fn run(&mut self, _command: Command, _key: Key, _cx: &mut Context) -> Response {
        Ok(None)
    }

    /// Takes a click. It may come late, so its row or slot may be gone.
    fn point(&mut self, _spot: Spot, _cx: &Context) {}

    fn paste(&mut self, _text: &str, _cx: &Context) -> Result<(), Notice> {
        Ok(())
    }

    /// What it wants from the solver, the most urgent first.
    fn questions(&self, _cx: &Context) -> Vec<Question> {
        Vec::new()
    }

    /// Moves on whatever was waiting for an answer. Called after every message.
    fn update(&mut self, _answers: &Answers, _cx: &Context) {}
}

/// Perhaps something more to be done, or else why the key was refused.
pub type Response = Result<Option<Action>, Notice>;

/// What a layer cannot do by itself. The mode gets the action, and then the app.
#[derive(Debug)]
pub enum Action {
    Open(Box<Page>),
    Close,
    /// Begin this kind of game, but ask first if that would lose something.
    Choose(Kind),
    Begin(Kind),
    NextRound,
    /// Give the round up, and deal another.
    Abandon,
    /// A round against this secret.
    Deal(Code),
    /// The game of this fresh round, where it was left if it has been played before.
    Play(Record),
    /// Back to the player's own round.
    Leave,
    Quit,
    GiveUp,
    Undo,
    /// Open a page that shows the secret.
    Disclose(Box<Page>),
    Mark {
        row: usize,
        digit: u8,
        mark: Mark,
    },
    Configure(Config),
    /// Go on with this round, which has been taken back from a finished one.
    Retry(Record),
    Copy(String),
}

impl Action {
    pub fn copy(record: &Record, cx: &Context) -> Self {
        Self::Copy(cx.lang.share(record, cx.config.ascii))
    }
}

pub fn open(page: Page) -> Response {
    Ok(Some(Action::Open(Box::new(page))))
}

/// What all layers share.
pub struct Context {
    pub config: Config,
    /// Where a change of settings goes, or why it cannot; `None` until the file has been read again.
    pub settings_file: Option<Result<PathBuf, WriteError>>,
    pub lang: Language,
    pub projector: bool,
    pub in_lesson: bool,
    /// False if flags set the rules, so that nothing saved under others comes back.
    pub resumes: bool,
    /// Whoever drives the app sets it before each message.
    pub today: Date,
    /// `None` while it is being read.
    pub history: Option<History>,
    pub notices: Notices,
    pub viewport: Viewport,
    pub rng: StdRng,
}

impl Context {
    pub fn new(config: Config, lang: Language, rng: StdRng) -> Self {
        let (today, notices, viewport) = Default::default();
        Self {
            config,
            settings_file: None,
            lang,
            projector: config.classroom,
            in_lesson: false,
            resumes: true,
            today,
            history: None,
            notices,
            viewport,
            rng,
        }
    }

    pub fn is_projected(&self) -> bool {
        self.projector || self.in_lesson
    }
}
