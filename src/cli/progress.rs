//! A line on the terminal that says how a long job is going.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use unicode_width::UnicodeWidthStr;

use crate::os;

/// A line that is too long is cut before one of these, in any language.
const CLAUSE_ENDS: [&str; 4] = [", ", ". ", "，", "。"];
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
        let whole = line(start.elapsed().as_secs());
        // Only one row can be written over, so the line must not wrap.
        let columns = os::columns().unwrap_or(usize::MAX);
        let text = fit(&whole, columns.saturating_sub(ECHO_WIDTH + 1));
        let gap = " ".repeat(usize::saturating_sub(width, text.width()));
        width = width.max(text.width());
        let _ = write!(io::stderr(), "\r{text}{gap}");
    }
    let _ = write!(io::stderr(), "\r{}\r", " ".repeat(width + ECHO_WIDTH));
}

/// Drops clauses from the end of `line` until it fits in `width`.
fn fit(mut line: &str, width: usize) -> &str {
    while line.width() > width {
        let last_end = CLAUSE_ENDS.iter().filter_map(|end| line.rfind(end)).max();
        line = &line[..last_end.unwrap_or(0)];
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_too_long_loses_whole_clauses() {
        let line = "Total 12, mean 1.5. Ctrl-C stops.";
        assert_eq!(fit(line, 80), line);
        assert_eq!(fit(line, 25), "Total 12, mean 1.5");
        assert_eq!(fit(line, 17), "Total 12");
        assert_eq!(fit(line, 3), "");
        assert_eq!(fit("已搜索 2 秒，平均 5 次。", 15), "已搜索 2 秒");
    }
}
