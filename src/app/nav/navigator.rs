//! Going from one game to another. Starting a game sets the one in front aside, and so loses
//! nothing. Only a [`Departure`] can, and `question_before` is the one place that asks.

use std::mem;

use super::{
    command::{AppCommand, Command, Departure},
    stack::ModeStack,
};
use crate::{
    app::{
        modes::{Mode, ModeLogic, Progress},
        pages::{Action, Callback, Confirm, Page},
        session::{Effect, Notice, Session},
        start::{RoundChoice, Start},
    },
    record::GameRef,
    store::{Found, Request, Saving},
    text::Language,
};

/// What a game that is being opened waits for.
enum Wait {
    /// The store is looking for the game that this asks for.
    Store(Start, Arrival),
    /// The settings are being read, for a fresh game in place of the one in front.
    Settings,
}

/// What becomes of the game in front when another arrives.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    SetsItAside,
    /// The new game is a retry, which leads back to it even if it is over.
    ComesOfIt,
    /// The game in front has been left, and was the last on the stack.
    ReplacesIt,
}

pub struct Navigator {
    pub modes: ModeStack,
    /// The last is on top.
    pub pages: Vec<OpenPage>,
    /// The unfinished games that were left to the store, to be named on quitting.
    left_games: Vec<GameRef>,
    /// The game that is being opened, while that waits for the disk.
    wait: Option<Wait>,
}

/// A page, and what to do with its result.
pub struct OpenPage {
    pub page: Page,
    pub on_result: Callback<Command>,
}

impl Navigator {
    pub fn new(mode: Mode, session: &mut Session) -> Self {
        let mut navigator = Self {
            modes: ModeStack::new(mode),
            pages: Vec::new(),
            left_games: Vec::new(),
            wait: None,
        };
        navigator.welcome_front(session);
        navigator
    }

    /// Whether a game is on its way to the front.
    pub fn is_opening(&self) -> bool {
        self.wait.is_some()
    }

    pub fn perform(&mut self, action: Action<Command>, session: &mut Session) {
        match action {
            Action::None => {}
            Action::Open(page, on_result) => self.pages.push(OpenPage {
                page: *page,
                on_result,
            }),
            Action::Start(start) => self.start(start, session),
            Action::StartAfresh => self.depart(Departure::StartAfresh, session),
            Action::Leave => self.depart(Departure::Leave, session),
        }
    }

    /// Returns the games that this window has played, and that the store keeps unfinished.
    pub fn kept_games(&self) -> Vec<GameRef> {
        let mut games = self.left_games.clone();
        for mode in self.modes.all().map(Mode::logic) {
            if mode.progress() == Progress::Saved {
                games.push(mode.game());
            }
        }
        games
    }

    /// Returns the command that starts a game under the settings, if the one in front keeps other
    /// rules. A game with rules of its own offers it only for as long as the notice says so.
    pub fn fresh_game_on_offer(&self, session: &Session) -> Option<AppCommand> {
        let front = self.front();
        if front.follows(&session.config) || front.progress() == Progress::Over {
            None
        } else if !front.has_fixed_rules() {
            Some(AppCommand::Depart(Departure::StartAfresh))
        } else if session.notices.says_outdated() {
            Some(AppCommand::StartFreshRound)
        } else {
            None
        }
    }

    /// Brings the game that `start` asks for to the front: from the stack if it waits there, or else from the store, or afresh.
    pub fn start(&mut self, start: Start, session: &mut Session) {
        self.pages.clear();
        let arrival = match start {
            Start::Round(RoundChoice::Retry(_)) => Arrival::ComesOfIt,
            _ => Arrival::SetsItAside,
        };
        // The store may have a second series of duels against the same opponent.
        let has_another_waiting = session
            .waiting
            .iter()
            .any(|&other| Start::resuming(other) == start);
        if let Some(mode) = self.modes.take(&start) {
            self.bring_to_front(mode, arrival, session);
            if self.front().progress() == Progress::Over && !self.front().has_fixed_rules() {
                self.depart(Departure::StartAfresh, session);
            }
        } else if !self.front().is_asked_for(&start) || has_another_waiting {
            self.open(start, arrival, session);
        } else if Start::resuming(self.front().game()) == start && !self.front().has_fixed_rules() {
            // To ask for the kind of game that is on is to ask for another of its kind.
            self.depart(Departure::StartAfresh, session);
        }
    }

    pub fn start_fresh_round(&mut self, session: &mut Session) {
        self.start(Start::OWN_ROUND, session);
        if self.wait.is_none() && !self.front().follows(&session.config) {
            self.depart(Departure::StartAfresh, session);
        }
    }

    /// Departs from the game in front, but asks first if that would lose something.
    pub fn depart(&mut self, departure: Departure, session: &mut Session) {
        match self.question_before(departure, session) {
            Some(question) => {
                // One question takes the place of another, so that one answer ends the matter.
                self.pages
                    .pop_if(|open| matches!(open.page, Page::Confirm(_)));
                let on_yes = Command::App(AppCommand::DepartAnyway(departure));
                self.perform(Action::confirm(question, on_yes), session);
            }
            None => self.depart_anyway(departure, session),
        }
    }

    pub fn depart_anyway(&mut self, departure: Departure, session: &mut Session) {
        self.pages.clear();
        match departure {
            Departure::Leave => self.leave(session),
            Departure::StartAfresh => {
                let is_reading = session.read_settings();
                if is_reading {
                    self.wait = Some(Wait::Settings);
                } else {
                    self.start_afresh(session);
                }
            }
            Departure::Quit => session.emit(Effect::Quit),
        }
    }

    pub fn game_was_found(&mut self, found: Found, session: &mut Session) {
        let Some(Wait::Store(start, arrival)) = self.wait.take() else {
            return;
        };
        if found == Found::OpenElsewhere {
            session.notices.say(Language::open_elsewhere);
            return;
        }
        let mode = Mode::open(start, found, session);
        self.bring_to_front(mode, arrival, session);
    }

    pub fn settings_were_read(&mut self, session: &mut Session) {
        if matches!(self.wait, Some(Wait::Settings)) {
            self.wait = None;
            self.start_afresh(session);
        }
    }

    /// Holds the game in front against the settings. If they differ, it keeps its rules, says so and
    /// offers a fresh game, unless there is nothing in it to keep.
    pub fn check_rules(&mut self, session: &mut Session) {
        session.notices.withdraw_outdated();
        let config = session.config;
        match self.front().progress() {
            _ if self.front().follows(&config) => {}
            Progress::Over => {}
            Progress::Blank => self.start_afresh(session),
            Progress::NoMoves | Progress::Saved | Progress::Unsaved => {
                session
                    .notices
                    .add(Notice::Outdated(config.rules, config.limit));
            }
        }
    }

    /// Fits the session to the game that has just come to the front.
    fn welcome_front(&mut self, session: &mut Session) {
        session.needs_projector = self.front().needs_projector();
        if self.front().has_fixed_rules() {
            // Whoever asks for such a game is asking for its rules too.
            session.notices.withdraw_outdated();
        } else {
            self.check_rules(session);
        }
    }

    pub fn front(&self) -> &dyn ModeLogic {
        self.modes.front().logic()
    }

    /// Returns the question to ask, if `departure` would lose anything.
    fn question_before(&self, departure: Departure, session: &Session) -> Option<Confirm> {
        let progress = self.front().progress();
        match departure {
            Departure::Leave if progress == Progress::Unsaved => Some(Confirm::leaving()),
            Departure::StartAfresh if progress.is_under_way() => {
                Some(self.front().abandon_question())
            }
            Departure::Leave | Departure::StartAfresh => None,
            Departure::Quit if session.saving == Saving::IsBehind => {
                Some(Confirm::new(Language::ask_quit_unwritten))
            }
            Departure::Quit if progress == Progress::Unsaved => {
                Some(Confirm::new(self.front().quit_question()))
            }
            Departure::Quit => {
                let mut modes = self.modes.all().map(Mode::logic);
                let has_unsaved = modes.any(|mode| mode.progress() == Progress::Unsaved);
                has_unsaved.then(|| Confirm::new(Language::ask_quit_waiting))
            }
        }
    }

    fn leave(&mut self, session: &mut Session) {
        if self.front().progress() == Progress::Saved {
            session.notices.say(Language::game_kept);
            self.left_games.push(self.front().game().exact());
        }
        // The game that comes next may be a new round, which follows the file.
        session.read_settings();
        match self.modes.pop() {
            Some(left) => {
                left.logic().close(session);
                self.welcome_front(session);
            }
            None => self.open(Start::OWN_ROUND, Arrival::ReplacesIt, session),
        }
    }

    fn start_afresh(&mut self, session: &mut Session) {
        session.notices.withdraw_outdated();
        self.modes.front_mut().logic_mut().start_afresh(session);
    }

    fn open(&mut self, start: Start, arrival: Arrival, session: &mut Session) {
        match Mode::query(&start, session) {
            Some(query) => {
                session.tell_store(Request::Find(query));
                self.wait = Some(Wait::Store(start, arrival));
            }
            None => {
                let mode = Mode::open(start, Found::Nothing, session);
                self.bring_to_front(mode, arrival, session);
            }
        }
    }

    fn bring_to_front(&mut self, mode: Mode, arrival: Arrival, session: &mut Session) {
        let arriving = mode.logic().game();
        self.left_games.retain(|&game| game != arriving.exact());
        session.waiting.clear();
        let has_same_mode = mem::discriminant(self.modes.front()) == mem::discriminant(&mode);
        let progress = self.front().progress();
        let is_worth_keeping = match progress {
            Progress::Saved | Progress::Unsaved => true,
            Progress::Blank | Progress::NoMoves => !has_same_mode,
            Progress::Over => arrival == Arrival::ComesOfIt && !has_same_mode,
        };
        if is_worth_keeping && arrival != Arrival::ReplacesIt {
            // One game is easily taken for another of the same mode, as if the rows were gone.
            if has_same_mode {
                session.notices.say(Language::set_aside);
            }
            self.modes.push(mode);
        } else {
            let old = self.modes.replace(mode);
            old.logic().close(session);
        }
        self.welcome_front(session);
    }
}
