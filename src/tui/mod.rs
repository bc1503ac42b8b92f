//! The event loop: a crossterm event becomes a message, the app is updated, and `ui` draws it.

mod burst;
mod disk;
mod escape;
mod event;
mod keys;
mod playing;
mod reader;
mod repeats;
mod screen;
#[cfg(all(test, unix))]
mod tests;
mod worker;

use std::{
    io,
    ops::ControlFlow,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

pub use screen::FullScreen;

use crate::{
    app::{
        App,
        input::{Text, Viewport},
        message::{Input, Message},
        session::Effect,
    },
    config::Source,
    os::{self, Interruption, Watch},
    store::{self, Store, StoreError},
};
use disk::Disk;
use event::Event;
use playing::Playing;
use reader::InputThread;
use worker::Worker;

/// The most events handled between two frames, so that a flood of keys still shows progress.
const MOST_EVENTS_A_FRAME: usize = 256;
/// How long quitting waits for a stuck disk.
const PATIENCE: Duration = Duration::from_secs(5);
/// The same once the terminal is gone, when nobody could end the wait.
const PATIENCE_UNWATCHED: Duration = Duration::from_millis(800);

/// Plays `app` on the full screen. The errors that come too late to be shown on it are added to
/// `errors`, even if the terminal fails.
pub fn run(
    app: &mut App,
    store: Store,
    source: Source,
    errors: &mut Vec<StoreError>,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let mut watch = Watch::new()?;
    let mut screen = FullScreen::open()?;
    // This makes crossterm listen for resizes, so that none after the first frame is missed.
    crossterm::event::poll(Duration::ZERO)?;
    // The first frame comes before any thread is started.
    let viewport = screen.draw(app)?;

    let _input = InputThread::start(sender.clone());
    report_interruptions(&mut watch, sender.clone());
    let mut event_loop = EventLoop {
        app,
        screen,
        watch,
        disk: Disk::start(store, source, &sender),
        worker: Worker::start(sender),
    };
    let outcome = event_loop.run(viewport, &events);
    let saved = event_loop.finish();

    for event in events.try_iter() {
        if let Event::Message(Message::Store(store::Response::Error(error))) = event {
            errors.push(error);
        }
    }
    if let Err(error) = saved {
        errors.push(error);
    }
    outcome
}

struct EventLoop<'a> {
    app: &'a mut App,
    screen: FullScreen,
    watch: Watch,
    disk: Disk,
    worker: Worker,
}

impl EventLoop<'_> {
    /// Waits for an event, handles it and any that have queued up, and draws a frame, until it is
    /// time to quit.
    fn run(&mut self, mut viewport: Viewport, events: &Receiver<Event>) -> io::Result<()> {
        loop {
            if self.update(Message::Drawn(viewport)).is_break() {
                return Ok(());
            }
            if let Some(first) = self.wait_for_event(events)
                && self.handle(first)?.is_break()
            {
                return Ok(());
            }
            for event in events.try_iter().take(MOST_EVENTS_A_FRAME) {
                if self.handle(event)?.is_break() {
                    return Ok(());
                }
            }
            viewport = self.screen.draw(self.app)?;
        }
    }

    /// Returns the next event, or none if the next frame of an animation is due first.
    fn wait_for_event(&self, events: &Receiver<Event>) -> Option<Event> {
        match self.screen.playing {
            Some(playing) => events.recv_timeout(playing.until_next_frame()).ok(),
            None => Some(events.recv().unwrap_or(Event::Quit)),
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<ControlFlow<()>> {
        if matches!(event, Event::Input(_) | Event::Click(_)) {
            self.screen.playing = None;
        }
        match event {
            Event::Input(input) => return Ok(self.update(Message::Input(input))),
            Event::Message(message) => return Ok(self.update(message)),
            Event::Click(position) => {
                // It means what is there after the keys before it.
                self.screen.draw(self.app)?;
                if let Some(click) = self.screen.click_at(position) {
                    return Ok(self.update(Message::Input(Input::Click(click))));
                }
            }
            Event::PasteClipboard => {
                if let Some(text) = os::clipboard_text() {
                    return Ok(self.update(Message::Input(Input::Text(Text::Paste(text)))));
                }
            }
            Event::Redraw => self.screen.invalidate(),
            Event::Suspend => {
                let goes_on = self.screen.suspend(&self.watch)?;
                if !goes_on {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Event::Quit => return Ok(ControlFlow::Break(())),
            Event::InputFailed(error) => return Err(error),
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Updates the app, and passes its effects on.
    fn update(&mut self, message: Message) -> ControlFlow<()> {
        self.app.session.today = Store::today();
        let mut flow = ControlFlow::Continue(());
        for effect in self.app.update(message) {
            match effect {
                Effect::Ask(question) => self.worker.ask(question),
                Effect::Store(request) => self.disk.ask_store(request),
                Effect::Settings(request) => self.disk.ask_settings(request),
                Effect::Worksheet(request) => self.disk.ask_worksheet(request),
                Effect::Copy(text) => self.screen.copy(&text),
                Effect::Animate(animation) => self.screen.playing = Some(Playing::start(animation)),
                Effect::Quit => flow = ControlFlow::Break(()),
            }
        }
        flow
    }

    /// Gives the terminal back, and waits for the last saves.
    fn finish(mut self) -> Result<(), StoreError> {
        drop(self.screen);
        self.worker.ask(None);
        let has_terminal = FullScreen::is_possible();
        let patience = if has_terminal {
            PATIENCE
        } else {
            PATIENCE_UNWATCHED
        };
        let saved = self.disk.finish(patience);
        // A window that is being closed waits for this.
        drop(self.watch);
        saved
    }
}

fn report_interruptions(watch: &mut Watch, events: Sender<Event>) {
    watch.report_to(move |interruption| {
        let event = match interruption {
            Interruption::Quit => Event::Quit,
            Interruption::Suspend => Event::Suspend,
        };
        let _ = events.send(event);
    });
}
