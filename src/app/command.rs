//! What goes into the app. Every key, click, paste and line ends in a [`Command`].

use std::path::PathBuf;

use super::{
    games::Game,
    input::{Click, Key},
    menu_items::MenuItem,
    modes::ModeCommand,
    pages::PageCommand,
    questions::{Answer, Question},
    scroll::Viewport,
};
use crate::{config, record::Record, store, worksheet};

#[derive(Debug)]
pub enum Message {
    Input(Input),
    /// A frame has been drawn, with this much room.
    Drawn(Viewport),
    Answer(Box<(Question, Answer)>),
    Store(store::Response),
    Settings(config::Response),
    /// A worksheet has been saved or opened as this file.
    Worksheet(Result<PathBuf, worksheet::FileError>),
}

/// Something that the player did.
#[derive(Debug)]
pub enum Input {
    Key(Key),
    Click(Click),
    Paste(String),
    /// A press in the fast stream of a key that is held down.
    Repeat(Key),
    /// A command that needs no key, as line mode gives them.
    Command(Command),
}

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
    Start(Game),
    /// Goes to the player's own round, and starts that afresh if it keeps old rules.
    StartFreshRound,
    /// Departs from the game in front, but asks first if that would lose something.
    Depart(Departure),
    /// Departs without asking, since the player has said yes.
    DepartAnyway(Departure),
    ReviewLastRound,
    ReviewPastRound(Box<Record>),
    OpenHelp,
    OpenCommandList,
    ShowId,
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
