//! Windows and its consoles.
#![allow(unsafe_code, reason = "std has no calls for the console or for jobs")]

use std::{
    io,
    os::windows::io::AsRawHandle,
    process::{Child, Command, ExitStatus},
    ptr,
    sync::{Arc, Once, OnceLock, atomic::AtomicBool},
};

use signal_hook::{consts::SIGINT, flag};
use windows_sys::{
    Win32::{
        Foundation::{FALSE, TRUE},
        Globalization::GetOEMCP,
        System::Console::{
            GetConsoleMode, GetConsoleProcessList, GetConsoleWindow, SetConsoleCtrlHandler,
        },
        System::JobObjects::{
            AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
            JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
            SetInformationJobObject,
        },
        System::Threading::GetCurrentProcess,
        UI::WindowsAndMessaging::GetClassNameW,
    },
    core::BOOL,
};

use super::{
    console_event::{self, Fate},
    interruption::Interruption,
    terminal::Terminal,
};

/// The errors by which a drive says that it has no locks, or cannot sync:
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
pub const UNSUPPORTED: [i32; 2] = [1, 50];

/// What the console's handler calls. It is a static because the handler can capture nothing.
static REPORT: OnceLock<Box<dyn Fn(Interruption) + Send + Sync>> = OnceLock::new();
/// This is completed when the watch is dropped.
static SAVED: Once = Once::new();

/// A watch for Ctrl-Break and the closing of the window. It is to be dropped when the game is saved.
pub struct Watch;

impl Watch {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Calls `report`, on another thread, for each interruption. A second call does nothing.
    pub fn report_to(&mut self, report: impl Fn(Interruption) + Send + Sync + 'static) {
        if REPORT.set(Box::new(report)).is_ok() {
            // SAFETY: the handler has the signature that is asked for, and lives as long as the process.
            unsafe { SetConsoleCtrlHandler(Some(handle_event), TRUE) };
        }
    }

    /// There is no job control, so the game goes on.
    pub fn suspend(&self) -> bool {
        true
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        SAVED.call_once(|| {});
    }
}

/// Windows calls this on a thread of its own, and ends the process if it returns `FALSE`.
extern "system" fn handle_event(event: u32) -> BOOL {
    let fate = console_event::fate(event, !SAVED.is_completed());
    if let Some(report) = REPORT.get() {
        report(Interruption::Quit);
    }
    match fate {
        Fate::QuitAsUsual => TRUE,
        Fate::EndOnceSaved => {
            // If the disk is stuck, Windows itself gives up after five seconds.
            SAVED.wait();
            FALSE
        }
    }
}

/// Puts this process in a job that ends all its descendants with it, however it ends. Returns a flag
/// that Ctrl-C sets.
pub fn watch_over_children() -> io::Result<Arc<AtomicBool>> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let size = size_of_val(&limits) as u32;
    // SAFETY: the size given is that of the limits. The job's handle is never closed, so it is valid
    // for as long as the process runs.
    let is_in_job = unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        SetInformationJobObject(
            job,
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size,
        ) != 0
            && AssignProcessToJobObject(job, GetCurrentProcess()) != 0
    };
    if !is_in_job {
        return Err(io::Error::last_os_error());
    }
    let must_stop = Arc::default();
    flag::register(SIGINT, Arc::clone(&must_stop))?;
    Ok(must_stop)
}

pub fn start_child(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Ends the child. Any that it has started end with this process.
pub fn end_child(mut child: Child) -> io::Result<ExitStatus> {
    let _ = child.kill();
    child.wait()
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

pub fn terminal() -> Terminal {
    // SAFETY: it takes no arguments.
    let code_page = unsafe { GetOEMCP() };
    Terminal::on_windows(&console_window_class(), code_page)
}

/// Returns the class of the console's window, which is empty if there is none.
fn console_window_class() -> String {
    let mut name = [0; 64];
    // SAFETY: the length given is the buffer's, and a null window only makes the call return 0.
    let length = unsafe { GetClassNameW(GetConsoleWindow(), name.as_mut_ptr(), name.len() as i32) };
    String::from_utf16_lossy(&name[..length as usize])
}

pub fn clipboard_text() -> Option<String> {
    clipboard_win::get_clipboard_string().ok()
}

/// Tries to copy `text`. The game never claims that it did, so a failure is not told.
pub fn set_clipboard_text(text: &str) {
    let _ = clipboard_win::set_clipboard_string(&text.replace('\n', "\r\n"));
}

/// Whether the window closes with the program. It does after a double-click, as no shell shares
/// the console.
pub fn owns_its_window() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length given is the buffer's.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}
