//! The thread that reads the terminal.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::Sender,
    },
    thread,
    time::{Duration, Instant},
};

use crossterm::event as terminal;

use super::{burst, escape, event::Event, keys, repeats::Repeats};
use crate::app::message::Input;

/// On Windows the thread looks this often whether it is still wanted.
const LOOK_INTERVAL: Duration = Duration::from_millis(100);

/// The thread, which is never joined, since crossterm's reader cannot be interrupted. On Windows it
/// ends soon after this is dropped, so as not to take the Enter that closes the window.
pub struct InputThread {
    is_stopped: Arc<AtomicBool>,
}

impl InputThread {
    pub fn start(events: Sender<Event>) -> Self {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_stopped);
        thread::spawn(move || {
            if let Err(error) = forward(&events, &flag) {
                let _ = events.send(Event::InputFailed(error));
            }
        });
        Self { is_stopped }
    }
}

impl Drop for InputThread {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}

fn forward(events: &Sender<Event>, is_stopped: &AtomicBool) -> io::Result<()> {
    let mut repeats = Repeats::default();
    while !is_stopped.load(Ordering::Relaxed) {
        for event in read()?.into_iter().flat_map(keys::translate) {
            let _ = events.send(mark_if_held(event, &mut repeats));
        }
    }
    Ok(())
}

/// Presses are timed on this thread, because they bunch up while the event loop is drawing.
fn mark_if_held(event: Event, repeats: &mut Repeats) -> Event {
    match event {
        Event::Input(Input::Key(key)) if repeats.is_repeat(key, Instant::now()) => {
            Event::Input(Input::Repeat(key))
        }
        other => other,
    }
}

/// Waits for the next event, and takes those that belong with it: the rest of an escape sequence, or
/// on Windows of a paste. On Windows it may give up.
fn read() -> io::Result<Vec<terminal::Event>> {
    if !cfg!(windows) {
        return escape::mend(terminal::read()?, read_within);
    }
    match read_within(LOOK_INTERVAL)? {
        Some(first) => burst::gather(first, read_within),
        None => Ok(Vec::new()),
    }
}

fn read_within(patience: Duration) -> io::Result<Option<terminal::Event>> {
    if terminal::poll(patience)? {
        Ok(Some(terminal::read()?))
    } else {
        Ok(None)
    }
}
