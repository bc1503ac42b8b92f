//! A line on the terminal that says how a long job is going.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use unicode_width::UnicodeWidthStr;

use crate::{os, text::wrap};

/// A terminal echoes Ctrl-C after the line, as `^C`.
const ECHO_WIDTH: usize = 2;
/// The line first appears after this long, so a quick answer comes without one.
const INTERVAL: Duration = Duration::from_millis(250);

/// Does `work`, and meanwhile shows the `line` for the seconds that it has taken. Nothing needs to
/// be restored if the process is ended.
pub fn with_progress<T>(line: impl Fn(u64) -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || show(line, &receiver));
        let result = work();
        drop(sender);
        result
    })
}

/// Keeps the line up to date until the sender of `done` is dropped, and then wipes it.
fn show(line: impl Fn(u64) -> String, done: &Receiver<()>) {
    let start = Instant::now();
    let mut width = 0;
    while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let text = fit(&line(start.elapsed().as_secs()));
        let gap = " ".repeat(usize::saturating_sub(width, text.width()));
        width = width.max(text.width());
        let _ = write!(io::stderr(), "\r{text}{gap}");
    }
    let _ = write!(io::stderr(), "\r{}\r", " ".repeat(width + ECHO_WIDTH));
}

/// Cuts `line` to one row of the terminal, since only one can be written over.
fn fit(line: &str) -> String {
    let Some(columns) = os::columns() else {
        return line.into();
    };
    let room = columns.saturating_sub(ECHO_WIDTH + 1);
    wrap(line, room).into_iter().next().unwrap_or_default()
}
