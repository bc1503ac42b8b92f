//! The event loop: a crossterm event becomes a message, the app is updated, and `ui` draws it.

mod keys;
mod saver;
mod screen;
#[cfg(all(test, unix))]
mod tests;
mod worker;

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

pub use screen::Screen;

use crate::{
    app::{App, Effect, Message, Viewport},
    os::{Interruption, Watch},
    store::{Response, Store, StoreError},
};
use saver::Saver;
use worker::Worker;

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

/// Plays `app` on the full screen. Returns the errors that came too late to be shown on it.
pub fn run(app: &mut App, store: Store) -> io::Result<Vec<StoreError>> {
    let (sender, events) = mpsc::channel();
    let watch = Watch::new()?;
    let mut screen = Screen::open()?;
    // This makes crossterm listen for resizes, so that none after the first frame is missed.
    crossterm::event::poll(Duration::ZERO)?;
    let viewport = screen.draw(app)?;

    read_input(sender.clone());
    let interruptions = sender.clone();
    watch.report_to(move |interruption| {
        let _ = interruptions.send(match interruption {
            Interruption::Quit => Event::Quit,
            Interruption::Suspend => Event::Suspend,
        });
    });
    let mut threads = Threads { worker: Worker::start(sender.clone()), saver: Saver::start(store, sender) };
    let outcome = event_loop(app, &mut screen, viewport, &events, &mut threads);

    drop(screen);
    threads.worker.ask(None);
    // With the terminal gone, nobody could end a wait on a stuck disk.
    let saved = threads.saver.finish(Duration::from_millis(if Screen::is_possible() { 5000 } else { 800 }));
    let error =
        |event| if let Event::Message(Message::Store(Response::Error(error))) = event { Some(error) } else { None };
    outcome.map(|()| events.try_iter().filter_map(error).chain(saved.err()).collect())
}

fn event_loop(
    app: &mut App,
    screen: &mut Screen,
    mut viewport: Viewport,
    events: &Receiver<Event>,
    threads: &mut Threads,
) -> io::Result<()> {
    while threads.update(app, screen, Message::Drawn(viewport)) {
        for event in events.iter().take(1).chain(events.try_iter().take(BATCH)) {
            match event {
                Event::Message(message) => {
                    if !threads.update(app, screen, message) {
                        return Ok(());
                    }
                }
                Event::Redraw => screen.invalidate(),
                Event::Suspend => screen.suspend()?,
                Event::Quit => return Ok(()),
                Event::InputFailed(error) => return Err(error),
            }
        }
        viewport = screen.draw(app)?;
    }
    Ok(())
}

struct Threads {
    worker: Worker,
    saver: Saver,
}

impl Threads {
    /// Updates `app` and carries out its effects. False if it is time to quit.
    fn update(&mut self, app: &mut App, screen: &mut Screen, message: Message) -> bool {
        let mut goes_on = true;
        app.cx.today = Store::today();
        for effect in app.update(message) {
            match effect {
                Effect::Ask(question) => self.worker.ask(question),
                Effect::Store(request) => self.saver.send(request),
                Effect::Copy(text) => screen.copy(&text),
                Effect::Quit => goes_on = false,
            }
        }
        goes_on
    }
}

/// The thread is never joined: crossterm's reader cannot be interrupted.
fn read_input(events: Sender<Event>) {
    thread::spawn(move || {
        let mut sieve = keys::Sieve::default();
        let error = loop {
            match crossterm::event::read() {
                Ok(input) => keys::translate(input)
                    .into_iter()
                    .filter(|event| sieve.passes(event))
                    .for_each(|event| drop(events.send(event))),
                Err(error) => break error,
            }
        };
        let _ = events.send(Event::InputFailed(error));
    });
}
