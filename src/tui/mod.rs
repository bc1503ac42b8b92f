//! The event loop: a crossterm event becomes a message, the app is updated, and `ui` draws it.

mod keys;
mod os;
mod screen;

use std::{
    io,
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

pub use screen::Screen;

use crate::{
    app::{App, Effect, Message},
    ui::Look,
};

/// Everything that wakes the loop. It has no timer, so an idle game costs nothing.
enum Event {
    Message(Message),
    Redraw,
    Suspend,
    Quit,
    InputFailed(io::Error),
}

/// The most events handled between two frames, so that a flood of keys still shows progress.
const BATCH: usize = 256;

/// Plays `app` on the full screen until the player leaves.
pub fn run(app: &mut App) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let start_watching = os::watch()?;
    let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let mut screen = Screen::open(Look::new(&app.config, no_color))?;
    // This makes crossterm listen, so that a resize during the first frame is not missed.
    crossterm::event::poll(Duration::ZERO)?;
    let mut viewport = screen.draw(app)?;
    start_watching(&sender);
    read_input(sender.clone());

    while let Ok(first) = events.recv() {
        app.update(Message::Drawn(viewport));
        for event in [first].into_iter().chain(events.try_iter().take(BATCH)) {
            match event {
                Event::Message(message) => {
                    if app.update(message).contains(&Effect::Quit) {
                        return Ok(());
                    }
                }
                Event::Redraw => screen.forget()?,
                Event::Suspend => screen.lend(os::suspend)?,
                Event::Quit => return Ok(()),
                Event::InputFailed(error) => return Err(error),
            }
        }
        viewport = screen.draw(app)?;
    }
    Ok(())
}

/// The thread is never joined: crossterm's reader cannot be interrupted.
fn read_input(events: Sender<Event>) {
    thread::spawn(move || {
        loop {
            match crossterm::event::read() {
                Ok(input) => keys::translate(input).into_iter().try_for_each(|event| events.send(event))?,
                Err(error) => return events.send(Event::InputFailed(error)),
            }
        }
    });
}
