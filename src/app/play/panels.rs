//! What the solver shows beside a round: the coach's notes, and the projector's panels.

use super::board::Board;
use crate::{
    app::{
        input::{Direction, Keymap, keys},
        session::{Question, Session, Situation},
    },
    config::Coach,
    game::Code,
    text::Language,
};

#[derive(Clone, Debug)]
pub struct Panels {
    /// The projector's panel. It starts hidden, so that the class can answer first.
    pub open: Option<Panel>,
    /// A guess that is kept for comparison, until the next is played.
    pub pinned: Option<Code>,
    purpose: Purpose,
    /// The setting that was in force when `c` turned the coach the other way. A change of the
    /// setting ends that.
    coach_toggled_under: Option<Coach>,
}

/// What the round is for, which says how much is shown unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The settings say how much.
    Play,
    /// A coach that is always on would spoil it, as it would the daily or a race.
    Test,
    /// The rows leave one secret, so even the counts would only be noise.
    Puzzle,
    /// The counts of secrets are what it is about, whatever the settings say.
    Lesson,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Secrets,
    Replies,
    Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelCommand {
    Step(Direction),
    ToggleGrid,
    ToggleCoach,
}

/// The order in which Tab goes through the panels.
const ORDER: [Option<Panel>; 4] = [
    None,
    Some(Panel::Secrets),
    Some(Panel::Replies),
    Some(Panel::Grid),
];

impl Panels {
    pub fn new(purpose: Purpose) -> Self {
        Self {
            open: None,
            pinned: None,
            purpose,
            coach_toggled_under: None,
        }
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn keymap(&self, board: Board, session: &Session) -> Keymap<PanelCommand> {
        let mut keymap = Keymap::new();
        if session.is_projected() {
            let has_news = !board.is_over() && !self.charted(board).is_empty();
            keymap.bind_each(keys::PANEL.shown_if(has_news), PanelCommand::Step);
            if has_news {
                keymap.bind_each(keys::CLICKER_DOWN, PanelCommand::Step);
            }
            if self.open.is_some() {
                keymap.bind_each(keys::CLICKER_UP, PanelCommand::Step);
            }
            keymap.bind(keys::COACH, PanelCommand::ToggleGrid);
        } else {
            keymap.bind_if(
                !board.is_over(),
                keys::COACH,
                PanelCommand::ToggleCoach,
                Language::when_guessing,
            );
        }
        keymap
    }

    pub fn run(&mut self, command: PanelCommand, session: &Session) {
        match command {
            PanelCommand::Step(direction) => self.open = direction.next_among(&ORDER, self.open),
            PanelCommand::ToggleGrid if self.open == Some(Panel::Grid) => self.open = None,
            PanelCommand::ToggleGrid => self.open = Some(Panel::Grid),
            PanelCommand::ToggleCoach if self.is_toggled(session) => {
                self.coach_toggled_under = None
            }
            PanelCommand::ToggleCoach => self.coach_toggled_under = Some(session.config.coach),
        }
    }

    pub fn questions(&self, board: Board, session: &Session) -> Vec<Question> {
        let mut questions = Vec::new();
        let has_counts = self.shows_counts(session) && !board.clues.is_empty();
        if has_counts || self.gives_help(session) {
            questions.push(Question::Survey(board.situation()));
        }
        if session.is_projected() && self.open == Some(Panel::Replies) {
            for (situation, guess) in self.charted(board) {
                questions.push(Question::Split(situation, guess));
            }
        }
        questions
    }

    /// Whether the coach fills in the notes.
    pub fn is_coached(&self, session: &Session) -> bool {
        let is_on_unasked = session.config.coach == Coach::Full
            && matches!(self.purpose, Purpose::Play | Purpose::Lesson);
        is_on_unasked != self.is_toggled(session)
    }

    /// Whether more than the counts is on show, which is help just as a hint is.
    pub fn gives_help(&self, session: &Session) -> bool {
        if session.is_projected() {
            self.open.is_some()
        } else {
            self.is_coached(session)
        }
    }

    /// Whether the history says how many secrets are left.
    pub fn shows_counts(&self, session: &Session) -> bool {
        match self.purpose {
            Purpose::Play | Purpose::Test => {
                session.config.coach != Coach::Off || self.gives_help(session)
            }
            Purpose::Puzzle => false,
            Purpose::Lesson => true,
        }
    }

    /// Returns the guesses whose scores are charted: those proposed, or else the one last played.
    pub fn charted(&self, board: Board) -> Vec<(Situation, Code)> {
        let mut charted = Vec::new();
        if let Some(pinned) = self.pinned {
            charted.push((board.situation(), pinned));
        }
        if let Some(proposal) = board.proposal
            && self.pinned != Some(proposal)
        {
            charted.push((board.situation(), proposal));
        }
        if charted.is_empty()
            && let Some((last, earlier)) = board.clues.split_last()
        {
            charted.push((Situation::new(board.rules, earlier), last.guess));
        }
        charted
    }

    fn is_toggled(&self, session: &Session) -> bool {
        self.coach_toggled_under == Some(session.config.coach)
    }
}
