//! Writing to the standard streams. `println!` is not used, as it panics on a closed pipe.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use serde::Serialize;

use crate::{os, text::Language};

/// The longest bar of a chart, in cells. With its labels it fits a narrow window.
pub const CHART_WIDTH: usize = 40;

/// Prints a result on standard output.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Prints a result as one line of JSON.
pub fn print_json(report: &impl Serialize) -> io::Result<()> {
    print(serde_json::to_string(report)?)
}

/// Prints a refusal or a notice on standard error.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Waits for Enter after a double-click, when the window would close with the program and take its
/// last words with it.
pub fn keep_the_window_open(lang: Language) {
    if os::owns_its_window() && io::stdin().is_terminal() {
        tell(lang.enter_closes());
        let _ = io::stdin().read_line(&mut String::new());
    }
}
