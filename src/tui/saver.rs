//! The store's thread, so that a slow disk never delays a key.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use super::Event;
use crate::{
    app::{Errand, Message},
    store::Store,
};

pub struct Saver {
    errands: Sender<Errand>,
    /// Disconnects when the thread ends.
    done: Receiver<()>,
}

impl Saver {
    pub fn start(mut store: Store, events: Sender<Event>) -> Self {
        let (errands, inbox) = mpsc::channel();
        let (working, done) = mpsc::channel();
        thread::spawn(move || {
            let _working = working;
            for errand in inbox {
                let reply = run(&mut store, errand).map(Event::Message);
                for event in reply.into_iter().chain(store.news().into_iter().map(Event::Trouble)) {
                    let _ = events.send(event);
                }
            }
        });
        Self { errands, done }
    }

    pub fn send(&self, errand: Errand) {
        let _ = self.errands.send(errand);
    }

    /// Waits for what has been sent, but for no longer than `patience`.
    pub fn finish(self, patience: Duration) {
        drop(self.errands);
        let _ = self.done.recv_timeout(patience);
    }
}

fn run(store: &mut Store, errand: Errand) -> Option<Message> {
    match errand {
        Errand::Save(record) => store.save(&record),
        Errand::SaveMistakes(key, mistakes) => store.save_mistakes(key, mistakes),
        Errand::LoadStats => return Some(Message::Stats(store.stats())),
        Errand::OpenDaily => return Some(Message::Daily(store.daily(Store::today()))),
    }
    None
}
