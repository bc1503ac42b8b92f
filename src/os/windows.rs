//! Windows and its consoles.
#![allow(unsafe_code, reason = "std has no calls for the console")]

use std::{env, io, os::windows::io::AsRawHandle, sync::OnceLock, thread, time::Duration};

use windows_sys::{
    Win32::System::Console::{
        GetConsoleMode, GetConsoleOutputCP, GetConsoleProcessList, SetConsoleCtrlHandler,
    },
    core::BOOL,
};

use super::interruption::Interruption;

/// The errors by which a drive says that it has no locks, or cannot sync:
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
pub const UNSUPPORTED: [i32; 2] = [1, 50];

/// The time that the game gets to save and to restore the console. Windows allows five seconds.
const TIME_TO_QUIT: Duration = Duration::from_secs(4);
/// The code pages of Japanese, Simplified Chinese, Korean and Traditional Chinese.
const EAST_ASIAN_CODE_PAGES: [u32; 4] = [932, 936, 949, 950];

/// What the console's handler calls. It is a static because the handler can capture nothing.
static REPORT: OnceLock<Box<dyn Fn(Interruption) + Send + Sync>> = OnceLock::new();

/// A watch for Ctrl-Break and the closing of the window.
pub struct Watch;

impl Watch {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Calls `report`, on another thread, for each interruption. A second call does nothing.
    pub fn report_to(&mut self, report: impl Fn(Interruption) + Send + Sync + 'static) {
        extern "system" fn handle(_event: u32) -> BOOL {
            if let Some(report) = REPORT.get() {
                report(Interruption::Quit);
            }
            // The process is ended when this returns.
            thread::sleep(TIME_TO_QUIT);
            0
        }
        if REPORT.set(Box::new(report)).is_ok() {
            // SAFETY: `handle` has the signature that is asked for, and lives as long as the process.
            unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
        }
    }

    /// There is no job control, so the game goes on.
    pub fn suspend(&self) -> bool {
        true
    }
}

/// Does nothing, as Windows has no such limit.
pub fn survive_the_file_size_limit() {}

/// Whether this is a console that knows escape sequences, as old ones do not. Git Bash's pipes pass
/// for a terminal, but its keys never reach crossterm.
pub fn can_draw_full_screen() -> bool {
    // SAFETY: the handle is this process's, and the mode is written to a local.
    let is_console = unsafe { GetConsoleMode(io::stdin().as_raw_handle(), &mut 0) != 0 };
    is_console && crossterm::ansi_support::supports_ansi()
}

/// Whether lines are drawn two cells wide, as the old console does under an East Asian code page.
/// Newer terminals name themselves in the environment.
pub fn draws_lines_wide() -> bool {
    // SAFETY: it takes no arguments.
    let code_page = unsafe { GetConsoleOutputCP() };
    EAST_ASIAN_CODE_PAGES.contains(&code_page)
        && ["WT_SESSION", "TERM_PROGRAM"]
            .iter()
            .all(|name| env::var_os(name).is_none())
}

/// Whether the window closes with the program. It does after a double-click, as no shell shares
/// the console.
pub fn owns_its_window() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length given is the buffer's.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}
