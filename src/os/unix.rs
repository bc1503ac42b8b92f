//! Linux and macOS.

use std::{
    io,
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
    process::{Signal, getpgrp, getpid, kill_current_process_group, kill_process},
    termios::tcgetpgrp,
};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ},
    iterator::Signals,
};

use super::Interruption;

pub const UNSUPPORTED: [i32; 4] = [
    Errno::NOLCK.raw_os_error(),
    Errno::NOTSUP.raw_os_error(),
    Errno::INVAL.raw_os_error(),
    Errno::NOTTY.raw_os_error(),
];

/// Signals are held from its making, so that none can end the process with the terminal raw.
pub struct Watch {
    signals: Option<Signals>,
    must_quit: Arc<AtomicBool>,
}

impl Watch {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            signals: Some(Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?),
            must_quit: Arc::default(),
        })
    }

    pub fn report_to(&mut self, report: impl Fn(Interruption) + Clone + Send + Sync + 'static) {
        let Some(mut signals) = self.signals.take() else {
            return;
        };
        let (must_quit, on_signal) = (self.must_quit.clone(), report.clone());
        thread::spawn(move || {
            for signal in signals.forever() {
                must_quit.fetch_or(signal != SIGTSTP, SeqCst);
                on_signal(if signal == SIGTSTP {
                    Interruption::Suspend
                } else {
                    Interruption::Quit
                });
            }
        });
        thread::spawn(move || hangs_up().then(|| report(Interruption::Quit)));
    }

    /// Stops the process until it has the terminal again. False if it is woken to be ended, as by `kill %1`.
    pub fn suspend(&self) -> bool {
        let is_behind = || tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp());
        // The whole job stops, so that a script that started the game frees the shell.
        let is_the_job = tcgetpgrp(io::stdin()) == Ok(getpgrp());
        let _ = if is_the_job {
            kill_current_process_group(Signal::STOP)
        } else {
            kill_process(getpid(), Signal::STOP)
        };
        while is_behind() {
            // The signal that came with the waking is handled on another thread.
            thread::sleep(Duration::from_millis(50));
            if self.must_quit.load(SeqCst) {
                return false;
            }
            if is_behind() {
                let _ = kill_process(getpid(), Signal::STOP);
            }
        }
        true
    }
}

/// Sleeps until the terminal is gone. crossterm's reader spins then, and SIGHUP may never come.
fn hangs_up() -> bool {
    let stdin = io::stdin();
    // macOS reports a hang-up only if it is asked for, and may then wake for a key too.
    let mut terminal = [PollFd::new(&stdin, PollFlags::HUP)];
    while matches!(poll(&mut terminal, None), Ok(_) | Err(Errno::INTR))
        && terminal[0].revents().is_empty()
    {
        thread::sleep(Duration::from_millis(10));
    }
    terminal[0]
        .revents()
        .intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Makes a write beyond `ulimit -f` fail as on a full disk, where it would kill the process.
pub fn survive_the_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

pub fn can_draw_full_screen() -> bool {
    true
}

/// Only asking the terminal would tell, and that can stall.
pub fn draws_lines_wide() -> bool {
    false
}

pub fn owns_its_window() -> bool {
    false
}
