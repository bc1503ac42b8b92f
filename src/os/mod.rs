//! All that differs between systems: signals, hang-up, job control, consoles and error codes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

pub use platform::{
    Watch, can_draw_full_screen, draws_lines_wide, owns_its_window, survive_the_file_size_limit,
};

/// What the system wants of the game.
pub enum Interruption {
    Quit,
    #[cfg_attr(windows, allow(dead_code, reason = "only Unix has job control"))]
    Suspend,
}

/// Some network folders take the bytes and refuse to sync them.
pub fn sync(file: &std::fs::File) -> std::io::Result<()> {
    file.sync_data().or_else(|error| {
        if is_unsupported(&error) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Whether a lock or a sync failed because the folder has no such thing, as on a network share.
pub fn is_unsupported(error: &std::io::Error) -> bool {
    error.kind() == std::io::ErrorKind::Unsupported
        || error
            .raw_os_error()
            .is_some_and(|code| platform::UNSUPPORTED.contains(&code))
}
