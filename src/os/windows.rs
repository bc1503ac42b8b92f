//! Windows and its consoles.
#![allow(unsafe_code, reason = "std has no calls for the console")]

use std::{env, io, os::windows::io::AsRawHandle, sync::OnceLock, thread, time::Duration};

use windows_sys::{
    Win32::System::Console::{
        GetConsoleMode, GetConsoleOutputCP, GetConsoleProcessList, SetConsoleCtrlHandler,
    },
    core::BOOL,
};

use super::Interruption;

/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
pub const UNSUPPORTED: [i32; 2] = [1, 50];

static REPORT: OnceLock<Box<dyn Fn(Interruption) + Send + Sync>> = OnceLock::new();

/// Ctrl-Break and the closing of the window.
pub struct Watch;

impl Watch {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn report_to(&mut self, report: impl Fn(Interruption) + Send + Sync + 'static) {
        extern "system" fn handle(_event: u32) -> BOOL {
            REPORT
                .get()
                .into_iter()
                .for_each(|report| report(Interruption::Quit));
            // The process is ended when this returns, so the game gets time to save and to restore the console.
            thread::sleep(Duration::from_secs(4));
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

pub fn survive_the_file_size_limit() {}

/// Old consoles know no escape sequences. Git Bash's pipes pass for a terminal, but its keys never reach crossterm.
pub fn can_draw_full_screen() -> bool {
    // SAFETY: the handle is this process's, and the mode is written to a local.
    let is_console = unsafe { GetConsoleMode(io::stdin().as_raw_handle(), &mut 0) != 0 };
    is_console && crossterm::ansi_support::supports_ansi()
}

/// The old console does so under the Japanese, Chinese and Korean code pages. Newer terminals name themselves.
pub fn draws_lines_wide() -> bool {
    // SAFETY: it takes no arguments.
    let code_page = unsafe { GetConsoleOutputCP() };
    [932, 936, 949, 950].contains(&code_page)
        && ["WT_SESSION", "TERM_PROGRAM"]
            .iter()
            .all(|name| env::var_os(name).is_none())
}

/// True after a double-click: no shell shares the console, so it closes with the program.
pub fn owns_its_window() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length given is the buffer's.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}
