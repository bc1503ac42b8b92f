//! The thread that reads the terminal.

use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event as terminal;

use super::{
    burst,
    event::Event,
    keys::{self, MouseReportFilter},
};

/// Starts the thread. It is never joined, since crossterm's reader cannot be interrupted.
pub fn start(events: Sender<Event>) {
    thread::spawn(move || {
        let mut filter = MouseReportFilter::default();
        loop {
            let inputs = match read() {
                Ok(inputs) => inputs,
                Err(error) => {
                    let _ = events.send(Event::InputFailed(error));
                    return;
                }
            };
            for event in inputs.into_iter().flat_map(keys::translate) {
                if filter.passes(&event) {
                    let _ = events.send(event);
                }
            }
        }
    });
}

/// Waits for the next event. On Windows it also takes those that come with it, which may be a paste.
fn read() -> io::Result<Vec<terminal::Event>> {
    let first = terminal::read()?;
    if cfg!(windows) {
        burst::gather(first, read_within)
    } else {
        Ok(vec![first])
    }
}

fn read_within(patience: Duration) -> io::Result<Option<terminal::Event>> {
    if terminal::poll(patience)? {
        Ok(Some(terminal::read()?))
    } else {
        Ok(None)
    }
}
