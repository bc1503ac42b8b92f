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
    store::{Store, Trouble},
    ui::Look,
};
use saver::Saver;
use screen::Chore;
use worker::Worker;

/// Everything that wakes the loop. It has no timer, so an idle game costs nothing.
enum Event {
    Message(Message),
    Trouble(Trouble),
    Terminal(Chore),
    Quit,
    InputFailed(io::Error),
}

/// The most events handled between two frames, so that a flood of keys still shows progress.
const BATCH: usize = 256;

/// Plays `app` on the full screen. Returns the troubles that came too late to be shown on it.
pub fn run(app: &mut App, store: Store) -> io::Result<Vec<Trouble>> {
    let (sender, events) = mpsc::channel();
    let watch = Watch::new()?;
    let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let mut screen = Screen::open(Look::new(&app.config, no_color))?;
    let mut viewport = screen.draw(app)?;
    // The terminal gets to show the frame before the threads start and compete with it.
    thread::yield_now();
    // Only now does crossterm listen for resizes, so one may have been missed.
    crossterm::event::poll(Duration::ZERO)?;
    if screen.is_outgrown()? {
        viewport = screen.draw(app)?;
    }

    read_input(sender.clone());
    let interruptions = sender.clone();
    watch.report_to(move |interruption| {
        let _ = interruptions.send(match interruption {
            Interruption::Quit => Event::Quit,
            Interruption::Suspend => Event::Terminal(Chore::Suspend),
        });
    });
    let mut threads = Threads { worker: Worker::start(sender.clone()), saver: Saver::start(store, sender) };
    let outcome = event_loop(app, &mut screen, viewport, &events, &mut threads);

    drop(screen);
    threads.worker.ask(None);
    // With the terminal gone, nobody could end a wait on a stuck disk.
    threads.saver.finish(Duration::from_millis(if Screen::is_possible() { 5000 } else { 800 }));
    outcome.map(|()| {
        events
            .try_iter()
            .filter_map(|event| if let Event::Trouble(trouble) = event { Some(trouble) } else { None })
            .collect()
    })
}

fn event_loop(
    app: &mut App,
    screen: &mut Screen,
    mut viewport: Viewport,
    events: &Receiver<Event>,
    threads: &mut Threads,
) -> io::Result<()> {
    while threads.update(app, Message::Drawn(viewport)) {
        for event in events.iter().take(1).chain(events.try_iter().take(BATCH)) {
            let message = match event {
                Event::Message(message) => message,
                Event::Trouble(trouble) => Message::Trouble(trouble.describe(app.say)),
                Event::Terminal(chore) => {
                    screen.attend_to(chore)?;
                    continue;
                }
                Event::Quit => return Ok(()),
                Event::InputFailed(error) => return Err(error),
            };
            if !threads.update(app, message) {
                return Ok(());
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
    fn update(&mut self, app: &mut App, message: Message) -> bool {
        let mut goes_on = true;
        for effect in app.update(message) {
            match effect {
                Effect::Ask(question) => self.worker.ask(question),
                Effect::Store(errand) => self.saver.send(errand),
                Effect::Quit => goes_on = false,
            }
        }
        goes_on
    }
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
