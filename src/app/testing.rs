//! Drives the app by keys, standing in for the event loop.

use std::{cell::Cell, collections::VecDeque, path::PathBuf, sync::Mutex};

use jiff::civil::{Date, date};
use rand::{SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use super::{
    App,
    input::{Key, Text},
    message::{Input, Message},
    modes::{Attempt, DuelMode, LessonMode, Mode},
    pages::{MenuItem, Page, Submenu},
    play::{AidedGuesser, Board, Cracker},
    session::{Animation, Answer, Effect, Question, Session},
    start::{DuelChoice, Part, PuzzleChoice, RoundChoice, Start},
};
use crate::{
    config::{self, Config, Source},
    game::{Round, testing::code},
    record::{Help, Opponent, Record},
    solver::{Budget, Level, Skill},
    store::{Found, Request, Store},
    text::Language,
    worksheet,
};

pub const TODAY: Date = date(2026, 12, 25);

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

thread_local! {
    /// Each test has a thread of its own, and so the same seeds in every run.
    static WINDOWS_OPENED: Cell<u64> = const { Cell::new(0) };
}

pub struct Driver {
    pub app: App,
    /// All that the store has been asked.
    pub requests: Vec<Request>,
    pub asked: Option<Question>,
    pub copied: Option<String>,
    pub animations: Vec<Animation>,
    /// The HTML that was last saved, and the file that was last given to the browser.
    pub worksheet: Option<String>,
    pub opened: Option<PathBuf>,
    pub has_quit: bool,
    /// Without one, the store's requests stay unanswered.
    pub store: Option<Store>,
    /// The data folder, unless the test has one of its own.
    _folder: Option<TempDir>,
    /// Without one, there is no file of settings.
    pub source: Option<Source>,
    /// While this holds a queue, the requests for the settings wait in it, as behind a slow disk.
    pub delayed_settings: Option<VecDeque<config::Request>>,
}

impl Driver {
    /// Starts the classic game against 5234.
    pub fn new() -> Self {
        Self::with(Config::default())
    }

    pub fn with(config: Config) -> Self {
        let round = Round::new(config.rules, config.limit, code("5234")).unwrap();
        Self::playing(config, round)
    }

    /// Starts with `round` as the player's own.
    pub fn playing(config: Config, round: Round) -> Self {
        let mut session = session(config);
        let record = Record::new(round, Help::Unaided, &mut session.rng);
        let game = Start::Round(RoundChoice::Unfinished);
        let app = App::new(session, game, |_| Found::Round(Box::new(record)));
        let folder = TempDir::new().unwrap();
        let store = Store::in_folder(folder.path().into());
        Self {
            _folder: Some(folder),
            ..Self::driving(app, store)
        }
    }

    /// Starts on `game` as the program would, with no saved data.
    pub fn starting(config: Config, game: Start) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::in_folder(folder.path().into());
        Self {
            _folder: Some(folder),
            ..Self::opening(config, game, store)
        }
    }

    /// Starts on `game` as the program would, with `store` as its saved data.
    pub fn opening(config: Config, game: Start, mut store: Store) -> Self {
        let mut session = session(config);
        // Two windows must not deal the same keys.
        session.rng = StdRng::seed_from_u64(WINDOWS_OPENED.get());
        WINDOWS_OPENED.set(WINDOWS_OPENED.get() + 1);
        let app = App::new(session, game, |query| store.find(query));
        let mut driver = Self::driving(app, store);
        driver.send(Message::Drawn(Default::default()));
        driver.finish_thinking();
        driver
    }

    fn driving(app: App, store: Store) -> Self {
        Self {
            app,
            requests: Vec::new(),
            asked: None,
            copied: None,
            animations: Vec::new(),
            worksheet: None,
            opened: None,
            has_quit: false,
            store: Some(store),
            _folder: None,
            source: None,
            delayed_settings: None,
        }
    }

    pub fn board(&self) -> Board<'_> {
        self.app
            .mode()
            .logic()
            .board()
            .expect("no round is on show")
    }

    /// Returns the game in front, as a menu would offer it.
    pub fn game(&self) -> Start {
        Start::resuming(self.app.mode().logic().game())
    }

    /// Returns the player's round, or the class's.
    pub fn round(&self) -> &AidedGuesser {
        match self.app.mode() {
            Mode::Round(mode) => &mode.round,
            Mode::WarmUp(mode) => &mode.round,
            Mode::Lesson(lesson) => &lesson.class_round,
            _ => panic!("not in a round"),
        }
    }

    pub fn record(&self) -> &Record {
        self.round().record()
    }

    pub fn cracker(&self) -> &Cracker {
        match self.app.mode() {
            Mode::Crack(mode) => &mode.cracker,
            _ => panic!("the computer is not guessing"),
        }
    }

    pub fn duel(&self) -> &DuelMode {
        match self.app.mode() {
            Mode::Duel(duel) => duel,
            _ => panic!("not in a duel"),
        }
    }

    pub fn attempt(&self) -> &Attempt {
        match self.app.mode() {
            Mode::Puzzle(mode) => mode.attempt.as_ref().expect("the puzzle is not made yet"),
            _ => panic!("not in a puzzle"),
        }
    }

    pub fn lesson(&self) -> &LessonMode {
        match self.app.mode() {
            Mode::Lesson(lesson) => lesson,
            _ => panic!("not in the lesson"),
        }
    }

    /// Returns the game in front, for a test that looks behind the screen.
    pub fn mode_mut(&mut self) -> &mut Mode {
        self.app.nav.modes.front_mut()
    }

    /// Plays a script, and lets the solver finish after each key. A word of the script is the name
    /// of a key, an entry of the menus in brackets, or else text to type.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        self.play(script, |driver| {
            driver.finish_thinking();
        })
    }

    /// Plays a script faster than the solver can answer.
    pub fn rush(&mut self, script: &str) -> &mut Self {
        self.play(script, |_| {})
    }

    pub fn press(&mut self, key: Key) {
        self.send(Message::Input(Input::Key(key)));
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Message::Input(Input::Text(Text::Paste(text.into()))));
        self
    }

    pub fn finish_thinking(&mut self) -> &mut Self {
        while self.answer(&Budget::unlimited()) {}
        self
    }

    /// Answers the question in hand, and returns whether there was one.
    pub fn answer(&mut self, budget: &Budget) -> bool {
        let Some(question) = self.asked.take() else {
            return false;
        };
        let answer = match question {
            Question::Spread(_) => answer_once(&question),
            _ => question.answer(budget).unwrap(),
        };
        self.send(Message::Answer(Box::new((question, answer))));
        true
    }

    /// Lets the slow disk catch up with the settings.
    pub fn finish_settings(&mut self) -> &mut Self {
        for request in self.delayed_settings.take().unwrap_or_default() {
            let response = self.serve_settings(request);
            self.send(response);
        }
        self
    }

    pub fn send(&mut self, message: Message) {
        let mut messages = VecDeque::from([message]);
        while let Some(message) = messages.pop_front() {
            for effect in self.app.update(message) {
                self.carry_out(effect, &mut messages);
            }
        }
    }

    fn carry_out(&mut self, effect: Effect, replies: &mut VecDeque<Message>) {
        match effect {
            Effect::Ask(question) => self.asked = question,
            Effect::Store(request) => {
                self.requests.push(request.clone());
                if let Some(store) = &mut self.store {
                    replies.extend(store.serve(request).into_iter().map(Message::Store));
                }
            }
            Effect::Settings(request) => match &mut self.delayed_settings {
                Some(queue) => queue.push_back(request),
                None => replies.push_back(self.serve_settings(request)),
            },
            Effect::Worksheet(worksheet::Request::Save(_, html)) => {
                self.worksheet = Some(html);
                replies.push_back(Message::Worksheet(Ok("worksheet-1.html".into())));
            }
            Effect::Worksheet(worksheet::Request::Open(file)) => self.opened = Some(file),
            Effect::Copy(text) => self.copied = Some(text),
            Effect::Animate(animation) => self.animations.push(animation),
            Effect::Quit => self.has_quit = true,
        }
    }

    fn serve_settings(&mut self, request: config::Request) -> Message {
        match &mut self.source {
            Some(source) => Message::Settings(source.serve(request)),
            None => Message::Settings(config::Response::Unchanged),
        }
    }

    fn play(&mut self, script: &str, after_each: fn(&mut Self)) -> &mut Self {
        for word in script.split_whitespace() {
            if let Some(name) = word
                .strip_prefix('[')
                .and_then(|word| word.strip_suffix(']'))
            {
                self.choose(&menu_item(name, self.app.session.today));
                after_each(self);
                continue;
            }
            for key in keys_of(word) {
                self.press(key);
                after_each(self);
            }
        }
        self
    }

    /// Opens the menu unless one is open, and presses the digits that lead to `wanted`.
    fn choose(&mut self, wanted: &MenuItem) {
        if !matches!(self.app.page(), Some(Page::Menu(_))) {
            self.press(Key::Char('n'));
        }
        loop {
            let Some(Page::Menu(menu)) = self.app.page() else {
                panic!("no menu leads to {wanted:?}");
            };
            let leads_there = |item: &MenuItem| match item {
                MenuItem::Submenu(submenu) if item != wanted => submenu.items(&[]).contains(wanted),
                _ => item == wanted,
            };
            let row = menu
                .items
                .iter()
                .position(leads_there)
                .unwrap_or_else(|| panic!("no {wanted:?} in {menu:?}"));
            let has_arrived = menu.items[row] == *wanted;
            self.press(Key::Digit(row as u8 + 1));
            if has_arrived {
                return;
            }
        }
    }
}

fn session(config: Config) -> Session {
    let lang = config.language.unwrap_or(Language::En);
    Session::new(config, lang, TODAY, StdRng::seed_from_u64(1))
}

/// Returns the entry of the menus that a script calls `name`.
fn menu_item(name: &str, today: Date) -> MenuItem {
    let duel = |opponent| Start::Duel(DuelChoice::Against(opponent));
    let game = match name {
        "set-secret" => return MenuItem::SetSecret,
        "game-id" => return MenuItem::TypeId,
        "calendar" => return MenuItem::Calendar,
        "worksheet" => return MenuItem::Print(worksheet::Paper::Puzzles),
        "boards" => return MenuItem::Print(worksheet::Paper::Boards),
        "settings" => return MenuItem::Settings,
        "duels" => return MenuItem::Submenu(Submenu::Duels),
        "round" => Start::OWN_ROUND,
        "daily" => Start::Round(RoundChoice::Daily(today)),
        "daily-puzzle" => Start::daily_puzzle(today),
        "crack" => Start::CRACK,
        "easy-puzzle" => Start::Puzzle(PuzzleChoice::OfLevel(Level::Easy)),
        "medium-puzzle" => Start::Puzzle(PuzzleChoice::OfLevel(Level::Medium)),
        "hard-puzzle" => Start::Puzzle(PuzzleChoice::OfLevel(Level::Hard)),
        "friend-duel" => duel(Opponent::Friend),
        "easy-duel" => duel(Opponent::Computer(Skill::Easy)),
        "fair-duel" => duel(Opponent::Computer(Skill::Fair)),
        "perfect-duel" => duel(Opponent::Computer(Skill::Perfect)),
        "warm-up" => Start::WarmUp,
        "lesson" => Start::Lesson(Part::Title),
        "rules-part" => Start::Lesson(Part::Rules),
        "quiz-part" => Start::Lesson(Part::Quiz),
        "class-part" => Start::Lesson(Part::ClassPlays),
        "crack-part" => Start::Lesson(Part::ComputerCracks),
        _ => panic!("no entry is called {name}"),
    };
    MenuItem::Play(game)
}

fn keys_of(word: &str) -> Vec<Key> {
    match NAMED_KEYS.iter().find(|(name, _)| *name == word) {
        Some(&(_, key)) => vec![key],
        None => word.chars().map(Key::typed).collect(),
    }
}

/// Answers a slow question that many tests ask, and remembers the answer.
fn answer_once(question: &Question) -> Answer {
    static ANSWERS: Mutex<Vec<(Question, Answer)>> = Mutex::new(Vec::new());
    let mut answers = ANSWERS.lock().unwrap();
    if let Some((_, answer)) = answers.iter().find(|(asked, _)| asked == question) {
        return answer.clone();
    }
    let answer = question.answer(&Budget::unlimited()).unwrap();
    answers.push((question.clone(), answer.clone()));
    answer
}
