//! Linux and macOS: signals, hang-up, job control and child processes.

use std::{
    env, io,
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::Errno,
    process::{
        Pid, Signal, getpgrp, getpid, kill_current_process_group, kill_process, kill_process_group,
    },
    termios::tcgetpgrp,
};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ},
    flag,
    iterator::Signals,
};

use super::{interruption::Interruption, locale::locale, terminal::Terminal};

/// The errors by which a file system says that it has no locks, or cannot sync.
pub const UNSUPPORTED: [i32; 4] = [
    Errno::NOLCK.raw_os_error(),
    Errno::NOTSUP.raw_os_error(),
    Errno::INVAL.raw_os_error(),
    Errno::NOTTY.raw_os_error(),
];

/// The time given to the signal that came with a waking, which another thread handles.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);
/// The pause after a needless waking, so that the wait for a hang-up never spins.
const POLL_PAUSE: Duration = Duration::from_millis(10);

/// A watch for signals and for the loss of the terminal. Signals are held from its making, so that
/// none can end the process with the terminal raw.
pub struct Watch {
    /// The signals that are held, until a thread takes them over.
    signals: Option<Signals>,
    /// Whether a signal has asked the process to end.
    must_quit: Arc<AtomicBool>,
}

impl Watch {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            signals: Some(Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?),
            must_quit: Arc::default(),
        })
    }

    /// Calls `report`, on another thread, for each interruption. A second call does nothing.
    pub fn report_to(&mut self, report: impl Fn(Interruption) + Clone + Send + Sync + 'static) {
        let Some(mut signals) = self.signals.take() else {
            return;
        };
        let must_quit = Arc::clone(&self.must_quit);
        let report_signal = report.clone();
        thread::spawn(move || {
            for signal in signals.forever() {
                if signal == SIGTSTP {
                    report_signal(Interruption::Suspend);
                } else {
                    must_quit.store(true, SeqCst);
                    report_signal(Interruption::Quit);
                }
            }
        });
        thread::spawn(move || {
            if wait_for_hang_up() {
                report(Interruption::Quit);
            }
        });
    }

    /// Stops the process until it has the terminal again. Returns false if it is woken to be ended,
    /// as by `kill %1`.
    pub fn suspend(&self) -> bool {
        if is_in_foreground() {
            // The whole job stops, so that a script that started the game frees the shell.
            let _ = kill_current_process_group(Signal::STOP);
        } else {
            stop_this_process();
        }
        while is_in_background() {
            thread::sleep(SIGNAL_DELAY);
            if self.must_quit.load(SeqCst) {
                return false;
            }
            if is_in_background() {
                stop_this_process();
            }
        }
        true
    }
}

/// Whether this process's job has the terminal.
fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()) == Ok(getpgrp())
}

/// Whether another job has the terminal. Without a controlling terminal, no job has.
fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

fn stop_this_process() {
    let _ = kill_process(getpid(), Signal::STOP);
}

/// Sleeps until the terminal is gone: crossterm's reader spins then, and SIGHUP may never come.
/// Returns false if the terminal cannot be watched.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    // macOS reports a hang-up only if it is asked for, and may then wake for a key too.
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    loop {
        let has_failed = poll(&mut watched, None).is_err_and(|error| error != Errno::INTR);
        let events = watched[0].revents();
        if has_failed || !events.is_empty() {
            return events.intersects(PollFlags::HUP | PollFlags::ERR);
        }
        thread::sleep(POLL_PAUSE);
    }
}

/// Returns a flag that is set when this process is told to end, so that it can end its children first.
pub fn watch_over_children() -> io::Result<Arc<AtomicBool>> {
    let must_stop = Arc::default();
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        flag::register(signal, Arc::clone(&must_stop))?;
    }
    Ok(must_stop)
}

/// Starts a child in a process group of its own, which its children join.
pub fn start_child(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// Ends the child and its group. The child must not have been waited for, or its number may be another's.
pub fn end_child(mut child: Child) -> io::Result<ExitStatus> {
    let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    child.wait()
}

/// Makes a write beyond `ulimit -f` fail as on a full disk, where it would kill the process.
pub fn survive_the_file_size_limit() {
    // Any handler will do, so nobody reads the flag.
    let _ = flag::register(SIGXFSZ, Arc::default());
}

/// Whether the terminal knows escape sequences. Here they all do.
pub fn can_draw_full_screen() -> bool {
    true
}

pub fn terminal() -> Terminal {
    let term = env::var("TERM").unwrap_or_default();
    Terminal::on_unix(&term, &locale("LC_CTYPE").unwrap_or_default())
}

/// Returns nothing, since here only the terminal can reach the clipboard.
pub fn clipboard_text() -> Option<String> {
    None
}

/// Does nothing, for the same reason.
pub fn set_clipboard_text(_text: &str) {}

/// Whether the window closes with the program. Here a shell is taken to outlive it.
pub fn owns_its_window() -> bool {
    false
}
