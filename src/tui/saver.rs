//! The store's thread, so that a slow disk never delays a key.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use super::Event;
use crate::{
    app::Message,
    store::{Request, Store},
};

pub struct Saver {
    requests: Sender<Request>,
    /// Disconnects when the thread ends.
    done: Receiver<()>,
}

impl Saver {
    pub fn start(mut store: Store, events: Sender<Event>) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (working, done) = mpsc::channel();
        thread::spawn(move || {
            let _working = working;
            for request in inbox {
                for response in store.serve(request) {
                    let _ = events.send(Event::Message(Message::Store(response)));
                }
            }
        });
        Self { requests, done }
    }

    pub fn send(&self, request: Request) {
        let _ = self.requests.send(request);
    }

    /// Waits for what has been sent, but for no longer than `patience`.
    pub fn finish(self, patience: Duration) {
        drop(self.requests);
        let _ = self.done.recv_timeout(patience);
    }
}
