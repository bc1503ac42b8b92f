//! What the app needs to know of any mode, apart from its commands.

use crate::{
    app::{
        input::Words,
        pages::Confirm,
        play::{Board, Hint},
        session::{Answers, Finished, Question, Session},
        start::Start,
    },
    config::Config,
    game::{Limit, Rules},
    record::GameRef,
    text::Language,
};

/// How much of the player's there is in a game, which says what leaving it would lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Another game of its kind would do as well, so it may be replaced without a word.
    Blank,
    /// It is a particular game, but the player has made no move in it.
    NoMoves,
    /// It is under way, and the store keeps it.
    Saved,
    /// It is under way, and only this window has it.
    Unsaved,
    Over,
}

impl Progress {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Saved | Self::Unsaved)
    }
}

/// The policy of one way of playing.
pub trait ModeLogic {
    fn game(&self) -> GameRef;

    /// Whether `start` asks for this very game.
    fn is_asked_for(&self, start: &Start) -> bool {
        Start::resuming(self.game()) == *start
    }

    fn progress(&self) -> Progress;

    /// Returns the round on show, if there is one.
    fn board(&self) -> Option<Board<'_>>;

    /// Returns its result, once it has one to share.
    fn result(&self) -> Option<Finished> {
        None
    }

    /// Returns the hint or the best guess that it has been asked for, if it gives any.
    fn hint(&self) -> Option<&Hint> {
        None
    }

    /// Returns what it wants from the solver, the most urgent first.
    fn questions(&self, session: &Session) -> Vec<Question>;

    /// Moves on whatever was waiting for an answer, and saves whatever has changed. The app calls
    /// it after every message, while the game is in front.
    fn update(&mut self, answers: &Answers, session: &mut Session);

    fn rules(&self) -> Rules;

    /// Returns its guess limit, unless the setting has no bearing on this kind of game.
    fn limit(&self) -> Option<Limit> {
        None
    }

    /// Whether it is played under the rules of `config`.
    fn follows(&self, config: &Config) -> bool {
        self.rules() == config.rules && self.limit().is_none_or(|limit| limit == config.limit)
    }

    /// Whether its rules come with it, so that no fresh game of its kind could follow the settings.
    fn has_fixed_rules(&self) -> bool {
        false
    }

    /// Gives this game up, and becomes a fresh one under the settings. A game with fixed rules is
    /// never asked to.
    fn start_afresh(&mut self, session: &mut Session);

    /// Returns the question to ask before that, if the game is under way.
    fn abandon_question(&self) -> Confirm {
        Confirm::new(Language::ask_abandon)
    }

    /// Returns the question to ask before quitting, if the game is unsaved.
    fn quit_question(&self) -> Words {
        Language::ask_quit_unsaved
    }

    /// Whether Esc leaves it, when the mode itself has no use for that key.
    fn can_be_left(&self, _has_game_beneath: bool) -> bool {
        true
    }

    /// Whether it is always in the projector view.
    fn needs_projector(&self) -> bool {
        false
    }

    /// Lets go of whatever it holds in the store, as it comes off the stack.
    fn close(&self, session: &mut Session);
}
