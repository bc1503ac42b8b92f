//! The threads that wait for the disk, so that no key does: one saves games, one reads the past
//! rounds, and one reads and writes the settings.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use super::event::Event;
use crate::{
    app::message::Message,
    config::{self, Source},
    store::{self, Store, StoreError},
    worksheet,
};

pub struct Disk {
    games: Sender<store::Request>,
    history: Sender<store::Request>,
    settings: Sender<config::Request>,
    games_closed: Receiver<Result<(), StoreError>>,
    settings_closed: Receiver<()>,
    events: Sender<Event>,
}

impl Disk {
    pub fn start(store: Store, source: Source, events: &Sender<Event>) -> Self {
        let history = start_reading(store.reader(), events.clone());
        let (games, games_closed) = start_saving(store, events.clone());
        let (settings, settings_closed) = start_settings(source, events.clone());
        Self {
            games,
            history,
            settings,
            games_closed,
            settings_closed,
            events: events.clone(),
        }
    }

    pub fn ask_store(&self, request: store::Request) {
        // Long records take a while to read, and saving must not wait for that.
        let thread = match request {
            store::Request::LoadHistory => &self.history,
            _ => &self.games,
        };
        // A thread ends only with the process.
        let _ = thread.send(request);
    }

    pub fn ask_settings(&self, request: config::Request) {
        let _ = self.settings.send(request);
    }

    /// A worksheet is rare, so it gets a thread when there is one.
    pub fn ask_worksheet(&self, request: worksheet::Request) {
        let events = self.events.clone();
        thread::spawn(move || {
            let _ = events.send(Event::Message(Message::Worksheet(request.serve())));
        });
    }

    /// Waits until all is saved, but for no longer than `patience`.
    pub fn finish(self, patience: Duration) -> Result<(), StoreError> {
        let start = Instant::now();
        drop(self.games);
        drop(self.settings);
        let games = self.games_closed.recv_timeout(patience);
        let settings = self
            .settings_closed
            .recv_timeout(patience.saturating_sub(start.elapsed()));
        match (games, settings) {
            (Ok(closed), Ok(())) => closed,
            _ => Err(StoreError::Unsaved),
        }
    }
}

fn start_reading(mut store: Store, events: Sender<Event>) -> Sender<store::Request> {
    let (requests, inbox) = mpsc::channel();
    thread::spawn(move || serve(&mut store, &inbox, &events));
    requests
}

fn start_saving(
    mut store: Store,
    events: Sender<Event>,
) -> (Sender<store::Request>, Receiver<Result<(), StoreError>>) {
    let (requests, inbox) = mpsc::channel();
    let (report, closed) = mpsc::channel();
    thread::spawn(move || {
        serve(&mut store, &inbox, &events);
        let _ = report.send(store.close());
    });
    (requests, closed)
}

fn start_settings(
    mut source: Source,
    events: Sender<Event>,
) -> (Sender<config::Request>, Receiver<()>) {
    let (requests, inbox) = mpsc::channel();
    let (report, closed) = mpsc::channel();
    thread::spawn(move || {
        for request in inbox {
            let response = source.serve(request);
            let _ = events.send(Event::Message(Message::Settings(response)));
        }
        let _ = report.send(());
    });
    (requests, closed)
}

/// Serves the store's requests in order, until no more can come.
fn serve(store: &mut Store, inbox: &Receiver<store::Request>, events: &Sender<Event>) {
    while let Ok(first) = inbox.recv() {
        let mut queue = vec![first];
        queue.extend(inbox.try_iter());
        let mut queue = queue.into_iter().peekable();
        while let Some(request) = queue.next() {
            if queue.peek().is_some_and(|next| supersedes(next, &request)) {
                continue;
            }
            for response in store.serve(request) {
                let _ = events.send(Event::Message(Message::Store(response)));
            }
        }
    }
}

/// Of the states of a game that queued up behind a slow disk, the last holds all.
fn supersedes(later: &store::Request, earlier: &store::Request) -> bool {
    match (later, earlier) {
        (store::Request::SaveRound(later), store::Request::SaveRound(earlier)) => {
            later.key == earlier.key
        }
        (store::Request::SavePuzzle(later), store::Request::SavePuzzle(earlier)) => {
            later.id == earlier.id
        }
        _ => false,
    }
}
