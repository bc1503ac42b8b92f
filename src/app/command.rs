//! The letter keys. Each means one thing on every screen.

use super::{App, Effect, Entry, Errand, Key, Mark, Overlay, Request, Risk, Scene, Scroll};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Hint,
    Coach,
    Cross,
    Ring,
    Review,
    Stats,
    GiveUp,
    Projector,
    Language,
    Help,
    Quit,
    Explain,
    WhyNot,
    Pin,
    Auto,
    Undo,
    Reveal,
    /// Offered only beside the news that the settings have changed under a saved round.
    Fresh,
}

impl Command {
    pub const GAME: [Self; 12] = [
        Self::New,
        Self::Hint,
        Self::Coach,
        Self::Cross,
        Self::Ring,
        Self::Review,
        Self::Stats,
        Self::GiveUp,
        Self::Projector,
        Self::Language,
        Self::Help,
        Self::Quit,
    ];
    pub const CLASSROOM: [Self; 6] = [Self::Explain, Self::WhyNot, Self::Pin, Self::Undo, Self::Reveal, Self::Auto];

    pub fn letter(self) -> char {
        match self {
            Self::New => 'n',
            Self::Hint => 'h',
            Self::Coach => 'c',
            Self::Cross => 'x',
            Self::Ring => 'o',
            Self::Review => 'r',
            Self::Stats => 's',
            Self::GiveUp => 'g',
            Self::Projector => 'p',
            Self::Language => 'l',
            Self::Help => '?',
            Self::Quit => 'q',
            Self::Explain => 'e',
            Self::WhyNot => 'w',
            Self::Pin => 'k',
            Self::Auto => 'a',
            Self::Undo => 'u',
            Self::Reveal => 'v',
            Self::Fresh => 'f',
        }
    }

    pub fn of(key: Key) -> Option<Self> {
        Self::GAME
            .into_iter()
            .chain(Self::CLASSROOM)
            .chain([Self::Fresh])
            .find(|command| key == Key::Char(command.letter()))
    }
}

impl App {
    /// Whether `command` works now. The status bar offers only those that do.
    pub fn allows(&self, command: Command) -> bool {
        let (board, scene, classroom) = (self.board(), self.scene(), self.is_classroom());
        let (is_game, is_play) = (!matches!(scene, Scene::Slide(_)), matches!(scene, Scene::Play(_)));
        let (is_guessing, has_rows) = (is_play && !board.phase.is_over(), is_game && !board.clues.is_empty());
        match (command, &self.overlay) {
            // Letters are text there.
            (_, Some(Overlay::GameId(_))) => false,
            (Command::Language | Command::Quit, _) => true,
            (Command::Projector, _) => self.lesson().is_none(),
            (_, Some(overlay)) => overlay.opener() == Some(command),
            (Command::New | Command::Help | Command::Stats, _) => true,
            (Command::Hint | Command::GiveUp | Command::Cross | Command::Ring, _) => is_guessing,
            (Command::Coach, _) => !classroom,
            (Command::Review, _) => is_play && has_rows && board.phase.is_over(),
            (Command::Explain, _) => classroom && has_rows && self.secret().is_some(),
            (Command::WhyNot, _) => classroom && is_game,
            (Command::Pin, _) => classroom && is_guessing && (board.proposal.is_some() || self.pinned().is_some()),
            (Command::Auto | Command::Reveal, _) => classroom && is_guessing,
            (Command::Undo, _) => has_rows && (classroom || !is_play),
            (Command::Fresh, _) => self.news.offers_fresh,
        }
    }

    /// For a letter that is a command, but not here.
    pub(super) fn where_it_works(&self, key: Key) -> Option<&'static str> {
        match Command::of(key)? {
            Command::Review => Some(self.say.review_later()),
            command => {
                (Command::CLASSROOM.contains(&command) && !self.is_classroom()).then(|| self.say.works_on_projector())
            }
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        // The key that opened a page closes it.
        if self.overlay.take_if(|overlay| overlay.opener() == Some(command)).is_some() {
            return;
        }
        let (rules, rows) = (self.board().rules, self.board().clues.len());
        match command {
            Command::New => self.open(Overlay::Menu { selected: 0 }),
            Command::Hint => self.play.ask_for_hint(),
            Command::Coach => self.coach_panel = !self.coach_panel,
            Command::Cross => self.open(Overlay::Marking(Mark::Crossed)),
            Command::Ring => self.open(Overlay::Marking(Mark::Ringed)),
            Command::Review => self.open(Overlay::Review { selected: None }),
            Command::Stats => {
                self.open(Overlay::Stats(None));
                self.effects.push(Effect::Store(Errand::LoadStats));
            }
            Command::GiveUp => self.open(Overlay::Confirm(Risk::GiveUp)),
            Command::Projector => self.classroom.is_on = !self.classroom.is_on,
            Command::Language => self.say = self.say.next(),
            Command::Help => self.open(Overlay::Help),
            Command::Quit => self.effects.push(Effect::Quit),
            Command::Explain if self.board().phase.is_over() => self.open(Overlay::explaining_last(rows)),
            Command::Explain => self.open(Overlay::Confirm(Risk::Explain)),
            Command::WhyNot => self.open(Overlay::WhyNot(Entry::new(rules))),
            Command::Pin => self.pin(),
            Command::Auto => self.play.request = Some(Request::Move),
            Command::Undo => match self.crack_mut() {
                Some(crack) => crack.undo(),
                None => self.play.rewind(rows - 1, &mut self.rng),
            },
            Command::Reveal => self.open(Overlay::Confirm(Risk::Reveal)),
            Command::Fresh => self.deal(None),
        }
    }

    pub(super) fn open(&mut self, overlay: Overlay) {
        self.overlay = Some(overlay);
        self.page_scroll = Scroll::TOP;
    }
}
