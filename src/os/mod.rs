//! The calls that differ between systems: signals, hang-up, job control, child processes, consoles, the clipboard and
//! error codes.
//!
//! What differs in reading the terminal is not here but in `tui`.

#[cfg(any(windows, test))]
mod console_event;
mod interruption;
mod locale;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod terminal;

use std::{fs::File, io};

pub use interruption::Interruption;
pub use locale::languages;
pub use platform::{
    Watch, can_draw_full_screen, clipboard_text, end_child, owns_its_window, set_clipboard_text,
    start_child, survive_the_file_size_limit, terminal, watch_over_children,
};
pub use terminal::Terminal;

/// Returns the width of the terminal, if it tells.
pub fn columns() -> Option<usize> {
    match crossterm::terminal::size() {
        Ok((columns, _)) if columns > 0 => Some(columns.into()),
        _ => None,
    }
}

/// Waits until the file's bytes are on the disk. Some network folders take the bytes and refuse to
/// sync them, and that counts as done.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// Whether a lock or a sync failed because the folder has no such thing, as on a network share.
pub fn is_unsupported(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported
        || error
            .raw_os_error()
            .is_some_and(|code| platform::UNSUPPORTED.contains(&code))
}
