//! Every key, click, paste and line ends in a [`Command`].

use crate::{
    app::{
        modes::ModeCommand,
        pages::{MenuItem, PageCommand, RecordsSection},
        start::Start,
    },
    record::Record,
    solver::PuzzleId,
};

/// A command, marked with whose it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    App(AppCommand),
    /// A command of the game in front.
    Mode(ModeCommand),
    /// A command of the page on top.
    Page(PageCommand),
}

/// The commands that work in every mode.
#[derive(Clone, Debug, PartialEq)]
pub enum AppCommand {
    OpenMenu,
    Choose(MenuItem),
    Start(Start),
    /// Goes to the player's own round, and starts that afresh if it keeps old rules.
    StartFreshRound,
    /// Departs from the game in front, but asks first if that would lose something.
    Depart(Departure),
    /// Departs without asking, since the player has said yes.
    DepartAnyway(Departure),
    ReviewLastRound,
    ReviewPastRound(Box<Record>),
    ShowSolution(PuzzleId),
    OpenRecords(RecordsSection),
    OpenHelp,
    OpenCommandList,
    ShowId,
    /// Shows the result to share, or before that the id.
    Share,
    ToggleProjector,
    NextLanguage,
    Blank,
    /// Does nothing but clear the notices.
    Dismiss,
}

/// A way in which the game in front comes to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// It is popped, and the game beneath comes back.
    Leave,
    /// A fresh one of its kind takes its place.
    StartAfresh,
    Quit,
}
