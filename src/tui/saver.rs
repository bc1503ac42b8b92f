//! The store's two threads, so that a slow disk never delays a key and saving never waits for reading.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use super::Event;
use crate::{
    app::Message,
    store::{Request, Store, StoreError},
};

pub struct Saver {
    writes: Sender<Request>,
    reads: Sender<Request>,
    closed: Receiver<Result<(), StoreError>>,
}

impl Saver {
    pub fn start(store: Store, events: Sender<Event>) -> Self {
        let ((writes, to_write), (reads, to_read), (close, closed)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel());
        let (reader, read_events) = (store.reader(), events.clone());
        thread::spawn(move || serve(reader, &to_read, &read_events));
        thread::spawn(move || close.send(serve(store, &to_write, &events).close()));
        Self {
            writes,
            reads,
            closed,
        }
    }

    pub fn send(&self, request: Request) {
        let _ = if request == Request::LoadHistory {
            &self.reads
        } else {
            &self.writes
        }
        .send(request);
    }

    /// Waits until all is saved, but for no longer than `patience`.
    pub fn finish(self, patience: Duration) -> Result<(), StoreError> {
        drop(self.writes);
        self.closed
            .recv_timeout(patience)
            .unwrap_or(Err(StoreError::Unsaved))
    }
}

fn serve(mut store: Store, requests: &Receiver<Request>, events: &Sender<Event>) -> Store {
    while let Ok(first) = requests.recv() {
        let mut waiting = [first].into_iter().chain(requests.try_iter()).peekable();
        while let Some(request) = waiting.next() {
            // Of the states of a round that queued up behind a slow disk, the last holds all.
            if matches!((&request, waiting.peek()), (Request::Save(old), Some(Request::Save(new))) if old.key == new.key)
            {
                continue;
            }
            for response in store.serve(request) {
                let _ = events.send(Event::Message(Message::Store(response)));
            }
        }
    }
    store
}
