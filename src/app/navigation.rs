//! Going from one game to another. Starting a game sets the one in front aside, and so loses
//! nothing. Only a [`Departure`] can, and `question_before` is the one place that asks.

use super::{
    App,
    action::Action,
    command::{AppCommand, Command, Departure},
    effect::Effect,
    games::{Game, PuzzleChoice, RoundChoice},
    id::AnyId,
    modes::{Mode, ModeLogic, Progress},
    notice::Notice,
    pages::{Confirm, Page},
};
use crate::{
    store::{Found, Request, Saving},
    text::Language,
};

/// What a game that is being opened waits for.
pub enum Wait {
    /// The store is looking for this game.
    Store(Game, Arrival),
    /// The settings are being read, for a fresh game in place of the one in front.
    Settings,
}

/// What becomes of the game in front when another arrives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    SetsItAside,
    /// The new game is a retry, which leads back to it even if it is over.
    ComesOfIt,
    /// The game in front has been left, and was the last on the stack.
    ReplacesIt,
}

impl App {
    /// Returns the games that this window has played and the store keeps unfinished. The player's
    /// own round is left out if `with_own_round` is false, and is otherwise named by its id.
    pub fn kept_games(&self, with_own_round: bool) -> Vec<Game> {
        let mut games = self.left_games.clone();
        for mode in self.modes.all().map(Mode::logic) {
            if mode.progress() != Progress::Saved {
                continue;
            }
            if mode.game() != Game::OWN_ROUND {
                games.push(exact_game(mode));
            } else if with_own_round
                && let Some(AnyId::Round(id)) = mode.board().and_then(|board| board.id)
            {
                games.push(Game::Round(RoundChoice::Id(id)));
            }
        }
        games
    }

    /// Returns the command that starts a game under the settings, if the one in front keeps other
    /// rules. A game with rules of its own offers it only for as long as the notice says so.
    pub fn fresh_game_on_offer(&self) -> Option<AppCommand> {
        let front = self.front();
        if front.follows(&self.session.config) || front.progress() == Progress::Over {
            None
        } else if !front.has_fixed_rules() {
            Some(AppCommand::Depart(Departure::StartAfresh))
        } else if self.session.notices.says_outdated() {
            Some(AppCommand::StartFreshRound)
        } else {
            None
        }
    }

    /// Brings `game` to the front: from the stack if it waits there, or else from the store, or afresh.
    pub(super) fn start(&mut self, game: Game) {
        self.pages.clear();
        let arrival = match game {
            Game::Round(RoundChoice::Retry(_)) => Arrival::ComesOfIt,
            _ => Arrival::SetsItAside,
        };
        if let Some(mode) = self.modes.take(&game) {
            self.bring_to_front(mode, arrival);
            if self.front().progress() == Progress::Over && !self.front().has_fixed_rules() {
                self.depart(Departure::StartAfresh);
            }
        } else if !self.front().is(&game) || self.is_waiting_in_store(&game) {
            self.open(game, arrival);
        } else if self.front().game() == game && !self.front().has_fixed_rules() {
            // To ask for the kind of game that is on is to ask for another of its kind.
            self.depart(Departure::StartAfresh);
        }
    }

    pub(super) fn start_fresh_round(&mut self) {
        self.start(Game::OWN_ROUND);
        if self.wait.is_none() && !self.front().follows(&self.session.config) {
            self.depart(Departure::StartAfresh);
        }
    }

    /// Departs from the game in front, but asks first if that would lose something.
    pub(super) fn depart(&mut self, departure: Departure) {
        match self.question_before(departure) {
            Some(question) => {
                // One question takes the place of another, so that one answer ends the matter.
                self.pages
                    .pop_if(|open| matches!(open.page, Page::Confirm(_)));
                let on_yes = Command::App(AppCommand::DepartAnyway(departure));
                self.perform(Action::confirm(question, on_yes));
            }
            None => self.depart_anyway(departure),
        }
    }

    pub(super) fn depart_anyway(&mut self, departure: Departure) {
        self.pages.clear();
        match departure {
            Departure::Leave => self.leave(),
            Departure::StartAfresh => {
                let is_reading = self.session.read_settings();
                if is_reading {
                    self.wait = Some(Wait::Settings);
                } else {
                    self.start_afresh();
                }
            }
            Departure::Quit => self.session.emit(Effect::Quit),
        }
    }

    pub(super) fn game_was_found(&mut self, found: Found) {
        let Some(Wait::Store(game, arrival)) = self.wait.take() else {
            return;
        };
        if found == Found::OpenElsewhere {
            self.session.notices.say(Language::open_elsewhere);
            return;
        }
        let mode = Mode::open(game, found, &mut self.session);
        self.bring_to_front(mode, arrival);
    }

    pub(super) fn settings_were_read(&mut self) {
        if matches!(self.wait, Some(Wait::Settings)) {
            self.wait = None;
            self.start_afresh();
        }
    }

    /// Holds the game in front against the settings. If they differ, it keeps its rules, says so and
    /// offers a fresh game, unless there is nothing in it to keep.
    pub(super) fn check_rules(&mut self) {
        self.session.notices.withdraw_outdated();
        let config = self.session.config;
        match self.front().progress() {
            _ if self.front().follows(&config) => {}
            Progress::Over => {}
            Progress::Blank => self.start_afresh(),
            Progress::NoMoves | Progress::Saved | Progress::Unsaved => {
                self.session
                    .notices
                    .add(Notice::Outdated(config.rules, config.limit));
            }
        }
    }

    /// Fits the session to the game that has just come to the front.
    pub(super) fn welcome_front(&mut self) {
        self.session.needs_projector = self.front().needs_projector();
        if self.front().has_fixed_rules() {
            // Whoever asks for such a game is asking for its rules too.
            self.session.notices.withdraw_outdated();
        } else {
            self.check_rules();
        }
    }

    pub(super) fn front(&self) -> &dyn ModeLogic {
        self.modes.front().logic()
    }

    /// Returns the question to ask, if `departure` would lose anything.
    fn question_before(&self, departure: Departure) -> Option<Confirm> {
        let progress = self.front().progress();
        match departure {
            Departure::Leave if progress == Progress::Unsaved => Some(Confirm::leaving()),
            Departure::StartAfresh if progress.is_under_way() => {
                Some(self.front().abandon_question())
            }
            Departure::Leave | Departure::StartAfresh => None,
            Departure::Quit if self.session.saving == Saving::IsBehind => {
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

    /// Whether the menu has marked `game` as waiting in the store. There may be two series of duels
    /// against one opponent.
    fn is_waiting_in_store(&self, game: &Game) -> bool {
        self.session
            .saved_games
            .iter()
            .any(|saved| Game::of_saved(saved) == *game)
    }

    fn leave(&mut self) {
        if self.front().progress() == Progress::Saved {
            self.session.notices.say(Language::game_kept);
            self.left_games.push(exact_game(self.front()));
        }
        // The game that comes next may be a new round, which follows the file.
        self.session.read_settings();
        match self.modes.pop() {
            Some(left) => {
                left.logic().close(&mut self.session);
                self.welcome_front();
            }
            None => self.open(Game::OWN_ROUND, Arrival::ReplacesIt),
        }
    }

    fn start_afresh(&mut self) {
        self.session.notices.withdraw_outdated();
        self.modes
            .front_mut()
            .logic_mut()
            .start_afresh(&mut self.session);
    }

    fn open(&mut self, game: Game, arrival: Arrival) {
        match Mode::query(&game, &mut self.session) {
            Some(query) => {
                self.session.tell_store(Request::Find(query));
                self.wait = Some(Wait::Store(game, arrival));
            }
            None => {
                let mode = Mode::open(game, Found::Nothing, &mut self.session);
                self.bring_to_front(mode, arrival);
            }
        }
    }

    fn bring_to_front(&mut self, mode: Mode, arrival: Arrival) {
        self.left_games.retain(|game| !mode.logic().is(game));
        self.session.saved_games.clear();
        let has_same_mode = self.front().game().has_mode_of(&mode.logic().game());
        let progress = self.front().progress();
        let is_worth_keeping = match progress {
            Progress::Saved | Progress::Unsaved => true,
            Progress::Blank | Progress::NoMoves => !has_same_mode,
            Progress::Over => arrival == Arrival::ComesOfIt && !has_same_mode,
        };
        if is_worth_keeping && arrival != Arrival::ReplacesIt {
            // One game is easily taken for another of the same mode, as if the rows were gone.
            if has_same_mode {
                self.session.notices.say(Language::set_aside);
            }
            self.modes.push(mode);
        } else {
            let old = self.modes.replace(mode);
            old.logic().close(&mut self.session);
        }
        self.welcome_front();
    }
}

/// Returns the game that leads back to `mode`. A puzzle is named by its id, since another window
/// may leave a later one of the same level.
fn exact_game(mode: &dyn ModeLogic) -> Game {
    match mode.board().and_then(|board| board.id) {
        Some(AnyId::Puzzle(id)) => Game::Puzzle(PuzzleChoice::Id(id)),
        _ => mode.game(),
    }
}
