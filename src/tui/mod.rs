//! The event loop: a crossterm event becomes a message, the app is updated, and `ui` draws it.

mod event;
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
    config::Source,
    os::{Interruption, Watch},
    store::{Response, Store, StoreError},
};
use event::Event;
use saver::Saver;
use worker::Worker;

/// The most events handled between two frames, so that a flood of keys still shows progress.
const BATCH: usize = 256;
const LONGEST_BURST: usize = 1 << 16;

/// Plays `app` on the full screen. Returns the errors that came too late to be shown on it.
pub fn run(app: &mut App, store: Store, source: Source) -> io::Result<Vec<StoreError>> {
    let (sender, events) = mpsc::channel();
    let mut watch = Watch::new()?;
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
    let mut services = Services {
        worker: Worker::start(sender.clone()),
        saver: Saver::start(store, sender),
        source,
        watch,
    };
    let outcome = event_loop(app, &mut screen, viewport, &events, &mut services);

    drop(screen);
    services.worker.ask(None);
    // With the terminal gone, nobody could end a wait on a stuck disk.
    let saved = services
        .saver
        .finish(Duration::from_millis(if Screen::is_possible() {
            5000
        } else {
            800
        }));
    let error = |event| {
        if let Event::Message(Message::Store(Response::Error(error))) = event {
            Some(error)
        } else {
            None
        }
    };
    outcome.map(|()| {
        events
            .try_iter()
            .filter_map(error)
            .chain(saved.err())
            .collect()
    })
}

fn event_loop(
    app: &mut App,
    screen: &mut Screen,
    mut viewport: Viewport,
    events: &Receiver<Event>,
    services: &mut Services,
) -> io::Result<()> {
    while services.update(app, screen, Message::Drawn(viewport)) {
        for event in events.iter().take(1).chain(events.try_iter().take(BATCH)) {
            let message = match event {
                Event::Message(message) => Some(message),
                Event::Click(position) => {
                    // It means what is there after the keys before it.
                    screen.draw(app)?;
                    screen.click_at(position).map(Message::Click)
                }
                Event::Redraw => {
                    screen.invalidate();
                    None
                }
                Event::Suspend if screen.suspend(&services.watch)? => None,
                Event::Suspend | Event::Quit => return Ok(()),
                Event::InputFailed(error) => return Err(error),
            };
            if message.is_some_and(|message| !services.update(app, screen, message)) {
                return Ok(());
            }
        }
        viewport = screen.draw(app)?;
    }
    Ok(())
}

struct Services {
    worker: Worker,
    saver: Saver,
    source: Source,
    watch: Watch,
}

impl Services {
    /// Updates `app` and carries out its effects. False if it is time to quit.
    fn update(&mut self, app: &mut App, screen: &mut Screen, message: Message) -> bool {
        let mut goes_on = true;
        app.cx.today = Store::today();
        for effect in app.update(message) {
            match effect {
                Effect::Ask(question) => self.worker.ask(question),
                Effect::Store(request) => self.saver.send(request),
                // At once, so that the next key already meets the new settings.
                Effect::Settings(request) => {
                    let response = self.source.serve(request);
                    goes_on &= self.update(app, screen, Message::Settings(response));
                }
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
        let mut filter = keys::MouseReportFilter::default();
        let error = loop {
            match read_burst() {
                Ok(inputs) => inputs
                    .into_iter()
                    .flat_map(keys::translate)
                    .filter(|event| filter.passes(event))
                    .for_each(|event| drop(events.send(event))),
                Err(error) => break error,
            }
        };
        let _ = events.send(Event::InputFailed(error));
    });
}

/// The next event. Windows has no event for a paste, so there it is all the events that come at once.
fn read_burst() -> io::Result<Vec<crossterm::event::Event>> {
    let mut burst = vec![crossterm::event::read()?];
    // Only a burst that has begun is waited for, so a key is never held up.
    while cfg!(windows)
        && burst.len() < LONGEST_BURST
        && crossterm::event::poll(Duration::from_millis(if burst.len() > 2 { 15 } else { 0 }))?
    {
        burst.push(crossterm::event::read()?);
    }
    Ok(keys::as_paste(&burst).map_or(burst, |paste| vec![paste]))
}
