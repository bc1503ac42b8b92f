//! What goes into the app.

use std::path::PathBuf;

use super::{
    input::{Click, Key, Text, Viewport},
    session::{Answer, Question},
};
use crate::{config, store, worksheet};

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
    Text(Text),
    /// A press in the fast stream of a key that is held down.
    Repeat(Key),
}
