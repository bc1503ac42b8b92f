//! What the other threads send to the event loop.

use std::io;

use ratatui::layout::Position;

use crate::app::message::{Input, Message};

/// Everything that wakes the loop. It has no timer, so an idle game costs nothing.
pub(super) enum Event {
    /// A key or a paste.
    Input(Input),
    /// The answer to a request of the app's.
    Message(Message),
    /// A click on a cell. Only the frame that is shown can tell what it means.
    Click(Position),
    /// Ctrl-V, from a terminal that leaves pasting to the program.
    PasteClipboard,
    /// A request to paint everything afresh, after a resize or Ctrl-L.
    Redraw,
    /// A request to hand the terminal to the shell for a while.
    Suspend,
    /// A request to end at once, from a key, a signal or the loss of the terminal.
    Quit,
    /// The error that stopped the reading of the terminal.
    InputFailed(io::Error),
}
