//! All that differs between Unix and other systems: signals, hang-up and job control.

pub use platform::{suspend, watch};

#[cfg(unix)]
mod platform {
    use std::{io, sync::mpsc::Sender, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    use crate::tui::Event;

    /// Catches signals from now on. The result starts the threads that turn them into events.
    pub fn watch() -> io::Result<impl FnOnce(&Sender<Event>)> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ])?;
        Ok(move |events: &Sender<Event>| {
            let (on_signal, on_hang_up) = (events.clone(), events.clone());
            thread::spawn(move || {
                signals.forever().try_for_each(|signal| match signal {
                    SIGTSTP => on_signal.send(Event::Suspend),
                    // Caught so that a write over the file size limit fails instead of killing.
                    SIGXFSZ => Ok(()),
                    _ => on_signal.send(Event::Quit),
                })
            });
            thread::spawn(move || hangs_up().then(|| on_hang_up.send(Event::Quit)));
        })
    }

    /// Sleeps until the terminal is gone. crossterm's reader spins then, and SIGHUP may never come.
    fn hangs_up() -> bool {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
        terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }

    /// Stops the process, and returns when it is continued.
    pub fn suspend() {
        let _ = emulate_default_handler(SIGTSTP);
    }
}

#[cfg(not(unix))]
mod platform {
    use std::{io, sync::mpsc::Sender};

    use crate::tui::Event;

    /// Closing the console ends the process by itself.
    pub fn watch() -> io::Result<impl FnOnce(&Sender<Event>)> {
        Ok(|_: &Sender<Event>| {})
    }

    /// There is no job control.
    pub fn suspend() {}
}
