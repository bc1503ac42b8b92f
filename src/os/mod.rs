//! All that differs between Unix and other systems: signals, hang-up, job control and error codes.

pub use platform::{Watch, survive_the_file_size_limit, suspend};

/// Some network folders take the bytes and refuse to sync them.
pub fn sync(file: &std::fs::File) -> std::io::Result<()> {
    file.sync_data().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Whether a lock or a sync failed because the folder has no such thing, as on a network share.
pub fn is_unsupported(error: &std::io::Error) -> bool {
    error.kind() == std::io::ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| platform::UNSUPPORTED.contains(&code))
}

/// What the system wants of the game.
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix sends these"))]
pub enum Interruption {
    Quit,
    Suspend,
}

#[cfg(unix)]
mod platform {
    use std::{io, thread};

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
    pub struct Watch(Signals);

    impl Watch {
        pub fn new() -> io::Result<Self> {
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP]).map(Self)
        }

        pub fn report_to(mut self, report: impl Fn(Interruption) + Clone + Send + 'static) {
            let on_signal = report.clone();
            thread::spawn(move || {
                for signal in self.0.forever() {
                    on_signal(if signal == SIGTSTP { Interruption::Suspend } else { Interruption::Quit });
                }
            });
            thread::spawn(move || hangs_up().then(|| report(Interruption::Quit)));
        }
    }

    /// Sleeps until the terminal is gone. crossterm's reader spins then, and SIGHUP may never come.
    fn hangs_up() -> bool {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut terminal, None) == Err(Errno::INTR) {}
        terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }

    /// Stops the process, and returns when it is continued. If it is part of the terminal's
    /// foreground job, the whole job stops, so that a script that started the game frees the shell.
    pub fn suspend() {
        let is_foreground = tcgetpgrp(io::stdin()) == Ok(getpgrp());
        let _ =
            if is_foreground { kill_current_process_group(Signal::STOP) } else { kill_process(getpid(), Signal::STOP) };
    }

    /// Makes a write beyond `ulimit -f` fail as on a full disk, where it would kill the process.
    pub fn survive_the_file_size_limit() {
        let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
    }
}

/// Closing the console ends the process by itself, and there is no job control.
#[cfg(not(unix))]
mod platform {
    /// Windows' `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    pub const UNSUPPORTED: [i32; 2] = [1, 50];

    pub struct Watch;

    impl Watch {
        pub fn new() -> std::io::Result<Self> {
            Ok(Self)
        }

        pub fn report_to(self, _: impl Fn(super::Interruption)) {}
    }

    pub fn suspend() {}

    pub fn survive_the_file_size_limit() {}
}
