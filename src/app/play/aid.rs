//! Asking before help is given, so that none comes by a slip.

use super::{guesser::Guesser, panels::PanelCommand};
use crate::{
    app::{input::Words, pages::Confirm, session::Notice},
    record::Help,
    text::Language,
};

/// A kind of help that a guesser can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// The next moment of a hint.
    Step,
    /// The same, when it gives the secret away.
    TellingStep,
    BestGuess,
    /// The coach, who fills the notes in.
    Coach,
    /// One of the projector's panels.
    Panel(PanelCommand),
    /// The typed guess is kept, and charted beside the next.
    Comparison,
    /// Any code, held against the rows.
    WhyNot,
}

impl Aid {
    /// Returns the question to ask first, if any. The first help in a game has one, since it has a
    /// cost, and so has any help that may give the secret away. It fails if there is no help to give.
    pub fn question(self, guesser: &Guesser) -> Result<Option<Confirm>, Notice> {
        self.check_use(guesser)?;
        let may_tell_secret = matches!(self, Self::TellingStep | Self::BestGuess | Self::Coach);
        let is_first = guesser.record().help == Help::Unaided;
        if guesser.phase().is_over() || !(is_first || may_tell_secret) {
            return Ok(None);
        }
        Ok(Some(Confirm::helping(self.words(), guesser.record())))
    }

    fn check_use(self, guesser: &Guesser) -> Result<(), Notice> {
        if self == Self::Step && !guesser.has_rows() {
            return Err(Notice::Plain(Language::when_there_are_rows));
        }
        Ok(())
    }

    fn words(self) -> Words {
        match self {
            Self::Step => Language::ask_step,
            Self::TellingStep => Language::ask_telling_step,
            Self::BestGuess => Language::ask_best_guess,
            Self::Coach => Language::ask_coach,
            Self::Panel(_) | Self::Comparison => Language::ask_panel,
            Self::WhyNot => Language::ask_why_not,
        }
    }
}
