//! The thread that reads the terminal.

use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event as terminal;

use super::{
    event::Event,
    keys::{self, MouseReportFilter},
};

/// The most events that are taken as one paste.
const LONGEST_BURST: usize = 1 << 16;
/// One key gives so many events on Windows: its press and its release.
const EVENTS_OF_A_KEY: usize = 2;
/// The longest pause inside a paste.
const PAUSE_IN_A_BURST: Duration = Duration::from_millis(15);

/// Starts the thread. It is never joined, since crossterm's reader cannot be interrupted.
pub fn start(events: Sender<Event>) {
    thread::spawn(move || {
        let mut filter = MouseReportFilter::default();
        loop {
            let burst = match read_burst() {
                Ok(burst) => burst,
                Err(error) => {
                    let _ = events.send(Event::InputFailed(error));
                    return;
                }
            };
            for event in burst.into_iter().flat_map(keys::translate) {
                if filter.passes(&event) {
                    let _ = events.send(event);
                }
            }
        }
    });
}

/// Returns the next event. Windows has no event for a paste, so there it is all the events that
/// come at once.
fn read_burst() -> io::Result<Vec<terminal::Event>> {
    let mut burst = vec![terminal::read()?];
    while cfg!(windows) && burst.len() < LONGEST_BURST {
        // Only a burst that has begun is waited for, so a key is never held up.
        let has_begun = burst.len() > EVENTS_OF_A_KEY;
        let patience = if has_begun {
            PAUSE_IN_A_BURST
        } else {
            Duration::ZERO
        };
        if !terminal::poll(patience)? {
            break;
        }
        burst.push(terminal::read()?);
    }
    match keys::as_paste(&burst) {
        Some(paste) => Ok(vec![paste]),
        None => Ok(burst),
    }
}
